"""Every board can be read, and each button reached. The frames are drawn natively, in the pages' own styles."""

import json
import re

import pytest
from playwright.sync_api import expect

from runebook.paths import DOCS, RULES_DATA
from runebook.site.boards import load_board
from runebook_board.frame import draw_frame
from runebook_board.host import Host, awaits_opponent
from runebook_board.notes import standing_note
from runebook_board.playthrough import Playthrough
from runebook_game import Player, advise, read_board
from tests.board.test_decisions import LINKS
from tests.browser.played import by_hints, reply_to, setups_in

FAULTS = """([page, frames]) => {
  const parsed = new DOMParser().parseFromString(page, "text/html");
  // A board's width comes from what stands around it. The rest of a long page would only slow each look.
  for (const rule of parsed.querySelectorAll(".rule:not(:has(rune-board))")) rule.remove();
  for (const fold of parsed.querySelectorAll("details:has(rune-board)")) fold.open = true;
  document.querySelector(".md-main").replaceWith(parsed.querySelector(".md-main"));
  const leastText = innerWidth > 600 ? 11 : 10;
  const isOnTop = (button) => {
    const { x, y, width, height } = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const found = { looks: 0, faults: [] };
  const look = (board, name) => {
    const fault = (what, part) =>
      found.faults.push(`${board.id}, ${name}: ${what} ${part.ariaLabel ?? part.textContent}`);
    for (const fold of board.querySelectorAll("details")) fold.open = true;
    for (const part of board.querySelectorAll(".rb-frame *")) {
      const hasText = [...part.childNodes].some((node) => node.data?.trim());
      if (hasText && part.checkVisibility() && parseFloat(getComputedStyle(part).fontSize) < leastText)
        fault("small text", part);
    }
    if (document.documentElement.scrollWidth > innerWidth || board.scrollWidth > board.offsetWidth)
      fault("too wide", board);
    // Under a mouse, the log's lines stand closer than a finger needs.
    for (const control of board.querySelectorAll(`button, summary, a${innerWidth > 600 ? ":not(.rb-story a)" : ""}`)) {
      const { width, height } = control.getBoundingClientRect();
      if (!width) continue;
      if (Math.min(width, height) < 39.9) fault("small control", control);
      if (control.matches("a, .rb-skip, [inert] *")) continue;
      if (board.querySelector(".rb-reading") && !control.closest(".rb-console")) continue;
      found.looks++;
      // The console sticks to the foot of a phone's screen, and to the head of a desktop's.
      for (const block of ["center", "end"]) if (!isOnTop(control)) control.scrollIntoView({ block });
      if (!isOnTop(control)) fault("covered", control);
    }
  };
  for (const board of document.querySelectorAll("rune-board")) {
    look(board, "first frame");
    board.dataset.state = "failed";
    board.classList.add("rb-unreadable");
    board.querySelector(".rb-loader-text").textContent = "The game could not start. Check your connection.";
    board.querySelector(".rb-loader").hidden = false;
    look(board, "failed");
    board.dataset.state = "live";
    for (const [index, frame] of frames[board.id].entries()) {
      board.querySelector(".rb-frame").outerHTML = frame;
      look(board, `frame ${index}`);
    }
    board.hidden = true;
  }
  return found;
}"""
EARLIER = [{"id": "a", "cause": "link", "moves": 120, "when": "Dec 31, 2026, 10:32 AM", "isOffered": True}]


def crowded_sandbox():
    samples = load_board(DOCS / "play/boards/sandbox.yaml", RULES_DATA).samples
    units = [name for name, card in samples.items() if card.get("type") == "unit"]
    hidden = next(name for name, card in samples.items() if "hidden" in card.get("keywords", ()))
    army = [
        {"card": name, "exhausted": index % 2 == 1, "buffed": True} for index, name in enumerate(units[:9])
    ]
    side = {"runes": ["fury", "calm exhausted"] * 6, "hand": units[:12], "base": army}
    fields = [
        {"name": "Old Bridge", "controller": "you", "you": army, "hidden": hidden},
        {"name": "Watchtower", "controller": "opponent", "opponent": army, "hidden": hidden},
    ]
    board = {"title": "Crowded", "mode": "sandbox", "you": side, "opponent": side, "battlefields": fields}
    return json.dumps({"board": board, "samples": samples})


