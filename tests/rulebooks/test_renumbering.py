from itertools import permutations

import pytest

from runebook.errors import BadInput
from runebook.rulebooks.numbers import Book
from runebook.rulebooks.renumbering import renumber
from tests.support import runebook

UPDATED = [
    ("See rule 430.1.", "See rule 431.1."),
    ("CR 430, CR430.2.a and Core Rules 429.1", "CR 431, CR431.2.a and Core Rules 430.1"),
    ("rules 429, 430 and 444 say so", "rules 430, 431 and 445 say so"),
    ("rule 430.1-430.3", "rule 431.1-431.3"),
    ("runes arrive ready (430.1), per 430.3", "runes arrive ready (431.1), per 431.3"),
    ("As 430.2.a has it", "As 431.2.a has it"),
    ("rule 429 and 430 of the Core Rules", "rule 430 and 431 of the Core Rules"),
    ("§430.4B", "§431.4.b"),
    ("rule\n430.1 and 430 cards", "rule\n431.1 and 430 cards"),
]
UNTOUCHED = [
    "$430.10 or €430.1 in 2026, for 430 cards, 1,430.1 in all, up 430.1%",
    "TR 415.4 and Tournament Rule 416.1",
    "go/cr/1.4/#430.1 and [cr/1.4/430.1]",
    "v430.1 at 192.168.1.1",
    "rule 416.1 of the Tournament Policy, rule 416.1 (tournament), rule 416.1 of the TRs",
    "Tournament 430.2.a",
    "rule 161.1A",
    "page 430 of the Core Rules, and section 430 of the lease",
    "it weighs 430.1 grams",
]
# Each puts its number in the book that it names.
NAMING_A_BOOK = [
    "Per rule {n} of the {title}.",
    "rule {n} in the Riftbound {title} says so",
    "**Rule {n}** of the *{title}*",
    "rule\n{n}. of the\n{title}",
    "{n} of the {title}",
    "section {n} of the {short}",
    "rule {n} ({short})",
    "{n} [{title}]",
    "(rule {n}, {title})",
    "rules {n}, {n} and {n} of the {title}",
    "rules {n}–{n} ({short})",
    "{n} to {n} in the {title}",
    "{title} 2026: rule {n}",
    "{title} (July 2026), rules {n} and {n}",
    "{title}, section {n}",
    "In the {title}, rule {n} says so",
    "the {title} (rule {n})",
    "{short} § {n}",
    "{short}: {n}",
    "rule 999 (CR), rule {n} ({short}), rule 999 (TR)",
]
# Each speaks of the other book without saying that the number is in it.
IN_DOUBT = [
    "The {title} say in rule {n} that you may",
    "Rule {n}, which the {title} added",
    "The {title} cover this. Rule {n} says how.",
    "{title}:\n- notes, rule {n}",
    "## {title}\n\nFor notes, see rule {n}",
    "rule {n} (e.g. notes) of the {title}",
    "Unlike the {title}, rule {n} allows it",
    "{short} 999 and rule {n}",
    "rule {n} and rule 999 of the {title}",
    "{own} {n} of the {title}",
]
# The other book is named for another number, or too far away.
BEYOND_DOUBT = [
    "See rule {n} and {short} 999.",
    "rule {n} ({short} 999)",
    "See {short} 999. Rule {n} agrees.",
    "See rule {n}. The {title} agree.",
    "The {title} differ.\n\nRule {n} stands.",
    "The {title} bow to {own} {n}",
    "<tr><td>rule {n}</td></tr>",
]
# For each book: an old edition, a number in it, and that rule's number today.
MOVED = {Book.CORE: ("1.4", "416.1", "417.1"), Book.TOURNAMENT: ("2026-03-30", "509.5", "509.7")}


def written(form, named, number):
    own = next(book for book in Book if book is not named)
    return form.format(n=number, title=named.full_name, short=named.upper(), own=own.upper())


def to_today(text, lineage, book):
    return renumber(text, lineage, lineage.table(book, MOVED[book][0]), lineage.current(book))


def carried(text, lineage, source="1.4", target="1.5"):
    return renumber(text, lineage, lineage.table(Book.CORE, source), lineage.table(Book.CORE, target))


@pytest.mark.parametrize(("before", "after"), [*UPDATED, *((text, text) for text in UNTOUCHED)])
def test_citations_change_and_nothing_else_does(lineage, before, after):
    assert carried(before, lineage).text == after


either_way_round = pytest.mark.parametrize(("book", "other"), list(permutations(Book)))


@either_way_round
@pytest.mark.parametrize("form", NAMING_A_BOOK)
def test_a_named_book_is_honoured(lineage, book, other, form):
    _, old, new = MOVED[book]
    assert to_today(written(form, book, old), lineage, book).text == written(form, book, new)
    theirs = to_today(written(form, other, old), lineage, book)
    assert theirs.text == written(form, other, old)
    assert old not in [left.number for left in theirs.leftovers]


@either_way_round
@pytest.mark.parametrize("form", IN_DOUBT)
def test_a_doubtful_number_stays_and_is_listed(lineage, book, other, form):
    _, old, _ = MOVED[book]
    result = to_today(written(form, other, old), lineage, book)
    assert result.text == written(form, other, old)
    assert (result.leftovers[0].number, other.full_name in result.leftovers[0].reason) == (old, True)


@either_way_round
@pytest.mark.parametrize("form", BEYOND_DOUBT)
def test_the_other_book_elsewhere_raises_no_doubt(lineage, book, other, form):
    _, old, new = MOVED[book]
    assert to_today(written(form, other, old), lineage, book).text == written(form, other, new)


def test_an_edition_named_in_the_citation_is_heeded(lineage):
    result = carried("Core Rules 1.5, rule 430.1\nCore Rules 1.4, rule 430.1", lineage)
    assert result.text == "Core Rules 1.5, rule 430.1\nCore Rules 1.4, rule 431.1"
    assert [(left.line, left.number) for left in result.leftovers] == [(1, "430.1"), (2, "1.4")]


def test_what_cannot_be_carried_is_listed_with_its_line(lineage):
    result = carried("Fine.\nrule 315.3.c\nrule 999\nmaybe 421.1", lineage, "1.2")
    assert [(left.line, left.number) for left in result.leftovers] == [
        (2, "315.3.c"),
        (3, "999"),
        (4, "421.1"),
    ]
    assert "removed in 1.3" in result.leftovers[0].reason


def test_numbers_go_to_any_later_edition_and_not_back(lineage):
    assert carried("rule 417.1", lineage, "1.1", "1.4").text == "rule 430.1"
    with pytest.raises(BadInput, match=r"not to 1\.1"):
        carried("rule 430.1", lineage, "1.4", "1.1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_command_keeps_every_other_byte(tmp_path, encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + "“Café” notes:\r\nsee rule {}, it’s $430.\r\n\tEnd"
    (tmp_path / "notes").write_bytes(text.format("430.1").encode(encoding))
    result = runebook("renumber", tmp_path / "notes", "--from", "1.4", text=False)
    assert result.stdout == text.format("431.1").encode(encoding)
