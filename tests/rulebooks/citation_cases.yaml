# How a citation is read. The Python reader and the JavaScript reader must both give exactly this.

# Texts that cite Core Rules 1.4, unless `from` says otherwise. Without `becomes` a text stays as it is.
# `listed` gives each number that the writer is told about, with a part of the reason.
texts:

# A set's name in a title is an edition
- text: "Vendetta rules 430.1"
  becomes: "Vendetta rules 431.1"
  listed: [["Vendetta", "old edition"]]
- text: "Unleashed rules 430.1"
  listed: [["430.1", "another edition, Unleashed"]]
- text: "In the Radiance Core Rules, rule 430.1 says so"
  listed: [["430.1", "another edition, Radiance"]]
- text: "Under the Radiance rules, rule 430.1 says so"
  listed: [["430.1", "another edition, Radiance"]]
- text: "Core Rules (Radiance) 430.1"
  listed: [["430.1", "another edition, Radiance"]]
- text: "rule 430.1 of the Radiance rules"
  listed: [["430.1", "another edition, Radiance"]]
- text: "Radiance's rule 430.1, and rule 430.3 (Radiance)"
  listed: [["430.1", "another edition, Radiance"], ["430.3", "another edition, Radiance"]]
- text: "the 1.5 Core Rules, rule 430.1"
  listed: [["430.1", "another edition, 1.5"]]
- text: "For cards from Origins, rule 430.1 holds at a Radiance tournament"
  becomes: "For cards from Origins, rule 431.1 holds at a Radiance tournament"
- text: "rule 430,1"
  listed: [["430", "may be a rule"], ["431", "may be a rule"]]

# Plain citations
- text: "See rule 430.1."
  becomes: "See rule 431.1."
- text: "CR 430, CR430.2.a and Core Rules 429.1"
  becomes: "CR 431, CR431.2.a and Core Rules 430.1"
- text: "rules 429, 430 and 444 say so"
  becomes: "rules 430, 431 and 445 say so"
- text: "rule 430.1-430.3"
  becomes: "rule 431.1-431.3"
- text: "runes arrive ready (430.1), per 430.3"
  becomes: "runes arrive ready (431.1), per 431.3"
- text: "As 430.2.a has it"
  becomes: "As 431.2.a has it"
- text: "rule 429 and 430 of the Core Rules"
  becomes: "rule 430 and 431 of the Core Rules"
- text: "§430.4B"
  becomes: "§431.4.b"
- text: "Rule #430.1"
  becomes: "Rule #431.1"
- text: "if x <y then rule 430.1 holds, as z > 2"
  becomes: "if x <y then rule 431.1 holds, as z > 2"
- text: "rule no. 430.1"
  becomes: "rule no. 431.1"
- text: "**Rule** *430.1* says"
  becomes: "**Rule** *431.1* says"
- text: "rule&nbsp;430.1"
  becomes: "rule&nbsp;431.1"
- text: "<b>rule</b> <i>430.1</i>"
  becomes: "<b>rule</b> <i>431.1</i>"
- text: "> as rule\n> 430.1 says"
  becomes: "> as rule\n> 431.1 says"
- text: "Core Rule 430 lets you"
  becomes: "Core Rule 431 lets you"
- text: "CR-430.1"
  becomes: "CR-431.1"
- text: "Under 430.1, runes come off the top"
  becomes: "Under 431.1, runes come off the top"
- text: "See also 430.1; cf. 430.2"
  becomes: "See also 431.1; cf. 431.2"
- text: "Relevant Rules: 430., 430.1., 430.2.a."
  becomes: "Relevant Rules: 431., 431.1., 431.2.a."
- text: "rules 430ff"
  becomes: "rules 431ff"
- text: "🙂 rule 430.1 🙂"
  becomes: "🙂 rule 431.1 🙂"
- text: "Per rule 430.1 players channel from the top"
  becomes: "Per rule 431.1 players channel from the top"
- text: "(rule\n\n430)."
  becomes: "(rule\n\n431)."
- text: "Core Rules (430.1)"
  becomes: "Core Rules (431.1)"
- text: "See 430"
  listed: [["430", "may be a rule"]]
- text: "It is in section 430.1."
  listed: [["430.1", "may be a rule"]]
- text: "as listed in 430."
  listed: [["430", "may be a rule"]]
- text: "rule 430(b)"
  becomes: "rule 431(b)"
- text: "That is all.430.To channel"
  listed: [["430", "may be a rule"]]
- text: "R430.1"
  listed: [["430.1", "may be a rule"]]
- text: "as 430 says"
  listed: [["430", "may be a rule"]]
- text: "see 430.9.z, and rule 999"
  listed: [["430.9.z", "no rule of 1.4"], ["999", "no rule of 1.4"]]

# Lists
- text: "Rule 414 / 415"
  becomes: "Rule 415 / 416"
