# Corrections to the matcher for 2026-07-16 to 2026-10-09, model-labelled. The first number in `to` carries citations.
"509.4.d": {to: ["509.5"], why: "Moved out of the list to apply at every level of play."}
"509.4.d.1": {to: ["509.5"], why: "Merged: the example's case is now the rule itself."}
"601.3.c.5.a": {to: [], why: "Removed; the matched date belongs to another set."}
"702.8.b.1": {to: ["702.8.b.1"], why: "The remedy for the same error, with a new outcome."}
"703.4.b.3.a": {to: ["703.4.b", "703.4.b.1", "703.4.b.2"], why: "Split into remedies by level of play."}
"703.4.b.4.a": {to: ["703.4.b.1.a", "703.4.b.2.a"], why: "Split by level of play."}
