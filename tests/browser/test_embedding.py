import gzip

from playwright.sync_api import expect

from runebook.paths import WEB_UI
from tests.browser.driving import FOLLOW_HINTS
from tests.support import serving

BLOG = """<!doctype html><p>See <a href="{0}go/cr/1.4/#430.2.a">this</a>, rule 430.1, <code>rule 430.3</code>,
Tournament Rule 415.4 and 430.1 dollars.</p><script src="{0}embed.js" data-edition="cr/1.4"></script>
<iframe id="board" width="400" height="760"
  src="{0}embed/?page=learn/runes/energy-and-power/#board-worked-example"></iframe>"""


def test_another_origin_gets_pop_ups_links_and_a_board(browser, served, tmp_path):
    (tmp_path / "index.html").write_text(BLOG.format(served["sub-path"]))
    with serving(tmp_path) as blog, browser.new_page() as page:
        page.goto(blog)
        expect(page.locator("a")).to_have_text(["this", "rule 430.1"])
        page.get_by_text("rule 430.1", exact=True).click()
        popup = page.frame_locator("[title=Rule]").locator("rune-embed")
        expect(popup).to_contain_text("Today: 431.1")
        expect(popup.get_by_role("link", name="Open in the rules browser")).to_be_in_viewport()
        assert page.evaluate("document.styleSheets.length") == 0
        page.keyboard.press("Escape")
        expect(page.locator("[title=Rule]")).to_have_count(0)

        board = page.frame_locator("#board").locator("rune-board")
        expect(board).to_have_attribute("data-state", "live")
        board.evaluate(FOLLOW_HINTS, 20)
        expect(board).to_have_attribute("data-state", "solved")


def test_the_script_is_small():
    assert len(gzip.compress((WEB_UI / "root/embed.js").read_bytes())) < 10_000


def test_the_frame_shows_nothing_from_another_host(visit):
    expect(visit("embed/?page=http://127.0.0.1:9/%23x").locator("rune-embed")).to_have_text(
        "Runebook has nothing at this address."
    )