- text: "rules 430.1/430.2"
  becomes: "rules 431.1/431.2"
- text: "rules 430.1,430.2"
  becomes: "rules 431.1,431.2"
- text: "rule 430 + 431"
  becomes: "rule 431 + 432"
- text: "Rules 414 (tap) and 415"
  becomes: "Rules 415 (tap) and 416"
- text: "Rules 414 (tap) and 415 (untap)."
  becomes: "Rules 415 (tap) and 416 (untap)."
- text: "rules 414 and/or 415"
  becomes: "rules 415 and/or 416"
- text: "rules 414,\n415, and\n416."
  becomes: "rules 415,\n416, and\n417."
- text: "Rules 430.1. and 444. define it"
  becomes: "Rules 431.1. and 445. define it"
- text: "rules **414** and _415_"
  becomes: "rules **415** and _416_"
- text: "rules 414 and 415 are alike"
  becomes: "rules 415 and 416 are alike"
- text: "430.2.a; 430.1; 444"
  becomes: "431.2.a; 431.1; 445"
- text: "rule 414 on exhausting, but not 415"
  becomes: "rule 415 on exhausting, but not 415"
  listed: [["415", "may be a rule"]]
- text: "rules 430.1 430.2"
  becomes: "rules 431.1 430.2"
  listed: [["430.2", "may be a rule"]]
- text: "rules 430,431"
  listed: [["430", "may be a rule"], ["431", "may be a rule"]]
- text: "rules 315.3.c and 315.3"
  from: cr/1.2
  listed: [["315.3.c", "removed in 1.3"]]

# Ranges and short forms
- text: "rules 430—431"
  becomes: "rules 431—432"
- text: "rules 430 -- 431"
  becomes: "rules 431 -- 432"
- text: "rules 430.1 through 430.3"
  becomes: "rules 431.1 through 431.3"
- text: "rule 430.1 to rule 430.3"
  becomes: "rule 431.1 to rule 431.3"
- text: "§430.1–§430.3"
  becomes: "§431.1–§431.3"
- text: "rules 430.1-3"
  becomes: "rules 431.1-3"
- text: "rules 430.4.a/b"
  becomes: "rules 431.4.a/b"
- text: "rules 430.4.a–b"
  becomes: "rules 431.4.a–b"
- text: "rule 430.4.a and b"
  becomes: "rule 431.4.a and b"
- text: "rules 430.1 and .3"
  becomes: "rules 431.1 and .3"
- text: "rule 430.1—a rule of note"
  becomes: "rule 431.1—a rule of note"
- text: "rule 430.4.a, i.e. the first"
  becomes: "rule 431.4.a, i.e. the first"
- text: "rule 430.4.a, a short one"
  becomes: "rule 431.4.a, a short one"
- text: "rules 429-31"
  becomes: "rules 430-32"
- text: "rules 323.6-7"
  becomes: "rules 323.5-6"
  listed: [["323.7", "split into 323.6 and 323.6.a"]]
- text: "rules 323.4-323.5"
  listed: [["323.4", "come apart"], ["323.5", "come apart"]]
- text: "from rule 323.4 to rule 323.5"
  listed: [["323.4", "come apart"], ["323.5", "come apart"]]
- text: "rules 323.3–323.6"
  listed: [["323.3", "come apart"], ["323.6", "come apart"]]
- text: "rules 323.4/5"
  listed: [["323.4", "parted"], ["323.5", "parted"]]
- text: "rules 430.1-430.9"
  listed: [["430.1", "goes with"], ["430.9", "no rule"]]
- text: "rules 430.1 and 2"
  listed: [["430.1", "in short"], ["430.2", "in short"]]
- text: "rule 430.2(a)"
  listed: [["430.2", "in short"], ["430.2.a", "in short"]]
- text: "rule 430-1"
  listed: [["430", "in short"], ["431", "in short"]]

# Amounts
- text: "Prize rules: 400 dollars"
- text: "(323.10 euros)"
- text: "House rule: 420 cards in the cube."
- text: "Under these rules 430 players came."
- text: "The box (420.50 euros) sold for under 430.1 dollars."
- text: "$430.10 or €430.1 in 2026, for 430 cards, 1,430.1 in all, up 430.1%"
- text: "v430.1 at 192.168.1.1"
- text: "it weighs 430.1 grams"
- text: "(430.1 €)"
- text: "House rules\n\n450 players came"
- text: "rules 420-450 dollars"
  listed: [["420", "may be a rule"]]
- text: "as a rule 430 people come"
- text: "House rules\n\n450 is our cap"
  listed: [["450", "may be a rule"]]
- text: "# The golden rule\n450."
  listed: [["450", "may be a rule"]]
- text: "The golden rule\n450 is our cap"
  listed: [["450", "may be a rule"]]
