"""Each zone of the table, with the pieces in it."""

from runebook_board import pieces
from runebook_board.buttons import read_button
from runebook_board.faces import energy_pip, picture, power_pip
from runebook_board.markup import Content, Html, join, tag
from runebook_board.odds import odds_at
from runebook_board.paying import payer
from runebook_board.scene import Scene
from runebook_game import (
    ChooseLocation,
    GameObject,
    Location,
    Player,
    amount,
    count,
    due,
    match_power,
    price,
    printed_text,
    summed_might,
    whose,
    write_action,
)


def zone(key: str, name: str, *content: Content, classes: str = "", head: Content = None) -> Html:
    """`head` stands in place of the written name."""
    return tag(
        "div",
        f"rb-zone rb-zone-{key.partition(':')[0]} {classes}",
        head or _label(name),
        tag("div", "rb-pieces", content),
        role="group",
        aria_label=name,
        data_key=f"zone:{key}",
    )


def _label(words: str) -> Html:
    return tag("span", "rb-zone-name", words, aria_hidden="true")


def _landing(scene: Scene, location: Location, player: Player | None = None) -> Html | None:
    """The whole of a place takes a pointer when it can be chosen. Its button proper is in the console."""
    asked = scene.seen.asked
    if not asked or location not in scene.places or player not in (None, asked.player):
        return None
    move = write_action(ChooseLocation(asked.player, location))
    return tag("span", "rb-landing", data_command="move", data_move=move)


def hand(scene: Scene, player: Player) -> Html:
    cards = (pieces.card(scene, piece) for piece in scene.seen.sides[player].hand)
    return zone(f"hand:{player}", "Their hand" if player else "Hand", cards)


def chain(scene: Scene) -> Html:
    return zone("chain", "Chain", (pieces.chain_item(scene, item) for item in scene.seen.chain))


def base(scene: Scene, player: Player) -> Html:
    standing, name = pieces.standing_at(scene, None, player), "Their base" if player else "Base"
    return zone(f"base:{player}", name, standing, head=(_landing(scene, None, player), _label(name)))


def legend(scene: Scene, player: Player) -> Html | None:
    piece = scene.seen.sides[player].legend
    return _leader(scene, player, "Legend", piece) if piece else None


def champion(scene: Scene, player: Player) -> Html | None:
    """A whole game needs the room once the Champion has left."""
    piece = scene.seen.sides[player].champion
    if not piece and (scene.is_large or not scene.first.sides[player].champion):
        return None
    return _leader(scene, player, "Champion", piece)


def _leader(scene: Scene, player: Player, name: str, piece: GameObject | None) -> Html:
    card = pieces.card(scene, piece) if piece else None
    full_name = f"{'Their' if player else 'Your'} {name} Zone"
    return zone(f"{name.lower()}:{player}", full_name, card, head=_label(name))


def runes(scene: Scene, player: Player) -> Html:
    held, name = scene.seen.sides[player].runes, "Their runes" if player else "Your runes"
    is_small, is_paying = not scene.handles_runes(player), payer(scene.seen) is player
    ready = f"{name}: {sum(not rune.exhausted for rune in held)} of {len(held)} ready"
    return zone(
        f"runes:{player}",
        name,
        (pieces.rune(scene, player, rune) for rune in held),
        pieces.rune_deck(scene, player),
        classes="rb-small" if is_small else "rb-paying" * is_paying,
        head=_label(ready) if is_small and held else None,
    )


def piles(scene: Scene, player: Player) -> Html | None:
    """How many cards a player has off the table, and their XP. A trash can be read."""
    side = scene.seen.sides[player]
    counts = [
        _count(len(side.hand), "Hand") if not scene.controls(player) else None,
        _count(len(side.deck), "Deck") if scene.is_large else None,
        _count(side.xp, "XP") if scene.ever(lambda state: state.sides[player].xp) else None,
    ]
    if side.trash or side.banishment or scene.is_large:
        name = f"{whose(player)} trash, {count(len(side.trash), 'card')}"
        counts.append(read_button(f"trash:{player}", name, "rb-trash", _count(len(side.trash), "Trash")))
    return tag("div", "rb-piles", counts, data_key=f"piles:{player}") if any(counts) else None


def _count(number: int, name: str) -> Html:
    return tag("span", "rb-count", name, " ", tag("b", "", str(number)))


def pool(scene: Scene, player: Player) -> Html:
    held = scene.seen.sides[player].pool
    energy = (energy_pip("rb-token", key=f"{player}:energy:{index}") for index in range(held.energy))
    power = (
        power_pip(d, "rb-token", f"{player}:{d}:{held.power[:i].count(d)}") for i, d in enumerate(held.power)
    )
    pips = join([energy, power]) or tag("span", "rb-none", "empty")
    return zone(
        f"pool:{player}",
        "Their pool" if player else "Rune Pool",
        tag("span", "rb-pips", pips, role="img", aria_label=amount(held)),
    )


def cost(scene: Scene) -> Html:
    seen = scene.seen
    if (paying := payer(seen)) is None:
        return zone(
            "cost", "Cost", tag("span", "rb-none", "after the choices" if seen.pending else "nothing to pay")
        )
    owed, held = due(seen).cost, seen.sides[paying].pool
    covering = zip(owed.power, match_power(owed.power, held.power), strict=True)
    slots = (
        (energy_pip("" if index < held.energy else "rb-unpaid") for index in range(owed.energy)),
        (power_pip(cover or symbol, "" if cover else "rb-unpaid") for symbol, cover in covering),
    )
    return zone("cost", "Cost", tag("span", "rb-pips rb-due", slots, role="img", aria_label=price(owed)))


def battlefield(scene: Scene, index: int) -> Html:
    seen = scene.seen
    field = seen.battlefields[index]
    holder = {Player.YOU: "yours", Player.OPPONENT: "theirs", None: "uncontrolled"}[field.controller]
    status = [
        holder,
        *["contested"] * (field.contested_by is not None),
        *["scored"] * (seen.turn.player in field.scored_by),
    ]
    theirs, yours = (_army(scene, index, player) for player in (Player.OPPONENT, Player.YOU))
    ability = printed_text(field.card)
    is_fought_over = bool(seen.showdown and seen.showdown.battlefield == index)
    title = (
        picture(field.card, scene.links.root),
        tag("b", "", field.name),
        " ",
        tag("span", "rb-status", " · ".join(status)),
    )
    # While it can be chosen, all of it is the place to go to.
    landing = _landing(scene, index)
    head = (
        landing,
        read_button(f"battlefield:{index}", f"{field.name}, {', '.join(status)}", "rb-field", title)
        if ability and not landing
        else tag("span", "rb-field", title),
        tag("span", "rb-ability", ability) if ability else None,
        odds_at(scene, index),
    )
    return zone(
        f"battlefield:{index}",
        field.name,
        theirs,
        tag("span", "rb-front-line") if theirs and yours else None,
        yours,
        classes=f"rb-{holder}-field {'rb-fought-over' * is_fought_over}",
        head=head,
    )


def _army(scene: Scene, index: int, player: Player) -> list[Html]:
    seen = scene.seen
    cards = pieces.standing_at(scene, index, player)
    if (facedown := seen.facedown_at(index)) and facedown.controller is player:
        cards.append(pieces.card(scene, facedown))
    units = seen.units_at(index, player)
    if not (role := next((unit.designation for unit in units if unit.designation), None)):
        return cards
    return [tag("span", "rb-role", f"{role.title()} · deals {summed_might(seen, units)}"), *cards]
