"""The sheet of one piece. What is changed most often comes first."""

from runebook_board.faces import has_cost, power_pip
from runebook_board.markup import Content, Html
from runebook_board.sandbox.adding import abilities, equipment_chips
from runebook_board.sandbox.bench import Bench, Sheet, player_of
from runebook_board.sandbox.dials import reading
from runebook_board.sandbox.edits import Edit
from runebook_board.sandbox.places import ABILITY_KEYS, SIDES, SLOTS, Data, is_on_board, last, parent, zone_of
from runebook_board.sandbox.widgets import (
    chip,
    choice,
    flag,
    fold,
    group,
    remark,
    row,
    stepper,
    switch,
    text_field,
)
from runebook_game import KEYWORDS, Card, CardType, Domain, Field, printed_text

_OF_COMBAT = ("assault", "shield", "tank", "backline", "deflect")
# The keywords that carry a cost or a text: how each begins, and its dials.
_WRITTEN_OUT: dict[str, tuple[object, dict[str, str]]] = {
    "empower": ({"energy": 1}, {"energy": "Empower's Energy"}),
    "empowered": ({"might": 1}, {"might": "Might while Empowered"}),
    "level": ({"xp": 3, "might": 1}, {"xp": "Level's XP", "might": "Level's Might"}),
    "repeat": ({"energy": 1}, {"energy": "Repeat's Energy"}),
    "flow": ({"energy": 1}, {"energy": "Flow's Energy"}),
    "show off": ("unit", {}),
}


def piece_sheet(bench: Bench) -> tuple[Content, Content]:
    at = bench.sheet.at
    card, piece, printed = bench.card(at), bench.draft.at(at), bench.draft.printed(at)
    is_standing, is_unit = is_on_board(zone_of(at)) or last(at) == "legend", card.type is CardType.UNIT
    is_open = not card.is_token and card.type is not CardType.LEGEND
    held = abilities(at, printed, card) if is_open and card.type is not CardType.SPELL else None
    # An ability is what a question is about, so a card that has one shows it without scrolling.
    has_ability = any(printed.get(key) for key in (*ABILITY_KEYS, "effect_text"))
    return text_field(at, "name", "Name", card.name) if is_open else card.name, (
        row(
            stepper(at, printed, "might", "Might") if is_unit and is_open else None,
            stepper(at, printed, "bonus", "Might Bonus") if card.attached else None,
            stepper(at, piece, "damage", "Damage") if is_unit and is_standing else None,
        ),
        None if is_open and card.type is not CardType.SPELL else remark(printed_text(card)),
        row(chip(Sheet("spells", at), "Change what it does…")) if card.type is CardType.SPELL else None,
        held if has_ability else None,
        _wearers(bench, at) if card.attached and is_standing and not is_unit else None,
        _keywords(at, printed, card) if is_open else None,
        _equipment(bench, at) if is_unit and is_standing else None,
        _statuses(at, piece, is_unit=is_unit) if is_standing else None,
        None if has_ability else held,
        _this_turn(at, piece) if is_unit and is_standing else None,
        fold("Cost", _cost(at, printed, card)) if has_cost(card) else None,
        _history(at, piece, is_unit=is_unit) if is_on_board(zone_of(at)) else None,
    )


def piece_tools(at: str) -> Content:
    return (
        None if last(at) in SLOTS else chip(Edit("duplicate", at), "Duplicate"),
        chip(Edit("remove", at), "Remove"),
    )


def _simple(kinds: tuple[CardType, ...], *, is_granted: bool = False) -> list[str]:
    """The keywords that are a name, perhaps with a number."""
    names = (
        name
        for name, entry in KEYWORDS.items()
        if entry.form in ("plain", "each", "value")
        and set(kinds) & set(entry.present_on)
        and not (is_granted and entry.is_printed_only)
    )
    return sorted(names, key=lambda name: (_OF_COMBAT.index(name) if name in _OF_COMBAT else 99, name))


def _chips(at: str, holder: Data, key: str, names: list[str], suffix: str = "") -> Content:
    dials = (
        stepper(at, holder, f"{key}:{name}", f"{name.title()} value{suffix}")
        for name in names
        if KEYWORDS[name].form == "value" and reading(holder, f"{key}:{name}")
    )
    return [switch(at, holder, f"{key}:{name}", name.title()) for name in names], list(dials)


