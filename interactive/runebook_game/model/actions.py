"""Everything that a player can try."""

from runebook_game.frozen import Frozen, Id
from runebook_game.language.resources import Power
from runebook_game.language.terms import Phase, Player
from runebook_game.model.objects import Location


class Exhaust(Frozen):
    """Use the Add ability that exhausts a rune or a permanent."""

    player: Player
    thing: Id


class Recycle(Frozen):
    """Use a rune's ability to add Power."""

    player: Player
    thing: Id


class Play(Frozen):
    """Begin to play a card. One that can be played in several ways from its zone counts them."""

    player: Player
    thing: Id
    way: int = 0


class Activate(Frozen):
    """Begin to use one of an object's activated abilities."""

    player: Player
    thing: Id
    ability: int = 0


class Hide(Frozen):
    """Begin to put a card facedown."""

    player: Player
    thing: Id


class Move(Frozen):
    """Name a unit for a Standard Move. More may join it before the destination is given."""

    player: Player
    thing: Id


class Choose(Frozen):
    """Answer a decision that asks for an object, a chain item or a battlefield."""

    player: Player
    thing: Id


class ChooseLocation(Frozen):
    """Answer a decision that asks for a location."""

    player: Player
    location: Location


class ChooseOption(Frozen):
    """Answer a decision that lists its options: modes, replacement effects, costs, amounts or names."""

    player: Player
    option: int


class Answer(Frozen):
    """Say yes or no. Where any number may be chosen, yes means "done"."""

    player: Player
    yes: bool


class Pay(Frozen):
    """Pay what is due, offering this Power. Energy is all alike, so it needs no naming."""

    player: Player
    power: Power = ()


class Decline(Frozen):
    """Withhold a payment, or take back an action that is not finished."""

    player: Player


class Pass(Frozen):
    """Pass priority or Focus."""

    player: Player


class Perform(Frozen):
    """Carry out a phase's job. For the Main Phase, that is to end it."""

    player: Player
    phase: Phase


OnObject = Exhaust | Recycle | Play | Activate | Hide | Move | Choose
Action = OnObject | ChooseLocation | ChooseOption | Answer | Pay | Decline | Pass | Perform
