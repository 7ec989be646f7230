"""Cards in full. Their faces are small on a phone, and a new player does not know their keywords."""

import re
from collections.abc import Iterator
from functools import lru_cache

from runebook_board.faces import describe
from runebook_board.markup import Html, join, tag
from runebook_board.scene import Scene
from runebook_game import (
    KEYWORDS,
    PLAYERS,
    CardType,
    GameObject,
    Player,
    State,
    Zone,
    label,
    printed_text,
    whose,
    write_action,
)

_KEYWORDS = sorted(map(str.title, KEYWORDS), key=len, reverse=True)
_ACTIONS = ("banish", "buff", "channel", "conquer", "counter", "predict", "recall", "stun")
# Each is in the glossary under its own name.
_TERM = re.compile(rf"\b({'|'.join((*_KEYWORDS, *_ACTIONS, *map(str.title, _ACTIONS)))})\b")


def in_view(seen: State) -> Iterator[GameObject]:
    yield from (piece for side in seen.sides for piece in (*side.at_hand, *side.in_play))
    yield from (card for side in seen.sides for card in side.facedown)
    yield from (card for side in seen.sides for card in side.deck if card.shown_to)
    yield from (item.source for item in seen.chain)


def _slug(term: str) -> str:
    slug = term.lower().replace(" ", "-")
    # The glossary tells these two keywords from the action and the status of the same name.
    return f"{slug}-keyword" if slug in ("empower", "empowered") else slug


@lru_cache(maxsize=512)
def with_terms(text: str, root: str) -> Html:
    return join(
        tag("a", "", part, href=f"{root}glossary/#{_slug(part)}", data_term=_slug(part))
        if index % 2
        else part
        for index, part in enumerate(_TERM.split(text))
    )


def card_list(scene: Scene) -> Html | None:
    seen, root = scene.seen, scene.links.root
    first = (piece for side in scene.first.sides for piece in (*side.at_hand, *side.in_play))
    if not seen.battlefields and not any(printed_text(piece.card) for piece in first):
        return None
    shown = {
        (piece.card, piece.controller, describe(seen, piece), piece.zone): piece
        for piece in in_view(seen)
        if piece.card.type is not CardType.FILLER
    }
    entries = [
        tag(
            "li",
            "",
            tag("b", "", f"{piece.name}{'' if piece.controller is Player.YOU else ' (theirs)'}. "),
            with_terms(description, root),
            _why_buttons(scene, piece),
        )
        for (_, _, description, _), piece in shown.items()
    ]
    trashes = (
        _pile(seen, player, zone, root) for zone in (Zone.TRASH, Zone.BANISHMENT) for player in PLAYERS
    )
    summary = tag("summary", "", "Read the cards")
    return tag("details", "rb-card-list", summary, tag("ul", "", entries, trashes), data_key="card-list")


def _why_buttons(scene: Scene, piece: GameObject) -> Iterator[Html]:
    for use in [] if scene.seen.item(piece.id) else scene.uses_of(piece):
        if use not in scene.playable:
            words = f"Why can't I {label(scene.seen, use).split()[use.player].lower()} it?"
            yield tag(
                "button", "rb-why", words, type="button", data_command="why", data_move=write_action(use)
            )


def _pile(seen: State, player: Player, zone: Zone, root: str) -> Iterator[Html]:
    pile = [thing.card for thing in seen.sides[player].holding(zone)]
    for card in dict.fromkeys(reversed(pile)):
        copies = f"{pile.count(card)} " * (pile.count(card) > 1)
        name = tag("b", "", f"{card.name} ({copies}in {whose(player)} {zone}). ")
        yield tag("li", "", name, with_terms(printed_text(card), root))
