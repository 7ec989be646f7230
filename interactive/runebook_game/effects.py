"""Carries out one instruction of the resolving item."""

from dataclasses import replace

from runebook_game import chain, deck, movement, runes, units
from runebook_game.abilities import Effect, Verb, Where
from runebook_game.cards import TOKENS
from runebook_game.outcomes import Event, Outcome, followed_by, for_each, said
from runebook_game.phrases import count, does
from runebook_game.pieces import Location, Piece
from runebook_game.printing import keyword_text
from runebook_game.rules import Rule
from runebook_game.state import ChainItem, State
from runebook_game.targets import found_there, valid_targets, vantage
from runebook_game.tasks import Discard, Predict
from runebook_game.traits import true_might


def execute(state: State, index: int) -> Outcome:
    item = state.item(state.resolving)
    assert item
    repeat, position = divmod(index, len(item.script.effects))
    effect, size = item.script.effects[position], len(item.script.targets)
    targets = item.targets[repeat * size : (repeat + 1) * size]
    if effect.subject is None:
        return _without_subject(state, item, effect)
    if not isinstance(effect.subject, int):
        subjects = found_there(effect.subject, state, item, targets)
    elif _is_legal(state, item, targets[effect.subject], position):
        subjects = [targets[effect.subject]]
    else:
        slot = repeat * size + effect.subject
        return said(
            state.with_item(replace(item, targets=(*item.targets[:slot], 0, *item.targets[slot + 1 :]))),
            Rule.ILLEGAL_TARGET,
            f"A target of {item.name} is no longer legal, so that instruction is ignored.",
        )
    if effect.verb is Verb.COUNTER:
        return for_each(state, [spell for spell in state.chain if spell.id in subjects], chain.counter)
    pieces = [piece for piece in state.permanents if piece.id in subjects]
    if effect.verb is Verb.KILL:
        return units.kill(state, pieces, Rule.KILL)
    if effect.verb is Verb.MOVE:
        return _move(state, item, index, pieces)
    return for_each(
        state, pieces, lambda state, piece: _upon(state, item, effect, state.piece(piece.id) or piece)
    )


def _is_legal(state: State, item: ChainItem, target: int, position: int) -> bool:
    """The first instruction to name a target decides for those that are linked to it (359.3.e.14.a)."""
    subject = item.script.effects[position].subject
    assert isinstance(subject, int)
    if any(earlier.subject == subject for earlier in item.script.effects[:position]):
        return bool(target)
    return target in valid_targets(item.script.targets[subject], state, item)


def _without_subject(state: State, item: ChainItem, effect: Effect) -> Outcome:
    player = item.controller
    match effect.verb:
        case Verb.DRAW:
            return deck.draw(state, player, effect.amount, Rule.DRAW)
        case Verb.CHANNEL:
            rule = Rule.CHANNEL_AS_INSTRUCTED if effect.is_turned else Rule.CHANNEL
            return runes.channel(state, player, effect.amount, rule, exhausted=effect.is_turned)
        case Verb.DISCARD:
            return state.then(*[Discard(player)] * min(effect.amount, len(state.sides[player].hand))), ()
        case Verb.PREDICT:
            return (state.then(Predict(player)) if state.sides[player].deck else state), ()
        case Verb.SCORE:
            side = state.sides[player]
            state = state.with_side(player, replace(side, points=side.points + effect.amount))
            return said(
                state, Rule.POINTS_FROM_CARDS, f"{does(player, 'gain')} {count(effect.amount, 'point')}."
            )
    return _play_token(state, item, effect)


def _play_token(state: State, item: ChainItem, effect: Effect) -> Outcome:
    location, is_placed = item.hidden_at, item.hidden_at is not None  # 811.1.d.5
    if effect.where is Where.HERE:
        if not (source := vantage(state, item)):
            return said(
                state, Rule.ILLEGAL_TARGET, f"{item.source.name} has left, so there is no “here” for a token."
            )
        location, is_placed = source.battlefield, True
    state, (token_id,) = state.new_ids(1)
    token = Piece(token_id, TOKENS[effect.token], item.controller, battlefield=location)
    state = state.chaining(ChainItem(token_id, token, is_placed=is_placed, enters_ready=effect.is_turned))
    return said(state, Rule.TOKEN, f"{does(item.controller, 'play')} a {token.name} token.")


