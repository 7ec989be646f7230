"""One line on what the game is waiting for."""

from runebook_game.engine.views import View
from runebook_game.frozen import replace
from runebook_game.language.english import does, names_listed, price, whose
from runebook_game.language.resources import shortfall
from runebook_game.language.terms import Phase, Player
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.decisions import Choice, Decision
from runebook_game.model.tasks import AssignDamage, Execute, Propose
from runebook_game.rules import replacement_effects, resolving
from runebook_game.rules.actions.pay import due
from runebook_game.rules.playing import other_costs, showing_off
from runebook_game.rules.playing.choices import is_offered, next_optional_cost, pending
from runebook_game.rules.playing.targets import next_entry
from runebook_game.rules.runes import add_ability
from runebook_game.rules.splitting import left_to_split
from runebook_game.text.card_text import ability_text, effect_text, script_text
from runebook_game.text.effect_text import any_amount_text, cost_text, targeting_text
from runebook_game.text.labels import name_of

_DUTIES = {
    Phase.AWAKEN: "exhausted cards stand up again",
    Phase.BEGINNING: "each battlefield that the turn player controls scores a point",
    Phase.CHANNEL: "new runes come from the Rune Deck",
    Phase.DRAW: "the turn player draws one card",
    Phase.ENDING: "units heal and both Rune Pools empty",
}
_FIXED = {
    Choice.MULLIGAN: "Select up to two cards to swap them for new ones, or keep your hand.",
    Choice.TRIGGER_ORDER: "Choose which ability goes on the chain next. The last one on resolves first.",
    Choice.DISCARD: "Select a card in hand to discard it.",
    Choice.HIDING_PLACE: "Choose the battlefield to hide it at.",
    Choice.SHOWDOWN: "Several battlefields are contested. Choose where the next showdown is.",
    Choice.DESTINATION: "Choose where it moves to.",
    Choice.SUBSET: "The targets no longer fit together. Choose the ones that are still affected.",
    Choice.NAME: "Name a card.",
    Choice.CREATION_PLACE: "Choose where the token is created.",
    Choice.COST_ORDER: "Choose which cost is paid next.",
    Choice.PREDICT_SEVERAL: "These are the top cards of your Main Deck. Recycle any of them.",
    Choice.DECK_ORDER: "Put the cards back one by one, the top card first.",
    Choice.REPLACEMENT_ORDER: "What is about to happen can be replaced in several ways. Choose the first.",
}


def prompt(seen: View) -> str:
    """What the game is waiting for, in words for the player who must choose."""
    asked = seen.asked
    assert asked
    player = asked.player
    match asked.choice:
        case Choice.PHASE_DUTY:
            return f"{whose(player).capitalize()} {seen.turn.phase.title}: {_DUTIES[seen.turn.phase]}."
        case Choice.MAIN_PHASE:
            doing = "play cards and move units" if seen.battlefields else "use runes and play cards"
            return f"{whose(player).capitalize()} Main Phase: {doing} in any order, then end the turn."
        case Choice.RESPONSE:
            return f"{does(player, 'have')} priority. {seen.chain[-1].name} resolves once both players pass in a row."
        case Choice.FOCUS:
            return f"{does(player, 'have')} Focus: play an Action or Reaction, or pass. Two passes end the showdown."
    words = (
        _FIXED.get(asked.choice) or _for_a_task(seen, asked) or _for_a_play(seen, pending(seen), asked.choice)
    )
    return words if player is Player.YOU else f"For your opponent: {words}"


def _for_a_task(seen: View, asked: Decision) -> str | None:
    side, task = seen.sides[asked.player], next(iter(seen.tasks), None)
    match asked.choice, task:
        case Choice.PAYMENT, _:
            if missing := shortfall(due(seen).cost, side.pool):
                may_add = side.runes or any(add_ability(seen, thing) for thing in side.in_play)
                advice = "You may use your runes now." if may_add else "You have no runes, so decline to pay."
                return f"{due(seen).name} still needs {price(missing)}. {advice}"
            return "The Rune Pool covers the cost. Pay it."
        case Choice.MOVE, _:
            movers = names_listed(name_of(seen, unit) for unit in seen.chosen)
            return f"Moving {movers}. Select more units to join, or choose where to go."
        case Choice.PREDICT, _:
            return f"The top card of your Main Deck is {side.deck[0].name}. Recycle it, or leave it."
        case Choice.DAMAGE, AssignDamage(_, remaining):
            return f"{remaining} damage is left to assign. Select the enemy unit that is next in line for it."
        case Choice.SPLIT, _:
            return (
                f"{left_to_split(seen)} damage is left to split. Select the target that gets the next point."
            )
        case Choice.AMOUNT, Execute(scope):
            return f"{scope.source.name}: you may pay {any_amount_text(resolving.open_price(seen))}. Choose how much."
        case ((Choice.MAY | Choice.PICK), Execute(scope, (effect, *_))):
            return f"{scope.source.name}: {effect_text(effect)}"
        case Choice.OPTIONAL_REPLACEMENT, Propose():
            found = replacement_effects.options(seen, task)[task.chosen or 0][1]
            return f"{found.scope.source.name}: “{ability_text(found.ability)}”"
    return None


def _for_a_play(seen: View, item: ChainItem, choice: Choice) -> str:
    if choice is Choice.OPTION:
        return _option(seen, item)
    if choice is Choice.SHOW_OFF and (ability := showing_off.wanted(seen, item)):
        return f"You may show off {targeting_text(ability.objects)} for {item.name}."
    if choice is Choice.LOCATION:
        return f"Choose where {item.name} will enter the board."
    if choice is Choice.MODE:
        return " ".join(
            f"Mode {number}: {script_text(mode)}" for number, mode in enumerate(item.script.modes, 1)
        )
    if choice is Choice.TARGET and (found := next_entry(item)):
        wanted = sum(len(script.targets) for script in item.scripts)
        which = f"target {len(item.targets) + 1} of {wanted}" if wanted > 1 else "a target"
        so_far = (
            f" So far: {names_listed(name_of(seen, each) for each in item.choosing)}."
            if item.choosing
            else ""
        )
        needs = f"needs {which}" if found[0].least else "may have targets"
        return f"{item.name} {needs}: choose {targeting_text(found[0])}.{so_far}"
    return f"To play {item.name}, {other_costs.wording(seen, item)}: select it."


def _option(seen: View, item: ChainItem) -> str:
    extra = None if is_offered(item) else next_optional_cost(seen, item)
    if extra is None:
        assert item.ability
        return f"{item.source.name}: “{ability_text(item.ability)}”"
    cost = cost_text(replace(extra.cost, resources=extra.cost.resources.on_card_of(item.source.card.domains)))
    if extra.repeats or extra.enters_ready:
        return f"For {cost} more, {item.name} {'happens twice' if extra.repeats else 'enters ready'}."
    if extra.plays_here and extra.lender:
        return f"For {cost} more, {item.name} is played to where {name_of(seen, extra.lender)} is."
    return f"{item.name} has an optional extra cost: {cost}."
