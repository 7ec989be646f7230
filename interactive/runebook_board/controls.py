"""The buttons of the console, and those for a whole game."""

from collections.abc import Iterator

from runebook_board.buttons import CONTINUE, GO_ON, command_button, move_button
from runebook_board.host import awaits_opponent, is_paid_for_reader
from runebook_board.markup import Html, join, tag
from runebook_board.odds import odds_of
from runebook_board.scene import Scene
from runebook_board.viewing import FINAL_TABLE
from runebook_game import (
    Action,
    Activate,
    Answer,
    Choice,
    Choose,
    ChooseLocation,
    ChooseOption,
    Decline,
    Exhaust,
    Hide,
    Mode,
    Move,
    Pass,
    Pay,
    Perform,
    Play,
    Recycle,
    candidates,
    check,
    label,
    next_payment,
)


def controls(scene: Scene) -> Html:
    game, board = scene.game, scene.game.board
    moves = [_control(scene, action, style, index) for index, (action, style) in enumerate(_offered(scene))]
    if scene.has_ending and not scene.shows_ending:
        moves = [command_button(FINAL_TABLE, "Show the result")]
    if awaits_opponent(game):
        moves = [
            tag(
                "button",
                # The bot goes on by itself, and this only hurries it.
                "rb-button rb-quiet" if board.mode is Mode.DUEL else "rb-button rb-primary",
                "Let your opponent act",
                type="button",
                data_command=CONTINUE,
                data_move=CONTINUE,
                data_key="control:0",
            )
        ]
    if game.is_solved:
        moves.append(GO_ON)
    if board.is_practice:
        moves += (command_button("unpayable", "This cannot be paid"), command_button("next", "Next"))
    has_reset, is_idle = board.mode is Mode.LESSON or board.is_coached, not game.moves
    helps = (
        state_switch(is_setting_up=False) if board.mode is Mode.SANDBOX else None,
        command_button("hint", "Hint") if board.goal or board.mode is Mode.DUEL else None,
        command_button("undo", "Undo", is_idle=is_idle),
        command_button("redo", "Redo") if board.mode is Mode.SANDBOX else None,
        command_button("reset", "Reset", is_idle=is_idle) if has_reset else None,
    )
    return join([tag("div", "rb-moves", moves), tag("div", "rb-helps", helps)])


def _control(scene: Scene, action: Action, style: str, index: int) -> Html:
    name, odds = label(scene.seen, action), odds_of(scene, action)
    return move_button(
        action,
        f"rb-button {style}",
        name,
        odds and tag("small", "", odds, aria_hidden="true"),
        data_key=f"control:{index}",
        aria_label=odds and name,
        aria_description=odds,
    )


def state_switch(*, is_setting_up: bool) -> Html:
    """Between the sandbox's two states."""
    states = ("sheet", "Set up", is_setting_up), ("play", "Play", not is_setting_up)
    buttons = (
        tag(
            "button",
            "rb-button",
            name,
            type="button",
            data_command=command,
            data_move="{}",
            aria_pressed=str(is_on).lower(),
        )
        for command, name, is_on in states
    )
    return tag("span", "rb-switch", buttons, data_key="switch")


def game_controls(scene: Scene) -> Html | None:
    if scene.game.board.mode is Mode.SANDBOX:
        return command_button("reset", "Reset", is_idle=not scene.game.moves)
    if scene.game.board.mode is not Mode.DUEL:
        return None
    chores = command_button(
        "chores", "Pay and pass for me" if scene.game.is_manual else "Pay and pass by hand"
    )
    games = (
        ()
        if scene.game.board.is_coached or scene.shows_ending
        else (command_button("new", "New game"), command_button("swap", "Swap decks"))
    )
    return join([games, command_button("redo", "Redo", is_idle=True), chores])


def _offered(scene: Scene) -> Iterator[tuple[Action, str]]:
    """The moves that no card on the table stands for. Wrong ones are offered too, to be refused with a reason."""
    seen = scene.seen
    if seen.asked is None:
        return
    player, choice = seen.asked.player, seen.asked.choice
    if choice is Choice.PAYMENT and not any(isinstance(action, Pay) for action in candidates(seen)):
        is_covered = is_paid_for_reader(scene.game) and next_payment(seen, player) is not None
        yield Pay(player, seen.sides[player].pool.power), "rb-primary" * is_covered
    for action in candidates(seen):
        if _is_on_the_table(scene, action):
            continue
        is_legal = not isinstance(action, Play | Activate) and check(seen, action) is None
        match action:
            case ChooseLocation(_, location):
                is_origin = choice is Choice.MOVE and all(
                    p.location == location for p in seen.permanents if p.id in seen.chosen
                )
                if is_legal or (choice in (Choice.LOCATION, Choice.MOVE) and not is_origin):
                    yield action, "rb-place rb-idle" if scene.is_large and not is_legal else "rb-place"
            case Perform():
                yield action, "rb-primary" if choice is Choice.PHASE_DUTY else "rb-end-turn"
            case Pay() | Pass():
                yield action, "rb-primary" if is_legal else ""
            case Answer() | Decline() if is_legal:
                yield action, "rb-primary" if choice is Choice.MULLIGAN else ""
            case ChooseOption():
                yield action, ""
            case Choose() if is_legal:
                yield action, ""
            case Play() | Activate() if scene.controls(player):
                yield action, ""


def _is_on_the_table(scene: Scene, action: Action) -> bool:
    if isinstance(action, Choose | Play | Activate):
        return scene.can_be_tapped(action.thing)
    return isinstance(action, Exhaust | Recycle | Move | Hide)
