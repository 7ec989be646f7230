"""A card or an ability on the chain (329)."""

from runebook_game.frozen import Frozen, Id
from runebook_game.language.abilities import Activated, AdditionalCost, Triggered
from runebook_game.language.cards import Card
from runebook_game.language.effects import USUAL_TERMS, Script, Terms
from runebook_game.language.resources import Resources
from runebook_game.language.terms import CardType, Player, Zone
from runebook_game.model.events import Spot
from runebook_game.model.objects import GameObject, Location
from runebook_game.model.scopes import Groups, Scope


class ChainItem(Frozen):
    """A card, or an ability with its source as it was noted. Its choices are filled in while it is pending."""

    id: Id
    scope: Scope
    ability: Activated | Triggered | None = None
    terms: Terms = USUAL_TERMS
    required_spot: Spot | None = None
    is_pending: bool = True
    # Only a permission that goes with its location lets it be played at this time.
    needs_reaction: bool = False

    is_accepted: bool = False  # of a "you may"
    # One answer for each optional cost so far, and the costs that were taken up.
    answered: int = 0
    extras: tuple[AdditionalCost, ...] = ()
    is_placed: bool = False
    modes: tuple[int, ...] = ()
    # One group for each entry of the script's targets, through all its repeats.
    targets: Groups = ()
    destinations: tuple[Location, ...] = ()
    # What pays each cost that needs objects.
    payments: Groups = ()
    # The group that is being put together.
    choosing: tuple[Id, ...] = ()

    total_cost: Resources | None = None  # fixed once the choices are made (356.4.g)
    has_paid_resources: bool = False
    # Which of its other costs come first, where there is a choice (357.2).
    cost_order: tuple[int, ...] = ()
    has_paid_the_rest: bool = False
    chosen_anew_by: Player | None = None

    @property
    def source(self) -> GameObject:
        return self.scope.source

    @property
    def is_choosing_anew(self) -> bool:
        return self.chosen_anew_by is not None

    @property
    def chooser(self) -> Player:
        """New choices are made by the player who is told to make them (751)."""
        return self.controller if self.chosen_anew_by is None else self.chosen_anew_by

    @property
    def controller(self) -> Player:
        return self.scope.player

    @property
    def name(self) -> str:
        return f"{self.source.name}'s ability" if self.ability else self.source.name

    @property
    def object(self) -> GameObject:
        """Its card, or the game object that an ability is while it is on the chain."""
        if not self.ability:
            return self.source
        card = Card(self.name, (CardType.ABILITY,), self.ability.cost.resources)
        return GameObject(self.id, card, self.controller, self.controller, Zone.CHAIN)

    @property
    def script(self) -> Script:
        return self.ability.script if self.ability else self.source.card.script

    @property
    def is_spell(self) -> bool:
        return not self.ability and self.source.card.type is CardType.SPELL

    @property
    def rounds(self) -> int:
        return 1 + sum(extra.repeats for extra in self.extras)

    @property
    def scripts(self) -> tuple[Script, ...]:
        """What it does in each round, as far as its modes are chosen."""
        modes = self.script.modes
        return tuple(modes[mode] for mode in self.modes) if modes else (self.script,) * self.rounds

    @property
    def chosen(self) -> tuple[Id, ...]:
        """Its targets so far, once for each time that they are chosen."""
        return sum(self.targets, ())
