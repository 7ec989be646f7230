"""What a Standard Move would lead to, for a player who is still choosing where to go."""

from runebook_game.frozen import replace
from runebook_game.language.terms import PLAYERS
from runebook_game.model.actions import ChooseLocation
from runebook_game.model.state import Showdown, State
from runebook_game.rules import combat, movement
from runebook_game.rules.recalls import relocate


def might_after_move(state: State, move: ChooseLocation) -> tuple[int, ...] | None:
    """Each player's summed Might as the combat opens, before any ability triggers. None if there is no combat."""
    index, mover = move.location, move.player
    if index is None or not state.units_at(index, mover.other) or movement.check_destination(state, move):
        return None
    for unit in [unit for unit in state.permanents if unit.id in state.chosen]:
        state = relocate(state.with_object(replace(unit, exhausted=True)), unit, index)
    state = state.with_battlefield(index, contested_by=mover)
    state = combat.designate(replace(state, showdown=Showdown(index, mover, attacker=mover)))
    return tuple(combat.summed_might(state, state.units_at(index, player)) for player in PLAYERS)
