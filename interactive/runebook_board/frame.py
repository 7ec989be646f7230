"""One whole picture of a board: goal, table, console, and what stands beside them."""

from runebook_board.controls import controls, game_controls
from runebook_board.keeping import NOTHING_KEPT, Keeping, earlier_games, way_back
from runebook_board.links import RuleLinks
from runebook_board.log import log
from runebook_board.markup import Html, tag
from runebook_board.notes import Note, Tone
from runebook_board.playthrough import Playthrough
from runebook_board.reading import card_list, with_terms
from runebook_board.report import report
from runebook_board.scene import Scene
from runebook_board.table import table
from runebook_board.turn import phases, standing, turn_and_score
from runebook_game import listed, standing_effects

_TONE_WORDS = {
    Tone.REFUSAL: "Not allowed. ",
    Tone.MISTAKE: "Careful. ",
    Tone.HINT: "Hint: ",
    Tone.SOLVED: "Solved! ",
}


def draw_frame(game: Playthrough, note: Note, links: RuleLinks, keeping: Keeping = NOTHING_KEPT) -> Html:
    scene = Scene(game, links)
    mat = phases(scene), standing(scene), table(scene), _in_force(scene)
    # The console stays in view however far the table is scrolled.
    console = turn_and_score(scene), way_back(scene, keeping), _said(scene, note), _loader(), controls(scene)
    more = game_controls(scene), card_list(scene), earlier_games(scene, keeping)
    return tag(
        "div",
        f"rb-frame {'rb-large' * scene.is_large} {'rb-crowded' * bool(scene.seen.battlefields)}",
        _heading(game),
        tag("div", "rb-mat", mat),
        tag("div", "rb-console", console),
        tag("div", "rb-more", more),
        tag("div", "rb-story", report(scene), log(scene)),
    )


def _heading(game: Playthrough) -> Html:
    goal = game.board.goal
    demands = listed(text for text, _ in goal.parts(game.state)) if goal else ""
    return tag(
        "div",
        "rb-heading",
        tag("p", "rb-title", game.board.title),
        tag("p", "rb-goal", tag("b", "", "Goal: "), f"{demands}.") if goal else None,
        tag("p", "rb-prompt", game.board.prompt) if game.board.prompt else None,
    )


def _in_force(scene: Scene) -> Html | None:
    effects = standing_effects(scene.seen)
    return tag("p", "rb-ability", "In force. ", " ".join(effects), data_key="in-force") if effects else None


def _said(scene: Scene, note: Note) -> Html:
    return tag(
        "p",
        f"rb-note rb-note-{note.tone}",
        tag("strong", "", _TONE_WORDS.get(note.tone)),
        with_terms(note.text, scene.links.root) if note.tone is Tone.CARD else note.text,
        (" ", scene.links.to(note.rule)) if note.rule else None,
    )


def _loader() -> Html:
    """The page shows it while Python starts."""
    return tag(
        "div",
        "rb-loader",
        tag("progress", "", max=1, aria_label="Starting the game"),
        tag("span", "rb-loader-text"),
        tag("button", "rb-button rb-primary", "Retry", type="button", data_command="retry"),
        tag("button", "rb-button", "Start afresh", type="button", data_command="afresh"),
        hidden="",
    )
