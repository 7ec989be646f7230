"""Finalizing, passing priority and resolving (rules 337 to 340)."""

from dataclasses import replace

from runebook_game import deck, runes
from runebook_game.actions import Pass
from runebook_game.cards import CardType, Channel, Draw, Effect
from runebook_game.outcomes import Event, Outcome
from runebook_game.phrases import does
from runebook_game.pieces import Player
from runebook_game.rules import Rule
from runebook_game.state import ChainItem, State
from runebook_game.tasks import Cleanup, Resolve


def finalize(state: State) -> Outcome:
    item = replace(state.chain[-1], before=None)
    state = state.with_newest(item)
    if item.piece.card.type is not CardType.SPELL:
        return state.then(Resolve()), ()  # nobody may respond to a unit or gear (337.2)
    text = f"{item.piece.name} waits on the chain. {does(item.controller, 'have')} priority first."
    return replace(state, priority=item.controller, passes=0), (Event(Rule.CONTROLLER_KEEPS_PRIORITY, text),)


def pass_priority(state: State, action: Pass) -> Outcome:
    state = replace(state, priority=action.player.other, passes=state.passes + 1)
    passed = Event(Rule.PASS_PRIORITY, f"{does(action.player, 'pass')} priority.")
    return (state.then(Resolve()) if state.passes == len(Player) else state), (passed,)


def resolve(state: State) -> Outcome:
    *waiting, item = state.chain
    priority = waiting[-1].controller if waiting else None
    state = replace(state, chain=tuple(waiting), priority=priority, passes=0).then(Cleanup())
    side = state.sides[item.controller]
    state = state.with_side(item.controller, replace(side, played=(*side.played, item.piece.name)))
    return (
        _resolve_spell(state, item) if item.piece.card.type is CardType.SPELL else _enter_board(state, item)
    )


def _enter_board(state: State, item: ChainItem) -> Outcome:
    is_unit = item.piece.card.type is CardType.UNIT
    state, (piece_id,) = state.new_ids(1)
    side, entering = state.sides[item.controller], replace(item.piece, id=piece_id, exhausted=is_unit)
    state = state.with_side(item.controller, replace(side, permanents=(*side.permanents, entering)))
    rule, how = (Rule.UNIT_ENTERS_EXHAUSTED, "exhausted") if is_unit else (Rule.GEAR_ENTERS_READY, "ready")
    return state, (Event(rule, f"{entering.name} enters the board {how}."),)


def _resolve_spell(state: State, item: ChainItem) -> Outcome:
    card = item.piece.card
    events: tuple[Event, ...] = (Event(Rule.RESOLVE, f"Both players have passed, so {card.name} resolves."),)
    for effect in card.effects:
        if state.winner is None:
            state, happened = _execute(state, item.controller, effect)
            events += happened
    side = state.sides[item.controller]
    state = state.with_side(item.controller, replace(side, trash=(*side.trash, card)))
    return state, (*events, Event(Rule.SPELL_GOES_TO_TRASH, f"{card.name} goes to the trash."))


def _execute(state: State, player: Player, effect: Effect) -> Outcome:
    match effect:
        case Channel(count, exhausted):
            rule = Rule.CHANNEL_AS_INSTRUCTED if exhausted else Rule.CHANNEL
            return runes.channel(state, player, count, rule, exhausted=exhausted)
        case Draw(count):
            return deck.draw(state, player, count, Rule.DRAW)
