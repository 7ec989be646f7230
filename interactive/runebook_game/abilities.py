"""The closed vocabulary that cards are written in."""

from dataclasses import dataclass
from enum import StrEnum

from runebook_game.resources import NOTHING, Resources


class Keyword(StrEnum):
    """Deathknell, Equip, Legion and Repeat carry text or a cost, so they are parts of a card instead."""

    ACCELERATE = "accelerate"
    ACTION = "action"
    AMBUSH = "ambush"
    ASSAULT = "assault"
    BACKLINE = "backline"
    DEFLECT = "deflect"
    GANKING = "ganking"
    HIDDEN = "hidden"
    REACTION = "reaction"
    SHIELD = "shield"
    TANK = "tank"
    TEMPORARY = "temporary"
    VISION = "vision"


Keywords = tuple[tuple[Keyword, int], ...]
VALUED_KEYWORDS = (Keyword.ASSAULT, Keyword.DEFLECT, Keyword.SHIELD)


class Kind(StrEnum):
    UNIT = "unit"
    GEAR = "gear"
    SPELL = "spell"
    BATTLEFIELD = "battlefield"
    ME = "me"


class Allegiance(StrEnum):
    ANY = ""
    FRIENDLY = "friendly"
    ENEMY = "enemy"


class Where(StrEnum):
    ANYWHERE = ""
    BATTLEFIELD = "at a battlefield"
    BASE = "in a base"
    HERE = "here"
    THERE = "there"  # at the battlefield that is the first target


@dataclass(frozen=True, slots=True)
class Selector:
    kind: Kind
    allegiance: Allegiance = Allegiance.ANY
    where: Where = Where.ANYWHERE
    is_other: bool = False
    most_might: int | None = None


class Verb(StrEnum):
    """Named for the game actions (414 to 446)."""

    ATTACH = "attach"
    BANISH = "banish"
    BUFF = "buff"
    CHANNEL = "channel"
    COUNTER = "counter"
    DEAL = "deal"
    DISCARD = "discard"
    DRAW = "draw"
    EXHAUST = "exhaust"
    GIVE_KEYWORD = "give keyword"
    GIVE_MIGHT = "give might"
    HEAL = "heal"
    KILL = "kill"
    MOVE = "move"
    PLAY_TOKEN = "play token"
    PREDICT = "predict"
    READY = "ready"
    RECALL = "recall"
    REPLAY = "replay"
    RETURN = "return"
    SCORE = "score"
    STUN = "stun"


@dataclass(frozen=True, slots=True)
class Effect:
    verb: Verb
    amount: int = 0
    # What it acts on: the index of a target, or everything that a selector finds.
    subject: int | Selector | None = None
    least: int | None = None
    keyword: Keyword | None = None
    where: Where = Where.ANYWHERE
    token: str = ""
    # Against the usual: a rune arrives exhausted, a token ready.
    is_turned: bool = False


@dataclass(frozen=True, slots=True)
class Script:
    targets: tuple[Selector, ...] = ()
    effects: tuple[Effect, ...] = ()


class Trigger(StrEnum):
    PLAYED = "played"
    DIES = "dies"
    ATTACKS = "attacks"
    DEFENDS = "defends"
    CONQUERS = "conquers"
    HOLDS = "holds"
    MOVES = "moves"
    YOU_PLAY_A_SPELL = "you play a spell"
    YOU_CONQUER = "you conquer"
    YOU_HOLD = "you hold"
    YOUR_BEGINNING_PHASE = "your beginning phase"
    YOUR_TURN_ENDS = "your turn ends"


class Condition(StrEnum):
    ALWAYS = ""
    LEGION = "legion"
    MIGHTY = "mighty"


@dataclass(frozen=True, slots=True)
class Ability:
    """Triggered if it has a trigger, and otherwise activated."""

    script: Script
    trigger: Trigger | None = None
    condition: Condition = Condition.ALWAYS
    is_optional: bool = False
    cost: Resources = NOTHING
    exhausts: bool = False
    timing: Keyword | None = None


@dataclass(frozen=True, slots=True)
class Aura:
    """A passive ability that changes units while its source is on the board."""

    affects: Selector
    might: int = 0
    keywords: Keywords = ()


@dataclass(frozen=True, slots=True)
class CostChange:
    """A passive ability: Energy more, or if negative less, down to a minimum of its own."""

    affects: Selector
    energy: int
    least: int = 0
    condition: Condition = Condition.ALWAYS


class ExtraCost(StrEnum):
    NONE = ""
    KILL = "kill a friendly unit"
    DISCARD = "discard 1"
