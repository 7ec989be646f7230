"""The report, the marks and the end of a game, as a reader on a phone meets them."""

from playwright.sync_api import expect

from tests.browser.driving import follow_hints, live
from tests.browser.played import by_hints, keep_moves

WHOLLY = 0.99
# How far the tip of the arrow lies outside the card.
MISS = """(board, name) => {
  const head = board.querySelector("rune-marks").shadowRoot.querySelector(".target .head")?.getBoundingClientRect();
  const card = board.querySelector(`.rb-table [data-card="${name}"]`).getBoundingClientRect();
  if (!head) return null;
  return Math.max(card.left - head.right, head.left - card.right, card.top - head.bottom, head.top - card.bottom);
}"""


def duel_at(visit, pick):
    page = visit("play/", has_touch=True, reduced_motion="reduce")
    board = page.locator("rune-board")
    keep_moves(page, board, pick(by_hints(board.get_attribute("data-setup"))))
    page.reload()
    return page, live(page, "duel")


def after_a_spell_at_the_champion(replies):
    told = "targeting your <b>Brannoch, Smith</b>"
    return next(
        reply["moves"] for reply in replies if told in reply["html"] and "Main Phase: play" in reply["html"]
    )


def test_the_opponents_turn_is_stepped_through_with_its_arrows_and_nothing_is_stored(visit):
    page, board = duel_at(visit, after_a_spell_at_the_champion)
    stored, table = page.evaluate("({ ...localStorage })"), board.locator(".rb-table").text_content()
    board.locator(".rb-recap").get_by_role("button", name="targeting your Brannoch, Smith").tap()
    expect(board.locator(".rb-note")).to_contain_text("Replay: step")
    expect(board.locator('[data-card="Brannoch, Smith"]')).to_be_in_viewport()
    for width in (390, 700):
        page.set_viewport_size({"width": width, "height": 720})
        expect(board.locator("rune-marks .target.theirs")).to_have_count(1)
        page.wait_for_function(
            f"(board) => ({MISS})(board, 'Brannoch, Smith') < 0", arg=board.element_handle()
        )

    board.get_by_role("button", name="Read your Brannoch, Smith").tap()
    expect(board.locator(".rb-reading")).to_contain_text("Brannoch, Smith")
    onward = board.get_by_role("button", name="Next", exact=True)
    place = onward.bounding_box()
    onward.tap()
    expect(board.locator(".rb-fallen")).to_have_text("Died Brannoch, Smith")
    assert abs(onward.bounding_box()["y"] - place["y"]) < 2
    board.get_by_role("button", name="Back to now").tap()
    expect(board.locator(".rb-table")).to_have_text(table)
    assert page.evaluate("({ ...localStorage })") == stored

    board.get_by_text("Earlier turns").tap()
    board.get_by_role("button", name="Setup").tap()
    expect(board.locator(".rb-fold li").first).to_contain_text("Each player shuffles")


def test_the_end_of_a_game_is_in_view_and_leads_to_a_new_one(visit):
    _, board = duel_at(visit, lambda replies: replies[-2]["moves"])
    follow_hints(board, by_touch=True)
    expect(board.locator(".rb-result")).to_be_in_viewport(ratio=WHOLLY)
    board.get_by_role("button", name="See the final table").tap()
    expect(board.locator(".rb-result")).to_have_count(0)
    board.get_by_role("button", name="Show the result").tap()
    board.get_by_role("button", name="New game").tap()
    expect(board).to_have_attribute("data-points", "0-0")
