"""Cards, runes and chain items as things to tap."""

from runebook_board.buttons import move_button
from runebook_board.faces import card_face, describe, is_facedown, marks, might_now, rune_face
from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game.actions import Action, Choose, Exhaust, Perform, Recycle
from runebook_game.labels import label
from runebook_game.phases import Phase
from runebook_game.phrases import count, listed, whose
from runebook_game.pieces import Location, Piece, Player, Rune
from runebook_game.state import ChainItem
from runebook_game.targets import name_of


def _tappable(scene: Scene, action: Action | None, key: str, name: str, description: str, face: Html) -> Html:
    """The button lies over the face, so that its name is what it does, not all the card's text."""
    button = (
        move_button(action, "rb-hit", aria_label=label(scene.seen, action), title=description)
        if action
        else tag(
            "button",
            "rb-hit",
            type="button",
            data_command="read",
            data_move=key,
            aria_label=f"Read {name}",
            title=description,
        )
    )
    return tag("span", "rb-slot rb-valid" if scene.is_valid(action) else "rb-slot", face, button)


def _tags(words: list[str]) -> Html | None:
    return (
        tag("span", "rb-marks", (tag("span", "", word) for word in words), aria_hidden="true")
        if words
        else None
    )


def standing_at(scene: Scene, location: Location, player: Player) -> list[Html]:
    """Attached gear is drawn with its wearer."""
    permanents = scene.seen.sides[player].permanents

    def with_gear(piece: Piece) -> Html:
        gear = [card(scene, worn) for worn in scene.seen.permanents if worn.attached_to == piece.id]
        return tag("span", "rb-equipped", card(scene, piece), gear) if gear else card(scene, piece)

    return [
        with_gear(piece) for piece in permanents if piece.battlefield == location and not piece.attached_to
    ]


def card(scene: Scene, piece: Piece) -> Html:
    seen, uses = scene.seen, scene.uses_of(piece)
    face, key = card_face(piece.card, might_now(seen, piece)), f"piece:{piece.id}"
    tap = scene.choice_of(piece.id) or next(iter(uses), None)
    others = (
        move_button(
            use, "rb-recycle", label(seen, use).split()[use.player].title(), aria_label=label(seen, use)
        )
        for use in ([] if isinstance(tap, Choose) else uses[1:])
    )
    states = {
        "rb-exhausted": piece.exhausted,
        "rb-theirs": piece.owner,
        "rb-veiled": is_facedown(seen, piece),
        "rb-chosen": piece.id in seen.chosen,
    }
    return tag(
        "span",
        " ".join(["rb-piece rb-card", *(name for name, holds in states.items() if holds)]),
        _tappable(scene, tap, key, f"{whose(piece.owner)} {piece.name}", describe(seen, piece), face),
        _tags(marks(seen, piece)),
        others,
        data_key=key,
        data_card=piece.name,
    )


def chain_item(scene: Scene, item: ChainItem) -> Html:
    seen, source = scene.seen, item.source
    aimed = [f"→ {listed(name_of(seen, target) for target in item.targets)}"] if item.targets else []
    words = [
        *(["Next"] if len(seen.chain) > 1 and item is seen.chain[-1] else []),
        *(["Ability"] if item.ability else []),
        *aimed,
    ]
    face, key = card_face(source.card, source.card.might), f"piece:{item.id}"
    description = " ".join(
        [*(f"{word}." for word in words), describe(seen, Piece(0, source.card, source.owner))]
    )
    return tag(
        "span",
        f"rb-piece rb-card {'rb-theirs' * item.controller}",
        _tappable(
            scene, scene.choice_of(item.id), key, f"{whose(item.controller)} {item.name}", description, face
        ),
        _tags(words),
        data_key=key,
        data_card=item.name,
    )


def rune(scene: Scene, player: Player, piece: Rune) -> Html:
    state, key = "exhausted" if piece.exhausted else "ready", f"piece:{piece.id}"
    if not scene.handles_runes(player):
        return tag(
            "span",
            f"rb-piece rb-rune rb-{state}",
            rune_face(piece),
            role="img",
            aria_label=f"{piece.name}, {state}",
            data_key=key,
        )
    exhaust, recycle = Exhaust(player, piece.id), Recycle(player, piece.id)
    return tag(
        "span",
        f"rb-piece rb-rune rb-{state}",
        move_button(
            exhaust, "rb-tap", rune_face(piece), aria_label=label(scene.seen, exhaust), aria_description=state
        ),
        move_button(
            recycle, "rb-recycle", "Recycle", aria_label=label(scene.seen, recycle), aria_description=state
        ),
        data_key=key,
    )


def rune_deck(scene: Scene, player: Player) -> Html:
    size = len(scene.seen.sides[player].rune_deck)
    back, key = (
        tag("span", f"rb-back {'' if size else 'rb-empty'}", str(size)),
        "their-deck" if player else "deck",
    )
    name = f"{'Their Rune' if player else 'Rune'} Deck, {count(size, 'rune')}"
    if not scene.handles_runes(player):
        return tag("span", "rb-deck", back, role="img", aria_label=name, data_key=key)
    deck = move_button(Perform(player, Phase.CHANNEL), "rb-tap", back, aria_label=name)
    return tag(
        "span", "rb-deck", deck, tag("span", "rb-caption", "Rune Deck", aria_hidden="true"), data_key=key
    )
