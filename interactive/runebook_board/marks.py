"""What is drawn over the table: arrows to targets, the trail of a move, and damage. board/marks.js draws it."""

import json
from collections.abc import Iterator

from runebook_board.lines import Line, movers
from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import Act, Choice, Event, GameObject, Location, Player

Mark = dict[str, str | bool]


def marks(scene: Scene) -> Html | None:
    drawn = [*_trails(scene), *_arrows(scene), *_figures(scene), *_rings(scene)]
    if not drawn and not scene.looked_at:
        return None
    script = tag("rune-script", "", name="board/marks.js")
    return tag(
        "rune-marks",
        "",
        script,
        marks=json.dumps(drawn),
        step=scene.viewing.step,
        aria_hidden="true",
        data_key="marks",
    )


def fallen(scene: Scene, location: Location, player: Player) -> Iterator[Html]:
    """What has just died keeps its place on the table, so that the reader sees what was lost."""
    for piece in scene.fallen:
        if (piece.location, piece.controller) == (location, player):
            words = tag("b", "", "Died"), " ", piece.name
            yield tag("span", "rb-fallen", words, data_key=f"fallen:{piece.id}")


def _key(scene: Scene, thing_id: int) -> str:
    if thing_id < 0:
        return f"zone:battlefield:{-thing_id - 1}"
    return (
        f"fallen:{thing_id}" if any(piece.id == thing_id for piece in scene.fallen) else f"piece:{thing_id}"
    )


def _place(location: Location, player: Player) -> str:
    return f"zone:base:{player}" if location is None else f"zone:battlefield:{location}"


def _mark(kind: str, to: str, player: Player | None, **more: str) -> Mark:
    return {"kind": kind, "to": to, "isTheirs": player is Player.OPPONENT, **more}


def _arrows(scene: Scene) -> Iterator[Mark]:
    for item in scene.seen.chain:
        for target in dict.fromkeys((*item.chosen, *item.choosing)):
            yield _mark("target", _key(scene, target), item.controller, start=f"piece:{item.id}")


def _trails(scene: Scene) -> Iterator[Mark]:
    """None while the reader is in the middle of an action, when it would lie over what they are choosing."""
    if scene.game.state.before and not scene.looked_at:
        return
    lines = [scene.looked_at] if scene.looked_at else scene.lines
    for move in [line.first for line in lines if line.first.act is Act.MOVE][-1:]:
        for unit in movers(move):
            start = _place(unit.location, unit.controller)
            yield _mark("move", _end_of(scene, move, unit), unit.controller, start=start)


def _end_of(scene: Scene, move: Event, unit: GameObject) -> str:
    """The unit, unless it has left again."""
    location = move.destination.location if move.destination else None
    is_there = any(
        (piece.id, piece.location) == (unit.id, location) for piece in (*scene.seen.permanents, *scene.fallen)
    )
    return _key(scene, unit.id) if is_there else _place(location, unit.controller)


def _figures(scene: Scene) -> Iterator[Mark]:
    seen = scene.seen
    dealt: dict[int, int] = {}
    for blow in _blows(scene):
        dealt[blow.object.id] = dealt.get(blow.object.id, 0) + blow.amount
    is_assigning = seen.asked and seen.asked.choice is Choice.DAMAGE and not scene.looked_at
    assigned = dict(seen.showdown.assigned) if seen.showdown and is_assigning else {}
    for piece in (*seen.permanents, *scene.fallen):
        key, dealer = _key(scene, piece.id), piece.controller.other
        if piece.id in assigned:
            yield _mark("assigned", key, dealer, text=f"−{assigned[piece.id]}")
        elif damage := dealt.get(piece.id) or (piece.damage if piece in scene.fallen else 0):
            has_healed = not piece.damage and not scene.looked_at
            yield _mark("healed" if has_healed else "damage", key, dealer, text=f"−{damage}")


def _blows(scene: Scene) -> list[Event]:
    """Those of the line that is looked at, or else of the latest move."""
    if line := scene.looked_at:
        return line.having(Act.DEAL) + line.having(Act.ASSIGN)
    return [event for move in scene.game.moves[-1:] for event in move.events if event.act is Act.DEAL]


def _rings(scene: Scene) -> Iterator[Mark]:
    """Around what the line that is looked at is about."""
    line = scene.looked_at
    if line and line.first.act is not Act.MOVE:
        yield from (_mark("ring", key, line.player) for key in dict.fromkeys(_subjects(scene, line)))


def _subjects(scene: Scene, line: Line) -> Iterator[str]:
    for event in line.events:
        if event.thing and event.act is not Act.CHOOSE:
            has_gone_on = event.became and event.act is not Act.KILL
            yield _key(scene, event.became.id if event.became and has_gone_on else event.thing.id)
        elif event.destination and event.act is not Act.CHOOSE_LOCATION:
            yield _place(event.destination.location, event.player or Player.YOU)