- text: "Rules\n450."
  listed: [["450", "may be a rule"]]
- text: "Rules 414 € 12"
  listed: [["414", "may be a rule"]]
- text: "The fee, by rule 430.1, 420."
  becomes: "The fee, by rule 431.1, 420."
  listed: [["420", "may be a rule"]]
- text: "Entry rules: 420."
  listed: [["420", "may be a rule"]]
- text: "Tournament rules: 400 for the winner"
- text: "a box (323.10) each"
  listed: [["323.10", "may be a rule"]]
- text: "the prize is (400.5)"
- text: "The prize pool was (430.1), and the entry fee (430.3)."
  listed: [["430.1", "may be a rule"], ["430.3", "may be a rule"]]
- text: "pay the price (430.2.a)"
  becomes: "pay the price (431.2.a)"
- text: "it stays where it is (430.1), and you pay its cost (430.3)"
  becomes: "it stays where it is (431.1), and you pay its cost (431.3)"
- text: "it sold for under 430.1."
  listed: [["430.1", "may be a rule"]]
- text: "rule\n430.1 and 430 cards"
  becomes: "rule\n431.1 and 430 cards"
  listed: [["430", "may be a rule"]]
- text: "see rule 430.1, 420, 450 or 460 entrants"
  becomes: "see rule 431.1, 420, 450 or 460 entrants"
  listed: [["420", "may be a rule"], ["450", "may be a rule"], ["460", "may be a rule"]]
- text: "rule 430.1 and 2 runes"
  becomes: "rule 431.1 and 2 runes"
- text: "rule 430.1 - 450 dollars"
  becomes: "rule 431.1 - 450 dollars"
- text: "rule 430.1\n- 450 for the winner"
  becomes: "rule 431.1\n- 450 for the winner"
  listed: [["450", "may be a rule"]]
- text: "rule 430 players"
  listed: [["430", "may be a rule"]]
- text: "the rules 430 entrants signed"
  listed: [["430", "may be a rule"]]

# Addresses, tables and headings
- text: "[rule 430.2](https://example.org/rules/430.2)"
  becomes: "[rule 431.2](https://example.org/rules/430.2)"
  listed: [["430.2", "part of an address"]]
- text: "<a href=\"faq#430\">rule 430</a>"
  becomes: "<a href=\"faq#430\">rule 431</a>"
  listed: [["430", "part of an address"]]
- text: "https://example.org/cr-430.1.html, go/cr/#430.2 and https://example.org/posts/430"
  listed: [["430.1", "part of an address"], ["430.2", "part of an address"]]
- text: "go/cr/1.4/#430.1 and [cr/1.4/430.1] and https://example.org/tr/416.1"
- text: "[rule 430.1](https://example.org/go/cr/1.4/#430.1)"
  becomes: "[rule 431.1](https://example.org/go/cr/1.4/#430.1)"
- text: "[rule 431.1](https://example.org/go/cr/1.5/#431.1)"
- text: "rules [430.1](https://example.org/a)–[430.3](https://example.org/b)"
  becomes: "rules [431.1](https://example.org/a)–[431.3](https://example.org/b)"
- text: "| Rule | Name |\n|---|---|\n| 430 | Channel |\n| 430.2.a | Ready |"
  becomes: "| Rule | Name |\n|---|---|\n| 430 | Channel |\n| 431.2.a | Ready |"
  listed: [["430", "may be a rule"]]
- text: "## 430. Channel"
  listed: [["430", "may be a rule"]]
- text: "## Rule 430: Channel"
  becomes: "## Rule 431: Channel"
- text: "## Tournament Rules notes\n\nFirst this.\n\nThen rule 416.1.\n\n## Runes\n\nrule 430.1"
  becomes: "## Tournament Rules notes\n\nFirst this.\n\nThen rule 416.1.\n\n## Runes\n\nrule 431.1"
  listed: [["416.1", "may be in the Tournament Rules"]]

# Books and editions
- text: "TR 415.4 and Tournament Rule 416.1"
- text: "rule 416.1 of the Tournament Policy, rule 416.1 (tournament), rule 416.1 of the TRs"
- text: "Tournament 430.2.a"
- text: "rule 161.1A"
- text: "at the tournament 430.2.a came up"
  listed: [["430.2.a", "may be in the Tournament"]]
- text: "page 430 of the Core Rules"
  listed: [["430", "may be a rule"]]
- text: "Core Rules 1.5, rule 430.1"
  listed: [["430.1", "another edition, 1.5"]]
- text: "rule 430.1 in 1.3"
  listed: [["430.1", "another edition, 1.3"]]
- text: "Core Rules 1.4, rule 430.1"
  becomes: "Core Rules 1.4, rule 431.1"
  listed: [["1.4", "change it too"]]
