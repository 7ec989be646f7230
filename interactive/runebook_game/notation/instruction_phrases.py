"""The phrases for single instructions, one row for each way of writing one."""

import re

from runebook_game.frozen import Frozen
from runebook_game.language.acts import Act
from runebook_game.language.selectors import Kind
from runebook_game.language.terms import Duration
from runebook_game.notation.context import Phrase

_S, _O, _N = r"(?P<subject>.+?)", r"(?P<other>.+?)", r"(?P<amount>.+?)"
_TO = r"(?P<place> to base| here| there| where it was)?"
_PLAYED_TO = rf"(?:{_TO}| optionally (?P<may_go>here|there)| to (?P<places>an? (?:\S+ )*?battlefield.*?))"
_DAMAGE = rf"(?:damage equal to )?{_N}(?:(?<!'s)(?<!my)(?<!its) damage)?"  # "target's damage" is an amount
_UNITS, _PERMANENTS = (Kind.UNIT,), (Kind.UNIT, Kind.GEAR)
_CARDS = (*_PERMANENTS, Kind.SPELL)
_STANDING = (*_PERMANENTS, Kind.RUNE, Kind.LEGEND)
_ITEMS = (Kind.SPELL, Kind.ABILITY)
_TOKEN = r"(?:an? )?(?P<state>ready |exhausted )?(?:(?P<token>[a-z ]+) token|copy of (?P<other>.+?))"
_GIVEN = r"(?: with (?P<given>[a-z-]+(?: \d\d?)?))?"
_TERMS = r"(?P<state> ready| exhausted)?(?: ignoring (?P<ignored>its cost|its energy cost|its power cost|all costs))?"


class Row(Frozen):
    pattern: str
    act: Act
    # Its printed wording. <subject> and <other> are filled in later, and the rest as it is read.
    words: str
    kinds: tuple[Kind, ...] = ()
    duration: Duration | None = None


def _plain(verb: str, act: Act, kinds: tuple[Kind, ...]) -> Row:
    return Row(f"{verb} {_S}", act, f"{verb} <subject>", kinds)


