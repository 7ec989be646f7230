# Corrections to the matcher for 1.4 to 1.5, model-labelled. The first number in `to` carries citations.
"323.4": {to: ["808.1.d.2", "808.1.d.3", "383.2.c.3"], why: "Split: no longer a cleanup step, but kept under Deathknell and trigger timing."}
"323.7": {to: ["323.6", "323.6.a"], why: "Split: the step itself comes first; the matched sub-rule is only its second half."}
"323.9.a": {to: ["323.9"], why: "Merged with the rule that says the same from the other side."}
"429.3.a": {to: ["430.2"], why: "Merged into the general timing of Add abilities."}
"464.2.d": {to: ["466.2.c.1.a"], why: "Merged into the remaining rule that gives the attacker focus."}
"477.1.a.1": {to: ["479.2.a"], why: "Merged into the layer's list of traits."}
"477.1.b": {to: ["479.1.a", "479.1"], why: "Split: copying became a layer, with a heading and a scope."}
"477.1.b.1.a": {to: ["479.1.b.1"], why: "Merged into the definition, where the list is the example."}
"477.1.b.2": {to: ["479.1.b"], why: "Merged into the main copy rule; the matched rule makes another point."}
"751.1": {to: ["753"], why: "Merged, with the outcome reversed: a choice may now be repeated."}
"805.1": {to: ["805.1", "805.1.a"], why: "Split: the kind of keyword, and what carries it."}
"811.1.d.2": {to: ["811.1.d.3", "811.1.d.2"], why: "Split: play effects and spells got a rule each."}
