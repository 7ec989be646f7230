"""An event in a sentence."""

from collections.abc import Callable

from runebook_game.language import cite
from runebook_game.language.abilities import ALL
from runebook_game.language.acts import Act
from runebook_game.language.cards import UNSEEN
from runebook_game.language.cite import RuleNumber
from runebook_game.language.effects import USUAL_TERMS
from runebook_game.language.english import (
    amount,
    capital,
    count,
    does,
    listed,
    names_listed,
    one,
    price,
    whose,
)
from runebook_game.language.terms import PLAYERS, Zone
from runebook_game.model.events import Event
from runebook_game.text.card_text import change_text
from runebook_game.text.effect_text import duration_text, terms_text

Teller = Callable[[Event], str]


def narrate(event: Event) -> str:
    """What happened, as the log says it. It names no card that a player could not see."""
    teller = _BY_RULE.get((event.act, event.rule)) or _BY_ACT[event.act]
    return teller(event)


def _it(e: Event) -> str:
    return "a card" if e.object.card == UNSEEN else e.object.name


def _cause(e: Event) -> str:
    return e.cause.name if e.cause else "An effect"


def _where(e: Event) -> str:
    return e.destination.name if e.destination else "base"


def _zone(zone: Zone) -> str:
    return zone if zone is Zone.BANISHMENT else f"the {zone}"


def _names(e: Event) -> str:
    return names_listed(thing.name for thing in e.others)


def _lasting(e: Event) -> str:
    return duration_text(e.instruction.duration) if e.instruction else ""


def _does(verb: str, rest: Teller | str = "") -> Teller:
    return lambda e: f"{does(e.actor, verb)} {rest if isinstance(rest, str) else rest(e)}".rstrip() + "."


def _is(what: str) -> Teller:
    return lambda e: f"{capital(_it(e))} {what}."


def _says(text: str) -> Teller:
    return lambda _: text


def _play(e: Event) -> str:
    card, terms = e.object, e.instruction.terms if e.instruction else USUAL_TERMS
    if card.is_token:
        return f"{does(e.actor, 'play')} {one(card.name)} token."
    if e.rule == cite.CARD_GOES_ON_CHAIN and card.zone in (Zone.HAND, Zone.CHAMPION):
        return f"{does(e.actor, 'put')} {card.name} on the chain."
    if card.zone is Zone.FACEDOWN:
        return f"{does(e.actor, 'play')} {card.name} from facedown, ignoring its base cost."
    return f"{does(e.actor, 'play')} {card.name} from {_zone(card.zone)}{terms_text(terms)}."


def _add(e: Event) -> str:
    if e.thing is None:
        return f"{does(e.actor, 'add')} {amount(e.resources)}."
    source = one(e.thing.name) if e.thing.is_rune else e.thing.name
    if e.rule == cite.RUNE_ADDS_POWER:
        return (
            f"{does(e.actor, 'recycle')} {source} to add {amount(e.resources)}. It goes under the Rune Deck."
        )
    return f"{does(e.actor, 'exhaust')} {source} to add {amount(e.resources)}."


def _channel(e: Event) -> str:
    domains = listed(rune.domain.title() for rune in e.others)
    return f"{does(e.actor, 'channel')} {count(e.amount, 'rune')}, {'ready' if e.is_ready else 'exhausted'}: {domains}."


def _short_rune_deck(e: Event) -> str:
    left = f"holds only {count(e.amount, 'rune')}" if e.amount else "is empty, so no rune is channeled"
    return f"{capital(whose(e.actor))} Rune Deck {left}."


def _burn_out(e: Event) -> str:
    burning = f"{capital(whose(e.actor))} Main Deck is empty: Burn Out. The trash is recycled into it."
    return f"{burning} {does(e.actor.other, 'gain')} 1 point."


def _predict(e: Event) -> str:
    if e.amount > 1:
        return f"{does(e.actor, 'look')} at the top {e.amount} cards of the Main Deck."
    fate = "is recycled" if e.result else "stays there"
    return f"{does(e.actor, 'look')} at the top card of the Main Deck. It {fate}."


