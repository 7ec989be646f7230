"""A game as a board file: a line for each key, and what is inside in YAML's short form."""

import json
import re
from collections.abc import Iterator

from runebook_board.playthrough import Playthrough
from runebook_board.sending.setups import Data, Setup
from runebook_game import samples_used, with_moves

_NEEDS_NO_QUOTES = re.compile(r"[A-Za-z0-9](?:[A-Za-z0-9_ '.-]*[A-Za-z0-9.])?")
# JSON lets these stand in a string. YAML refuses them, or reads them as the end of a line.
_NOT_FOR_YAML = re.compile("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_LINE_LENGTH = 100


def exported(setup: Setup, game: Playthrough) -> Setup:
    """The board as it was set up, and every move. Its `id` belongs to the lesson that it came from."""
    names = [name for move in game.moves for name in move.names]
    board = {key: value for key, value in setup.board.items() if key != "id"}
    return Setup(with_moves(board, names, setup.samples), setup.samples)


def board_file(setup: Setup, todays_samples: Data) -> str:
    used = samples_used(setup.board, setup.samples)
    carried = {name: card for name, card in used.items() if card != todays_samples.get(name)}
    return "".join(f"{line}\n" for line in _lines(setup.board | ({"cards": carried} if carried else {})))


def _lines(mapping: Data, indent: str = "") -> Iterator[str]:
    for key, value in mapping.items():
        if value is None:
            continue
        lead, short = f"{indent}{_inline(key)}:", _inline(value)
        is_short = not value or (indent and len(lead + short) < _LINE_LENGTH)
        if isinstance(value, dict) and not is_short:
            yield from (lead, *_lines(value, f"{indent}  "))
        elif isinstance(value, list) and not is_short:
            yield from (lead, *(f"{indent}  - {_inline(item)}" for item in value))
        else:
            yield f"{lead} {short}"


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{_inline(key)}: {_inline(item)}" for key, item in value.items() if item is not None)
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    if isinstance(value, str) and _NEEDS_NO_QUOTES.fullmatch(value):
        return value
    return _NOT_FOR_YAML.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))
