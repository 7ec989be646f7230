"""A position in board notation, and moves by the names on their buttons."""

from pathlib import Path

from runebook.datafiles import parse_yaml, read_yaml
from runebook.paths import RULES_DATA
from runebook_game.actions import Choose, Perform, Place
from runebook_game.decisions import Choice
from runebook_game.engine import check
from runebook_game.labels import attempts, label, take
from runebook_game.movement import locations
from runebook_game.notation import read_board
from runebook_game.pieces import Player
from runebook_game.traits import might

CARDS = read_yaml(RULES_DATA / "cards.yaml").data
SAMPLES = CARDS | read_yaml(RULES_DATA / "decks.yaml").data


def board(notation):
    return read_board({"title": "Test", **parse_yaml(notation, Path("test.yaml")).data}, SAMPLES)


class Table:
    def __init__(self, notation):
        loaded = board(notation)
        self.state, self.rules = loaded.start, [event.rule.value for event in loaded.opening]

    @property
    def you(self):
        return self.state.sides[Player.YOU]

    @property
    def opponent(self):
        return self.state.sides[Player.OPPONENT]

    @property
    def asked(self):
        return self.state.asked.player, self.state.asked.choice

    def piece(self, name):
        """The permanent of that name, or None."""
        return next((piece for piece in self.state.permanents if piece.name == name), None)

    def might(self, name):
        return might(self.state, self.piece(name))

    def do(self, *names):
        for name in names:
            self.state, events = take(self.state, name)
            self.rules += [event.rule.value for event in events]
        return self

    def resolve(self):
        """Both players pass priority, so the newest item resolves."""
        return self.do("Pass priority", "Pass priority")

    def pass_on(self):
        """Both players pass until something else must be decided."""
        while self.state.asked and self.asked[1] in (Choice.RESPONSE, Choice.FOCUS):
            self.do("Pass Focus" if self.asked[1] is Choice.FOCUS else "Pass priority")
        return self

    def next_phase(self, times=1):
        for _ in range(times):
            self.do(label(self.state, Perform(self.state.turn.player, self.state.turn.phase)))
        return self

    def refuses(self, action):
        """The number of the rule that refuses an action or a named move, or None if it is allowed."""
        if isinstance(action, str):
            action = {label(self.state, move): move for player in Player for move in self._attempts(player)}[
                action
            ]
        refusal = check(self.state, action)
        return refusal and refusal.rule.value

    def _attempts(self, player):
        side, state = self.state.sides[player], self.state
        yield from attempts(state, player)
        yield from (Choose(player, thing.id) for thing in (*state.permanents, *side.hand, *state.chain))
        yield from (Place(player, location) for location in locations(state))


def runes(side):
    return [f"{rune.domain}{' exhausted' * rune.exhausted}" for rune in side.runes]
