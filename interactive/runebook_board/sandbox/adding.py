"""The sheets that offer something to add: a card, a battlefield, a spell or an ability."""

from dataclasses import replace

from runebook_board.faces import facts_of, picture
from runebook_board.markup import Content, Html, tag
from runebook_board.sandbox import ready_made
from runebook_board.sandbox.bench import Bench, Sheet
from runebook_board.sandbox.edits import Edit
from runebook_board.sandbox.places import (
    ABILITY_KEYS,
    Data,
    is_battlefield,
    is_on_board,
    last,
    types_in,
)
from runebook_board.sandbox.widgets import button, chip, group, remark, row, stepper
from runebook_game import FILLER, TOKENS, Card, CardType, Field, printed_text, read_card

_MIGHTS = range(1, 7)
_BONUSES = range(5)
_AMOUNTS = range(1, 7)
_TIMINGS = {"": "Neither", "action": "Action", "reaction": "Reaction"}


def card_sheet(bench: Bench) -> tuple[Content, Content]:
    zone = bench.sheet.at
    cards = [card for card in _known(bench) if _fits(card, zone)]
    entries = [(Edit("add", zone, value=card.name), card) for card in cards]
    return f"Add to {bench.zone_name(zone)}", (
        _plain_cards(bench, zone),
        filler_dial(bench, zone),
        _card_list(bench, entries),
    )


def filler_dial(bench: Bench, zone: str) -> Html | None:
    if last(zone) != "deck":
        return None
    held = {"deck": bench.draft.zone(zone)}
    return stepper(zone.removesuffix(".deck"), held, f"deck:{FILLER.name}", "Filler cards at the bottom")


def _known(bench: Bench) -> list[Card]:
    """The tokens, and then the samples that are cards and not decks."""
    samples = bench.draft.samples
    names = [*TOKENS, *sorted(name for name, sample in samples.items() if Field(sample)["type"])]
    return [read_card(Field(name), samples, CardType.UNIT, *CardType) for name in dict.fromkeys(names)]


def _fits(card: Card, zone: str) -> bool:
    keywords = [keyword.name for keyword in card.keywords]
    if not set(card.types) & set(types_in(zone)) or (card.is_token and not is_on_board(zone)):
        return False
    if last(zone) == "equipped":
        return card.attached is not None and CardType.UNIT not in card.types
    if last(zone) == "hidden":
        return "hidden" in keywords
    return not zone.startswith("battlefields") or card.type is CardType.UNIT or "deploy" in keywords


def _plain(bench: Bench, zone: str, noun: str, kind: CardType, **more: object) -> Data:
    """With the keyword that its place calls for."""
    is_deployed = kind is CardType.GEAR and last(zone) in ("you", "opponent")
    needed = ["hidden"] * (last(zone) == "hidden") + ["deploy"] * is_deployed
    card: Data = {"name": bench.unused_name(noun), "type": kind.value, **more}
    return card | ({"keywords": [*card.get("keywords", ()), *needed]} if needed else {})


def equipment_chips(bench: Bench, zone: str) -> list[Html]:
    sword = _plain(bench, zone, "Sword", CardType.GEAR, equip={"energy": 1})
    return [
        chip(Edit("add", zone, value=sword | {"bonus": bonus}), f"+{bonus}", label=f"+{bonus} Equipment")
        for bonus in _BONUSES
    ]


def _plain_cards(bench: Bench, zone: str) -> Content:
    kinds = types_in(zone)
    if last(zone) == "equipped":
        return group("Plain Equipment, with this Might Bonus", equipment_chips(bench, zone))
    if CardType.UNIT not in kinds:
        return None
    unit, gear = _plain(bench, zone, "Unit", CardType.UNIT), _plain(bench, zone, "Gear", CardType.GEAR)
    sword = _plain(bench, zone, "Sword", CardType.GEAR, equip={"energy": 1}, bonus=1)
    units = (
        chip(Edit("add", zone, value=unit | {"might": might}), str(might), label=f"{might} Might unit")
        for might in _MIGHTS
    )
    others = (
        chip(Sheet("spells", zone), "A spell…") if CardType.SPELL in kinds else None,
        chip(Edit("add", zone, value=gear), "A gear") if CardType.GEAR in kinds else None,
        chip(Edit("add", zone, value=sword), "An Equipment")
        if CardType.GEAR in kinds and last(zone) not in ("you", "opponent")
        else None,
    )
    return group("A plain unit, with this Might", units, classes="sb-even"), row(others)


