"""One card, large: its whole text, how its Might and its cost come about, and what can be done with it."""

import re
from collections.abc import Iterator, Sequence

from runebook_board.buttons import move_button
from runebook_board.card_list import discarded, in_view, pile_entry
from runebook_board.faces import card_face, has_cost, might_now
from runebook_board.host import beyond_means, refusal_of
from runebook_board.markup import Content, Html, tag
from runebook_board.pieces import short_name
from runebook_board.scene import Scene
from runebook_game import (
    KEYWORDS,
    PLAYERS,
    UNSEEN,
    Card,
    GameObject,
    Line,
    Play,
    Player,
    Zone,
    cite,
    cost_account,
    label,
    might_account,
    name_of,
    price,
    printed_text,
    statuses,
    whose,
)

_KEYWORDS = sorted(map(str.title, KEYWORDS), key=len, reverse=True)
_ACTIONS = ("banish", "buff", "channel", "conquer", "counter", "predict", "recall", "stun")
# Each is in the glossary under its own name.
_TERM = rf"\b(?:{'|'.join((*_KEYWORDS, *_ACTIONS, *map(str.title, _ACTIONS)))})\b"


def reading(scene: Scene, key: str) -> Html | None:
    """For the key of a piece, a battlefield or a trash. There is nothing to read of one that has gone."""
    seen, root = scene.seen, scene.links.root
    for player in PLAYERS:
        if key == f"trash:{player}":
            return _sheet(f"{whose(player).capitalize()} trash", _trash(scene, player))
    for index, field in enumerate(seen.battlefields):
        if key == f"battlefield:{index}":
            face = card_face(field.card, 0, root, is_whole=True)
            return _sheet(field.name, face, tag("div", "rb-about", _terms(field.card, [], root)))
    sources = {f"piece:{item.id}": item.source for item in seen.chain}
    piece = ({f"piece:{piece.id}": piece for piece in in_view(seen)} | sources).get(key)
    return _card(scene, piece, is_on_chain=key in sources) if piece else None


def _sheet(name: str, *content: Content) -> Html:
    close = tag("button", "rb-close", "×", type="button", data_command="close", aria_label="Close the card")
    return tag("div", "rb-reading", content, close, role="group", aria_label=name, tabindex=-1)


def _trash(scene: Scene, player: Player) -> Html:
    entries = []
    for zone, pile in discarded(scene.seen, player).items():
        if pile or zone is Zone.TRASH:
            entries.append(
                tag("li", "rb-story-title", f"{whose(player).capitalize()} {zone}{' is empty' * (not pile)}")
            )
        entries += (pile_entry(card, copies) for card, copies in pile.items())
    return tag("ul", "rb-pile", entries)


def _card(scene: Scene, piece: GameObject, *, is_on_chain: bool) -> Html:
    seen, root = scene.seen, scene.links.root
    is_standing = piece.zone is Zone.BOARD and piece in seen.permanents
    marks = statuses(seen, piece)
    about = (
        tag("p", "", " · ".join([*_whereabouts(scene, piece), *marks])),
        _account(scene, "Might", might_account(seen, piece)) if is_standing and piece.is_unit else None,
        _account(scene, "Cost", _cost(scene, piece)) if piece.zone is not Zone.BOARD else None,
        _terms(piece.card, marks, root),
    )
    might = might_now(seen, piece) if is_standing else piece.card.might
    return _sheet(
        piece.name if piece.card != UNSEEN else "A facedown card",
        card_face(piece.card, might, root, is_whole=True),
        tag("div", "rb-about", about),
        None if is_on_chain else tag("div", "rb-uses", _uses(scene, piece)),
    )


def _whereabouts(scene: Scene, piece: GameObject) -> Iterator[str]:
    yield "Theirs" if piece.controller else "Yours"
    if piece.zone in (Zone.BOARD, Zone.LEGEND):
        yield "Exhausted" if piece.exhausted else "Ready"
    if piece.designation:
        yield piece.designation.title()
    if piece.attached_to:
        yield f"Attached to {name_of(scene.seen, piece.attached_to)}"


def _cost(scene: Scene, piece: GameObject) -> Sequence[Line]:
    """Of the card that is being played, or as it would be if it were played now."""
    seen = scene.seen
    if seen.pending and seen.pending.source.id == piece.id:
        return cost_account(seen)
    if plays := [use for use in scene.uses_of(piece) if isinstance(use, Play) and not seen.item(piece.id)]:
        return cost_account(seen, plays[0])
    return [Line("Printed cost", price(piece.card.cost), cite.BASE_COST)] * has_cost(piece.card)


def _account(scene: Scene, name: str, lines: Sequence[Line]) -> Html | None:
    rows = (
        tag("li", "", tag("span", "", line.words, " ", tag("b", "", line.total)), scene.links.to(line.rule))
        for line in lines
    )
    return tag("ol", "rb-account", rows, aria_label=f"How its {name} comes about") if lines else None


def _terms(card: Card, marks: list[str], root: str) -> Html | None:
    """A new player does not know the keywords."""
    found = dict.fromkeys(term.title() for term in re.findall(_TERM, " ".join([printed_text(card), *marks])))
    links = (
        tag("a", "", term, href=f"{root}glossary/#{_slug(term)}", data_term=_slug(term)) for term in found
    )
    return tag("div", "rb-terms", links) if found else None


def _slug(term: str) -> str:
    slug = term.lower().replace(" ", "-")
    # The glossary tells these two keywords from the action and the status of the same name.
    return f"{slug}-keyword" if slug in ("empower", "empowered") else slug


def _uses(scene: Scene, piece: GameObject) -> Iterator[Html]:
    """Each use as a button, or else why it is not allowed."""
    choice = scene.choice_of(piece.id)
    for use in [choice] if choice else scene.uses_of(piece):
        verb = "Choose" if choice else short_name(label(scene.seen, use), use)
        words = " ".join([verb.split()[0], "it", *verb.split()[1:]])
        if refusal := refusal_of(scene.game, use) or beyond_means(scene.game, use):
            why = tag("span", "", tag("b", "", f"You cannot {words.lower()}. "), refusal.text)
            yield tag("p", "rb-why", why, " ", scene.links.to(refusal.rule))
        else:
            yield move_button(use, "rb-button", words)
