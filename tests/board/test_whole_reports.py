"""Whole games, in which the facts that a report must hold are taken from the actions and the positions."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from runebook_board.ending import panel
from runebook_board.frame import draw_frame
from runebook_board.host import Host, awaits_opponent
from runebook_board.notes import standing_note
from runebook_board.playthrough import Playthrough
from runebook_board.scene import Scene
from runebook_board.telling import sentence
from runebook_board.viewing import Viewing
from runebook_game import (
    Act,
    Activate,
    Choice,
    Choose,
    ChooseLocation,
    Decline,
    Hide,
    Move,
    Pass,
    Perform,
    Phase,
    Play,
    Player,
    Zone,
    distinct_options,
    might_after_move,
    next_payment,
    read_board,
    summed_might,
)
from tests.board.test_decisions import LINKS
from tests.game.table import SAMPLES

YOU, OPPONENT = Player.YOU, Player.OPPONENT
GAMES = [("Forge", "River", 1), ("River", "Forge", 2), ("Moor", "Guild", 3), ("Guild", "Moor", 4)]


def any_action(state, chance):
    """Quicker than the bot, and it tries more."""
    player = state.asked.player
    if state.asked.choice is Choice.PAYMENT:
        return next_payment(state, player) or Decline(player)
    options = list(distinct_options(state)) or [Decline(player)]
    return chance.choices(options, [0.3 if isinstance(option, Perform) else 1 for option in options])[0]


@cache
def reports(ours, theirs, seed):
    """The game each time that the reader goes on to a move, with the steps since their last one."""
    chance = Random(seed)

    class RandomHost(Host):
        def _reply(self, game):
            return (any_action(game.state, chance),)

    game = Playthrough(read_board({"title": "Duel", "decks": [ours, theirs], "seed": seed}, SAMPLES))
    host, found, since = RandomHost(None), [], []
    while game.state.asked:
        if awaits_opponent(game):
            game = host.let_opponent_act(game)
        else:
            action = any_action(game.state, chance)
            is_move = isinstance(action, Play | Activate | Hide | Move) or action == Perform(YOU, Phase.MAIN)
            if is_move and not game.state.before:
                found.append((game, since))
                since = []
            game = host.move(game, action)
        for step in game.moves[-1].steps:
            since = [*since, step]
            if isinstance(step.action, Decline) and step.before.before:
                since = since[: max(i for i, each in enumerate(since) if not each.before.before)]
    return [*found, (game, since)]


def facts(step):
    """Each is a kind, and words that one line must hold. The last of them is counted."""
    before, action, after = step.before, step.action, step.after
    match action if action.player is OPPONENT else None:
        case Play(_, card):
            yield "play", f"Your opponent plays {before.object(card).name}"
        case Activate(_, source):
            yield "ability", f"Your opponent uses {before.object(source).name}"
        case Choose(_, target) if before.asked.choice is Choice.TARGET:
            yield "target", "targeting", before.pending.source.name, before.object(target).name
        case ChooseLocation(_, place) if before.asked.choice is Choice.MOVE:
            for unit in before.chosen:
                where = f"to {before.location_name(place)}."
                yield "move", "Your opponent moves", where, before.object(unit).name
    if attacker_in(after) is OPPONENT and attacker_in(before) is None:
        yield "attack", f"Your opponent attacks at {after.location_name(after.showdown.battlefield)}."
    for card in after.sides[OPPONENT].facedown:
        if not before.object(card.id):
            yield "hide", f"Your opponent hides a card at {after.location_name(card.location)}."
    for earlier, side in zip(before.sides, after.sides, strict=True):
        yield from (("kill", " die", name) for name in side.killed[len(earlier.killed) :])
    for _ in range(after.sides[OPPONENT].points - before.sides[OPPONENT].points):
        yield "point", "Your opponent", "1 point"


def attacker_in(state):
    return state.showdown and state.showdown.attacker


def has_opponent_acted(steps):
    has_fought = any(step.before.showdown and attacker_in(step.before) is not None for step in steps)
    return has_fought or any(
        step.action.player is OPPONENT and step.action != Pass(OPPONENT) for step in steps
    )


@pytest.mark.parametrize("game", GAMES)
def test_the_report_misses_nothing_that_the_opponent_did(game):
    for played, since in reports(*game):
        said = [sentence(line) for line in Scene(played, LINKS).report]
        if not said and not has_opponent_acted(since):
            continue
        for (_, *words), times in Counter(fact for step in since for fact in facts(step)).items():
            telling = [line for line in said if all(word in line for word in words)]
            assert sum(line.count(words[-1]) for line in telling) >= times, (words, said)


def test_those_games_hold_every_kind_of_fact():
    steps = [step for game in GAMES for _, since in reports(*game) for step in since]
    kinds = {kind for step in steps for kind, *_ in facts(step)}
    assert kinds == {"play", "ability", "target", "move", "attack", "hide", "kill", "point"}


def secrets(game):
    """The names of the opponent's cards of which no copy has ever been in view."""
    unseen = (Zone.HAND, Zone.FACEDOWN, Zone.DECK)
    states = [step.after for move in game.moves for step in move.steps if step.after.chain] + [game.state]
    public = {
        each.name for s in states for each in s.objects() if each.zone not in unseen or each.owner is YOU
    }
    public |= {name for side in game.state.sides for name in side.played}
    side = game.state.sides[OPPONENT]
    return {card.name for card in side.hand + side.facedown + side.deck} - public


@pytest.mark.parametrize("game", GAMES)
def test_no_step_of_a_report_shows_a_hidden_card(game):
    for played, since in reports(*game):
        if played.state.turn.number <= 7 or any(fact[0] == "hide" for step in since for fact in facts(step)):
            steps = (None, *range(len(Scene(played, LINKS).report)))
            note = standing_note(played)
            shown = "".join(draw_frame(played, note, LINKS, viewing=Viewing(step)) for step in steps)
            assert not [name for name in secrets(played) if name in shown]


@pytest.mark.parametrize("game", GAMES)
def test_the_ending_lists_every_point(game):
    ended, _ = reports(*game)[-1]
    lists = panel(Scene(ended, LINKS)).split("Your opponent's points")
    assert [part.count("<li>") for part in lists] == [side.points for side in ended.state.sides]


def test_the_might_shown_before_a_move_is_the_might_that_the_combat_opens_with():
    steps = [step for game in GAMES for move in reports(*game)[-1][0].moves for step in move.steps]
    moves = [step for step in steps if step.before.asked.choice is Choice.MOVE]
    attacks = [step for step in moves if any(event.act is Act.BEGIN_COMBAT for event in step.events)]
    assert len(attacks) > 5
    for before, action, after, _ in attacks:
        opened = tuple(summed_might(after, after.units_at(action.location, player)) for player in Player)
        assert might_after_move(before, action) == opened
