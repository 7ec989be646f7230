"""Reads a board, given as plain data, into a position and a goal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, cycle, islice

from runebook_game.actions import Play
from runebook_game.card_notation import RUNE_NAMES, Samples, read_card, read_resources
from runebook_game.cards import FILLER, CardType
from runebook_game.engine import check, run_tasks, step
from runebook_game.fields import Field
from runebook_game.goal import Goal
from runebook_game.phases import Phase
from runebook_game.pieces import Battlefield, Piece, Player, Rune, Side
from runebook_game.resources import Domain
from runebook_game.state import State, Turn
from runebook_game.tasks import Cleanup, PhaseDuty

RUNES_A_PLAYER = 12
_FILLER_DECK = (FILLER,) * 30
# Late enough that neither player's first-turn rules apply.
_DEFAULT_TURN = 3
_PLAYERS = {player.name.lower(): player for player in Player}
_PHASES = {phase.name.lower(): phase for phase in Phase}
_FLAGS = {"true": True, "false": False, "yes": True, "no": False}


@dataclass(frozen=True)
class Board:
    title: str
    start: State
    goal: Goal | None = None
    prompt: str = ""
    moral: str = ""


def read_board(data: object, samples: Samples) -> Board:
    root = Field(data).having(
        "title", "prompt", "moral", "start", "turns", "you", "opponent", "battlefields", "goal"
    )
    title, ids = root["title"].text(), count(1)
    start = root["start"].having("turn", "player", "phase", "playing")
    turn = Turn(
        start["turn"].number(_DEFAULT_TURN, least=1),
        start["player"].one_of(_PLAYERS, Player.YOU),
        start["phase"].one_of(_PHASES, Phase.MAIN),
    )
    state = State(tuple(_read_side(root[name], samples, ids) for name in _PLAYERS), turn)
    for field in root["battlefields"]:
        state = _with_battlefield(state, field, samples, ids)
    tasks = (Cleanup(),) if turn.phase is Phase.MAIN else (Cleanup(), PhaseDuty())
    state, _ = run_tasks(replace(state, tasks=tasks, next_id=next(ids)))
    goal = _read_goal(root["goal"], root["turns"], state) if root["goal"] else None
    if start["playing"]:
        state = _begin_playing(state, start["playing"])
    return Board(title, state, goal, root["prompt"].text(""), root["moral"].text(""))


def _read_side(field: Field, samples: Samples, ids: Iterator[int]) -> Side:
    field.having("points", "runes", "rune_deck", "pool", "hand", "base", "deck", "trash")
    named = (item.without_suffix("exhausted") for item in field["runes"])
    runes = tuple(Rune(next(ids), name.one_of(RUNE_NAMES), exhausted) for name, exhausted in named)
    rune_deck = tuple(item.one_of(RUNE_NAMES) for item in field["rune_deck"])
    if len(runes) + len(rune_deck) > RUNES_A_PLAYER:
        field["runes"].refuse(
            f"a player has only {RUNES_A_PLAYER} runes, on the board and in the Rune Deck together"
        )
    if not field["rune_deck"]:
        domains = dict.fromkeys(rune.domain for rune in runes) or [Domain.FURY]
        rune_deck = tuple(islice(cycle(domains), RUNES_A_PLAYER - len(runes)))
    return Side(
        points=field["points"].number(),
        pool=read_resources(field["pool"].having("energy", "power")),
        runes=runes,
        rune_deck=rune_deck,
        hand=tuple(Piece(next(ids), read_card(item, samples)) for item in field["hand"]),
        permanents=tuple(_read_permanent(item, samples, next(ids)) for item in field["base"]),
        deck=tuple(read_card(item, samples) for item in field["deck"]) if field["deck"] else _FILLER_DECK,
        trash=tuple(read_card(item, samples) for item in field["trash"]),
    )


def _read_permanent(field: Field, samples: Samples, piece_id: int) -> Piece:
    if isinstance(field.value, dict):
        card = read_card(field, samples, ("exhausted", "damage"))
        exhausted = field["exhausted"].one_of(_FLAGS, default=False)
    else:
        name, exhausted = field.without_suffix("exhausted")
        card = read_card(name, samples)
    if card.type is CardType.SPELL:
        field.refuse(f"{card.name} is a spell, and a spell does not stay on the board")
    if (damage := field["damage"].number()) and damage >= card.might:
        field["damage"].refuse(f"{card.name} would not survive {damage} damage")
    return Piece(piece_id, card, exhausted, damage)


def _with_battlefield(state: State, field: Field, samples: Samples, ids: Iterator[int]) -> State:
    field.having("name", "controller", "you", "opponent")
    present = [player for name, player in _PLAYERS.items() if list(field[name])]
    controller = field["controller"].one_of(_PLAYERS) if field["controller"] else next(iter(present), None)
    if any(player is not controller for player in present):
        field.refuse("a contested battlefield needs showdowns and combat, which are not simulated")
    for name, player in _PLAYERS.items():
        for item in field[name]:
            unit = replace(_read_permanent(item, samples, next(ids)), battlefield=len(state.battlefields))
            if unit.card.type is not CardType.UNIT:
                item.refuse(f"{unit.name} is not a unit, so it belongs in the base")
            side = state.sides[player]
            state = state.with_side(player, replace(side, permanents=(*side.permanents, unit)))
    return replace(state, battlefields=(*state.battlefields, Battlefield(field["name"].text(), controller)))


def _begin_playing(state: State, field: Field) -> State:
    name = field.text()
    piece = next((piece for piece in state.sides[Player.YOU].hand if piece.name == name), None)
    if piece is None:
        field.refuse(f"{name} is not in your hand")
    if refusal := check(state, Play(Player.YOU, piece.id)):
        field.refuse(refusal.text)
    return step(state, Play(Player.YOU, piece.id))[0]


def _read_goal(field: Field, turns: Field, state: State) -> Goal:
    field.having("played", "killed", "points", "pool", "runes", "ready_runes", "reach")
    if field["killed"]:
        field["killed"].refuse("killing a unit is not simulated")
    you, opponent = state.sides
    could_move = (
        opponent.permanents
        or opponent.hand
        or any(b.controller is not Player.YOU for b in state.battlefields)
    )
    if field["points"] and state.battlefields and could_move:
        field["points"].refuse("the score here could turn on moving units, which is not simulated")
    own_cards = {piece.name for piece in you.hand} | {card.name for card in (*you.deck, *you.trash)}
    for item in field["played"]:
        if item.text() not in own_cards:
            item.refuse(f"you have no card named “{item.text()}” to play")
    now, reach = state.turn, None
    if field["reach"].having("turn", "phase"):
        number = field["reach"]["turn"].number(now.number, least=now.number)
        player = now.player.other if (number - now.number) % 2 else now.player
        reach = Turn(number, player, field["reach"]["phase"].one_of(_PHASES, Phase.MAIN))
    goal = Goal(
        last_turn=now.number + turns.number(reach.number - now.number + 1 if reach else 1, least=1) - 1,
        played=tuple(item.text() for item in field["played"]),
        points=field["points"].number(),
        pool=read_resources(field["pool"].having("energy", "power")),
        runes=field["runes"].number(),
        ready_runes=field["ready_runes"].number(),
        reach=reach,
    )
    return goal if goal.parts(state) else field.refuse("asks for nothing; leave the goal out for free play")
