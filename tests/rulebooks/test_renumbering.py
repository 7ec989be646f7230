import json
from dataclasses import replace

import pytest

from runebook.errors import BadInput
from runebook.rulebooks.lineage import Entry
from runebook.rulebooks.numbers import Book
from runebook.rulebooks.renumbering import renumber
from tests.support import runebook, runebook_process


def carried(text, lineage, source="1.4", target="1.5"):
    return renumber(text, lineage, lineage.table(Book.CORE, source), lineage.table(Book.CORE, target))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_what_cannot_be_carried_is_listed_with_its_line_and_its_words(lineage, line_end):
    text = "Fine.\n\nAs rule 315.3.c says.\n\nmaybe 421.1".replace("\n", line_end)
    assert [(left.line, left.number, left.context) for left in carried(text, lineage, "1.2").leftovers] == [
        (3, "315.3.c", "As rule 315.3.c says."),
        (5, "421.1", "maybe 421.1"),
    ]


def test_an_unmatched_rule_is_not_called_removed(lineage):
    old = lineage.table(Book.CORE, "1.4")
    entries = {**old.entries, "430.1": Entry("", is_unmatched=True, guesses=("431.1", "431.2"))}
    (left,) = carried("rule 430.1", lineage.with_table(replace(old, entries=entries))).leftovers
    assert left.reason == "is unmatched in 1.5; today it may be 431.1 or 431.2"


def test_a_number_without_its_zero_is_listed_once_it_moves(lineage):
    old = lineage.table(Book.CORE, "1.4")
    moved = lineage.with_table(replace(old, entries={**old.entries, "054.1": Entry("", ("054.2",))}))
    assert carried("rule 54.1", lineage).leftovers == ()
    assert [left.number for left in carried("rule 54.1", moved).leftovers] == ["054.1"]


def test_numbers_go_to_any_later_edition_and_not_back(lineage):
    assert carried("rule 417.1", lineage, "1.1", "1.4").text == "rule 430.1"
    with pytest.raises(BadInput, match=r"not to 1\.1"):
        carried("rule 430.1", lineage, "1.4", "1.1")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_the_command_keeps_every_other_byte(tmp_path, encoding):
    text = "\ufeff" * (encoding == "utf-16-be") + "“Café” notes:\r\nsee rule {}, it’s $430.\r\n\tEnd"
    (tmp_path / "notes").write_bytes(text.format("430.1").encode(encoding))
    result = runebook_process("renumber", tmp_path / "notes", "--from", "1.4", text=False)
    assert result.stdout == text.format("431.1").encode(encoding)


def test_the_command_shows_a_rule_by_its_whole_citation():
    shown = json.loads(runebook("rule", "Core", "1.4", "rule", "323.4,", "--json").stdout)
    assert (shown["edition"], shown["split_into"][0]) == ("1.4", "808.1.d.2")


def test_the_command_refuses_a_citation_that_its_options_contradict():
    result = runebook("rule", "TR 416.1", "--book", "cr")
    assert (result.returncode, "leave one out" in result.stderr) == (2, True)
