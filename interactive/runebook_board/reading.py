"""Cards in full. Their faces are small on a phone, and a new player does not know their keywords."""

import re
from collections.abc import Iterator
from functools import lru_cache

from runebook_board.buttons import write_move
from runebook_board.faces import describe
from runebook_board.markup import Html, join, tag
from runebook_board.scene import Scene
from runebook_game.abilities import Keyword
from runebook_game.cards import CardType
from runebook_game.labels import label
from runebook_game.phrases import whose
from runebook_game.pieces import PLAYERS, Piece, Player
from runebook_game.printing import printed_text
from runebook_game.state import State

_KEYWORDS = (*map(str.title, Keyword), "Deathknell", "Equip", "Legion", "Repeat")
_ACTIONS = ("banish", "buff", "channel", "conquer", "counter", "predict", "recall", "stun")
# Each is in the glossary under its own name.
_TERM = re.compile(rf"\b({'|'.join((*_KEYWORDS, *_ACTIONS, *map(str.title, _ACTIONS)))})\b")


def in_view(seen: State) -> Iterator[Piece]:
    yield from (piece for side in seen.sides for piece in (*side.at_hand, *side.in_play))
    yield from (battlefield.facedown for battlefield in seen.battlefields if battlefield.facedown)
    yield from (item.source for item in seen.chain)


@lru_cache(maxsize=512)
def with_terms(text: str, root: str) -> Html:
    return join(
        tag("a", "", part, href=f"{root}glossary/#{part.lower()}", data_term=part.lower())
        if index % 2
        else part
        for index, part in enumerate(_TERM.split(text))
    )


def card_list(scene: Scene, root: str) -> Html | None:
    seen = scene.seen
    first = (piece for side in scene.first.sides for piece in (*side.at_hand, *side.in_play))
    if not seen.battlefields and not any(printed_text(piece.card) for piece in first):
        return None
    shown = {
        (piece.card, piece.owner, describe(seen, piece), bool(seen.piece(piece.id))): piece
        for piece in in_view(seen)
        if piece.card.type is not CardType.FILLER
    }
    entries = [
        tag(
            "li",
            "",
            tag("b", "", f"{piece.name}{'' if piece.owner is Player.YOU else ' (theirs)'}. "),
            with_terms(description, root),
            _why_buttons(scene, piece),
        )
        for (_, _, description, _), piece in shown.items()
    ]
    trashes = (_trash(seen, player, root) for player in PLAYERS)
    summary = tag("summary", "", "Read the cards")
    return tag("details", "rb-card-list", summary, tag("ul", "", entries, trashes), data_key="card-list")


def _why_buttons(scene: Scene, piece: Piece) -> Iterator[Html]:
    for use in [] if scene.seen.item(piece.id) else scene.uses_of(piece):
        if use not in scene.playable:
            words = f"Why can't I {label(scene.seen, use).split()[use.player].lower()} it?"
            yield tag("button", "rb-why", words, type="button", data_command="why", data_move=write_move(use))


def _trash(seen: State, player: Player, root: str) -> Iterator[Html]:
    trash = seen.sides[player].trash
    for card in dict.fromkeys(reversed(trash)):
        copies = f"{trash.count(card)} " * (trash.count(card) > 1)
        name = tag("b", "", f"{card.name} ({copies}in {whose(player)} trash). ")
        yield tag("li", "", name, with_terms(printed_text(card), root))
