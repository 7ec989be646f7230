# Corrections to the matcher for 1.1 to 1.2, model-labelled. The first number in `to` carries citations.
"440.1.b.1": {to: ["444.2.a"], why: "Merged into its parent, which clears the status with no condition."}
