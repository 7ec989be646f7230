"""What a piece of card text is read against, and the effects that outlast their resolution."""

from runebook_game.frozen import Frozen, Id
from runebook_game.language.abilities import Ability
from runebook_game.language.cards import Card
from runebook_game.language.terms import Duration, Player, Zone
from runebook_game.model.events import AbilityOf, Event
from runebook_game.model.objects import GameObject, Location, Objects

Groups = tuple[tuple[Id, ...], ...]


class Scope(Frozen):
    """Who "you" and "me" are, what was chosen, and what earlier instructions have done (359.3.f)."""

    source: GameObject
    player: Player
    is_ability: bool = True
    lender: Id | None = None
    event: Event | None = None
    targets: Groups = ()
    # The entries of `targets` that have been checked, and those among them that had none legal.
    checked: tuple[int, ...] = ()
    mistargeted: tuple[int, ...] = ()
    # How many entries come from the effect that made this one, and so are not this item's own targets.
    inherited: int = 0
    destinations: tuple[Location, ...] = ()
    # How its card was played. A play effect knows this too.
    played_from: Zone | None = None
    hidden_at: Location = None
    has_paid_extra: bool = False
    # For each instance of Show Off: the object that granted it, if any, and what was shown.
    showings: tuple[tuple[Id | None, Objects], ...] = ()
    picked: tuple[Id, ...] = ()
    named: str = ""
    # Each object that an instruction sent to another zone, as it last was, with the id that it has there.
    moved: tuple[tuple[GameObject, Id | None], ...] = ()
    # Whether the last instruction took place, on what, and with what amount.
    did: bool = False
    affected: tuple[Id, ...] = ()
    that_much: int = 0
    applied: tuple[AbilityOf, ...] = ()

    @property
    def shown(self) -> Objects:
        """Text is linked to the Show Off that came from the same source, or else to all of them (832.2.a)."""
        linked = [objects for lender, objects in self.showings if lender == self.lender]
        return sum(linked or [objects for _, objects in self.showings], ())


class Copying(Ability):
    """A lasting effect of the first layer (479.1)."""

    card: Card


class Controlling(Ability):
    """A lasting change of control (479.2.a)."""

    player: Player


class Lasting(Frozen):
    """A continuous effect or a delayed ability. One that is `on` an object ends when that object leaves."""

    id: Id  # also its timestamp
    ability: Ability
    scope: Scope
    duration: Duration
    on: Id | None = None
    is_once: bool = False
