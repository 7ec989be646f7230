"""Every keyword, in the rulebook's order."""

from runebook_game.frozen import remembered, replace
from runebook_game.language.abilities import Ability, Keyword
from runebook_game.rules.keywords import (
    accelerate,
    action,
    ambush,
    assault,
    backline,
    deathknell,
    deflect,
    deploy,
    disarm,
    empower,
    empowered,
    equip,
    flow,
    ganking,
    hidden,
    hunt,
    legion,
    level,
    quick_draw,
    reaction,
    repeat,
    shield,
    show_off,
    tank,
    temporary,
    unique,
    vision,
    weaponmaster,
)
from runebook_game.rules.keywords.glossary import Entry, Form

_ENTRIES = (
    accelerate.ENTRY,
    action.ENTRY,
    assault.ENTRY,
    deathknell.ENTRY,
    deflect.ENTRY,
    ganking.ENTRY,
    hidden.ENTRY,
    legion.ENTRY,
    reaction.ENTRY,
    shield.ENTRY,
    tank.ENTRY,
    temporary.ENTRY,
    vision.ENTRY,
    equip.ENTRY,
    quick_draw.ENTRY,
    repeat.ENTRY,
    weaponmaster.ENTRY,
    ambush.ENTRY,
    hunt.ENTRY,
    level.ENTRY,
    unique.ENTRY,
    backline.ENTRY,
    empower.ENTRY,
    empowered.ENTRY,
    flow.ENTRY,
    deploy.ENTRY,
    disarm.ENTRY,
    show_off.ENTRY,
)
KEYWORDS: dict[str, Entry] = {entry.name: entry for entry in _ENTRIES}


@remembered
def spelled_out(keyword: Keyword) -> tuple[Ability, ...]:
    entry = KEYWORDS[keyword.name]
    return tuple(
        replace(ability, keyword=entry.name, rule=entry.rule, lender=keyword.lender)
        for ability in entry.short_for(keyword)
    )


def merged(keywords: tuple[Keyword, ...]) -> tuple[Keyword, ...]:
    """Each keyword says what comes of having it twice (801.3.a.1)."""
    kept: list[Keyword] = []
    for keyword in keywords:
        form = KEYWORDS[keyword.name].form
        earlier = next((index for index, other in enumerate(kept) if other.name == keyword.name), None)
        if earlier is None or form not in (Form.PLAIN, Form.VALUE):
            kept.append(keyword)
        elif form is Form.VALUE:
            kept[earlier] = Keyword(keyword.name, kept[earlier].value + keyword.value)
    return tuple(kept)
