from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from runebook.errors import BadInput
from runebook.rulebooks.copies.parsing import parse_rulebook
from runebook.rulebooks.headings import is_heading, short_title
from runebook.rulebooks.library import read_rulebook
from runebook.rulebooks.numbers import sort_key
from runebook.rulebooks.wording import fingerprint
from tests.support import SAVED_AS, seeded

TEXT = Path(__file__).with_name("lanterns.txt").read_text(encoding="utf-8")
RULES = {rule.number: rule for rule in parse_rulebook(TEXT).rules}
PRINTS = {number: rule.fingerprint for number, rule in RULES.items()}


def blocks(number):
    return [(block.kind, block.text) for block in RULES[number].blocks]


def prints(content, name="book.txt"):
    return {rule.number: rule.fingerprint for rule in read_rulebook(content, Path(name)).rules}


def test_every_rule_is_found_despite_scraps_lost_dots_and_missing_parents():
    assert " ".join(RULES) == "100 101 101.1 101.2 102 102.1 102.1.a 102.1.b 102.1.b.1 102.3.a"


def test_a_wrapped_line_that_starts_with_a_number_stays_in_its_sentence():
    assert RULES["101"].text.endswith("told in rule 102. Fuel for more information.")
    assert RULES["102"].text == "Fuel"
    assert RULES["102.1"].text.endswith("holds 300 drops of oil.")


def test_a_list_that_lost_its_bullets_is_a_list():
    items = [("item", "Doors"), ("item", "Stairs"), ("item", "Sleeping owls")]
    assert blocks("101.1") == [("text", "A lit lantern shows these things:"), *items]


def test_steps_examples_reminders_and_pointers_are_told_apart():
    assert blocks("101.2")[1:] == [
        ("step", "1. Opens the glass."),
        ("step", "2. Cuts off the burnt end, which leaves a stub of length 1. The stub stays."),
        ("example", "Example: Ana trims a half-burnt wick."),
        ("reminder", "Reminder: Glass is hot."),
        ("see", "See rule 102.1. for more information."),
    ]


def test_headings_and_run_in_titles():
    assert [number for number, rule in RULES.items() if is_heading(rule, has_children=True)] == ["100", "102"]
    assert short_title(RULES["102.1"], heading=False) == "Oil Flask"
    assert short_title(RULES["101.1"], heading=False) == ""


def test_a_fingerprint_ignores_form_and_renumbering_but_not_meaning():
    assert fingerprint("1. Draw 2 cards. See rule 414.1.") == fingerprint(
        "3a. DRAW  2 cards, see rule 415.2.a"
    )
    assert fingerprint("Draw 2 cards.") != fingerprint("Draw 3 cards.")


@pytest.mark.parametrize("form", SAVED_AS)
def test_a_copy_reads_like_the_clean_file(form):
    assert prints(SAVED_AS[form](TEXT)) == PRINTS


def test_markdown_page_markers_and_struck_text():
    text = "# Book\n## 100\\. Lanterns\n=== PAGE 2 ===\n"
    text += "- 101\\. A **lit** _lamp_ ~~never~~ [glows](/x).\n## Related\nBuy now"
    assert [rule.text for rule in read_rulebook(text.encode(), Path("a.md")).rules] == [
        "Lanterns",
        "A lit lamp glows.",
    ]


def test_a_saved_web_page():
    page = """<html><nav>404. Menu</nav><table><tr><td>100.</td><td><p>Lanterns</p></td></tr>
    <tr><td>101.</td><td>A <b>lit</b>\n lamp <s>never</s> glows &lt;here&gt;.</td></tr></table><footer>Legal</footer>"""
    assert [rule.text for rule in read_rulebook(page.encode(), Path("a.html")).rules] == [
        "Lanterns",
        "A lit lamp glows <here>.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"100. A\n" * 50_001, "limit of 50,000 rules"),
        (b"100" + b".1" * 13 + b". Deep", "limit of 12 levels"),
        (b"word " * 2_000_001, "limit of 10,000,000 characters"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\x81\x8d", "not a text file"),
        (b"%PDF-1.7 and nothing else", "damaged or locked PDF"),
    ],
    ids=["rules", "depth", "size", "picture", "pdf"],
)
def test_a_file_past_a_limit_or_of_another_kind_is_refused(content, cause):
    with pytest.raises(BadInput, match=f"book.txt: .*{cause}"):
        prints(content)


SCRAPS = [
    "100. ",
    "101.1.a",
    "\n",
    "\n",
    " ",
    ".",
    "See rule ",
    "Examples:",
    "1. ",
    "Word",
    "-",
    "**",
    "<p>",
    "[",
    "# ",
    "_",
]


@seeded
@given(
    st.lists(st.sampled_from([*SCRAPS, *TEXT.splitlines(keepends=True)]) | st.text(max_size=4), max_size=60)
)
def test_any_text_parses_into_rising_numbers_or_is_refused(scraps):
    for name in ("a.txt", "a.md", "a.html"):
        try:
            numbers = list(prints("".join(scraps).encode(errors="replace"), name))
        except BadInput:
            continue
        assert numbers == sorted(numbers, key=sort_key)


def test_a_terminals_colour_codes_hide_no_markdown_heading():
    text = "{}## 100. Kites{}\n\n**100.1.** They fly."
    assert prints(text.format("\x1b[32m", "\x1b[0m").encode(), "a.md") == prints(
        text.format("", "").encode(), "a.md"
    )
