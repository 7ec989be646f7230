"""A position written back out as a board. Whatever is written is read again, and kept only if it is the same."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from runebook_game.ai.position_key import position_key
from runebook_game.engine.stepping import step
from runebook_game.frozen import parts, remembered, replace
from runebook_game.language.abilities import Modifier
from runebook_game.language.cards import FILLER, Card
from runebook_game.language.selectors import Status
from runebook_game.language.terms import PLAYERS, Duration, Player, Zone
from runebook_game.language.values import Quantity
from runebook_game.model.actions import Action
from runebook_game.model.decisions import Choice
from runebook_game.model.objects import BUFF, GameObject, Location
from runebook_game.model.scopes import Controlling, Lasting
from runebook_game.model.state import State
from runebook_game.model.zones import Side
from runebook_game.notation.boards import read_board, written_out
from runebook_game.notation.cards import Samples
from runebook_game.notation.fields import NotationError
from runebook_game.notation.positions import FILLER_DECK_SIZE, PLAYER_NAMES
from runebook_game.notation.saved_games import position_check
from runebook_game.text.card_text import keyword_text
from runebook_game.text.labels import move_name

Data = dict[str, Any]
# What a player's side keeps a record of, by its field and key, and the word with which a card asks for it.
_RECORDS = {
    "chosen_champion": Status.CHOSEN_CHAMPION,
    "energy_paid": Quantity.ENERGY_PAID,
    "paid_for_a_spell": Quantity.PAID_FOR_A_SPELL,
    "attacks": Quantity.ATTACKS,
}
_NAMES = {player: name for name, player in PLAYER_NAMES.items()}


def write_position(state: State, samples: Samples) -> Data | None:
    """The keys of a board that opens in this position, or None if notation alone cannot say it."""
    if (
        state.chain
        or state.showdown
        or not state.asked
        or state.asked.choice not in (Choice.MAIN_PHASE, Choice.PHASE_DUTY)
    ):
        return None
    turn = state.turn
    data = {
        "start": {"turn": turn.number, "player": _NAMES[turn.player], "phase": turn.phase.name.lower()},
        "seed": state.seed,
        **{name: _side(state, player) for name, player in PLAYER_NAMES.items()},
        "battlefields": [_battlefield(state, index) for index in range(len(state.battlefields))],
    }
    try:
        again = read_board({"title": "", **data}, samples).start
    except NotationError:
        return None
    return data if _essentials(again) == _essentials(state) else None


def write_game(board: Data, samples: Samples, actions: Sequence[Action]) -> Data:
    """A board that opens where these actions lead: the latest position that can be written, and the moves since."""
    states, names = [read_board(board, samples).start], []
    for action in actions:
        names.append(move_name(states[-1], action))
        states.append(step(states[-1], action)[0])
    for index in reversed(range(len(states))):
        if (data := write_position(states[index], samples)) and (
            index == len(names) or _leads_to(data, names[index:], samples, states[-1])
        ):
            return {"title": board["title"], **with_moves(data, names[index:], samples)}
    return with_moves(board, names, samples)


def with_moves(data: Data, names: list[str], samples: Samples) -> Data:
    """The same board, opening after these further moves."""
    start = data.get("start") or ({} if "decks" not in data else written_out(data, samples)["start"].value)
    assert isinstance(start, dict)
    moves = [*start.get("moves", []), *names]
    return {**data, "start": {**start, "moves": moves}} if moves else data


def _leads_to(data: Data, names: list[str], samples: Samples, end: State) -> bool:
    try:
        return position_check(
            read_board({"title": "", **with_moves(data, names, samples)}, samples).start
        ) == position_check(end)
    except NotationError:
        return False


def samples_used(board: object, samples: Samples) -> dict[str, object]:
    """The sample cards and decks that a board names, and those that they name."""
    used: dict[str, object] = {}
    waiting = [board]
    while waiting:
        for word in _strings(waiting.pop()):
            name = word if word in samples else word.rpartition(" ")[0].strip()  # "… exhausted"
            if name in samples and name not in used:
                used[name] = samples[name]
                waiting.append(samples[name])
    return {name: sample for name, sample in samples.items() if name in used}


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield data.strip()
    elif isinstance(data, dict | list):
        for part in [*data, *data.values()] if isinstance(data, dict) else data:
            yield from _strings(part)


def _records_asked_for(state: State) -> list[str]:
    """The others are left out, since they change nothing."""
    cards = {*(thing.card for thing in state.objects()), *(field.card for field in state.battlefields)}
    return [record for record in _RECORDS if any(record in _records_in(card) for card in cards)]


@remembered
def _records_in(card: Card) -> list[str]:
    text = list(parts(card))
    return [record for record, word in _RECORDS.items() if any(part is word for part in text)]


def _essentials(state: State) -> object:
    """Without the records for goals, and with each object's effects for this turn taken together."""
    unasked = {record: getattr(Side(), record) for record in _RECORDS.keys() - _records_asked_for(state)}
    for player in PLAYERS:
        state = state.with_side(player, played=(), killed=(), **unasked)
    gains = sorted(repr((thing.name, thing.location, _this_turn(state, thing))) for thing in state.permanents)
    others = tuple(lasting for lasting in state.lasting if not _is_plain_gain(lasting))
    for thing in state.permanents:
        settled = replace(thing, damaged_by=(), own_controller=None)
        state = state.with_object(settled)
    others = tuple(
        each
        for each in others
        if not (isinstance(each.ability, Controlling) and each.duration is Duration.FOR_GOOD)
    )
    return (
        position_key(replace(state, lasting=others)),
        gains,
        [[card.name for card in side.trash] for side in state.sides],
    )