- text: "CR 2026-06-18, 430.1"
  becomes: "CR 2026-06-18, 431.1"
  listed: [["2026-06-18", "change it too"]]

# The forms below are tried with each book as {title} or {short}, and the other as {own}.

# Each puts its number in the book that it names.
naming_a_book:
- "Per rule {n} of the {title}."
- "rule {n} in the Riftbound {title} says so"
- "**Rule {n}** of the *{title}*"
- "rule\n{n}. of the\n{title}"
- "{n} of the {title}"
- "as defined by {n}. in the {title}."
- "section {n} of the {short}"
- "rule {n} ({short})"
- "{n} [{title}]"
- "(rule {n}, {title})"
- "rules {n}, {n} and {n} of the {title}"
- "rules {n}–{n} ({short})"
- "{n} to {n} in the {title}"
- "{title} 2026: rule {n}"
- "{title} (July 2026), rules {n} and {n}"
- "{title}, section {n}"
- "In the {title}, rule {n} says so"
- "the {title} (rule {n})"
- "{short} § {n}"
- "{short}: {n}"
- "rule 999 (CR), rule {n} ({short}), rule 999 (TR)"

# Each speaks of the other book without saying that the number is in it.
in_doubt:
- "The {title} say in rule {n} that you may"
- "Rule {n}, which the {title} added"
- "The {title} cover this. Rule {n} says how."
- "{title}:\n- notes, rule {n}"
- "## {title}\n\nFor notes, see rule {n}"
- "rule {n} (e.g. notes) of the {title}"
- "Unlike the {title}, rule {n} allows it"
- "{short} 999 and rule {n}"
- "rule {n} and rule 999 of the {title}"
- "{own} {n} of the {title}"

# The other book is named for another number, or too far away.
beyond_doubt:
- "See rule {n} and {short} 999."
- "rule {n} ({short} 999)"
- "See {short} 999. Rule {n} agrees."
- "See rule {n}. The {title} agree."
- "The {title} differ.\n\nRule {n} stands."
- "The {title} bow to {own} {n}"
- "<tr><td>rule {n}</td></tr>"

# What is typed to get to one rule: book/edition/number, and any other words. Null for no rule number.
lookups:
  "430.1": "//430.1"
  "§430.1": "//430.1"
  "(430.1)": "//430.1"
  "430.1,": "//430.1"
  "430.1)": "//430.1"
  "#430.1.": "//430.1"
  "“Rules 430.1”": "//430.1"
  "see rule 103.2B": "//103.2.b"
  "701.4.b2": "//701.4.b.2"
  "430": "//430"
  "430,1": "//430.1"
  "rule 430,2,a": "//430.2.a"
  "430,431": "//430"
  "$430,10": null
  "rule 430.1 vendetta": "/Vendetta/430.1"
  "Vendetta rules 430.1": "/Vendetta/430.1"
  "vendetta 430": "/Vendetta/430"
  "Vendetta Core Rules 1.4, rule 430.1": "cr/1.4/430.1"
  "431.1 origins cards": "//431.1 origins cards"
  "Vendetta": null
  "54.1": "//054.1"
  "54": "//054 54"
  "2v2": null
  "[1]": null
  "+1": null
  "rule 2": "//002"
  "1.4": null
  "TR 416.1": "tr//416.1"
  "tr416.1": "tr//416.1"
  "tournament 416": "tr//416"
  "416.1 (TR)": "tr//416.1"
  "cr/431.1": "cr//431.1"
  "CR 54.1": "cr//054.1"
  "Core 1.4 rule 430.1": "cr/1.4/430.1"
  "core rules v1.4 430": "cr/1.4/430"
  "1.4 430.1": "/1.4/430.1"
  "1.4's 430.1": "/1.4/430.1"
  "430.1 in 1.4": "/1.4/430.1"
  "TR 2026-07-16 702.6": "tr/2026-07-16/702.6"
  "Riftbound Core Rules 1.5, rule 431.1": "cr/1.5/431.1"
  "Riftbound Core Rules 1.4, rule 430.1 (https://example.org/go/cr/1.4/#430.1): Take 2.": "cr/1.4/430.1"
  "[Riftbound Core Rules 1.4, rule 430.1](https://example.org/go/cr/1.4/#430.1)": "cr/1.4/430.1"
  "https://example.org/runebook/go/tr/2026-07-16/#702.6.": "tr/2026-07-16/702.6"
  "go/cr/#54.1": "cr//054.1"
  "https://example.org/rules/cr/channel/?cited=1.4/430.1#431.1": "cr//431.1"
  "rule 431.1 channel": "//431.1 channel"
  "what does 431.1 say": "//431.1 what does say"
  "deal 100 damage": null
  "draw 2": null
  "Core Rules 1.4": null
  "go/cr/1.4/": null
  "$430.10": null
  "4301": null
  "channel": null
  "<b>": null
  "": null
