"""Whose turn it is, its phase, and the score."""

from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import WITH_PRIORITY, Choice, Phase, Player, State, victory_score


def is_setup(state: State) -> bool:
    return bool(state.asked and state.asked.choice is Choice.MULLIGAN)


def turn_and_points(state: State) -> tuple[str, str]:
    """As a board's `data-turn` and `data-points` give them."""
    you, opponent = state.sides
    return str(state.turn.number), f"{you.points}-{opponent.points}"


def turn_and_score(scene: Scene) -> Html:
    seen = scene.seen
    turn, (you, opponent) = seen.turn, seen.sides
    whose = "your" if turn.player is Player.YOU else "their"
    when = "Setup" if is_setup(seen) else f"Turn {turn.number} · {whose} turn"
    score = tag(
        "span",
        "rb-score",
        "You ",
        tag("b", "rb-your-points", str(you.points)),
        " – ",
        tag("b", "rb-their-points", str(opponent.points)),
        " Opponent",
        role="img",
        aria_label=f"Points: you {you.points}, opponent {opponent.points}, of {victory_score(seen)} to win",
    )
    return tag(
        "div",
        f"rb-turn {'rb-their-turn' * turn.player}",
        tag("span", "rb-whose", when if seen.asked else "Game over"),
        score if seen.battlefields or you.points or opponent.points else None,
    )


def phases(scene: Scene) -> Html:
    seen = scene.seen
    now = None if is_setup(seen) else seen.turn.phase
    steps = (tag("li", "", each.name.title(), aria_current="step" if each is now else None) for each in Phase)
    return tag("ol", f"rb-phases {'rb-their-turn' * seen.turn.player}", steps, aria_label="Phases")


def standing(scene: Scene) -> Html | None:
    """The state of the turn, and who may act in it."""
    seen = scene.seen
    if not seen.battlefields:
        return None
    names = {Player.YOU: "you", Player.OPPONENT: "opponent", None: "nobody"}
    has_priority = (
        seen.asked.player if seen.asked and (seen.asked.choice in WITH_PRIORITY or seen.before) else None
    )
    focus = f" · Focus: {names[seen.showdown.focus]}" if seen.showdown else ""
    state = f"{'Showdown' if seen.showdown else 'Neutral'} {'Closed' if seen.chain else 'Open'}"
    return tag("span", "rb-standing", f"{state} · Priority: {names[has_priority]}{focus}")
