"""The bot moves without waiting, so what its turn has come to stays in view until the reader goes on."""

from collections.abc import Iterator

from runebook_board.markup import Html, tag
from runebook_board.playthrough import Playthrough
from runebook_board.scene import Scene
from runebook_game import Mode, Player, State, count, listed


def report(scene: Scene) -> Html | None:
    news = _summary(scene.game)
    return tag("p", "rb-recap", news, data_key="recap") if news else None


def _summary(game: Playthrough) -> str:
    if game.board.mode is not Mode.DUEL:
        return ""
    states = [game.board.start, *(move.state for move in game.moves)]
    if all(state.turn.player is Player.YOU for state in states[-2:]):
        return ""
    before = next((state for state in reversed(states[:-1]) if state.turn.player is Player.YOU), states[0])
    return " ".join(_news(before, game.state))


def _news(before: State, now: State) -> Iterator[str]:
    (you_before, they_before), (you, they) = before.sides, now.sides
    fields = list(zip(before.battlefields, now.battlefields, strict=False))
    taken = [
        new.name
        for old, new in fields
        if new.controller is Player.OPPONENT and old.controller is not Player.OPPONENT
    ]
    hid = [now.location_name(card.location) for card in they.facedown if card.id >= before.next_id]
    played, points = they.played[len(they_before.played) :], they.points - they_before.points
    deeds = [
        *([f"scored {count(points, 'point')}"] if points else []),
        *([f"took {listed(taken)}"] if taken else []),
        *([f"hid a card at {listed(hid)}"] if hid else []),
        *([f"played {listed(played)}"] if played else []),
    ]
    if deeds:
        yield f"Your opponent {listed(deeds)}."
    for subject, earlier, side in (("You", you_before, you), ("They", they_before, they)):
        if lost := side.killed[len(earlier.killed) :]:
            yield f"{subject} lost {listed(lost)}."
