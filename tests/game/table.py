"""A position in board notation, and moves by the names on their buttons."""

from pathlib import Path

from runebook.datafiles import parse_yaml, read_yaml
from runebook.paths import RULES_DATA
from runebook_game.actions import Exhaust, Pay, Play, Recycle
from runebook_game.engine import check, legal, step
from runebook_game.labels import label
from runebook_game.notation import read_board
from runebook_game.pieces import Player
from runebook_game.view import view

SAMPLES = read_yaml(RULES_DATA / "cards.yaml").data


def board(notation):
    return read_board({"title": "Test", **parse_yaml(notation, Path("test.yaml")).data}, SAMPLES)


class Table:
    def __init__(self, notation):
        self.state, self.rules = board(notation).start, []

    @property
    def you(self):
        return self.state.sides[Player.YOU]

    @property
    def opponent(self):
        return self.state.sides[Player.OPPONENT]

    def do(self, *names):
        for name in names:
            options = {
                label(view(self.state, move.player), move): move for move in reversed(legal(self.state))
            }
            self.state, events = step(self.state, options[name])
            self.rules += [event.rule.value for event in events]
        return self

    def next_phase(self, times=1):
        for _ in range(times):
            self.do(label(view(self.state, Player.YOU), legal(self.state)[-1]))
        return self

    def refuses(self, action):
        """The number of the rule that refuses an action, or one of your moves by its name."""
        if isinstance(action, str):
            moves = [
                kind(Player.YOU, p.id)
                for kind in (Exhaust, Recycle)
                for p in self.you.runes + self.you.permanents
            ]
            moves += [Play(Player.YOU, piece.id) for piece in self.you.hand]
            named = {label(view(self.state, Player.YOU), move): move for move in moves}
            action = Pay(Player.YOU, self.you.pool.power) if action == "Pay" else named[action]
        refusal = check(self.state, action)
        return refusal and refusal.rule.value


def runes(side):
    return [f"{rune.domain}{' exhausted' * rune.exhausted}" for rune in side.runes]
