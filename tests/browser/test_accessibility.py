import pytest
from playwright.sync_api import expect

from runebook.paths import PROJECT
from tests.browser.driving import follow_hints, live, press
from tests.browser.played import by_doing_nothing, keep_moves
from tests.browser.sending import fill_in_puzzle, link_in, open_dialog
from tests.browser.setting_up import select, set_up
from tests.browser.test_filters import narrow

# Of a long run of rows, three of each make tell axe all that the rest would.
THIN_OUT = """() => {
  const makeOf = (part) => [
    part.localName, part.className, part.getAttributeNames(), part.checkVisibility(), !part.textContent.trim(),
    ...new Set([...part.children].map(makeOf)),
  ].join();
  for (const list of document.querySelectorAll("article *")) {
    if (list.children.length < 100) continue;
    for (const alike of Map.groupBy([...list.children], makeOf).values())
      for (const row of alike.slice(3)) if (!row.matches(":target")) row.remove();
  }
}"""
RUN_AXE = """async () => {
  // The page answers a change of width in its next frame.
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  // axe takes a target that happens to be scrolled half under a sticky bar for a small one.
  for (const bar of document.querySelectorAll(".md-header, .rb-console")) bar.style.position = "static";
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const light = await axe.run({ runOnly: tags, iframes: false, resultTypes: ["violations"] });
  // Only colors differ in the dark scheme.
  const { mdColorScheme } = document.body.dataset;
  document.body.dataset.mdColorScheme = "slate";
  const colors = ["color-contrast", "link-in-text-block"];
  const dark = await axe.run({ runOnly: colors, iframes: false, resultTypes: ["violations"] });
  Object.assign(document.body.dataset, { mdColorScheme });
  return [...light.violations, ...dark.violations].map(({ id, nodes }) => `${id} x${nodes.length}: ${nodes[0].target}`);
}"""


def lose_the_duel(page):
    board = page.locator("#board-duel")
    keep_moves(page, board, by_doing_nothing(board.get_attribute("data-setup"))["moves"])
    page.reload()
    expect(live(page, "duel").locator(".rb-result")).to_be_visible()


def read_a_card_in_a_duel(page):
    board = live(page, "duel")
    follow_hints(board, most=4)
    board.get_by_role("button", name="Read your opponent's The River Judge").click()
    expect(board.locator(".rb-reading")).to_be_visible()


PAGES = {
    "": lambda page: live(page, "first-payment"),
    "learn/": None,
    "learn/runes/the-rune-pool/": lambda page: (
        page.locator(".quiz-option summary").first.click(),
        page.locator(".note-mark").first.click(),
    ),
    "learn/first-game/": None,
    "learn/first-game/the-table/": lambda page: (
        page.get_by_role("button", name="Show one step at a time").click(),
        page.get_by_role("button", name="Continue").click(),
    ),
    "learn/review/": None,
    "learn/first-game-sheet/": None,
    "learn/companion/": lambda page: [
        page.get_by_role("button", name=name, exact=True).click() for name in ("Next", "Gold", "Next")
    ],
    "learn/exam/": lambda page: expect(page.get_by_role("button", name="Start the exam")).to_be_visible(),
    "rules/": None,
    "rules/cr/": None,
    "rules/cr/states-of-the-turn/#310.1": lambda page: page.locator(".more summary").first.click(),
    "go/cr/1.2/#315.3.c": None,
    "rules/cr/channel/": lambda page: (
        page.get_by_role("button", name="Copy citation of 431.2", exact=True).click(),
        expect(page.locator(".copied [role=status]")).not_to_be_empty(),
    ),
    "changes/tr/2026-07-16-to-2026-10-09/": None,
    "decks/": lambda page: (
        page.get_by_label("Your deck list").fill("1 Loose Cannon\n4 Scrapheap\n1 Gusst"),
        page.get_by_text("How each line was read").click(),
    ),
    "glossary/": lambda page: narrow(page, "mana"),
    "penalties/": lambda page: narrow(page, "slow"),
    "questions/layers/": None,
    "cards/?has=ban": lambda page: expect(page.locator(".card-list li:visible")).to_have_count(23),
    "cards/zhonyas-hourglass/": lambda page: page.locator(".mechanism summary").first.click(),
    "renumber/": lambda page: (
        page.get_by_label("Your text").fill("rules 430.1 and 999"),
        expect(page.locator(".leftovers")).to_be_visible(),
    ),
    "search/?q=tap": lambda page: expect(page.locator(".result").first).to_be_visible(),
    "play/": read_a_card_in_a_duel,
    "learn/first-game/your-first-game/#board-duel": lose_the_duel,
    "play/moor-and-guild/": lambda page: link_in(open_dialog(live(page, "moor-and-guild"), "Share")),
    "play/sandbox/?": lambda page: fill_in_puzzle(live(page, "sandbox"), {}, "A title", "A sentence."),
    "play/puzzle/": lambda page: expect(page.get_by_role("alert")).to_be_visible(),
    "rulings/": None,
    "404.html": None,
    "embed/?page=learn/runes/energy-and-power/#board-worked-example": live,
    "play/sandbox/": lambda page: select(set_up(page), "Edit Ash Raider"),
    "manual/boards/": None,
    "manual/commands/": None,
    "manual/offline/": None,
}