def _keywords(at: str, printed: Data, card: Card) -> Content:
    names = _simple(card.types)
    common = {CardType.UNIT: list(_OF_COMBAT), CardType.SPELL: names}.get(card.type, [])
    others = [name for name in names if name not in common]
    held = [keyword.name.title() for keyword in card.keywords if keyword.name not in (*common, "equip")]
    granted = _chips(at, printed, "grants", _simple((CardType.UNIT,), is_granted=True), " of its wearer")
    return (
        group("Keywords", _chips(at, printed, "keywords", common)),
        fold(
            "More keywords" if common else "Keywords",
            row(_chips(at, printed, "keywords", others)),
            _written_out(at, printed, card),
            aside=", ".join(held),
        ),
        fold("Keywords that its wearer gains", row(granted)) if card.attached else None,
    )


def _written_out(at: str, printed: Data, card: Card) -> Html:
    chips, dials = [], list[Content]()
    for name, (first, numbers) in _WRITTEN_OUT.items():
        entry = KEYWORDS[name]
        if not set(card.types) & set(entry.present_on):
            continue
        held = printed.get(entry.key)
        chips.append(
            chip(
                Edit("set", at, entry.key, first if held is None else None),
                name.title(),
                is_on=held is not None,
            )
        )
        if isinstance(held, dict):
            dials += (stepper(at, printed, f"{entry.key}.{key}", words) for key, words in numbers.items())
            if entry.form == "cost":
                dials.append(stepper(at, printed, f"{entry.key}.power:any", f"{name.title()}'s Power"))
    return row(chips, dials)


def _statuses(at: str, piece: Data, *, is_unit: bool) -> Html | None:
    keys = ("exhausted", "buffed", "stunned", "empowered") if is_unit else ("exhausted", "empowered")
    return group("State", (flag(at, piece, key, key.title()) for key in keys), classes="sb-even")


def _equipment(bench: Bench, at: str) -> Html | None:
    worn = (f"{at}.equipped.{index}" for index in range(len(bench.draft.zone(f"{at}.equipped"))))
    return group(
        "Attach Equipment",
        equipment_chips(bench, f"{at}.equipped"),
        chip(Sheet("add", f"{at}.equipped"), "Sample…", label="Sample Equipment"),
        (chip(Sheet("edit", path), f"Edit {bench.card(path).name}…") for path in worn),
    )


def _wearers(bench: Bench, at: str) -> Html | None:
    base = f"{SIDES[player_of(at)]}.base"
    units = (
        chip(Edit("move", at, value=f"{path}.equipped"), unit.name, label=f"Attach to {unit.name}")
        for path, unit in bench.standing()
        if unit.is_unit and f"{path}.equipped" != parent(at)
    )
    is_attached = last(parent(at)) == "equipped"
    return group("Attach to", units, chip(Edit("move", at, value=base), "Detach") if is_attached else None)


def _this_turn(at: str, piece: Data) -> Html:
    names = _simple((CardType.UNIT,), is_granted=True)
    return fold(
        "Given for this turn",
        row(stepper(at, piece, "this_turn.might", "Might this turn")),
        group("Keywords this turn", _chips(at, piece, "this_turn.keywords", names, " this turn")),
    )


def power_dials(at: str, holder: Data, key: str) -> list[Html]:
    return [
        stepper(at, holder, f"{key}:{domain}", f"{domain.title()} Power", (power_pip(domain), domain.title()))
        for domain in Domain
    ]


def _cost(at: str, printed: Data, card: Card) -> Html:
    equip = (
        stepper(at, printed, "equip.energy", "Equip's Energy"),
        stepper(at, printed, "equip.power:any", "Equip's Power"),
    )
    can_equip = card.attached and isinstance(printed.get("equip"), dict)
    return row(
        stepper(at, printed, "energy", "Energy"),
        power_dials(at, printed, "power"),
        equip if can_equip else None,
    )


def _history(at: str, piece: Data, *, is_unit: bool) -> Html:
    owner = Field(piece)["owner"].text(SIDES[player_of(at)]).lower()
    return fold(
        "Owner, and more",
        group("Owner", choice(at, "owner", {"you": "You", "opponent": "Opponent"}, owner)),
        row(
            flag(at, piece, "played_this_turn", "Played this turn"),
            stepper(at, piece, "counters:buff", "Extra buffs") if is_unit else None,
        ),
    )