def frames_in_play(setup):
    board = json.loads(setup)["board"]
    if board.get("mode") == "sandbox":
        return [reply_to(crowded_sandbox(), earlier=EARLIER, notice="overtaken")["html"]]
    if "decks" in board:
        game = by_hints(setup)
        return [reply_to(setup, reply["moves"], earlier=EARLIER)["html"] for reply in game[::12]]
    return [reply["html"] for reply in by_hints(setup, most=1000 if "goal" in board else 6)[1:]]


def with_a_card_open(setup):
    reply = reply_to(setup)
    keys = re.findall(r'data-command="read" data-move="([^"]*)"', reply["html"])[-1:]
    empty = '<div class="rb-reader" data-key="reader">'
    return [
        reply["html"].replace(empty, empty + reply_to(setup, (), "read", move=key)["html"]) for key in keys
    ]


def shape_of(frame):
    """Frames with the same parts on the table and in the console are laid out alike."""
    return tuple(re.findall(r'class="rb-(?:row|zone|piece|marks|button|other-use|reading)[^"]*', frame))


@pytest.fixture(scope="module")
def pages(served):
    """Each page that has a board, with the frames of play on each that are unlike any before them."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(served.folder("root").rglob("index.html")))
    shapes = {}

    def new_frames(setup):
        frames = frames_in_play(setup) + with_a_card_open(setup)
        return [frame for frame in frames if shapes.setdefault(shape_of(frame), frame) is frame]

    return [
        (text, {anchor: new_frames(setup) for anchor, setup in setups_in(text).items()})
        for text in texts
        if "<rune-board " in text and "blank-board" not in text
    ]


def test_the_frames_hold_the_states_in_which_pieces_overlap(pages):
    frames = "".join(frame for _, boards in pages for frames in boards.values() for frame in frames)
    assert {"veiled", "equipped", "chosen", "front-line", "way-back", "account"} <= set(
        re.findall(r"rb-([\w-]+)", frames)
    )


def without_scripts(page):
    page.route(re.compile(r"\.(js|svg)$"), lambda route: route.abort())


@pytest.mark.parametrize("width", [390, 1280])
def test_all_text_is_legible_and_each_button_is_large_enough_and_uncovered(visit, pages, width):
    page = visit("rules/", "root", width=width, reduced_motion="reduce", prepare=without_scripts)
    found = [page.evaluate(FAULTS, list(pair)) for pair in pages]
    assert all(one["looks"] for one in found)
    assert [fault for one in found for fault in one["faults"]] == []


def moments_of(seed):
    """Each moment of a duel in which the bot plays both sides."""
    file = load_board(DOCS / "play/boards/duel.yaml", RULES_DATA)
    game, host = Playthrough(read_board({**file.document.data, "seed": seed}, file.samples)), Host(None)
    while game.state.asked:
        yield game
        if awaits_opponent(game):
            game = host.let_opponent_act(game)
        else:
            game = host.move(game, advise(game.shown(game.state)).action)


def cards_drawn(game):
    state = game.state
    return len(state.permanents) + len(state.chain) + len(state.sides[Player.YOU].hand)


def test_in_the_most_crowded_turn_of_20_games_the_turn_and_the_main_button_stay_in_view(visit):
    game = max((moment for seed in range(20) for moment in moments_of(seed)), key=cards_drawn)
    page = visit("play/", "root", prepare=without_scripts)
    page.set_viewport_size({"width": 390, "height": 720})
    frame = draw_frame(game, standing_note(game), LINKS)
    page.locator(".rb-frame").evaluate("(old, frame) => old.outerHTML = frame", frame)
    assert page.locator(".rb-card").count() >= 20
    for zone in page.locator(".rb-heading, .rb-zone:visible").all():
        zone.evaluate("zone => zone.scrollIntoView({ block: 'center' })")
        for part in (".rb-whose", ".rb-score", ".rb-note", ".rb-moves"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
