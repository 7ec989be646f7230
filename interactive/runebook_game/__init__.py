"""The rules core. These are its public names: nothing outside the package imports deeper.

It uses the standard library alone, so that it runs unchanged in the browser.
"""

from runebook_game.ai.autopay import least_cost, next_payment
from runebook_game.ai.bot import Advice, advise
from runebook_game.ai.pruning import distinct_options
from runebook_game.ai.solver import DEFAULT_BUDGET, Impossible, OutOfBudget, Solved, Solver, Verdict, solve
from runebook_game.engine.stepping import candidates, check, decision, legal, step
from runebook_game.engine.views import View, view
from runebook_game.exercises.duel import RUNES_A_PLAYER
from runebook_game.exercises.goals import Goal
from runebook_game.frozen import Id
from runebook_game.language import cite
from runebook_game.language.abilities import Keyword
from runebook_game.language.acts import Act
from runebook_game.language.cards import FILLER, UNSEEN, Card
from runebook_game.language.cite import EDITION, RuleNumber
from runebook_game.language.english import amount, count, does, listed, names_listed, price, quoted, whose
from runebook_game.language.resources import NOTHING, Domain, Resources, match_power, shortfall
from runebook_game.language.terms import PLAYERS, CardType, Designation, Phase, Player, Zone
from runebook_game.model.actions import (
    Action,
    Activate,
    Answer,
    Choose,
    ChooseLocation,
    ChooseOption,
    Decline,
    Exhaust,
    Hide,
    Move,
    Pass,
    Pay,
    Perform,
    Play,
    Recycle,
)
from runebook_game.model.chain_items import ChainItem
from runebook_game.model.decisions import WITH_PRIORITY, Choice, Decision
from runebook_game.model.events import Event, IllegalAction, Refusal, Spot
from runebook_game.model.objects import GameObject, Location
from runebook_game.model.state import Showdown, State, Turn
from runebook_game.model.zones import Battlefield, Side
from runebook_game.notation.boards import (
    DEFAULT_TURN,
    MOST_BATTLEFIELDS,
    Board,
    Mode,
    lay_out,
    read_board,
    written_out,
)
from runebook_game.notation.buttons import read_action, write_action
from runebook_game.notation.cards import Samples, read_card
from runebook_game.notation.fields import Field, NotationError
from runebook_game.notation.format_1 import from_format_1, is_format_1
from runebook_game.notation.positions import FILLER_DECK_SIZE, STATUSES
from runebook_game.notation.saved_games import (
    CannotReplay,
    SavedMove,
    position_check,
    read_move,
    saved_action,
)
from runebook_game.notation.tokens import TOKENS
from runebook_game.notation.writing import samples_used, with_moves, write_game, write_position
from runebook_game.rules.actions.hide import can_be_hidden
from runebook_game.rules.actions.pay import due
from runebook_game.rules.citations import RULES
from runebook_game.rules.combat import summed_might
from runebook_game.rules.forecast import might_after_move
from runebook_game.rules.keywords.table import KEYWORDS
from runebook_game.rules.layers import might, traits
from runebook_game.rules.movement import locations
from runebook_game.rules.playing.beginning import activated_abilities, playable, usable, ways_to_play
from runebook_game.rules.runes import add_ability, means
from runebook_game.rules.winning import victory_score
from runebook_game.text.accounts import (
    Line,
    chosen_so_far,
    cost_account,
    might_account,
    standing_effects,
    statuses,
)
from runebook_game.text.card_text import keyword_text, printed_text
from runebook_game.text.labels import UnknownMove, label, move_name, name_of, named_action, take
from runebook_game.text.narration import narrate
from runebook_game.text.prompts import prompt

__all__ = [  # noqa: RUF022
    # Playing a game
    "decision", "legal", "check", "step", "view", "View", "candidates", "State", "Turn", "Showdown", "Side",
    "Battlefield", "GameObject", "ChainItem", "Location", "Id", "Decision", "Choice", "WITH_PRIORITY",
    "Event", "Act", "Spot", "Refusal", "IllegalAction",
    # Actions
    "Action", "Activate", "Answer", "Choose", "ChooseLocation", "ChooseOption", "Decline", "Exhaust", "Hide",
    "Move", "Pass", "Pay", "Perform", "Play", "Recycle",
    # The rulebook's terms
    "Card", "CardType", "Designation", "Domain", "Keyword", "Phase", "Player", "PLAYERS", "Resources",
    "NOTHING", "UNSEEN", "Zone", "cite", "RuleNumber", "EDITION", "RULES", "KEYWORDS",
    # What follows from a position
    "traits", "might", "summed_might", "victory_score", "locations", "playable", "usable", "ways_to_play",
    "activated_abilities", "add_ability", "can_be_hidden", "due", "means", "least_cost", "next_payment",
    "shortfall", "match_power", "distinct_options", "chosen_so_far", "might_after_move",
    # Words
    "narrate", "label", "move_name", "name_of", "named_action", "take", "UnknownMove", "prompt",
    "printed_text", "keyword_text", "statuses", "standing_effects", "might_account", "cost_account", "Line",
    "amount", "count", "does", "listed", "names_listed", "quoted", "price", "whose",
    # Boards and saved games
    "Board", "Mode", "Goal", "Field", "NotationError", "Samples", "read_board", "read_card", "write_position",
    "write_game", "samples_used", "read_action", "write_action", "SavedMove", "read_move", "saved_action",
    "position_check", "CannotReplay", "is_format_1", "from_format_1", "TOKENS", "with_moves",
    # Setting a position up
    "lay_out", "written_out", "STATUSES", "FILLER", "FILLER_DECK_SIZE", "DEFAULT_TURN", "MOST_BATTLEFIELDS",
    "RUNES_A_PLAYER",
    # The solver and the bot
    "solve", "Solver", "Solved", "Impossible", "OutOfBudget", "Verdict", "DEFAULT_BUDGET", "advise", "Advice",
]  # fmt: skip
