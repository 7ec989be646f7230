"""Reads what each player has, and the battlefields."""

from collections.abc import Iterable
from itertools import cycle, islice
from typing import Any

from runebook_game.exercises.duel import RUNES_A_PLAYER
from runebook_game.frozen import Id, Timestamp, replace
from runebook_game.language.abilities import Permit
from runebook_game.language.cards import FILLER, RUNES, Card
from runebook_game.language.resources import Domain
from runebook_game.language.terms import PLAYERS, CardType, Duration, Player, Zone
from runebook_game.model.objects import BUFF, GameObject, Location, Objects
from runebook_game.model.scopes import Scope
from runebook_game.model.state import State
from runebook_game.model.zones import Battlefield
from runebook_game.notation.cards import Samples, read_card, read_gained
from runebook_game.notation.fields import Field
from runebook_game.notation.pools import RUNE_NAMES, read_pool
from runebook_game.notation.tokens import TOKENS
from runebook_game.rules import lasting_effects
from runebook_game.rules.actions.hide import can_be_hidden
from runebook_game.rules.changing_zones import put_in
from runebook_game.rules.presence import permission

PLAYER_NAMES = {player.name.lower(): player for player in Player}
FILLER_DECK_SIZE = 30
_FILLER_DECK = (FILLER,) * FILLER_DECK_SIZE
_IN_A_DECK = (CardType.UNIT, CardType.GEAR, CardType.SPELL, CardType.FILLER)
_OF_UNITS = ("damage", "buffed", "stunned", "equipped")
STATUSES = ("exhausted", *_OF_UNITS, "empowered", "counters", "owner", "this_turn", "played_this_turn")
_SIDE_KEYS = (
    "points", "xp", "runes", "rune_deck", "pool", "hand", "base", "deck", "trash", "banishment", "legend", "champion",
    "played_this_turn", "chosen_champion", "energy_paid", "paid_for_a_spell", "attacks",
)  # fmt: skip


