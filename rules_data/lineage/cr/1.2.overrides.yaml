# Corrections to the matcher for 1.2 to 1.3, model-labelled. The first number in `to` carries citations.
"106": {to: ["107", "106"], why: "Split: a heading, and a new overview of the zones."}
"106.1": {to: ["106"], why: "Merged into the new overview of the zones."}
"106.2.a": {to: ["107.1.a"], why: "Reworded: a base for every player."}
"106.2.b": {to: ["107.1.c"], why: "Merged into the rule on what a base holds; the matched rule only counts bases."}
"106.2.e": {to: ["107.1.c"], why: "Merged into the rule on what a base holds; the matched rule is about privacy."}
"106.3.b": {to: ["107.2.a"], why: "Merged into the description of the zone."}
"107": {to: ["108", "106"], why: "Split: a heading, and a new overview of the zones."}
"107.1.d": {to: ["056", "056.2"], why: "Split across the general ownership rule that replaced the per-zone ones."}
"107.5.d": {to: ["056", "056.2"], why: "Split across the general ownership rule that replaced the per-zone ones."}
"107.5.g": {to: ["427.3"], why: "Merged into the Banish action's rule on referring back."}
"107.5.h": {to: ["427.3"], why: "Merged into the Banish action's rule on referring back."}
"107.6.f": {to: ["056", "056.2"], why: "Split across the general ownership rule that replaced the per-zone ones."}
"184.3.c": {to: ["187.4.b"], why: "Merged: the freeze on control now follows the fight, not the status."}
"315.2.b.1": {to: ["315.2.b.2"], why: "Reworded as a task."}
"315.3.a": {to: ["315.3.b"], why: "Merged: the summary line gave way to the instruction."}
"315.4.a": {to: ["315.4.b"], why: "Merged: the summary line gave way to the instruction."}
"316.2.c": {to: ["316.2.b.1"], why: "Merged into the other rule on teammates acting."}
"317.2": {to: ["317.2"], why: "Merged: this cleanup became part of the following step."}
"322.12": {to: ["335.2"], why: "Finalizing moved from inside the cleanup to just after it."}
"342": {to: ["459.2.d"], why: "Merged into the combat step that builds the opening chain."}
"342.1": {to: ["459.2.d"], why: "Merged into the combat step that builds the opening chain."}
"342.1.a": {to: ["459.2.d.1"], why: "Merged with its twin in the combat steps."}
"342.1.b": {to: ["459.2.e.1"], why: "Merged with its twin in the combat steps."}
"345.2.b": {to: ["316.5.b.1.a", "323.14"], why: "Split, with a new outcome: the showdown itself turns into combat."}
"345.2.b.1": {to: ["459.2.b.1"], why: "Merged into the general definition of the attacker."}
"353.4": {to: ["356.4", "356.4.c.1", "356.4.d.1"], why: "Split: free ordering is now stated per kind of discount."}
"400.1": {to: ["413.1", "413.1.a"], why: "Split: the default source became its own rule."}
"443.1.a.1": {to: ["460.1"], why: "Merged into the condition for dealing combat damage."}
"466.8.e.1": {to: ["484.8.e"], why: "Merged: sharing with a teammate widened from telling to showing."}
"738.1.c.2": {to: ["812.1.b.1"], why: "Merged: one expansion now serves every kind of ability."}
"738.1.c.4": {to: ["727.1.c"], why: "Generalised to all dependent keywords."}
"739.1.c.1": {to: ["813.1.c.1"], why: "Merged: the spell and unit forms became one."}
