"""The sheet that is open in Set up, and those for a battlefield, a player and the turn."""

from collections.abc import Callable

from runebook_board.faces import power_pip
from runebook_board.markup import Content, Html, tag
from runebook_board.sandbox import adding
from runebook_board.sandbox.bench import Bench, Sheet, player_of
from runebook_board.sandbox.edits import Edit
from runebook_board.sandbox.layout import tile
from runebook_board.sandbox.piece_sheet import piece_sheet, piece_tools, power_dials
from runebook_board.sandbox.places import SIDES, is_battlefield, last
from runebook_board.sandbox.widgets import button, chip, choice, group, row, stepper, switch, text_field
from runebook_game import CardType, Domain, Phase

_PLAYERS = {"you": "You", "opponent": "Opponent"}


def open_sheet(bench: Bench, refusal: str) -> Html:
    sheet = bench.sheet
    title, body = _SHEETS[sheet.kind](bench)
    is_choosing_for = sheet.kind in ("abilities", "spells", "fields") or last(sheet.at) == "equipped"
    owner = sheet.at.removesuffix(".equipped")
    has_owner = is_choosing_for and (is_battlefield(owner) or bench.holds(owner))
    leave = (
        button(Sheet("edit", owner), "rb-button sb-leave", "Back")
        if has_owner
        else button(Sheet(), "rb-button sb-leave", "Done")
    )
    return tag(
        "div",
        "sb-sheet",
        tag("div", "sb-head", tag("span", "sb-title", title), leave),
        tag("p", "sb-refusal", refusal, role="alert") if refusal else None,
        tag("div", "sb-body", body),
        role="group",
        aria_label=title if type(title) is str else "The selected piece",
        tabindex="-1",
        data_key=f"sheet:{sheet.kind}:{sheet.at}",
    )


def _edit(bench: Bench) -> tuple[Content, Content]:
    if is_battlefield(bench.sheet.at):
        return _battlefield(bench)
    title, body = piece_sheet(bench)
    return (title, piece_tools(bench.sheet.at)), body


def _add(bench: Bench) -> tuple[Content, Content]:
    return adding.battlefield_sheet(bench) if bench.sheet.at == "battlefields" else adding.card_sheet(bench)


def _battlefield(bench: Bench) -> tuple[Content, Content]:
    at = bench.sheet.at
    field, written = bench.state.battlefields[int(last(at))], bench.draft.printed(at)
    controller = "none" if field.controller is None else SIDES[field.controller]
    return (text_field(at, "name", "Name", field.name), chip(Edit("remove", at), "Remove")), (
        group("Controlled by", choice(at, "controller", {**_PLAYERS, "none": "Nobody"}, controller)),
        group(
            "Scored this turn by",
            (switch(at, written, f"scored:{key}", name) for key, name in _PLAYERS.items()),
        ),
        adding.abilities(at, written, field.card),
        row(chip(Sheet("fields", at), "Make it a sample battlefield…")),
    )


def _pile(bench: Bench) -> tuple[Content, Content]:
    zone = bench.sheet.at
    cards = (each for each in bench.held_in(zone) if each[1].card.type is not CardType.FILLER)
    tiles = tag("div", "sb-pieces sb-pile", (tile(bench, *each, place="listed") for each in cards))
    return f"{bench.zone_name(zone).capitalize()}{', from the top' * (last(zone) == 'deck')}", tiles


def _whose(bench: Bench) -> str:
    return "Their" if player_of(bench.sheet.at) else "Your"


def _score(bench: Bench) -> tuple[Content, Content]:
    at = bench.sheet.at
    dials = {"points": "Points", "xp": "XP", "played_this_turn": "Cards played this turn"}
    return f"{_whose(bench)} score", row(stepper(at, bench.draft.at(at), *dial) for dial in dials.items())


def _runes(bench: Bench) -> tuple[Content, Content]:
    at, side = bench.sheet.at, bench.draft.at(bench.sheet.at)

    def of(domain: Domain) -> Html:
        name = domain.title()
        return row(
            stepper(
                at, side, f"runes:{domain}", f"Ready {name} runes", (power_pip(domain), f"{name}, ready")
            ),
            stepper(at, side, f"runes:{domain} exhausted", f"Exhausted {name} runes", "Exhausted"),
        )

    return f"{_whose(bench)} runes", [of(domain) for domain in Domain if domain is not Domain.ANY]


def _pool(bench: Bench) -> tuple[Content, Content]:
    at, side = bench.sheet.at, bench.draft.at(bench.sheet.at)
    dials = stepper(at, side, "pool.energy", "Energy"), power_dials(at, side, "pool.power")
    return f"{_whose(bench)} Rune Pool", row(dials)


def _turn(bench: Bench) -> tuple[Content, Content]:
    turn = bench.state.turn
    phases = {phase.name.lower(): phase.name.title() for phase in Phase}
    phase = bench.draft.at("start").get("phase", "main").lower()
    return "The turn", (
        group("Whose turn", choice("start", "player", _PLAYERS, SIDES[turn.player])),
        group("Phase", choice("start", "phase", phases, phase)),
        row(stepper("start", bench.draft.at("start"), "turn", "Turn of the game")),
        group("This position's title", text_field("", "title", "Title", str(bench.draft.board["title"]))),
    )


_SHEETS: dict[str, Callable[[Bench], tuple[Content, Content]]] = {
    "edit": _edit,
    "add": _add,
    "fields": adding.battlefield_sheet,
    "spells": adding.spell_sheet,
    "abilities": adding.ability_sheet,
    "pile": _pile,
    "score": _score,
    "runes": _runes,
    "pool": _pool,
    "turn": _turn,
}
