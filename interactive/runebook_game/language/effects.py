"""The tree that a spell's or an ability's effect is written as."""

from typing import TYPE_CHECKING

from runebook_game.frozen import Frozen
from runebook_game.language.acts import Act
from runebook_game.language.conditions import Conditions
from runebook_game.language.costs import BorrowedCost, Cost
from runebook_game.language.resources import NOTHING, Resources
from runebook_game.language.selectors import PlayerOf, Selector, Subject, Where, Who
from runebook_game.language.terms import Duration, Player
from runebook_game.language.values import Value

if TYPE_CHECKING:
    from runebook_game.language.abilities import Ability, Modifier
    from runebook_game.language.cards import Card


class Terms(Frozen):
    """How a card is played, where an effect or a permission departs from the usual (420.3.b.1)."""

    cost: Cost | None = None
    ignores_energy: bool = False
    ignores_power: bool = False
    ignores_everything: bool = False
    enters_ready: bool | None = None
    gives: "Modifier | None" = None
    is_banished_after: bool = False
    is_by_owner: bool = False
    # It must go to one of these battlefields, as they are when it is finalized (355.17, 420.3.b.2).
    places: Selector | None = None
    # One more place that it may go to: as the effect words it, and as that was when the effect resolved.
    may_go: Where = Where.ANYWHERE
    may_go_to: int | None = None


USUAL_TERMS = Terms()


class Destination(Frozen):
    """The place that is chosen for one of a script's moves as it is played (355.4)."""

    index: int


class Instruction(Frozen):
    """A game action and its complement (135.2.b.5). The file of each action says which parts it reads."""

    act: Act
    subject: Subject | None = None
    amount: Value = 0
    other: Subject | None = None
    place: Where | Destination = Where.ANYWHERE
    duration: Duration = Duration.THIS_TURN
    # The least that a loss of Might leaves, or the most that a gain brings.
    limit: int | None = None
    resources: Resources = NOTHING
    names: tuple[str, ...] = ()
    token: "Card | None" = None
    terms: Terms = USUAL_TERMS
    ability: "Ability | None" = None
    is_split: bool = False
    words: str = ""


class If(Frozen):
    conditions: Conditions
    then: "Effects"
    otherwise: "Effects" = ()


class May(Frozen):
    effects: "Effects"
    # The cost that the effects begin with, if the offer is to pay it.
    price: Cost | None = None


class PayTo(Frozen):
    """A cost within instructions (204.3)."""

    cost: Cost | BorrowedCost
    effects: "Effects"
    # The cost is paid as many times over as the player likes, and that number is "that much".
    is_any_amount: bool = False


class ByPlayer(Frozen):
    """Effects that another player carries out, and reads "you" and "friendly" in."""

    player: Who | PlayerOf
    effects: "Effects"


class HandOver(Frozen):
    """Marks where a ByPlayer begins and ends while it is carried out."""

    player: Player


class Reflexive(Frozen):
    """ "Do this": it goes on the chain by itself (388)."""

    ability: "Ability"
    times: int = 1


class Delayed(Frozen):
    """An ability that is active for a time, apart from any object (391)."""

    ability: "Ability"
    duration: Duration = Duration.THIS_TURN
    is_once: bool = False


Effect = Instruction | If | May | PayTo | ByPlayer | HandOver | Reflexive | Delayed
Effects = tuple[Effect, ...]


class Targeting(Frozen):
    """One entry of a script's targets: how many different objects it takes, and what they must be (355.9)."""

    selector: Selector
    least: int = 1
    most: int = 1
    # What the group as a whole must meet (355.11).
    is_at_one_location: bool = False
    most_total_might: int | None = None
    has_different_names: bool = False


class Script(Frozen):
    """What a spell or an ability chooses and then does. One with modes does one of them (355.3)."""

    targets: tuple[Targeting, ...] = ()
    effects: Effects = ()
    # What each Destination is chosen for.
    movers: tuple[Subject, ...] = ()
    modes: "tuple[Script, ...]" = ()


NO_SCRIPT = Script()
