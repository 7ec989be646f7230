"""Cards, runes and chain items as things to tap."""

from functools import lru_cache

from runebook_board.buttons import move_button, read_button
from runebook_board.faces import card_face, describe, might_now, rune_face
from runebook_board.marks import fallen
from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import (
    Action,
    ChainItem,
    Choose,
    Exhaust,
    GameObject,
    Id,
    Location,
    Perform,
    Phase,
    Player,
    Recycle,
    Zone,
    count,
    label,
    name_of,
    names_listed,
    statuses,
    whose,
)


def _tappable(scene: Scene, action: Action | None, key: str, name: str, description: str, face: Html) -> Html:
    use = (action, label(scene.seen, action)) if action else None
    return _slot(use, key, name, description, face, is_valid=scene.is_valid(action))


@lru_cache(maxsize=256)
def _slot(
    use: tuple[Action, str] | None, key: str, name: str, description: str, face: Html, *, is_valid: bool
) -> Html:
    """The button lies over the face, so that its name is what it does, not all the card's text."""
    buttons = (
        (
            move_button(use[0], "rb-hit", aria_label=use[1], title=description),
            # The corner with the Might or the cost. A keyboard has R, and is spared a second stop on each card.
            read_button(key, name, "rb-corner", tabindex="-1"),
        )
        if use
        else read_button(key, name, "rb-hit", title=description)
    )
    return tag("span", "rb-slot rb-valid" if is_valid else "rb-slot", face, buttons)


def marks(words: list[str]) -> Html | None:
    chips = (tag("span", "rb-hurt" if word.endswith(" damage") else "", word) for word in words)
    return tag("span", "rb-marks", chips, aria_hidden="true") if words else None


def standing_at(scene: Scene, location: Location, player: Player) -> list[Html]:
    """Attached gear is drawn with its wearer."""
    permanents = scene.seen.sides[player].permanents

    def with_gear(piece: GameObject) -> Html:
        gear = [card(scene, worn) for worn in scene.seen.permanents if worn.attached_to == piece.id]
        return tag("span", "rb-equipped", card(scene, piece), gear) if gear else card(scene, piece)

    here = (piece for piece in permanents if piece.location == location and not piece.attached_to)
    return [*map(with_gear, here), *fallen(scene, location, player)]


def short_name(name: str, use: Action) -> str:
    """The verb, and which ability it is where a card has several."""
    words = name.split()
    return " ".join([words[use.player].title(), *words[-1:] * name.endswith(")")])


def card(scene: Scene, piece: GameObject) -> Html:
    seen, uses = scene.seen, scene.uses_of(piece)
    face, key = card_face(piece.card, might_now(seen, piece), scene.links.root), f"piece:{piece.id}"
    tap = scene.choice_of(piece.id) or next(iter(uses), None)
    others = (
        move_button(use, "rb-other-use", short_name(label(seen, use), use), aria_label=label(seen, use))
        for use in ([] if isinstance(tap, Choose) else uses[1:])
    )
    states = {
        "rb-exhausted": piece.exhausted,
        "rb-in-play": piece.zone in (Zone.BOARD, Zone.LEGEND),
        "rb-theirs": piece.controller,
        "rb-veiled": piece.zone is Zone.FACEDOWN,
        "rb-chosen": piece.id in seen.chosen,
    }
    return tag(
        "span",
        " ".join(["rb-piece rb-card", *(name for name, holds in states.items() if holds)]),
        _tappable(scene, tap, key, f"{whose(piece.controller)} {piece.name}", describe(seen, piece), face),
        marks(statuses(seen, piece) + ["Chosen"] * scene.is_picked(piece.id)),
        others,
        data_key=key,
        data_card=piece.name,
    )


def chain_item(scene: Scene, item: ChainItem) -> Html:
    seen, source = scene.seen, item.source
    aimed = [f"→ {names_listed(name_of(seen, target) for target in item.chosen)}"] if item.chosen else []
    words = [
        *(["Next"] if len(seen.chain) > 1 and item is seen.chain[-1] else []),
        *(["Ability"] if item.ability else []),
        *aimed,
    ]
    face, key = card_face(source.card, source.card.might, scene.links.root), f"piece:{item.id}"
    description = " ".join(
        [
            *(f"{word}." for word in words),
            describe(seen, GameObject(Id(0), source.card, source.owner, source.owner, Zone.CHAIN)),
        ]
    )
    return tag(
        "span",
        f"rb-piece rb-card {'rb-theirs' * item.controller} {'rb-an-ability' * bool(item.ability)}",
        _tappable(
            scene, scene.choice_of(item.id), key, f"{whose(item.controller)} {item.name}", description, face
        ),
        marks(words),
        data_key=key,
        data_card=item.name,
    )


@lru_cache(maxsize=128)
def _idle_rune(piece: GameObject) -> Html:
    state = "exhausted" if piece.exhausted else "ready"
    named = {"role": "img", "aria_label": f"{piece.name}, {state}", "data_key": f"piece:{piece.id}"}
    return tag("span", f"rb-piece rb-rune rb-{state}", rune_face(piece), **named)


def rune(scene: Scene, player: Player, piece: GameObject) -> Html:
    state, key = "exhausted" if piece.exhausted else "ready", f"piece:{piece.id}"
    if not scene.handles_runes(player) or scene.looked_at:
        return _idle_rune(piece)
    exhaust, recycle = Exhaust(player, piece.id), Recycle(player, piece.id)
    return tag(
        "span",
        f"rb-piece rb-rune rb-{state}",
        move_button(
            exhaust, "rb-tap", rune_face(piece), aria_label=label(scene.seen, exhaust), aria_description=state
        ),
        move_button(
            recycle, "rb-other-use", "Recycle", aria_label=label(scene.seen, recycle), aria_description=state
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
    if not scene.handles_runes(player) or scene.looked_at:
        return tag("span", "rb-deck", back, role="img", aria_label=name, data_key=key)
    deck = move_button(Perform(player, Phase.CHANNEL), "rb-tap", back, aria_label=name)
    return tag(
        "span", "rb-deck", deck, tag("span", "rb-caption", "Rune Deck", aria_hidden="true"), data_key=key
    )
