# References in the official text that point at the wrong rule, most of them left behind by a renumbering.
# The site keeps the printed number, links to the rule that was meant, and says so. Model-labelled.
- {book: cr, edition: "1.5", rule: "133.7.a", printed: "103.2.a", meant: "103.3.a"}
- {book: cr, edition: "1.5", rule: "133.7.b", printed: "103.2.d", meant: "103.3.d"}
- {book: cr, edition: "1.5", rule: "161.2.a", printed: "103.3", meant: "103.4"}
- {book: cr, edition: "1.5", rule: "377.3.b.1", printed: "398", meant: "399"}
- {book: tr, edition: "2026-10-09", rule: "408.4.c.3", printed: "469.1.a", meant: "473.1.a"}
- {book: tr, edition: "2026-10-09", rule: "412.1", printed: "204.4", meant: "204.5"}
- {book: tr, edition: "2026-10-09", rule: "502.12", printed: "484.8.e", meant: "491.8.f"}
- {book: tr, edition: "2026-10-09", rule: "602.4.a.8.f", printed: "602.4.8.c", meant: "602.4.a.8.c"}
- {book: tr, edition: "2026-10-09", rule: "702.6.b.1", printed: "702.15", meant: "702.16"}
- {book: tr, edition: "2026-10-09", rule: "702.8.b.1.b", printed: "702.15", meant: "702.16"}
