# Corrections to the matcher for 1.3 to 1.4, model-labelled. The first number in `to` carries citations.
"103.2.e": {to: ["108.4.d"], why: "Merged into the zone's own secrecy rule."}
"133.7.c": {to: ["185.1"], why: "Moved to the token rules, and no longer a supertype."}
"135.2.e.6.b": {to: ["135.2.e.6.b", "135.2.e.6.c"], why: "Split: the multi-domain case became its own rule."}
"315.4.c": {to: ["316.2"], why: "The lead-in moved with the emptying of rune pools."}
"323.12": {to: ["461.3"], why: "Merged with its twin under combat; the matched rule is a new, unrelated step."}
"328.2": {to: ["328.1"], why: "Merged: one rule now covers cards and abilities."}
"333": {to: ["328"], why: "Merged into the definition of the chain."}
"333.1": {to: ["337.4"], why: "Merged into the rule on who acts first after finalizing."}
"337.1.c.1": {to: ["340.2"], why: "Merged with its twin in the resolve step."}
"337.1.c.1.a": {to: ["340.2.a"], why: "Merged with its twin in the resolve step."}
"338.1.b": {to: ["338.1.a"], why: "Merged: one option now covers cards and abilities."}
"338.1.b.1": {to: ["338.1.a.2"], why: "Merged: one timing rule now covers cards and abilities."}
"338.1.b.2": {to: ["338.1.a.7"], why: "Merged: one rule now covers cards and abilities."}
"347.2": {to: ["347.1"], why: "Merged: one option now covers cards and abilities."}
"383.3.b.2": {to: ["204.3.a", "204.3.b"], why: "Split in the new section on costs: triggers, then spells."}
"383.3.e": {to: ["383.2.a.1"], why: "Moved: the if-clause now counts as part of the condition."}
"383.3.f.2": {to: ["383.3.e.2.b"], why: "The result of declining; the matched rule only grants the choice."}
"428.5.c": {to: ["428.5.c", "428.5.c.1"], why: "Split: the second sentence became its own rule."}
"429.2": {to: ["429.2", "429.2.b"], why: "Split: spells got their own rule, with a new outcome."}
"431.3.b": {to: ["431.3.c", "431.3.b", "431.3.c.1"], why: "Split: one rule for each sentence."}
"436.1.b": {to: ["436.1.a"], why: "Merged into the rule on predicting several cards."}
"439.2.b": {to: ["439.2.b", "439.2.b.1"], why: "Split: the second sentence became its own rule."}
"446.1": {to: ["344.2"], why: "Merged into the showdown section's rule for the same case."}
"447.1": {to: ["464.1"], why: "Merged into the combat section's two ways of opening."}
"459.2.b.1": {to: ["464.2.c.1", "464.2.c.3"], why: "Split: taking the designation moved to a shared rule."}
"459.2.b.2": {to: ["464.2.c.2", "464.2.c.3"], why: "Split: taking the designation moved to a shared rule."}
"459.2.b.4": {to: ["464.2.c.3"], why: "Merged: one rule now covers both sides."}
"459.2.b.4.a": {to: ["464.2.c.3.a"], why: "Merged: one rule now covers both sides."}
"459.2.g": {to: ["346.1"], why: "Merged into the general exception, where it is the example."}
"466.1.b.1": {to: ["471.1.a.1"], why: "Merged: holding now falls under the exemption for other sources."}
"715.4": {to: ["715.4", "715.4.a"], why: "Split: reduced or replaced damage got its own rule, with a new outcome."}
"742.1.b": {to: ["740.4.a.2", "740.4.a.2.a"], why: "Split by where in the effect the cost stands."}
