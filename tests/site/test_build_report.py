"""What `runebook build` says that it has published."""

from dataclasses import replace

from runebook.commands import site as commands
from runebook.paths import DOCS, RULES_DATA
from runebook.rulebooks.catalog import load_catalog
from runebook.site.building import Outcome
from runebook.site.generate import imported_pages


def test_a_build_names_the_imported_lessons_and_no_others(site, library, monkeypatch, capsys):
    library.lessons.mkdir(parents=True)
    (library.lessons / "owls.md").write_text("# All about owls\n\nThey fly.\n")
    catalog = load_catalog(RULES_DATA, library, shows_official=False)
    built = Outcome(catalog, replace(site, pages=[*site.pages, *imported_pages(catalog, DOCS)]), [])
    monkeypatch.setattr(commands, "build_quietly", lambda *_, **__: built)
    commands.build()
    assert "It publishes these imported lessons: “All about owls”.\n" in capsys.readouterr().out