def _move(state: State, item: ChainItem, index: int, pieces: list[Piece]) -> Outcome:
    instructions = item.script.effects * item.rounds
    destination: Location = None
    barred: list[Piece] = []
    if instructions[index].where is Where.ANYWHERE:
        earlier = sum(e.verb is Verb.MOVE and e.where is Where.ANYWHERE for e in instructions[:index])
        destination = item.destinations[earlier]
    elif instructions[index].where is Where.HERE:
        if not (source := vantage(state, item)):
            return state, ()
        destination = source.battlefield
        # No unit can be in the other player's base, so it is recalled instead (107.1.c, 449.2.c).
        barred = [piece for piece in pieces if destination is None and piece.owner is not source.owner]
    leaving = [piece for piece in pieces if piece.battlefield != destination]
    movers = [piece for piece in leaving if piece not in barred]
    state, events = for_each(
        state,
        [piece for piece in leaving if piece in barred],
        lambda state, unit: movement.recall(state, unit, Rule.RECALLED_INSTEAD),
    )
    place = state.place_name(destination)
    events += tuple(Event(Rule.MOVE_BY_EFFECT, f"{unit.name} moves to {place}.") for unit in movers)
    return followed_by((state, events), lambda state: movement.move(state, movers, destination))


def _upon(state: State, item: ChainItem, effect: Effect, piece: Piece) -> Outcome:
    def changed(after: Piece, rule: Rule, text: str) -> Outcome:
        return said(state.with_piece(after), rule, f"{piece.name} {text}.")

    match effect.verb:
        case Verb.DEAL:
            return units.deal(state, piece, effect.amount, Rule.DEAL)
        case Verb.HEAL:
            return changed(replace(piece, damage=0), Rule.HEAL, "heals")
        case Verb.READY:
            return changed(replace(piece, exhausted=False), Rule.READY, "is ready")
        case Verb.EXHAUST:
            return changed(replace(piece, exhausted=True), Rule.EXHAUST, "is exhausted")
        case Verb.STUN:
            return changed(replace(piece, stunned=True), Rule.STUN, "is stunned for this turn")
        case Verb.BUFF if piece.buffed:
            return changed(piece, Rule.ONE_BUFF, "already has a buff and gets no second one")
        case Verb.BUFF:
            return changed(
                replace(piece, buffed=True), Rule.BUFF, "gets a buff: +1 Might for as long as it stays"
            )
        case Verb.GIVE_KEYWORD if effect.keyword:
            granted = (*piece.granted, (effect.keyword, effect.amount))
            text = f"has {keyword_text(effect.keyword, effect.amount)} this turn"
            return changed(replace(piece, granted=granted), Rule.GAIN_KEYWORD, text)
        case Verb.GIVE_MIGHT:
            # A minimum is worked out once, now (479.4.b).
            change = (
                effect.amount
                if effect.least is None
                else max(effect.amount, min(0, effect.least - true_might(state, piece)))
            )
            after = replace(piece, might_change=piece.might_change + change)
            return changed(
                after,
                Rule.CHANGE_MIGHT,
                f"gets {change:+} Might this turn, and has {true_might(state, after)}",
            )
        case Verb.RECALL:
            return (state, ()) if piece.attached_to else movement.recall(state, piece, Rule.RECALL)
        case Verb.RETURN:
            return units.return_to_hand(state, piece)
        case Verb.BANISH:
            return units.banish(state, piece)
        case Verb.REPLAY:
            return followed_by(
                units.banish(state, piece), lambda state: _play_from_banishment(state, item, piece)
            )
    return _attach(state, item, piece)


def _play_from_banishment(state: State, item: ChainItem, piece: Piece) -> Outcome:
    if piece.card.is_token:
        return state, ()
    side = state.sides[piece.owner]
    state, (piece_id,) = state.with_side(piece.owner, replace(side, banished=side.banished[:-1])).new_ids(1)
    place = item.hidden_at if piece.owner is item.controller else None  # 811.1.d.5
    fresh = Piece(piece_id, piece.card, piece.owner, battlefield=place)
    state = state.chaining(ChainItem(piece_id, fresh, is_placed=place is not None, ignores_cost=True))
    return said(
        state, Rule.CARD_GOES_ON_CHAIN, f"{does(piece.owner, 'play')} {piece.name} again, ignoring its cost."
    )


def _attach(state: State, item: ChainItem, unit: Piece) -> Outcome:
    if not (gear := state.piece(item.source.id)):
        return state, ()
    state = state.with_piece(replace(gear, attached_to=unit.id, battlefield=unit.battlefield))
    return said(state, Rule.ATTACH, f"{gear.name} is attached to {unit.name}.")