def _empty_pools(e: Event) -> str:
    moment = (
        "as the turn ends" if e.rule == cite.POOLS_EMPTY_AT_END else f"as {whose(e.actor)} Main Phase starts"
    )
    losses = [f"{does(player, 'lose')} {amount(e.pools[player])}." for player in PLAYERS if e.pools[player]]
    return " ".join([f"Both Rune Pools empty {moment}.", *losses])


def _counter(e: Event) -> str:
    going = f"It goes to {_zone(e.became.zone)}, and its" if e.became else "Its"
    return f"{_it(e)} is countered. {going} cost is not refunded."


def _decline(e: Event) -> str:
    if e.rule == cite.UNDONE:
        return f"{does(e.actor, 'take')} it back. Nothing has happened."
    if e.rule == cite.DECLINE_TO_PAY:
        undone = f"Playing {_it(e)} is undone, along with everything done since it began."
        return f"{does(e.actor, 'decline')} to pay. {undone}"
    return (
        f"{does(e.actor, 'pass')} up what {_cause(e)} offers."
        if e.cause
        else f"{does(e.actor, 'decline')} to pay."
    )


def _leave_chain(e: Event) -> str:
    going = f"stays in {_zone(e.became.zone)}" if e.became else "leaves the chain"
    if e.rule == cite.OPTIONAL_TRIGGER:
        return f"{does(e.actor, 'choose')} not to use {_it(e)}."
    if e.rule in (cite.TRIGGER_NOT_PAID, cite.DECLINE_TO_PAY):
        return f"{does(e.actor, 'decline')} to pay, so {_it(e)} {going}."
    why = "has no valid target" if e.rule == cite.TRIGGER_WITHOUT_TARGET else "cannot be played"
    return f"{_it(e)} {why} and {going}."


def _subject_of(e: Event) -> str:
    """An event that did not take place, or not as it was, in a few words."""
    doing = f"“{e.phase.title}”" if e.phase is not None else f"“{e.word}”"
    return f"{doing} for {_it(e)}" if e.thing else doing


def _assigned(e: Event) -> str:
    return f"{e.amount} damage to {_it(e)}" + (f", which has {e.word.title()}" if e.word else "")


def _replacement(e: Event) -> str:
    if e.rule == cite.PREVENTED:
        return f"{_cause(e)} prevents {e.amount - e.result} of the {e.amount} damage to {_it(e)}."
    if e.rule == cite.SKIPPED:
        return f"{_cause(e)} skips {_subject_of(e)}."
    if not e.is_kept and e.word == Act.KILL and e.cause and e.cause.id == e.object.id:
        return f"{_it(e)} would die, and its own ability replaces that."
    if not e.is_kept:
        return f"{_cause(e)} replaces {f'the death of {_it(e)}' if e.word == Act.KILL else _subject_of(e)}."
    return (
        f"{_cause(e)} changes {_subject_of(e)}{f' from {e.amount} to {e.result}' * (e.amount != e.result)}."
    )


def _modify(e: Event) -> str:
    assert e.instruction and e.instruction.ability
    return f"{_it(e)} {change_text(e.instruction.ability)}{_lasting(e)}."


def _trigger(e: Event) -> str:
    return (
        f"{_cause(e)}'s {e.word.title()} goes on the chain."
        if e.word
        else f"{_it(e)} triggers and goes on the chain."
    )


def _points(e: Event) -> str:
    verb = {cite.HOLD: "hold", cite.CONQUER: "conquer"}.get(e.rule)
    points = count(e.amount, "point")
    return (
        f"{does(e.actor, verb)} {_where(e)} for {points}." if verb else f"{does(e.actor, 'gain')} {points}."
    )


def _move(e: Event) -> str:
    return (
        f"{_it(e)} moves to {_where(e)}."
        if e.thing
        else f"{does(e.actor, 'move')} {_names(e)} to {_where(e)}."
    )


