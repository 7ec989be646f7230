"""What a Set up frame is drawn from."""

from dataclasses import dataclass
from functools import cached_property

from runebook_board.sandbox.places import SIDES, SLOTS, Draft, is_piece, last, types_in, zone_of
from runebook_game import STATUSES, Card, CardType, Field, GameObject, Player, State, lay_out, read_card


@dataclass(frozen=True)
class Sheet:
    """What is open beside the table. The page keeps it, and knows nothing of its insides."""

    kind: str = ""
    at: str = ""
    # Its piece has just been added, so the reader is more likely to add another than to move it.
    is_new: bool = False
    # For ready-made abilities and spells.
    amount: int = 1
    timing: str = "reaction"


@dataclass(frozen=True)
class Bench:
    draft: Draft
    sheet: Sheet
    root: str

    @cached_property
    def state(self) -> State:
        """As it is placed: no rule has acted on it."""
        return lay_out(Field(self.draft.board), self.draft.samples)

    @property
    def selected(self) -> str | None:
        return self.sheet.at if self.sheet.kind == "edit" and is_piece(self.sheet.at) else None

    def card(self, piece: str) -> Card:
        kinds = (*types_in(zone_of(piece)), CardType.FILLER)
        return read_card(Field(self.draft.at(piece)), self.draft.samples, *kinds, other_keys=STATUSES)

    def holds(self, path: str) -> bool:
        """Whether it is a piece's path. That of a zone for one card is so only while the card is there."""
        return bool(self.held_in(path)) if last(path) in SLOTS else is_piece(path)

    def held_in(self, zone: str) -> list[tuple[str, GameObject]]:
        """Each piece with its path. The core lays them out in the order in which they are written."""
        steps, key = zone.split("."), last(zone)
        if key == "hidden":
            facedown = self.state.facedown_at(int(steps[1]))
            return [(zone, facedown)] if facedown else []
        side = self.state.sides[player_of(zone)]
        if key in ("legend", "champion"):
            return [(zone, piece) for piece in (side.legends if key == "legend" else side.champions)]
        if key in ("base", *SIDES):
            location = None if key == "base" else int(steps[1])
            pieces = [each for each in side.permanents if each.location == location and not each.attached_to]
        else:
            pieces = getattr(side, key)
        return [(f"{zone}.{index}", piece) for index, piece in enumerate(pieces)]

    def worn_by(self, path: str, wearer: GameObject) -> list[tuple[str, GameObject]]:
        gear = (each for each in self.state.permanents if each.attached_to == wearer.id)
        return [(f"{path}.equipped.{index}", each) for index, each in enumerate(gear)]

    def standing(self) -> list[tuple[str, GameObject]]:
        fields = (f"battlefields.{index}" for index in range(len(self.state.battlefields)))
        zones = [*(f"{side}.base" for side in SIDES), *(f"{at}.{side}" for at in fields for side in SIDES)]
        return [each for zone in zones for each in self.held_in(zone)]

    def zone_name(self, zone: str) -> str:
        """Such as "your hand", or "their side of Old Bridge"."""
        steps, whose = zone.split("."), "their" if player_of(zone) else "your"
        if last(zone) == "equipped":
            return self.card(zone.removesuffix(".equipped")).name
        if steps[0] != "battlefields":
            return f"{whose} {_ZONE_NAMES.get(last(zone), last(zone))}"
        part = "the facedown slot" if last(zone) == "hidden" else f"{whose} side"
        return f"{part} of {self.state.battlefields[int(steps[1])].name}"

    def unused_name(self, noun: str) -> str:
        """So that the log tells plain cards apart."""
        taken = {thing.name for thing in self.state.objects()}
        names = (f"{noun} {letter}" for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
        return next((name for name in names if name not in taken), noun)


_ZONE_NAMES = {"legend": "Legend Zone", "champion": "Champion Zone"}


def player_of(path: str) -> Player:
    return Player.OPPONENT if "opponent" in path.split(".") else Player.YOU