def _is_plain_gain(lasting: Lasting) -> bool:
    gain = lasting.ability
    if lasting.on is None or lasting.duration is not Duration.THIS_TURN or not isinstance(gain, Modifier):
        return False
    return gain == Modifier(might=gain.might, keywords=gain.keywords, rule=gain.rule)


def _this_turn(state: State, thing: GameObject) -> Data:
    effects = (each.ability for each in state.lasting if each.on == thing.id and _is_plain_gain(each))
    gains = [gain for gain in effects if isinstance(gain, Modifier)]
    might = sum(gain.might for gain in gains if isinstance(gain.might, int))
    return _given(
        {"might": might, "keywords": [keyword_text(each).lower() for gain in gains for each in gain.keywords]}
    )


def _given(data: Data) -> Data:
    return {key: "true" if value is True else value for key, value in data.items() if value}


def _card(card: Card) -> Any:
    return json.loads(card.notation) if card.notation else card.name


def _side(state: State, player: Player) -> Data:
    side = state.sides[player]
    data = {
        "points": side.points,
        "xp": side.xp,
        "pool": _given({"energy": side.pool.energy, "power": list(map(str, side.pool.power))}),
        "runes": [f"{rune.domain}{' exhausted' * rune.exhausted}" for rune in side.runes],
        "legend": side.legend and _standing(state, side.legend),
        "champion": side.champion and _card(side.champion.card),
        "base": _at(state, player, None),
        "played_this_turn": side.finalized_this_turn,
        **{record: getattr(side, record) for record in _records_asked_for(state)},
        **{
            zone.value: [_card(thing.card) for thing in side.holding(zone)]
            for zone in (Zone.HAND, Zone.TRASH, Zone.BANISHMENT)
        },
    }
    deck = [_card(thing.card) for thing in side.deck]
    decks = {"rune_deck": [str(rune.domain) for rune in side.rune_deck]}
    return _given(data) | decks | ({} if deck == [FILLER.name] * FILLER_DECK_SIZE else {"deck": deck})


def _at(state: State, player: Player, location: Location) -> list[Any]:
    standing = (
        thing
        for thing in state.sides[player].permanents
        if thing.location == location and not thing.attached_to
    )
    return [_standing(state, thing) for thing in standing]


def _standing(state: State, thing: GameObject) -> Any:
    others = list(thing.counters)
    if thing.is_buffed:
        others.remove(BUFF)
    statuses = {
        "exhausted": thing.exhausted,
        "damage": thing.damage,
        "buffed": thing.is_buffed,
        "stunned": thing.stunned,
        "empowered": thing.empowered,
        "counters": others,
        "owner": thing.owner is not thing.controller and _NAMES[thing.owner],
        "played_this_turn": thing.is_new,
        "this_turn": _this_turn(state, thing),
        "equipped": [_standing(state, gear) for gear in state.permanents if gear.attached_to == thing.id],
    }
    card, given = _card(thing.card), _given(statuses)
    return {**(card if isinstance(card, dict) else {"card": card}), **given} if given else card


def _battlefield(state: State, index: int) -> Data:
    field, hidden = state.battlefields[index], state.facedown_at(index)
    card = _card(field.card)
    data = {
        "controller": "none" if field.controller is None else _NAMES[field.controller],
        **{name: _at(state, player, index) for name, player in PLAYER_NAMES.items()},
        "hidden": hidden and _card(hidden.card),
        "scored": [_NAMES[player] for player in field.scored_by],
    }
    return {**(card if isinstance(card, dict) else {"name": card}), **_given(data)}
