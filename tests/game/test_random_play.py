import json
import random
from collections import Counter

import pytest

from runebook.rulebooks.numbers import Book
from runebook_game.actions import Decline, Exhaust, Pass, Pay, Perform, Place, Play, Recycle
from runebook_game.codec import decode, encode
from runebook_game.engine import check, decision, legal, step
from runebook_game.phases import Phase
from runebook_game.pieces import Player
from runebook_game.resources import RUNE_DOMAINS, Domain
from runebook_game.rules import EDITION, Rule
from runebook_game.view import view
from tests.game.table import CARDS, board


def random_start(chance):
    def side():
        def cards(most):
            return chance.choices(list(CARDS), k=chance.randint(0, most))

        domains = [str(domain) for domain in chance.choices(RUNE_DOMAINS, k=chance.randint(0, 12))]
        return {"runes": domains[:6], "rune_deck": domains[6:], "hand": cards(5), "deck": cards(8)}

    battlefields = [{"name": "Bridge", chance.choice(["you", "opponent"]): ["Camp Cook"]}]
    return board(json.dumps({"you": side(), "opponent": side(), "battlefields": battlefields})).start


def any_attempt(chance, state):
    player, piece = chance.choice(list(Player)), chance.randrange(state.next_id)
    power = tuple(chance.choices(list(Domain), k=chance.randint(0, 2)))
    attempts = [kind(player, piece) for kind in (Exhaust, Recycle, Play)] + [
        Pay(player, power),
        Decline(player),
    ]
    return chance.choice(
        [*attempts, Pass(player), Place(player, piece % 3), Perform(player, chance.choice(list(Phase)))]
    )


def holdings(state, player):
    side = state.sides[player]
    pieces = (
        *side.hand,
        *side.permanents,
        *(item.piece for item in state.chain if item.controller is player),
    )
    return Counter(
        [
            *(rune.domain for rune in side.runes),
            *side.rune_deck,
            *(p.card for p in pieces),
            *side.deck,
            *side.trash,
        ]
    )


@pytest.mark.parametrize("seed", range(40))
def test_random_play_keeps_the_invariants(seed, lineage):
    chance, existing = random.Random(seed), lineage.table(Book.CORE, EDITION).entries
    start = state = random_start(chance)
    for _ in range(150):
        for attempt in (any_attempt(chance, state) for _ in range(5)):
            if refusal := check(state, attempt):
                assert refusal.rule.value in existing
                assert refusal.text
            else:
                step(state, attempt)
        if decision(state) is None:
            assert state.winner is not None
            break
        state, events = chance.choice([step(state, action) for action in legal(state)])
        assert events
        assert all(holdings(state, player) == holdings(start, player) for player in Player)
    assert decode(json.loads(json.dumps(encode(state)))) == state


def test_every_rule_of_the_core_exists(lineage):
    assert {rule.value for rule in Rule} <= set(lineage.table(Book.CORE, EDITION).entries)


def test_a_view_holds_no_hidden_card():
    state = board("""
      start: {moves: [Play Camp Cook]}
      you: {hand: [Camp Cook], deck: [Storm Titan], rune_deck: [chaos]}
      opponent: {hand: [Tidewatcher]}""").start
    seen = repr(view(state, Player.YOU))
    assert "Camp Cook" in seen
    assert not any(hidden in seen for hidden in ("Storm Titan", "chaos", "Tidewatcher"))
