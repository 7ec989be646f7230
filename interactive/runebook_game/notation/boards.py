"""Reads a board, given as plain data, into a position and a goal."""

from enum import StrEnum

from runebook_game.engine.loop import Outcome, settle
from runebook_game.exercises.duel import duel_board
from runebook_game.exercises.goals import Goal
from runebook_game.exercises.practice import practice_board
from runebook_game.frozen import Frozen, Id, replace
from runebook_game.language.terms import Phase, Player
from runebook_game.model.events import Event, IllegalAction
from runebook_game.model.state import Showdown, State, Turn
from runebook_game.model.tasks import Cleanup, PhaseDuty
from runebook_game.model.zones import Side
from runebook_game.notation.cards import Samples
from runebook_game.notation.decks import read_decks
from runebook_game.notation.fields import Field
from runebook_game.notation.goals import PHASE_NAMES, read_goal
from runebook_game.notation.positions import PLAYER_NAMES, PositionReader
from runebook_game.rules import combat
from runebook_game.rules.damage import has_lethal_damage
from runebook_game.rules.setup import deal_opening_hands
from runebook_game.text.labels import UnknownMove, take

# Late enough that neither player's first-turn rules apply.
DEFAULT_TURN = 3
_SECOND_PLAYERS_FIRST_TURN = 2
MOST_BATTLEFIELDS = 3
MOST_SEED = 999_999_999
_KEYS = (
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
    "cards",
)


class Mode(StrEnum):
    """Who plays which side at a board."""

    LESSON = "lesson"  # the reader does every step, and the opponent answers
    DUEL = "duel"  # a whole game against the bot
    SANDBOX = "sandbox"  # the reader plays both sides


class Board(Frozen):
    """A board file, read."""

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
    """Raises NotationError, which names the key at fault."""
    samples = _with_own_cards(data, samples)
    root = written_out(data, samples)
    title, state = root["title"].text(), lay_out(root, samples)
    goal = read_goal(root["goal"], root["turns"], state) if root["goal"] else None
    state, opening = open_play(root, state)
    for move in root["start"]["moves"]:
        try:
            state, events = take(state, move.text())
        except (UnknownMove, IllegalAction) as error:
            move.refuse(str(error))
        opening += events
    return Board(
        title,
        state,
        goal,
        root["prompt"].text(""),
        root["moral"].text(""),
        root["mode"].one_of({mode.value: mode for mode in Mode}, Mode.LESSON),
        opening,
        tuple((item.having("move", "say")["move"].text(), item["say"].text()) for item in root["mistakes"]),
        root["coach"].flag(),
        bool(root["practice"]),
    )


def _with_own_cards(data: object, samples: Samples) -> Samples:
    own = Field(data)["cards"]
    if own and not isinstance(own.value, dict):
        own.refuse("expected names, each with its card")
    return {**samples, **own.value} if isinstance(own.value, dict) else samples


def written_out(data: object, samples: Samples) -> Field:
    """`decks` and `practice` each stand for a whole board that is made from the seed."""
    short, seed = Field(data), Field(data)["seed"].number(most=MOST_SEED)
    if isinstance(data, dict) and short["decks"]:
        data = duel_board(read_decks(short["decks"], samples), seed) | data
    elif isinstance(data, dict) and short["practice"]:
        data = data | practice_board(short["practice"].number(least=1), seed)
    return Field(data).having(*_KEYS)


def lay_out(root: Field, samples: Samples) -> State:
    """The position as it is written, before the game has had a look at it."""
    start = root["start"].having("turn", "player", "phase", "moves")
    turn = Turn(
        1 if start["phase"].value == "setup" else start["turn"].number(DEFAULT_TURN, least=1),
        start["player"].one_of(PLAYER_NAMES, Player.YOU),
        start["phase"].one_of({**PHASE_NAMES, "setup": Phase.AWAKEN}, Phase.MAIN),
    )
    reader = PositionReader(State((Side(), Side()), turn, seed=root["seed"].number(most=MOST_SEED)), samples)
    for name, player in PLAYER_NAMES.items():
        reader.side(root[name], player)
    if len(list(root["battlefields"])) > MOST_BATTLEFIELDS:
        root["battlefields"].refuse(f"expected at most {MOST_BATTLEFIELDS} battlefields")
    for field in root["battlefields"]:
        reader.battlefield(field)
    is_before_it = (turn.number, turn.phase) <= (_SECOND_PLAYERS_FIRST_TURN, Phase.CHANNEL)
    second_player = turn.player.other if turn.number == 1 else turn.player
    agenda = () if turn.phase is Phase.MAIN else (PhaseDuty(),)
    return replace(reader.state, agenda=agenda, owed_a_rune=second_player if is_before_it else None)


def open_play(root: Field, state: State) -> Outcome:
    if root["start"]["phase"].value == "setup":
        return settle(state, deal_opening_hands(state))
    return settle(state, state.then(Cleanup(spared=saved_by_designation(state))))


def saved_by_designation(state: State) -> tuple[Id, ...]:
    """A board that opens in mid-combat has attackers and defenders already, so their Assault and Shield count."""
    saved = []
    for index, battlefield in enumerate(state.battlefields):
        if combat.is_staged(state, index):
            attacker = Player.OPPONENT if battlefield.controller is Player.YOU else Player.YOU
            fighting = combat.designate(replace(state, showdown=Showdown(index, attacker, attacker=attacker)))
            doomed = {unit.id for unit in state.permanents if unit.damage and has_lethal_damage(state, unit)}
            saved += [
                unit.id
                for unit in fighting.permanents
                if unit.id in doomed and not has_lethal_damage(fighting, unit)
            ]
    return tuple(saved)