_TURN, _GOOD = Duration.THIS_TURN, Duration.FOR_GOOD
ROWS = (
    Row(
        rf"deal {_DAMAGE} (?P<split>split) among {_S}",
        Act.DEAL,
        "deal <damage> split among <subject>",
        _UNITS,
    ),
    Row(rf"deal {_DAMAGE} to {_S}", Act.DEAL, "deal <damage> to <subject>", _UNITS),
    Row(
        rf"have {_O} deal {_DAMAGE} (?P<split>split) among {_S}",
        Act.DEAL,
        "have <other> deal <damage> split among <subject>",
        _UNITS,
    ),
    Row(
        rf"have {_O} deal {_DAMAGE} to {_S}",
        Act.DEAL,
        "have <other> deal <damage> to <subject>",
        _UNITS,
    ),
    Row(
        rf"give {_S} (?P<sign>[+-])(?P<amount>\d\d?) might(?: (?:min|max) (?P<limit>\d\d?))?",
        Act.CHANGE_MIGHT,
        "<subject> gets <might><duration><limit>",
        _UNITS,
        _TURN,
    ),
    Row(
        rf"give {_S} (?P<sign>[+-])?might equal to {_N}",
        Act.CHANGE_MIGHT,
        "<subject> gets <might><duration>",
        _UNITS,
        _TURN,
    ),
    Row(
        rf"give {_S} the tag (?P<tag>[\w'-]+)",
        Act.MODIFY,
        "give <subject> the tag <tag><duration>",
        _STANDING,
        _TURN,
    ),
    Row(
        rf"give {_S} (?P<gained>[a-z-]+(?: \d\d?)?)",
        Act.MODIFY,
        "give <subject> <gained><duration>",
        _PERMANENTS,
        _TURN,
    ),
    Row(
        rf"raise {_S} to (?P<limit>\d\d?) might",
        Act.CHANGE_MIGHT,
        "raise <subject> to <number> Might<duration>",
        _UNITS,
        _TURN,
    ),
    Row(
        rf"set {_S} to (?P<base>\d\d?) base might",
        Act.MODIFY,
        "set <subject> to <base> base Might<duration>",
        _UNITS,
        _TURN,
    ),
    Row(
        rf"make {_S} a (?P<base>\d\d?) might (?P<unit>unit)",
        Act.MODIFY,
        "make <subject> a unit with <base> Might<duration>",
        _PERMANENTS,
        _TURN,
    ),
    Row(
        rf"make {_S} a copy of {_O}",
        Act.COPY,
        "make <subject> a copy of <other><duration>",
        _PERMANENTS,
        _GOOD,
    ),
    Row(
        rf"copy the text of {_O} to the (?P<name>rules text|effect text) of {_S}",
        Act.COPY,
        "copy the text of <other> to the <name> of <subject><duration>",
        _PERMANENTS,
        _GOOD,
    ),
    Row(rf"make new choices for {_S}", Act.CHOOSE_ANEW, "make new choices for <subject>", _ITEMS),
    Row(
        rf"remove (?:an?|{_N}) (?P<name>\w+) counters? from {_S}",
        Act.REMOVE_COUNTER,
        "remove <counters> from <subject>",
        _STANDING,
    ),
    Row(
        rf"remove (?P<lost>all abilities|[a-z-]+) from {_S}",
        Act.MODIFY,
        "remove <lost> from <subject><duration>",
        _STANDING,
        _TURN,
    ),
    Row(
        rf"put (?:an?|{_N}) (?P<name>\w+) counters? on {_S}",
        Act.PUT_COUNTER,
        "put <counters> on <subject>",
        _STANDING,
    ),
    Row(rf"spend {_N} xp", Act.SPEND_XP, "spend <amount> XP"),
    Row(
        rf"spend (?:an?|{_N}) (?P<name>\w+)(?: counters?)?(?: from {_S})?",
        Act.REMOVE_COUNTER,
        "spend <counters>",
        _STANDING,
    ),
    Row(rf"gain {_N} xp", Act.GAIN_XP, "gain <amount> XP"),
    Row(rf"gain {_N} points?", Act.GAIN_POINTS, "score <points>"),
    Row(rf"score {_N}(?: points?)?", Act.GAIN_POINTS, "score <points>"),
    Row(rf"lose {_N} points?", Act.LOSE_POINTS, "lose <points>"),
    Row(r"win the game", Act.WIN, "win the game"),
    Row(r"take an (?:extra|additional) turn", Act.ADD_TURN, "take an Additional Turn"),
    Row(
        rf"take control of {_S}",
        Act.TAKE_CONTROL,
        "take control of <subject><duration>",
        (*_PERMANENTS, *_ITEMS),
        _GOOD,
    ),
    Row(rf"move {_S}{_TO}", Act.MOVE, "move <subject><place>", _PERMANENTS),
    Row(rf"return {_S} to hand", Act.RETURN, "return <subject> to hand", _CARDS),
    Row(rf"channel {_N}(?P<state> exhausted)?", Act.CHANNEL, "channel <runes><state>"),
    Row(rf"play {_TOKEN}{_PLAYED_TO}{_GIVEN}", Act.PLAY, "play <token><place>"),
    Row(rf"play {_S}{_PLAYED_TO}{_TERMS}", Act.PLAY, "play <subject><place><state><terms>", _CARDS),
    Row(rf"create {_TOKEN}{_TO}", Act.CREATE, "create <token><place>"),
    Row(
        rf"replace {_S} with (?:an? )?(?P<token>[a-z ]+) token",
        Act.REPLACE,
        "replace <subject> with <token>",
        (*_PERMANENTS, Kind.BATTLEFIELD),
    ),
    Row(rf"swap {_S} back", Act.REPLACE, "swap <subject> back", (*_PERMANENTS, Kind.BATTLEFIELD)),
    Row(rf"swap {_S} and {_O}", Act.SWAP, "swap the Might of <subject> and <other><duration>", _UNITS, _TURN),
    Row(rf"double {_S}", Act.DOUBLE, "double the Might of <subject><duration>", _UNITS, _TURN),
    Row(
        rf"prevent (?:(?P<all>all)|{_N})(?: damage)? to {_S}",
        Act.PREVENT,
        "prevent <prevented> to <subject><duration>",
        _UNITS,
        _TURN,
    ),
    Row(rf"attach {_S} to {_O}", Act.ATTACH, "attach <subject> to <other>", (Kind.GEAR,)),
    Row(rf"predict(?: {_N})?", Act.PREDICT, "predict<optional amount>"),
    Row(r"draw (?P<subject>picked|them|.+ among them.*)", Act.DRAW, "draw <subject>", _CARDS),
    Row(rf"draw {_N}", Act.DRAW, "draw <amount>"),
    Row(r"discard (?P<amount>\d\d?|that many)", Act.DISCARD, "discard <amount>"),
    _plain("discard", Act.DISCARD, _CARDS),
    Row(r"burn out", Act.BURN_OUT, "burn out"),
    Row(rf"burn {_N}", Act.BURN, "burn <amount>"),
    Row(rf"reveal the top {_N}(?: cards?)?", Act.REVEAL, "reveal the top <cards> of your Main Deck"),
    Row(rf"look at the top {_N}(?: cards?)?", Act.LOOK, "look at the top <cards> of your Main Deck"),
    Row(rf"look at {_S}", Act.LOOK, "look at <subject>", _CARDS),
    Row(r"add (?P<resources>.+)", Act.ADD, "add <resources>"),
    Row(r"pay (?P<resources>.+)", Act.PAY, "you may pay <price>"),
    Row(rf"counter {_S}(?: to (?P<name>hand))?", Act.COUNTER, "counter <subject><to hand>", _ITEMS),
    Row(
        rf"activate the (?P<name>play|conquer|hold|attack|defend) effects of {_S}",
        Act.SET_OFF,
        "activate the <name> effects of <subject>",
        _STANDING,
    ),
    Row(
        rf"let yourself play {_S}(?P<permitted>){_TERMS}",
        Act.MODIFY,
        "you may play <subject><terms><duration>",
        _CARDS,
        _TURN,
    ),
    _plain("reveal", Act.REVEAL, _CARDS),
    _plain("pick", Act.PICK, (*_STANDING, Kind.SPELL, Kind.BATTLEFIELD)),
    _plain("kill", Act.KILL, _PERMANENTS),
    _plain("banish", Act.BANISH, _CARDS),
    _plain("recycle", Act.RECYCLE, (*_CARDS, Kind.RUNE)),
    _plain("recall", Act.RECALL, _PERMANENTS),
    _plain("detach", Act.DETACH, (Kind.GEAR,)),
    *(_plain(act, act, _UNITS) for act in (Act.HEAL, Act.STUN, Act.BUFF)),
    *(_plain(act, act, _STANDING) for act in (Act.READY, Act.EXHAUST, Act.EMPOWER, Act.DISEMPOWER)),
)


def matching(phrase: Phrase) -> tuple[Row, dict[str, str]] | None:
    """Only the rows with its verb are tried, so only those are ever compiled."""
    verb = phrase.words.partition(" ")[0]
    for row in ROWS:
        if row.pattern.startswith(verb) and (found := re.fullmatch(row.pattern, phrase.words)):
            return row, {
                name: words.strip() for name, words in found.groupdict().items() if words is not None
            }
    return None