def _card_list(bench: Bench, entries: list[tuple[Edit, Card]]) -> Html:
    search = tag("input", "sb-search", type="search", placeholder="Search", aria_label="Search the cards")
    return tag(
        "div",
        "sb-group",
        tag("span", "sb-label", "Invented cards" + " and tokens" * any(card.is_token for _, card in entries)),
        search,
        tag("div", "sb-list", (_entry(bench, edit, card) for edit, card in entries)),
        tag("span", "sb-remark sb-no-match", "No card here has those words."),
    )


def _entry(bench: Bench, edit: Edit, card: Card) -> Html:
    words = tag("b", "", card.name), " ", tag("small", "", facts_of(card)), " ", remark(printed_text(card))
    art = tag("span", f"sb-art rb-{card.domain or 'plain'}", picture(card, bench.root))
    return button(edit, "sb-entry", art, tag("span", "", words))


def battlefield_sheet(bench: Bench) -> tuple[Content, Content]:
    """Adds one, or makes the one that is there another."""
    at = bench.sheet.at
    cards = (card for card in _known(bench) if card.type is CardType.BATTLEFIELD)
    if is_battlefield(at):
        entries = [(Edit("rewrite", at, value={"name": card.name}), card) for card in cards]
        return "Choose a battlefield", _card_list(bench, entries)
    names = [field.name for field in bench.state.battlefields]
    plain = next(name for name in ("Old Bridge", "Watchtower", "Crossroads") if name not in names)
    return "Add a battlefield", (
        group("With no ability yet", chip(Edit("add", at, value={"name": plain}), "A plain battlefield")),
        _card_list(bench, [(Edit("add", at, value={"name": card.name}), card) for card in cards]),
    )


def _amounts(sheet: Sheet) -> Html | None:
    chips = (chip(replace(sheet, amount=each), str(each), is_on=each == sheet.amount) for each in _AMOUNTS)
    return group("Amount", chips, classes="sb-even")


def spell_sheet(bench: Bench) -> tuple[Content, Content]:
    """Adds one, or gives the one that is there another text."""
    sheet = bench.sheet
    is_new = not bench.holds(sheet.at)
    timings = (
        chip(replace(sheet, timing=key), name, is_on=key == sheet.timing) for key, name in _TIMINGS.items()
    )
    timing = {"keywords": [sheet.timing]} if sheet.timing else {}
    blank = _plain(bench, sheet.at, "Spell", CardType.SPELL, **timing)
    entries = (
        button(
            Edit("add", sheet.at, value=blank | script)
            if is_new
            else Edit("rewrite", sheet.at, value=script),
            "sb-entry",
            text_of(CardType.SPELL, script),
        )
        for script in ready_made.spells(sheet.amount)
    )
    return "Choose a spell", (
        _amounts(sheet),
        group("Timing", timings) if is_new else None,
        group("What it does", tag("div", "sb-list", entries)),
    )


def text_of(kind: CardType, text: Data) -> str:
    return printed_text(read_card(Field({"name": "", **text}), {}, kind))


def ability_sheet(bench: Bench) -> tuple[Content, Content]:
    """Equipment gives its abilities to its wearer, so it is offered a unit's."""
    at = bench.sheet.at
    card = bench.state.battlefields[int(last(at))].card if is_battlefield(at) else bench.card(at)
    kind, within = (CardType.UNIT, "effect_text.") if card.attached else (card.type, "")

    def entry(key: str, ability: Data) -> Html:
        return button(Edit("give", at, within + key, ability), "sb-entry", text_of(kind, {key: [ability]}))

    offered = ready_made.abilities_for(kind, bench.sheet.amount)
    return f"An ability for {'the wearer of ' * bool(within)}{card.name}", (
        _amounts(bench.sheet),
        (
            group(name, tag("div", "sb-list", (entry(*each) for each in some)))
            for name, some in offered.items()
        ),
    )


def abilities(at: str, printed: Data, card: Card) -> Html | None:
    """Those that a card has, each with a way to take it away, and a way to add one."""
    held = [(key, card.type, printed.get(key)) for key in ABILITY_KEYS]
    given = printed.get("effect_text") or {}
    held += [(f"effect_text.{key}", CardType.UNIT, given.get(key)) for key in ABILITY_KEYS]

    def line(key: str, index: int, text: str) -> Html:
        remove = button(Edit("take away", at, key, index), "sb-cross", "×", aria_label=f"Remove: {text}")
        return tag("span", "sb-ability", tag("span", "", text), remove)

    lines = [
        line(key, index, text_of(kind, {last(key): [ability]}))
        for key, kind, some in held
        for index, ability in enumerate(some or ())
    ]
    name = "Abilities that its wearer gains" if card.attached else "Abilities"
    return group(name, lines, chip(Sheet("abilities", at), "Add an ability…"))
