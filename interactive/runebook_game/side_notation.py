"""Reads what one player has, and the battlefields."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice

from runebook_game.abilities import Keyword
from runebook_game.card_notation import RUNE_NAMES, Samples, read_card, read_resources
from runebook_game.cards import FILLER, Card, CardType
from runebook_game.fields import Field
from runebook_game.pieces import Battlefield, Location, Piece, Player, Rune, Side
from runebook_game.resources import Domain
from runebook_game.state import State

RUNES_A_PLAYER = 12
PLAYER_NAMES = {player.name.lower(): player for player in Player}
_FILLER_DECK = (FILLER,) * 30
_IN_A_DECK = (CardType.UNIT, CardType.GEAR, CardType.SPELL, CardType.FILLER)
_STATUSES = ("exhausted", "damage", "buffed", "stunned", "equipped")


@dataclass(frozen=True)
class PieceReader:
    samples: Samples
    ids: Iterator[int]

    def side(self, field: Field, player: Player) -> Side:
        field.having(
            "points", "runes", "rune_deck", "pool", "hand", "base", "deck", "trash", "legend", "champion"
        )
        runes, rune_deck = self._runes(field)
        return Side(
            points=field["points"].number(),
            pool=read_resources(field["pool"].having("energy", "power")),
            runes=runes,
            rune_deck=rune_deck,
            hand=tuple(Piece(next(self.ids), self._card(item), player) for item in field["hand"]),
            permanents=tuple(
                piece for item in field["base"] for piece in self._permanent(item, player, None)
            ),
            legend=self._single(field["legend"], player, CardType.LEGEND),
            champion=self._single(field["champion"], player, CardType.UNIT),
            deck=tuple(map(self._card, field["deck"])) if field["deck"] else _FILLER_DECK,
            trash=tuple(map(self._card, field["trash"])),
        )

    def _card(self, field: Field) -> Card:
        card = read_card(field, self.samples, *_IN_A_DECK)
        return field.refuse("a token exists only on the board") if card.is_token else card

    def _single(self, field: Field, player: Player, kind: CardType) -> Piece | None:
        return Piece(next(self.ids), read_card(field, self.samples, kind), player) if field else None

    def _runes(self, field: Field) -> tuple[tuple[Rune, ...], tuple[Domain, ...]]:
        named = (item.without_suffix("exhausted") for item in field["runes"])
        runes = tuple(Rune(next(self.ids), name.one_of(RUNE_NAMES), exhausted) for name, exhausted in named)
        rune_deck = tuple(item.one_of(RUNE_NAMES) for item in field["rune_deck"])
        if len(runes) + len(rune_deck) > RUNES_A_PLAYER:
            field["runes"].refuse(
                f"a player has only {RUNES_A_PLAYER} runes, on the board and in the Rune Deck together"
            )
        domains = list(dict.fromkeys(rune.domain for rune in runes)) or [Domain.FURY]
        return runes, rune_deck if field["rune_deck"] else tuple(
            islice(cycle(domains), RUNES_A_PLAYER - len(runes))
        )

    def _permanent(self, field: Field, player: Player, location: Location) -> Iterator[Piece]:
        """The piece, then any Equipment on it."""
        name, exhausted = (
            (field, field["exhausted"].flag())
            if isinstance(field.value, dict)
            else field.without_suffix("exhausted")
        )
        types = (CardType.UNIT, CardType.GEAR) if location is None else (CardType.UNIT,)
        card = read_card(name, self.samples, *types, other_keys=_STATUSES)
        for status in _STATUSES[1:] if card.type is CardType.GEAR else ():
            if field[status]:
                field[status].refuse("only a unit can have this")
        piece = Piece(
            next(self.ids),
            card,
            player,
            exhausted,
            field["damage"].number(),
            location,
            field["buffed"].flag(),
        )
        yield replace(piece, stunned=field["stunned"].flag())
        for item in field["equipped"]:
            gear = read_card(item, self.samples, CardType.GEAR)
            if gear.equip is None:
                item.refuse(f"{gear.name} is not Equipment")
            yield Piece(next(self.ids), gear, player, battlefield=location, attached_to=piece.id)

    def with_battlefield(self, state: State, field: Field) -> State:
        field.having("name", "abilities", "controller", "you", "opponent", "hidden", "scored")
        name, index = field["name"].text(), len(state.battlefields)
        is_sample = (
            not field["abilities"] and Field(self.samples.get(name))["type"].value == CardType.BATTLEFIELD
        )
        written = Field({"name": name, "abilities": field["abilities"].value}, field.keys)
        card = read_card(field["name"] if is_sample else written, self.samples, CardType.BATTLEFIELD)
        present = [player for key, player in PLAYER_NAMES.items() if list(field[key])]
        if len(present) > 1 and not field["controller"]:
            field.refuse(
                "both players have units here, so say who the `controller` is; the other one attacks"
            )
        controller = next(iter(present), None)
        if field["controller"]:
            controller = (
                None
                if field["controller"].text().lower() in ("none", "null")
                else field["controller"].one_of(PLAYER_NAMES)
            )
        for key, player in PLAYER_NAMES.items():
            arriving = tuple(piece for item in field[key] for piece in self._permanent(item, player, index))
            state = state.with_side(
                player, replace(state.sides[player], permanents=state.sides[player].permanents + arriving)
            )
        scored_by = tuple(item.one_of(PLAYER_NAMES) for item in field["scored"])
        battlefield = Battlefield(
            card, controller, scored_by=scored_by, facedown=self._facedown(field["hidden"], controller, index)
        )
        return replace(state, battlefields=(*state.battlefields, battlefield))

    def _facedown(self, field: Field, controller: Player | None, index: int) -> Piece | None:
        if not field:
            return None
        card = self._card(field)
        if controller is None or not card.has(Keyword.HIDDEN):
            field.refuse("a facedown card needs the Hidden keyword, and a battlefield that is controlled")
        return Piece(next(self.ids), card, controller, battlefield=index)
