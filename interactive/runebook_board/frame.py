"""One whole picture of a board: goal, table, console, and what stands beside them."""

from runebook_board.card_list import card_list
from runebook_board.controls import controls, game_controls
from runebook_board.keeping import NOTHING_KEPT, Keeping, earlier_games, way_back
from runebook_board.links import RuleLinks
from runebook_board.log import log
from runebook_board.marks import marks
from runebook_board.markup import Html, tag
from runebook_board.notes import Note, Tone
from runebook_board.playthrough import Playthrough
from runebook_board.report import report, stepper, summary
from runebook_board.scene import Scene
from runebook_board.sending.offers import send_buttons
from runebook_board.table import table
from runebook_board.turn import is_setup, phases, standing, turn_and_points, turn_and_score
from runebook_board.viewing import AS_IT_IS, Viewing
from runebook_game import listed, standing_effects

_TONE_WORDS = {
    Tone.REFUSAL: "Not allowed. ",
    Tone.MISTAKE: "Careful. ",
    Tone.HINT: "Hint: ",
    Tone.SOLVED: "Solved! ",
    Tone.REPLAY: "Replay: ",
}
# Each line of the log has a link, and so a stop for the Tab key.
_SKIP = tag("button", "rb-button rb-skip", "Skip the log", type="button", data_command="skip")


def draw_frame(
    game: Playthrough,
    note: Note,
    links: RuleLinks,
    keeping: Keeping = NOTHING_KEPT,
    viewing: Viewing = AS_IT_IS,
) -> Html:
    scene = Scene(game, links, viewing)
    mat = tag("div", "rb-course", phases(scene), standing(scene)), table(scene), _in_force(scene)
    # The console stays in view however far the table is scrolled.
    console = (
        turn_and_score(scene),
        way_back(scene, keeping),
        summary(scene),
        tag("div", "rb-saying", _said(scene, note), loader()),
        stepper(scene) if scene.looked_at else controls(scene),
        # The page fills it, and keeps it from one frame to the next.
        tag("div", "rb-reader", data_key="reader"),
    )
    story = _SKIP, report(scene), log(scene)
    more = (
        game_controls(scene),
        send_buttons(game.board.mode),
        card_list(scene),
        earlier_games(scene, keeping),
    )
    kinds = {
        "rb-large": scene.is_large,
        "rb-crowded": scene.seen.battlefields,
        "rb-setup": is_setup(scene.seen),
        "rb-replaying": scene.looked_at,
        "rb-choosing": scene.is_choosing,
    }
    return tag(
        "div",
        " ".join(["rb-frame", *(name for name, holds in kinds.items() if holds)]),
        _heading(game),
        tag("div", "rb-mat", mat, marks(scene), _ending(scene)),
        tag("div", "rb-side", tag("div", "rb-console", console), tag("div", "rb-story", story)),
        tag("div", "rb-more", more),
        data_shows=" ".join(turn_and_points(scene.seen)),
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


def _ending(scene: Scene) -> Html | None:
    if not scene.shows_ending:
        return None
    from runebook_board.ending import panel  # a first frame is not kept waiting for it

    return panel(scene)


def _in_force(scene: Scene) -> Html | None:
    effects = standing_effects(scene.seen)
    return tag("p", "rb-ability", "In force. ", " ".join(effects), data_key="in-force") if effects else None


def _said(scene: Scene, note: Note) -> Html:
    return tag(
        "p",
        f"rb-note rb-note-{note.tone}",
        tag("span", "", tag("strong", "", _TONE_WORDS.get(note.tone)), note.text),
        (" ", scene.links.to(note.rule)) if note.rule else None,
    )


def loader() -> Html:
    """The page shows it while Python starts. It lies over the note, so that nothing moves."""
    return tag(
        "div",
        "rb-loader",
        tag("progress", "", max=1, aria_label="Starting the game"),
        tag("span", "rb-loader-text"),
        tag("button", "rb-button rb-primary", "Retry", type="button", data_command="retry"),
        tag("button", "rb-button", "Start afresh", type="button", data_command="afresh"),
        hidden="",
    )
