"""Cards are data."""

from dataclasses import dataclass
from enum import StrEnum

from runebook_game.abilities import Ability, Aura, CostChange, ExtraCost, Keyword, Keywords, Script
from runebook_game.resources import NOTHING, Domain, Resources

_NO_SCRIPT = Script()


class CardType(StrEnum):
    UNIT = "unit"
    GEAR = "gear"
    SPELL = "spell"
    LEGEND = "legend"
    BATTLEFIELD = "battlefield"
    FILLER = "filler"  # stands for a card that the board has no use for, or that a player cannot see


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    type: CardType
    cost: Resources = NOTHING
    domain: Domain | None = None
    might: int = 0
    keywords: Keywords = ()
    script: Script = _NO_SCRIPT
    abilities: tuple[Ability, ...] = ()
    passives: tuple[Aura | CostChange, ...] = ()
    # What its Reaction ability adds, for the cost of exhausting it.
    adds: Resources = NOTHING
    extra_cost: ExtraCost = ExtraCost.NONE
    repeat: Resources | None = None
    equip: Resources | None = None
    # What Equipment gives the unit that it is attached to.
    bonus: int = 0
    grants: Keywords = ()
    tag: str = ""
    is_token: bool = False

    def __hash__(self) -> int:
        return hash(self.name)  # the solver hashes cards all the time

    def has(self, keyword: Keyword) -> bool:
        return any(printed is keyword for printed, _ in self.keywords)


FILLER = Card("Filler card", CardType.FILLER)
UNSEEN = Card("Unseen card", CardType.FILLER)
# Their stats are laid down by rule 187.
TOKENS = {
    "recruit": Card("Recruit", CardType.UNIT, might=1, is_token=True),
    "sprite": Card("Sprite", CardType.UNIT, might=3, keywords=((Keyword.TEMPORARY, 1),), is_token=True),
}
