import shutil

import pytest
from bs4 import BeautifulSoup

from runebook.errors import BadInput
from runebook.paths import DOCS, RULES_DATA
from runebook.rulebooks.catalog import load_catalog
from runebook.site.assets.card_pictures import card_pictures, picture_file
from runebook.site.generate import imported_pages
from runebook.site.pictures.drawing import draw_picture
from runebook_board.pictures import FOLDER
from tests.support import page_of

NAMES = sorted(path.name for path in RULES_DATA.glob("pictures/*.svg"))


def test_every_picture_is_on_a_page_as_a_figure_with_a_caption_and_a_description(site):
    shown = set()
    for page in (page for page in site.pages if 'class="picture' in page.html):
        for picture in page_of(site, page.folder).select("svg.picture"):
            assert picture.parent.name == "figure"
            assert picture.parent.figcaption.text
            shown.add(picture["aria-label"])
    drawn = [BeautifulSoup(draw_picture(name, RULES_DATA), "html.parser") for name in NAMES]
    assert shown == {picture.svg["aria-label"] for picture in drawn}
    assert len(shown) >= 25


def test_the_site_holds_the_cards_pictures(site):
    assert [asset for asset in site.assets if asset.path.startswith(FOLDER)] == list(card_pictures())


def test_a_whole_card_has_the_picture_that_it_has_on_a_board():
    assert picture_file("hound").read_text() in draw_picture("unit-card.svg", RULES_DATA)


def test_an_svg_of_an_imported_lesson_stays_an_image(library):
    library.lessons.mkdir(parents=True)
    (library.lessons / "turn.svg").write_text("<svg><script>alert(1)</script></svg>")
    (library.lessons / "mine.md").write_text("# Mine\n\n![A turn](turn.svg)\n")
    (page,) = imported_pages(load_catalog(RULES_DATA, library, shows_official=False), DOCS)
    assert "<img" in page.html
    assert "<svg" not in page.html


@pytest.mark.parametrize(
    ("inside", "cause"),
    [
        ("", "needs a height, and a <desc>"),
        ("<desc>It</desc><say>", "not well-formed"),
        ('<desc>It</desc><unit x="left" y="1">2</unit>', "a <unit> cannot be drawn"),
        ('<desc>It</desc><rune x="1" y="1" of="fire"/>', "no symbol “fire”"),
        ('<desc>It</desc><card x="1" y="1" of="Nobody"/>', "no sample card is named “Nobody”"),
    ],
)
def test_a_faulty_picture_is_refused_by_name(tmp_path, inside, cause):
    for name in ("cards.yaml", "decks.yaml"):
        shutil.copy(RULES_DATA / name, tmp_path)
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/bad.svg").write_text(f'<svg height="9">{inside}</svg>')
    with pytest.raises(BadInput, match=rf"bad\.svg.*{cause}"):
        draw_picture("bad.svg", tmp_path)
