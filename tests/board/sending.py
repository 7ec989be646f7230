"""Asks the bridge what a board's dialogs ask."""

import json
from functools import cache

from runebook_board.playthrough import Playthrough
from runebook_game import advise, named_action, read_board, read_move, view
from tests.browser.played import reply_to
from tests.game.table import SAMPLES

TODAY = json.dumps({"samples": SAMPLES})


def setup_of(board, samples=SAMPLES):
    return json.dumps({"board": board, "samples": samples})


def errand(name, setup, moves=(), **more):
    return reply_to(setup, moves, "send", errand=name, **{"edition": "1.5", "todaysSetup": TODAY, **more})


def state_of(setup, moves):
    written = json.loads(setup)
    game = Playthrough(read_board(written["board"], written["samples"]))
    for move in moves:
        game = game.replaying(read_move(move))
    return game.state


def moves_after(board, *names):
    game = Playthrough(read_board(board, SAMPLES))
    for name in names:
        game = game.begun(is_readers=True).taking(named_action(game.state, name))
    return [move.saved() for move in game.moves]


@cache
def duel(seed):
    """Its setup, and a whole game in which the bot plays both sides. Each action is a move of its own."""
    board = {"title": "Duel", "decks": [["Forge", "River"], ["Moor", "Guild"]][seed % 2], "seed": seed}
    game = Playthrough(read_board(board, SAMPLES))
    while asked := game.state.asked:
        game = game.begun(is_readers=True).taking(advise(view(game.state, asked.player)).action)
    return setup_of(board), game.moves
