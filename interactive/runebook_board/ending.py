"""The end of a game: who won, how each point was scored, and the ways on."""

from collections.abc import Iterator

from runebook_board.buttons import GO_ON
from runebook_board.log import turns_of
from runebook_board.markup import Content, Html, tag
from runebook_board.scene import Scene
from runebook_board.viewing import FINAL_TABLE
from runebook_game import PLAYERS, Act, Event, Mode, Player, cite, count, does

_WAYS = {cite.CONQUER: "Conquer", cite.HOLD: "Hold"}


def panel(scene: Scene) -> Html:
    state = scene.game.state
    first = Player.YOU if state.winner is None else state.winner
    score = f"{state.sides[first].points} to {state.sides[first.other].points}"
    verdict = "Nobody wins" if state.winner is None else does(state.winner, "win")
    result = tag(
        "div",
        "rb-result rb-won" if state.winner is Player.YOU else "rb-result",
        tag("p", "rb-verdict", verdict, " ", tag("span", "", score)),
        _how_it_was_won(scene),
        tag(
            "div",
            "rb-scorers",
            (_points_of(scene, player) for player in PLAYERS),
            tabindex=0,
            role="group",
            aria_label="Points",
        ),
        tag("div", "rb-ways-on", _ways_on(scene)),
        role="group",
        aria_label="The result",
        tabindex=-1,
    )
    return tag("div", "rb-ending", result, data_key="ending")


def _how_it_was_won(scene: Scene) -> Html | None:
    """Said only where the points do not tell it."""
    wins = (event for event in turns_of(scene.game)[-1].events if event.rule == cite.WIN_BY_EFFECT)
    if not (win := next(wins, None)):
        return None
    return tag(
        "p", "", f"{win.cause.name if win.cause else 'An effect'} won the game. ", scene.links.to(win.rule)
    )


def _points_of(scene: Scene, player: Player) -> Html:
    turns = turns_of(scene.game)
    changes = [
        (turn.number, event, n) for turn in turns for event in turn.events if (n := _gain(event, player))
    ]
    at_first = scene.game.state.sides[player].points - sum(gain for _, _, gain in changes)
    entries = [tag("li", "", f"{count(at_first, 'point')} at the start")] if at_first else []
    entries += [_point(scene, number, event, gain) for number, event, gain in changes]
    return tag(
        "div",
        "",
        tag("p", "rb-story-title", "Your points" if player is Player.YOU else "Your opponent's points"),
        tag("ol", "", entries) if entries else tag("p", "", "None"),
    )


def _gain(event: Event, player: Player) -> int:
    if event.act is Act.BURN_OUT:
        return event.amount if event.player is player.other else 0
    signs = {Act.GAIN_POINTS: 1, Act.LOSE_POINTS: -1}
    return signs.get(event.act, 0) * event.amount if event.player is player else 0


def _point(scene: Scene, turn: int, event: Event, gain: int) -> Html:
    if event.act is Act.BURN_OUT:
        way, where = "Burn Out", "Their deck" if event.player is Player.OPPONENT else "Your deck"
    elif event.rule in _WAYS and event.destination:
        way, where = _WAYS[event.rule], event.destination.name
    else:
        way, where = "Effect", event.cause.name if event.cause else ""
    words = f"Turn {turn} · {way}{f' {gain:+}' * (gain != 1)} ", tag("b", "", where)
    return tag("li", "", tag("span", "", words), " ", scene.links.to(event.rule))


def _ways_on(scene: Scene) -> Iterator[Content]:
    board = scene.game.board
    if board.is_coached:
        yield GO_ON
        yield _button("reset", "Play again")
        yield tag("a", "rb-button", "Play without the coach", href=f"{scene.links.root}play/")
    elif board.mode is Mode.DUEL:
        yield _button("new", "New game", "rb-primary")
        yield _button("swap", "Swap decks")
    else:
        yield _button("reset", "Play again")
    yield _button(FINAL_TABLE, "See the final table")


def _button(command: str, text: str, style: str = "") -> Html:
    return tag(
        "button",
        f"rb-button {style}",
        text,
        type="button",
        data_command=command,
        data_key=f"ending:{command}",
    )
