"""Seeded random games, with what must hold all the way through them."""

import json
import random
from collections import Counter

from runebook_game.actions import (
    Activate,
    Answer,
    Choose,
    Decline,
    Exhaust,
    Hide,
    Move,
    Pass,
    Pay,
    Perform,
    Place,
    Play,
    Recycle,
)
from runebook_game.cards import UNSEEN
from runebook_game.codec import decode, encode
from runebook_game.decisions import Choice
from runebook_game.engine import check, legal, step
from runebook_game.notation import read_board
from runebook_game.phases import Phase
from runebook_game.pieces import Player
from runebook_game.resources import RUNE_DOMAINS, Domain
from runebook_game.view import view
from tests.game.table import CARDS, SAMPLES

LONGEST_GAME = 5000


def named(*types):
    return [name for name, card in CARDS.items() if card["type"] in types]


def duel(seed, decks=("Forge", "River")):
    return read_board({"title": "Duel", "decks": list(decks), "seed": seed}, SAMPLES).start


def random_duel(chance):
    """Any of the sample cards, with a head start so that a game is short and has its fights."""

    def side():
        domains = [str(domain) for domain in RUNE_DOMAINS] * 2
        chance.shuffle(domains)
        cards = chance.choices(named("unit", "gear", "spell"), k=chance.randint(6, 16))
        zones = {
            "runes": domains[:6],
            "rune_deck": domains[6:],
            "deck": cards,
            "base": chance.sample(named("unit"), 3),
        }
        return {
            **zones,
            "points": chance.randint(0, 6),
            "legend": chance.choice(named("legend")),
            "champion": "Camp Cook",
        }

    battlefields = [{"name": name} for name in named("battlefield")]
    data = {
        "title": "Random",
        "start": {"phase": "setup"},
        "you": side(),
        "opponent": side(),
        "battlefields": battlefields,
    }
    return read_board(data, SAMPLES).start


def any_attempt(chance, state):
    player, piece = chance.choice(list(Player)), chance.randrange(-3, state.next_id)
    power = tuple(chance.choices(list(Domain), k=chance.randint(0, 2)))
    attempts = [kind(player, piece) for kind in (Exhaust, Recycle, Play, Hide, Move, Choose)]
    attempts += [
        Activate(player, piece, 0),
        Answer(player, piece > 9),
        Pay(player, power),
        Decline(player),
        Pass(player),
    ]
    return chance.choice([*attempts, Place(player, piece % 4), Perform(player, chance.choice(list(Phase)))])


def holdings(state, player):
    side = state.sides[player]
    elsewhere = [item.source for item in state.chain if not item.ability] + [
        b.facedown for b in state.battlefields if b.facedown
    ]
    pieces = (*side.at_hand, *side.in_play, *(piece for piece in elsewhere if piece.owner is player))
    cards = (*(piece.card for piece in pieces), *side.deck, *side.trash, *side.banished)
    return Counter(
        [*(rune.domain for rune in side.runes), *side.rune_deck, *(c.name for c in cards if not c.is_token)]
    )


def assert_nothing_hidden_shows(seen, player):
    theirs = [
        *seen.sides[player.other].hand,
        *(b.facedown for b in seen.battlefields if b.facedown),
        seen.hiding,
    ]
    assert all(piece.card is UNSEEN for piece in theirs if piece and piece.owner is not player)
    may_look = seen.asked and (seen.asked.player, seen.asked.choice) == (player, Choice.PREDICT)
    assert {*seen.sides[player].deck[1 if may_look else 0 :], *seen.sides[player.other].deck} <= {UNSEEN}
    assert {domain for side in seen.sides for domain in side.rune_deck} <= {Domain.ANY}
    assert seen.seed == 0
    if seen.before:
        assert_nothing_hidden_shows(seen.before, player)


def play_randomly(seed, every=1):
    """One game in ten uses the two sample decks. Every `every` moves, the invariants are checked."""
    chance = random.Random(seed)
    start = state = duel(seed) if seed % 10 == 0 else random_duel(chance)
    snapshot, rules = chance.randrange(60), set()
    for moves in range(LONGEST_GAME):
        if moves % every == 0 or not state.asked:
            for player in Player:
                assert holdings(state, player) == holdings(start, player)
                assert_nothing_hidden_shows(view(state, player), player)
            attempt = any_attempt(chance, state)
            if refusal := check(state, attempt):
                rules.add(refusal.rule)
            else:
                assert attempt in legal(state) or isinstance(attempt, Pay)
        if moves == snapshot or not state.asked:
            assert decode(json.loads(json.dumps(encode(state)))) == state
        if not state.asked:
            assert state.winner is not None
            return rules
        options = legal(state)
        # Left to pure chance, a player burns their runes before they can play anything.
        idle = (Decline,) if state.asked.choice is Choice.PAYMENT else (Decline, Exhaust, Recycle)
        state, _ = step(
            state, chance.choices(options, [0.05 if isinstance(o, idle) else 1 for o in options])[0]
        )
    raise AssertionError(f"game {seed} did not end")
