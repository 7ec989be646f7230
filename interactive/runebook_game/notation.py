"""Reads a board, given as plain data, into a position and a goal."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count

from runebook_game.card_notation import Samples, read_resources
from runebook_game.cards import TOKENS
from runebook_game.duel import duel_board
from runebook_game.fields import Field
from runebook_game.goal import Goal
from runebook_game.labels import UnknownMove, take
from runebook_game.loop import settle
from runebook_game.outcomes import Event, IllegalAction, followed_by
from runebook_game.phases import Phase
from runebook_game.pieces import Player
from runebook_game.practice import practice_board
from runebook_game.setup import deal_opening_hands
from runebook_game.side_notation import PLAYER_NAMES, PieceReader
from runebook_game.state import State, Turn
from runebook_game.tasks import Cleanup, PhaseDuty

# Late enough that neither player's first-turn rules apply.
_DEFAULT_TURN = 3
_MOST_BATTLEFIELDS = 3
_MOST_SEED = 999_999_999
_PHASES = {phase.name.lower(): phase for phase in Phase}


class Mode(StrEnum):
    LESSON = "lesson"  # the reader does every step, and the opponent answers
    DUEL = "duel"  # a whole game against the bot
    SANDBOX = "sandbox"  # the reader plays both sides


@dataclass(frozen=True)
class Board:
    title: str
    start: State
    goal: Goal | None = None
    prompt: str = ""
    moral: str = ""
    mode: Mode = Mode.LESSON
    # What happened before the reader's first move.
    opening: tuple[Event, ...] = ()
    # The name of a likely wrong move, and what to say about it.
    mistakes: tuple[tuple[str, str], ...] = ()
    is_coached: bool = False
    is_practice: bool = False


def read_board(data: object, samples: Samples) -> Board:
    root = Field(_written_out(data, samples)).having(
        "id",
        "practice",
        "decks",
        "title",
        "prompt",
        "moral",
        "mistakes",
        "rule",
        "mode",
        "coach",
        "seed",
        "start",
        "turns",
        "you",
        "opponent",
        "battlefields",
        "goal",
    )
    title, reader = root["title"].text(), PieceReader(samples, count(1))
    start = root["start"].having("turn", "player", "phase", "moves")
    is_setup = start["phase"].value == "setup"
    turn = Turn(
        1 if is_setup else start["turn"].number(_DEFAULT_TURN, least=1),
        start["player"].one_of(PLAYER_NAMES, Player.YOU),
        start["phase"].one_of({**_PHASES, "setup": Phase.AWAKEN}, Phase.MAIN),
    )
    sides = tuple(reader.side(root[name], player) for name, player in PLAYER_NAMES.items())
    state = State(sides, turn, seed=root["seed"].number(most=_MOST_SEED))
    if len(list(root["battlefields"])) > _MOST_BATTLEFIELDS:
        root["battlefields"].refuse(f"expected at most {_MOST_BATTLEFIELDS} battlefields")
    for field in root["battlefields"]:
        state = reader.with_battlefield(state, field)
    state = replace(
        state,
        next_id=next(reader.ids),
        tasks=(Cleanup(),),
        agenda=() if turn.phase is Phase.MAIN else (PhaseDuty(),),
    )
    goal = _read_goal(root["goal"], root["turns"], state) if root["goal"] else None
    state, opening = followed_by(deal_opening_hands(state) if is_setup else (state, ()), settle)
    for move in start["moves"]:
        try:
            state, events = take(state, move.text())
        except (UnknownMove, IllegalAction) as error:
            move.refuse(str(error))
        opening += events
    mistakes = tuple(
        (item.having("move", "say")["move"].text(), item["say"].text()) for item in root["mistakes"]
    )
    mode = root["mode"].one_of({mode.value: mode for mode in Mode}, Mode.LESSON)
    return Board(
        title,
        state,
        goal,
        root["prompt"].text(""),
        root["moral"].text(""),
        mode,
        opening,
        mistakes,
        root["coach"].flag(),
        bool(root["practice"]),
    )


def _written_out(data: object, samples: Samples) -> object:
    """`decks` and `practice` each stand for a whole board that is made from the seed."""
    short, seed = Field(data), Field(data)["seed"].number(most=_MOST_SEED)
    if isinstance(data, dict) and short["decks"]:
        return duel_board(short["decks"], samples, seed) | data
    if isinstance(data, dict) and short["practice"]:
        return data | practice_board(short["practice"].number(least=1), seed)
    return data


def _read_goal(field: Field, turns: Field, state: State) -> Goal:
    field.having(
        "played",
        "killed",
        "alive",
        "controls",
        "points",
        "wins",
        "opponent_below",
        "hand",
        "pool",
        "runes",
        "ready_runes",
        "reach",
    )
    facedown = (battlefield.facedown for battlefield in state.battlefields if battlefield.facedown)
    pieces = (*state.permanents, *facedown, *(piece for side in state.sides for piece in side.at_hand))
    cards = (
        *(piece.card for piece in pieces),
        *TOKENS.values(),
        *(c for side in state.sides for c in side.deck + side.trash),
    )

    def names(key: str, known: set[str]) -> tuple[str, ...]:
        for item in field[key]:
            if item.text() not in known:
                item.refuse(f"this board has no card named “{item.text()}”")
        return tuple(item.text() for item in field[key])

    now, reach, card_names = state.turn, None, {card.name for card in cards}
    if field["reach"].having("turn", "phase"):
        number = field["reach"]["turn"].number(now.number, least=now.number)
        player = now.player.other if (number - now.number) % 2 else now.player
        reach = Turn(number, player, field["reach"]["phase"].one_of(_PHASES, Phase.MAIN))
    goal = Goal(
        last_turn=now.number + turns.number(reach.number - now.number + 1 if reach else 1, least=1) - 1,
        played=names("played", card_names),
        killed=names("killed", card_names),
        alive=names("alive", card_names),
        controls=names("controls", {battlefield.name for battlefield in state.battlefields}),
        points=field["points"].number(),
        wins=field["wins"].flag(),
        opponent_below=field["opponent_below"].number(),
        hand=field["hand"].number(),
        pool=read_resources(field["pool"].having("energy", "power")),
        runes=field["runes"].number(),
        ready_runes=field["ready_runes"].number(),
        reach=reach,
    )
    return goal if goal.parts(state) else field.refuse("asks for nothing; leave the goal out for free play")
