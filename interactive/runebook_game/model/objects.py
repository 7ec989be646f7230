"""Game objects (119), and what the layers make of them."""

from runebook_game.frozen import Frozen, Id, Timestamp
from runebook_game.language.abilities import Ability, Keyword
from runebook_game.language.cards import Card
from runebook_game.language.cite import RuleNumber
from runebook_game.language.resources import Domain
from runebook_game.language.terms import CardType, Designation, Player, Zone

# The index of a battlefield, or None for a base.
Location = int | None
BUFF = "buff"


class Step(Frozen):
    """One step in how a Might comes about: what changes it, by how much, and under which rule."""

    cause: str
    change: int
    total: int
    rule: RuleNumber


class Traits(Frozen):
    """What an object is right now, once the layers are applied (475)."""

    # It may be below zero, which counts for further arithmetic (143.2.c.1).
    might: int
    tags: tuple[str, ...]
    domains: tuple[Domain, ...]
    # With values summed. An attached card still has its keywords, though they do nothing (722.1).
    keywords: tuple[Keyword, ...]
    # The active ones, with those that its keywords are short for.
    abilities: tuple[Ability, ...]
    steps: tuple[Step, ...]


class GameObject(Frozen):
    """A card or token in some zone. Going to or from a non-board zone makes a new object with a new id (124)."""

    id: Id
    # Its own card, or the one that it is a copy of.
    card: Card
    owner: Player
    controller: Player
    zone: Zone
    location: Location = None
    exhausted: bool = False
    damage: int = 0
    damaged_by: tuple[Player, ...] = ()
    counters: tuple[str, ...] = ()
    stunned: bool = False
    empowered: int = 0
    attached_to: Id | None = None
    attached_at: Timestamp | None = None
    designation: Designation | None = None
    has_joined_combat: bool = False
    # It was played or hidden this turn.
    is_new: bool = False
    # Who may see it, though its zone would hide it (425).
    shown_to: tuple[Player, ...] = ()
    banished_with: Id | None = None
    replaced_by: Id | None = None
    # What it is beneath a copy effect, a change of control or a change of type, while there is one.
    own_card: Card | None = None
    own_controller: Player | None = None
    is_made_unit: bool = False
    # Only in a note of an object: its traits at the time (383.2.c.3.b).
    noted: Traits | None = None

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def is_unit(self) -> bool:
        return self.card.types[0] == "unit" or self.is_made_unit

    @property
    def is_rune(self) -> bool:
        return self.card.types[0] == "rune"

    @property
    def is_token(self) -> bool:
        """No copy effect changes this (185.1)."""
        return (self.own_card or self.card).is_token

    @property
    def is_permanent(self) -> bool:
        return self.card.types[0] in (CardType.UNIT, CardType.GEAR)

    @property
    def is_buffed(self) -> bool:
        return BUFF in self.counters

    @property
    def domain(self) -> Domain:
        """Of a rune."""
        return self.card.domains[0]


Objects = tuple[GameObject, ...]


def find(objects: Objects, wanted: int | None) -> GameObject | None:
    for thing in objects:
        if thing.id == wanted:
            return thing
    return None
