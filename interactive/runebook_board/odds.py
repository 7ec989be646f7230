"""Both sides' Might at each battlefield where the move that is being made would bring a combat."""

from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import Action, Choice, ChooseLocation, might_after_move


def _mights(scene: Scene, action: Action) -> tuple[int, ...] | None:
    asked = scene.seen.asked
    if (
        not asked
        or asked.choice is not Choice.MOVE
        or scene.looked_at
        or not isinstance(action, ChooseLocation)
    ):
        return None
    return might_after_move(scene.seen, action)


def odds_at(scene: Scene, battlefield: int) -> Html | None:
    mights = _mights(scene, ChooseLocation(scene.seen.turn.player, battlefield))
    if not mights:
        return None
    yours, theirs = (tag("b", "", str(might)) for might in mights)
    return tag("span", "rb-odds", "Might in combat: ", tag("span", "", "you ", yours, ", they ", theirs))


def odds_of(scene: Scene, action: Action) -> str | None:
    """The few words that go with a destination's button."""
    mights = _mights(scene, action)
    return f"Might: you {mights[0]}, they {mights[1]}" if mights else None
