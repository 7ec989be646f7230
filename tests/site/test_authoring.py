import re

import pytest

from runebook.errors import BadInput
from runebook.paths import DOCS
from runebook.site.links import check_links
from tests.support import lessons_of, page_of, runebook_process

HEAD = '---\neditions: {cr: "1.4"}\n---\n\n# Owls\n\n'


@pytest.fixture
def write(library):
    library.lessons.mkdir(parents=True)
    return lambda text, name="owls.md": (library.lessons / name).write_text(text, encoding="utf-8")


def test_citations_show_todays_numbers_and_code_stays_code(write, library):
    write(
        HEAD
        + "- One.[^cr/430.1]\n\nRule [cr/429.1] and [tr/2026-07-16/702.6].[^cr/430.1] `[cr/999]` costs [1][R]."
    )
    page = page_of(lessons_of(library), "learn/imported/owls/")
    links = [(link.text, link["data-cite"]) for link in page.select("a[data-cite]")]
    assert links == [("1", "cr/431.1"), ("430.1", "cr/430.1"), ("702.6", "tr/702.6"), ("1", "cr/431.1")]
    assert page.select_one("a[data-cite]")["href"] == "../../../rules/cr/channel/#431.1"
    assert "Cited as 430.1 in 1.4" in page.select_one(".notes li").text
    assert (page.code.text, [symbol.text for symbol in page.select("p > .symbol")]) == (
        "[cr/999]",
        ["[1]", "[R]"],
    )


def test_every_fault_is_named_with_file_and_line(write, library):
    write("title: Too dear\nyou: {hand: [Storm Titan]}\ngoal: {played: [Storm Titan]}", "dear.yaml")
    write("title: Done\nyou: {runes: [fury]}\ngoal: {runes: 1}", "done.yaml")
    write(HEAD + "[^cr/999.9]\n[tr/702.6]\n[cr/43]\n[gone](gone.md)\n\n![](dear.yaml)\n\n![](done.yaml)")
    with pytest.raises(BadInput) as raised:
        lessons_of(library)
    for fault in (
        "owls.md:7: Core Rules 1.4 has no rule 999.9",
        "owls.md:8: “tr/702.6” has no edition",
        "owls.md:9: “cr/43” is not a citation",
        "owls.md:10: links to gone.md",
        "dear.yaml:3: the goal cannot be reached",
        "done.yaml:3: the goal is already met",
    ):
        assert fault in str(raised.value)


def test_a_bad_citation_fails_the_build_with_one_message_and_the_check_with_exit_1(write, library, tmp_path):
    write(HEAD + "See [cr/999.9].")
    message = f"{library.lessons / 'owls.md'}:7: Core Rules 1.4 has no rule 999.9\n"
    built, checked = runebook_process("build", "--out", tmp_path / "site"), runebook_process("check")
    assert (built.returncode, built.stderr) == (2, message)
    assert (checked.returncode, checked.stdout) == (1, message)


def test_the_link_check_finds_each_kind_of_fault(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a/index.html").write_text('<p id="here"></p><p id="here"></p>')
    (tmp_path / "index.html").write_text(
        '<a href="a/#here"></a><a href="https://example.org/"></a>\n<a href="a/#gone"></a>\n<a href="b/"></a>\n'
        '<script src="https://example.org/x.js"></script>'
    )
    assert sorted(map(str, check_links(tmp_path))) == [
        "a/index.html:1: the anchor #here stands twice",
        "index.html:2: the link a/#gone leads to no anchor",
        "index.html:3: the link b/ leads to no file",
        "index.html:4: loads https://example.org/x.js from a third party",
    ]


def test_the_manuals_examples_build_and_a_wrong_answer_does_not(write, library):
    manual = (DOCS / "manual/authoring.md").read_text(encoding="utf-8") + (
        DOCS / "manual/boards.md"
    ).read_text(encoding="utf-8")
    quiz = re.search(r"```quiz.*?```", manual, re.DOTALL)[0].replace("even-fight", "from-the-manual")
    write(re.search(r"id: break-the-line\n(.*?)```", manual, re.DOTALL)[1], "from-the-manual.yaml")
    lesson = f"{HEAD.replace('1.4', '1.5')}{quiz}\n\n![](from-the-manual.yaml)"
    write(lesson)
    page = page_of(lessons_of(library), "learn/imported/owls/")
    assert (len(page("rune-board")), page.select_one("[data-right] summary").text) == (
        1,
        "Nobody. Both units die.",
    )
    write(lesson.replace("Cinder Hound", "Storm Titan"))
    with pytest.raises(BadInput, match=r"owls\.md:8: the rules core finds “Nobody\. Both units die\.” false"):
        lessons_of(library)