def _kill(e: Event) -> str:
    why = " has lethal damage and" if e.rule == cite.LETHAL_DAMAGE else ""
    return f"{capital(whose(e.object.controller))} {_it(e)}{why} dies."


def _ready(e: Event) -> str:
    if e.thing:
        return f"{_it(e)} is ready."
    return (
        f"{does(e.actor, 'ready')} {count(e.amount, 'card')}."
        if e.amount
        else f"{does(e.actor, 'have')} nothing to ready."
    )


_BY_ACT: dict[Act, Teller] = {
    Act.DRAW: _does("draw", "a card"),
    Act.EXHAUST: lambda e: f"{_it(e)} is exhausted{' as the cost' * bool(e.word)}.",
    Act.READY: _ready,
    Act.RECYCLE: _does("recycle", _it),
    Act.DEAL: lambda e: f"{_it(e)} takes {e.amount} damage.",
    Act.HEAL: lambda e: f"{_it(e) if e.thing else 'Every unit'} heals.",
    Act.PLAY: _play,
    Act.MOVE: _move,
    Act.HIDE: _does("hide", lambda e: f"a card at {_where(e)}"),
    Act.DISCARD: _does("discard", _it),
    Act.STUN: _is("is stunned for this turn"),
    Act.REVEAL: _is("is revealed"),
    Act.COUNTER: _counter,
    Act.BUFF: _is("gets a buff: +1 Might for as long as it stays"),
    Act.BANISH: _is("is banished"),
    Act.KILL: _kill,
    Act.ADD: _add,
    Act.CHANNEL: _channel,
    Act.BURN_OUT: _burn_out,
    Act.ATTACH: lambda e: f"{_it(e)} is attached to {_names(e)}.",
    Act.DETACH: _is("is detached"),
    Act.PREDICT: _predict,
    Act.PREVENT: lambda e: (
        f"{'All' if e.amount == ALL else f'The next {e.amount}'} damage to {_it(e)}{_lasting(e)} is prevented."
    ),
    Act.REPLACE: lambda e: f"{e.word} takes the place of {_it(e)}.",
    Act.CREATE: _does("create", lambda e: f"{one(_it(e))} token"),
    Act.BURN: _does("burn", _it),
    Act.EMPOWER: _is("is Empowered"),
    Act.DISEMPOWER: _is("is Disempowered"),
    Act.SKIP: lambda e: f"This will be skipped once: {e.word}.",
    Act.PAY: _does(
        "pay", lambda e: f"{amount(e.resources)} for {_it(e)}" if e.thing else amount(e.resources)
    ),
    Act.COPY: lambda e: (
        f"{_it(e)} {'gains the text' if e.word else 'becomes a copy'} of {_names(e)}{_lasting(e)}."
    ),
    Act.RECALL: _is("is recalled to its base"),
    Act.RETURN: lambda e: f"{capital(_it(e))} returns to {whose(e.object.owner)} hand as a fresh card.",
    Act.LOOK: _does("look", lambda e: f"at {count(e.amount, 'card')}"),
    Act.NAME: _does("name", lambda e: e.word),
    Act.CHANGE_MIGHT: lambda e: f"{_it(e)} gets {e.amount:+} Might{_lasting(e)}, and has {e.result}.",
    Act.MODIFY: _modify,
    Act.TAKE_CONTROL: _does("take", lambda e: f"control of {_it(e)}"),
    Act.PUT_COUNTER: lambda e: f"{_it(e)} gets {count(e.amount, f'{e.word} counter')}.",
    Act.REMOVE_COUNTER: lambda e: f"{_it(e)} loses {count(e.amount, f'{e.word} counter')}.",
    Act.GAIN_XP: _does("gain", lambda e: f"{e.amount} XP"),
    Act.SPEND_XP: _does("spend", lambda e: f"{e.amount} XP"),
    Act.GAIN_POINTS: _points,
    Act.LOSE_POINTS: _does("lose", lambda e: count(e.amount, "point")),
    Act.WIN: _does("win", lambda e: f"with {e.amount} points" if e.rule == cite.VICTORY else "the game"),
    Act.ADD_TURN: _does("get", "an Additional Turn after this one"),
    Act.CHOOSE_ANEW: lambda e: f"The choices for {_it(e)} are made anew.",
    Act.SET_OFF: lambda e: f"{_cause(e)} activates abilities of {_it(e)}.",
    Act.ACTIVATE: _does("put", lambda e: f"{_it(e)} on the chain"),
    Act.TRIGGER: _trigger,
    Act.OPT: _does("choose", lambda e: f"to pay {f'for {e.word.title()}' if e.word else 'the extra cost'}"),
    Act.SHOW_OFF: _does("show", lambda e: f"off {_names(e)}"),
    Act.CHOOSE_MODE: _does("choose", lambda e: f"mode {e.result} of {_it(e)}"),
    Act.CHOOSE_LOCATION: lambda e: (
        f"{_it(e)} will enter at {_where(e)}." if e.thing else f"The destination is {_where(e)}."
    ),
    Act.CHOOSE: lambda e: f"{_cause(e)} targets {_it(e)}.",
    Act.TAX: lambda e: (
        f"{_it(e)} has {e.word.title() or 'a cost on it'}, which adds {price(e.resources)} to the cost."
    ),
    Act.DECLINE: _decline,
    Act.FINALIZE: lambda e: f"{_it(e)} waits on the chain. {does(e.actor, 'have')} priority first.",
    Act.PASS: _does("pass", lambda e: "Focus" if e.rule == cite.PASS_FOCUS else "priority"),
    Act.RESOLVE: lambda e: f"Both players have passed, so {_it(e)} resolves.",
    Act.ENTER: lambda e: f"{_it(e)} enters the board {'ready' if e.is_ready else 'exhausted'}.",
    Act.FINISH_PLAYING: lambda e: (
        f"{_it(e)} {'goes to the trash' if e.became and e.became.zone is Zone.TRASH else 'has resolved'}."
    ),
    Act.LEAVE_CHAIN: _leave_chain,
    Act.DELAY: lambda e: f"{_cause(e)} leaves a delayed ability behind.",
    Act.APPLY_REPLACEMENT: _replacement,
    Act.IGNORE: lambda e: (
        f"Something that {_cause(e)} needs is gone or lacking, so that instruction is ignored."
    ),
    Act.NEGATE: lambda e: f"Nothing comes of {_subject_of(e)}.",
    Act.EXPIRE: _says("Stuns and “this turn” effects end."),
    Act.VANISH: _says("A token ceases to exist off the board."),
    Act.BECOME_MIGHTY: _is("becomes Mighty"),
    Act.SET_UP: lambda e: f"Each player shuffles and draws {e.amount}. {does(e.actor, 'play')} first.",
    Act.MULLIGAN: lambda e: (
        f"{does(e.actor, 'swap')} {count(e.amount, 'card')}."
        if e.amount
        else f"{does(e.actor, 'keep')} the opening hand."
    ),
    Act.BEGIN_TURN: lambda e: f"Turn {e.result} begins. It is {whose(e.actor)} turn.",
    Act.END_PHASE: _does("end", "the Main Phase"),
    Act.EMPTY_POOLS: _empty_pools,
    Act.CONTEST: _does("contest", _where),
    Act.BEGIN_SHOWDOWN: lambda e: f"A showdown begins at {_where(e)}. {does(e.actor, 'have')} Focus.",
    Act.GAIN_FOCUS: lambda e: f"The chain is empty. {does(e.actor, 'have')} Focus.",
    Act.END_SHOWDOWN: _says("Both players have passed, so the showdown closes."),
    Act.BEGIN_COMBAT: lambda e: f"It is a combat. {does(e.actor, 'attack')} at {_where(e)}.",
    Act.ASSIGN: _does("assign", _assigned),
    Act.END_COMBAT: _says("The combat ends."),
    Act.ESTABLISH_CONTROL: lambda e: (
        f"{does(e.actor, 'keep' if e.is_kept else 'take')} control of {_where(e)}."
    ),
    Act.LOSE_CONTROL: _does("lose", lambda e: f"control of {_where(e)}, having no unit there"),
}
_FINAL_POINT = "The final point needs every battlefield scored this turn, so it gives a card"
_BY_RULE: dict[tuple[Act, RuleNumber], Teller] = {
    (Act.PAY, cite.NOTHING_TO_PAY): _is("needs no Energy or Power"),
    (Act.BANISH, cite.BANISHED_AFTER): _is("is banished as it leaves the chain"),
    (Act.APPLY_REPLACEMENT, cite.BONUS_DAMAGE): lambda e: f"{_cause(e)} adds {e.amount} Bonus Damage.",
    (Act.IGNORE, cite.ILLEGAL_TARGET): lambda e: (
        f"A target of {_cause(e)} is no longer legal, so that instruction is ignored."
    ),
    (Act.IGNORE, cite.TOO_LATE): lambda e: f"The time for {_cause(e)}'s effect is over before it begins.",
    (Act.SET_UP, cite.FIRST_TURN): lambda e: f"The game begins with {whose(e.actor)} turn.",
    (Act.SET_UP, cite.SECOND_PLAYERS_RUNE): _says(
        "The player who goes second channels one extra rune on their first turn."
    ),
    (Act.LOSE_CONTROL, cite.NOBODY_REMAINS): lambda e: (
        f"No unit is left at {_where(e)}, so nobody controls it."
    ),
    (Act.LOSE_CONTROL, cite.HIDDEN_CARD_LOST): lambda e: (
        f"{_it(e)}, facedown at {e.origin and e.origin.name}, goes to the trash."
    ),
    (Act.NEGATE, cite.CANT): lambda e: f"{_cause(e)} rules out {_subject_of(e)}.",
    (Act.NEGATE, cite.REPLACED_BEFORE_TRIGGERS): lambda e: (
        f"That death does not happen, so it does not trigger the Deathknell of {_it(e)}."
    ),
    (Act.NEGATE, cite.ENDLESS): _says("These cards would go on for ever, so the game stops here."),
    (Act.NEGATE, cite.SHORT_RUNE_DECK): _short_rune_deck,
    (Act.NEGATE, cite.SCORING_STEP): _does("have", "no battlefield to hold"),
    (Act.NEGATE, cite.SCORE_ONCE): _does(
        "have", lambda e: f"already scored {_where(e)} this turn, so it gives no point"
    ),
    (Act.NEGATE, cite.FINAL_POINT): _does("conquer", lambda e: f"{_where(e)}. {_FINAL_POINT}"),
    (Act.NEGATE, cite.STUNNED_DEALS_NOTHING): _is("is stunned and deals no damage"),
    (Act.NEGATE, cite.ONE_BUFF): _is("already has a buff and gets no second one"),
    (Act.NEGATE, cite.ALREADY_READY): _is("is ready already"),
    (Act.NEGATE, cite.STAYS_EXHAUSTED): _is("is exhausted already"),
    (Act.NEGATE, cite.ALREADY_STUNNED): _is("is stunned already"),
    (Act.NEGATE, cite.ALREADY_EMPOWERED): _is("is Empowered already"),
    (Act.NEGATE, cite.NOT_EMPOWERED): _is("is not Empowered, so nothing happens"),
    (Act.NEGATE, cite.NO_DAMAGE): _is("takes no damage"),
    (Act.NEGATE, cite.NO_CHANGE): _is("keeps the Might that it has"),
    (Act.NEGATE, cite.EQUAL_SWAP): lambda e: (
        f"{_it(e)} and {_names(e)} have the same Might, so nothing is swapped."
    ),
}