class PositionReader:
    """Builds a position up, giving each object the next id."""

    def __init__(self, state: State, samples: Samples) -> None:
        self.state, self.samples = state, samples

    def _add(self, card: Card, player: Player, zone: Zone, **statuses: Any) -> GameObject:
        self.state, new_id = self.state.new_id()
        thing = GameObject(new_id, card, statuses.pop("owner", player), player, zone, **statuses)
        self.state = put_in(self.state, thing)
        return thing

    def _pile(self, cards: Iterable[Card], player: Player, zone: Zone) -> Objects:
        first = self.state.next_id
        pile = tuple(
            [GameObject(Id(first + index), card, player, player, zone) for index, card in enumerate(cards)]
        )
        self.state = replace(self.state, next_id=Id(first + len(pile)))
        return pile

    def _cards(self, field: Field) -> list[Card]:
        return [self._card(item) for item in field]

    def _card(self, field: Field) -> Card:
        card = read_card(field, self.samples, *_IN_A_DECK)
        return field.refuse("a token exists only on the board") if card.is_token else card

    def side(self, field: Field, player: Player) -> None:
        field.having(*_SIDE_KEYS)
        rune_deck = self._runes(field, player)
        hand = self._pile(self._cards(field["hand"]), player, Zone.HAND)
        for item in field["base"]:
            self._permanent(item, player, None)
        if field["legend"]:
            self._standing(field["legend"], player, Zone.LEGEND, None, CardType.LEGEND)
        if field["champion"]:
            self._add(read_card(field["champion"], self.samples, CardType.UNIT), player, Zone.CHAMPION)
        champion = self.state.sides[player].champion
        piles = {
            "rune_deck": self._pile(rune_deck, player, Zone.RUNE_DECK),
            "deck": self._pile(
                self._cards(field["deck"]) if field["deck"] else _FILLER_DECK, player, Zone.DECK
            ),
            "trash": self._pile(self._cards(field["trash"]), player, Zone.TRASH),
            "banishment": self._pile(self._cards(field["banishment"]), player, Zone.BANISHMENT),
        }
        self.state = self.state.with_side(
            player,
            points=field["points"].number(),
            xp=field["xp"].number(),
            pool=read_pool(field["pool"]),
            hand=hand,
            chosen_champion=champion.name if champion else field["chosen_champion"].text(""),
            finalized_this_turn=field["played_this_turn"].number(),
            energy_paid=field["energy_paid"].number(),
            paid_for_a_spell=field["paid_for_a_spell"].number(),
            attacks=field["attacks"].number(),
            **piles,
        )

    def _runes(self, field: Field, player: Player) -> list[Card]:
        """Lays the runes out, and gives the Rune Deck."""
        named = (item.without_suffix("exhausted") for item in field["runes"])
        runes = [
            self._add(RUNES[name.one_of(RUNE_NAMES)], player, Zone.BOARD, exhausted=is_it)
            for name, is_it in named
        ]
        deck = [RUNES[item.one_of(RUNE_NAMES)] for item in field["rune_deck"]]
        if len(runes) + len(deck) > RUNES_A_PLAYER:
            field["runes"].refuse(
                f"a player has only {RUNES_A_PLAYER} runes, on the board and in the Rune Deck together"
            )
        kinds = list(dict.fromkeys(rune.card for rune in runes)) or [RUNES[Domain.FURY]]
        return deck if field["rune_deck"] else list(islice(cycle(kinds), RUNES_A_PLAYER - len(runes)))

    def _standing(
        self, field: Field, player: Player, zone: Zone, location: Location, *types: CardType
    ) -> GameObject:
        name, exhausted = (
            (field, field["exhausted"].flag())
            if isinstance(field.value, dict)
            else field.without_suffix("exhausted")
        )
        card = read_card(name, self.samples, *types, other_keys=STATUSES)
        for status in _OF_UNITS if CardType.UNIT not in card.types else ():
            if field[status]:
                field[status].refuse("only a unit can have this")
        damage, empowered = field["damage"].number(), field["empowered"]
        counters = (*(item.text().lower() for item in field["counters"]), *[BUFF] * field["buffed"].flag())
        thing = self._add(
            card,
            player,
            zone,
            owner=field["owner"].one_of(PLAYER_NAMES, player),
            location=location,
            exhausted=exhausted,
            damage=damage,
            damaged_by=(player.other,) if damage else (),
            counters=tuple(sorted(counters)),
            stunned=field["stunned"].flag(),
            empowered=empowered.number() if empowered.text("").isdecimal() else int(empowered.flag()),
            is_new=field["played_this_turn"].flag(),
        )
        if field["this_turn"]:
            gained = read_gained(field["this_turn"], card.types)
            self.state = lasting_effects.begin(
                self.state, gained, Scope(thing, player), Duration.THIS_TURN, thing.id
            )
        return thing

    def _permanent(self, field: Field, player: Player, location: Location) -> None:
        """The object, then any Equipment on it."""
        thing = self._standing(field, player, Zone.BOARD, location, CardType.UNIT, CardType.GEAR)
        if location is not None and not thing.is_unit and not permission(self.state, thing, Permit.STAYING):
            field.refuse(f"{thing.name} is a gear, and only a unit can be here, or gear with Deploy")
        for item in field["equipped"]:
            gear = self._standing(item, player, Zone.BOARD, location, CardType.GEAR)
            if gear.card.attached is None or gear.is_unit:
                item.refuse(f"{gear.name} is not Equipment")
            self.state = self.state.with_object(
                replace(gear, attached_to=thing.id, attached_at=Timestamp(gear.id))
            )

    def battlefield(self, field: Field) -> None:
        field.having(
            "name", "abilities", "passives", "instead", "controller", "you", "opponent", "hidden", "scored"
        )
        index = len(self.state.battlefields)
        scored_by = tuple(item.one_of(PLAYER_NAMES) for item in field["scored"])
        battlefield = Battlefield(self._battlefield_card(field), scored_by=scored_by)
        self.state = replace(self.state, battlefields=(*self.state.battlefields, battlefield))
        for key, player in PLAYER_NAMES.items():
            for item in field[key]:
                self._permanent(item, player, index)
        controller = self._controller(field, index)
        self.state = self.state.with_battlefield(index, controller=controller)
        if field["hidden"]:
            card = self._card(field["hidden"])
            if controller is None or not can_be_hidden(
                self._add(card, controller, Zone.FACEDOWN, location=index)
            ):
                field["hidden"].refuse(
                    "a facedown card needs the Hidden keyword, and a battlefield that is controlled"
                )

    def _battlefield_card(self, field: Field) -> Card:
        name = field["name"].text()
        text = {key: field[key].value for key in ("abilities", "passives", "instead") if field[key]}
        is_known = (
            not text
            and Field(self.samples.get(name) or TOKENS.get(name))["type"].value == CardType.BATTLEFIELD
        )
        return read_card(
            field["name"] if is_known else Field({"name": name, **text}, field.keys),
            self.samples,
            CardType.BATTLEFIELD,
        )

    def _controller(self, field: Field, index: int) -> Player | None:
        if field["controller"]:
            is_nobody = field["controller"].text().lower() in ("none", "null")
            return None if is_nobody else field["controller"].one_of(PLAYER_NAMES)
        present = [player for player in PLAYERS if self.state.units_at(index, player)]
        if len(present) > 1:
            field.refuse(
                "both players have units here, so say who the `controller` is; the other one attacks"
            )
        return next(iter(present), None)