def test_axe_finds_no_violation(visit):
    page, found = visit("rules/", color_scheme="light", reduced_motion="reduce"), {}
    for path, use in PAGES.items():
        page.set_viewport_size({"width": 390, "height": 740})
        page.goto(path)
        if use:
            use(page)
        page.evaluate(THIN_OUT)
        page.evaluate((PROJECT / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        for width in (390, 1280):
            page.set_viewport_size({"width": width, "height": 740})
            found[f"{path} at {width}"] = page.evaluate(RUN_AXE)
    assert [f"{path}: {fault}" for path, faults in found.items() for fault in faults] == []


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_a_board_moves_only_for_readers_who_allow_it(visit, wish, moves):
    board = live(visit("", reduced_motion=wish), "first-payment")
    board.evaluate("""(board) => board.addEventListener("frame", () => {
      board.dataset.animations = board.getAnimations({ subtree: true }).length;
    })""")
    press(board, "Exhaust Calm Rune")
    assert (board.get_attribute("data-animations") != "0") is moves


KEY_TOWARDS = """(selector) => {
  const [focused, wanted] = [document.activeElement, document.querySelector(selector)];
  const isAhead = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_FOLLOWING;
  return focused === wanted ? null : isAhead ? "Tab" : "Shift+Tab";
}"""


def tab_to(page, selector):
    for _ in range(400):
        if not (key := page.evaluate(KEY_TOWARDS, selector)):
            return
        page.keyboard.press(key)
    pytest.fail(f"Tab never reaches {selector}")


def test_a_lesson_is_completed_by_keyboard_alone(visit):
    page = visit("learn/first-game/first-unit/", width=1280, reduced_motion="reduce")
    for board in page.locator("rune-board").all():
        within = f"#{board.get_attribute('id')}"
        live(page, within.removeprefix("#board-"))
        for _ in range(30):
            if board.get_attribute("data-state") == "solved":
                break
            tab_to(page, f"{within} [data-command=hint]")
            page.keyboard.press("Enter")
            expect(board.locator(".rb-suggested")).not_to_have_count(0)
            tab_to(page, f"{within} .rb-suggested")
            page.keyboard.press("Enter")
            expect(board.locator(".rb-suggested")).to_have_count(0)
    for quiz in page.locator("rune-quiz").all():
        tab_to(page, f"#{quiz.get_attribute('id')} [data-right] summary")
        page.keyboard.press("Enter")
        expect(quiz.get_by_text("Right.", exact=True)).to_be_visible()
    page.goto("learn/first-game/")
    expect(page.locator("[data-lesson=first-game-first-unit]")).to_contain_text("Done")


def test_the_skip_link_leads_to_the_content_and_keeps_the_address(visit):
    page = visit("learn/first-game/", width=1280)
    address = page.url
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("article :focus")).to_have_count(1)
    assert page.url == address


def test_a_stray_letter_does_not_turn_the_page(visit):
    page = visit("manual/sandbox/", width=1280)
    address = page.url
    for key in "np,.":
        page.keyboard.press(key)
        assert page.evaluate("location.href") == address
