# Corrections to the matcher for 2026-03-30 to 2026-04-29, model-labelled. The first number in `to` carries citations.
"403.9": {to: ["403.9", "403.10"], why: "Split: draws got their own rule."}
"702.5.a": {to: [], why: "Removed; the matched rule is about another subject."}
"704.3.a.1": {to: ["704.3.a.1"], why: "The same example, narrowed."}
