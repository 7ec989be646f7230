# Corrections to the matcher for 2026-04-29 to 2026-07-16, model-labelled. The first number in `to` carries citations.
"202": {to: ["202", "202.1"], why: "Split: the section was renamed and formats became a subheading."}
