"""What each player has, zone by zone, and the battlefields (106 to 108)."""

from runebook_game.frozen import Frozen, Id
from runebook_game.language.cards import Card
from runebook_game.language.resources import NOTHING, Resources
from runebook_game.language.terms import Player, Zone
from runebook_game.model.objects import GameObject, Objects


class Side(Frozen):
    """One player's zones and counts. Decks are listed from the top, and the board by who controls it."""

    points: int = 0
    xp: int = 0
    pool: Resources = NOTHING
    runes: Objects = ()
    permanents: Objects = ()
    legends: Objects = ()
    champions: Objects = ()
    hand: Objects = ()
    facedown: Objects = ()
    deck: Objects = ()
    rune_deck: Objects = ()
    trash: Objects = ()
    banishment: Objects = ()
    # The name of the card that began in the Champion Zone (103.3.a.3).
    chosen_champion: str = ""
    # What has been done this turn. `paid_for_a_spell` is the most Energy that any one took.
    finalized_this_turn: int = 0
    energy_paid: int = 0
    paid_for_a_spell: int = 0
    attacks: int = 0
    # Names, for judging goals.
    played: tuple[str, ...] = ()
    killed: tuple[str, ...] = ()

    @property
    def legend(self) -> GameObject | None:
        return self.legends[0] if self.legends else None

    @property
    def champion(self) -> GameObject | None:
        return self.champions[0] if self.champions else None

    @property
    def in_play(self) -> Objects:
        return self.permanents + self.legends

    @property
    def at_hand(self) -> Objects:
        """What may be played: the hand, and the Chosen Champion in its zone (420.1.a)."""
        return self.hand + self.champions

    def holding(self, zone: Zone) -> Objects:
        """The objects in a zone. The board's are its permanents."""
        held: Objects = getattr(self, _FIELDS[zone])
        return held


_FIELDS = {
    Zone.BOARD: "permanents",
    Zone.LEGEND: "legends",
    Zone.CHAMPION: "champions",
    Zone.HAND: "hand",
    Zone.FACEDOWN: "facedown",
    Zone.DECK: "deck",
    Zone.RUNE_DECK: "rune_deck",
    Zone.TRASH: "trash",
    Zone.BANISHMENT: "banishment",
}
ZONE_FIELDS = ("runes", *_FIELDS.values())


def field_for(thing: GameObject) -> str:
    """Which of a side's fields holds it."""
    return "runes" if thing.zone is Zone.BOARD and thing.is_rune else _FIELDS[thing.zone]


class Battlefield(Frozen):
    """A battlefield, with who controls and who contests it (190)."""

    card: Card
    controller: Player | None = None
    contested_by: Player | None = None
    scored_by: tuple[Player, ...] = ()  # this turn
    replaced: Card | None = None  # what a token has taken the place of (439)

    @property
    def name(self) -> str:
        return self.card.name

    def as_object(self, index: int, turn_player: Player) -> GameObject:
        """While nobody controls it, the turn player stands in (190.6.b)."""
        player = turn_player if self.controller is None else self.controller
        return GameObject(battlefield_id(index), self.card, player, player, Zone.BOARD, index)


def battlefield_id(index: int) -> Id:
    """Battlefields are game objects with ids below zero."""
    return Id(-index - 1)
