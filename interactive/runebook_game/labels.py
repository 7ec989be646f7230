"""An action's name, for its button, a hint or a printed solution."""

from runebook_game.actions import Action, Decline, Exhaust, Pass, Pay, Perform, Place, Play, Recycle
from runebook_game.costs import ways_to_pay
from runebook_game.phases import Phase
from runebook_game.phrases import amount, count
from runebook_game.pieces import Player, find
from runebook_game.resources import Resources
from runebook_game.turn import runes_due
from runebook_game.view import View


def label(seen: View, action: Action) -> str:
    side = seen.sides[action.player]
    match action:
        case Exhaust(_, piece_id) | Recycle(_, piece_id) | Play(_, piece_id):
            piece = find(side.runes, piece_id) or find((*side.permanents, *side.hand), piece_id)
            return f"{type(action).__name__} {piece.name if piece else 'a card'}"
        case Place(_, battlefield):
            return f"Play to {'your base' if battlefield is None else seen.battlefields[battlefield].name}"
        case Pay(_, power):
            ways = ways_to_pay(seen.chain[-1].piece.card.cost.power, side.pool.power)
            return f"Pay with {amount(Resources(power=power))}" if len(ways) > 1 else "Pay"
        case Decline():
            return "Decline to pay"
        case Pass():
            return "Pass priority" if action.player is Player.YOU else "Opponent: pass priority"
        case Perform(player, phase):
            job = _job(seen, player, phase)
            return job if player is Player.YOU else f"Opponent: {job[0].lower()}{job[1:]}"


def _job(seen: View, player: Player, phase: Phase) -> str:
    held = sum(battlefield.controller is player for battlefield in seen.battlefields)
    return {
        Phase.AWAKEN: "Ready all cards",
        Phase.BEGINNING: f"Hold {count(held, 'battlefield')}" if held else "Continue",
        Phase.CHANNEL: f"Channel {count(runes_due(seen.turn), 'rune')}",
        Phase.DRAW: "Draw a card",
        Phase.MAIN: "End turn",
        Phase.ENDING: "Finish the Ending Phase",
    }[phase]
