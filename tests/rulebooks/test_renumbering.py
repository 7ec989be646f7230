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
    ("§430.4B", "§431.4.b"),
    ("rule\n430.1 and 430 cards", "rule\n431.1 and 430 cards"),
]
UNTOUCHED = [
    "$430.10 or €430.1 in 2026, for 430 cards, 1,430.1 in all, up 430.1%",
    "TR 415.4 and Tournament Rule 416.1",
    "go/cr/1.4/#430.1 and [cr/1.4/430.1]",
    "v430.1 at 192.168.1.1",
    "rule 161.1A",
    "it weighs 430.1 grams",
]


def carried(text, lineage, source="1.4", target="1.5"):
    return renumber(text, lineage, lineage.table(Book.CORE, source), lineage.table(Book.CORE, target))


@pytest.mark.parametrize(("before", "after"), [*UPDATED, *((text, text) for text in UNTOUCHED)])
def test_citations_change_and_nothing_else_does(lineage, before, after):
    assert carried(before, lineage).text == after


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
