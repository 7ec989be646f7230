"""Phrases for events: what follows `when`, `of` and `cant`."""

import re

from runebook_game.frozen import replace
from runebook_game.language.acts import Act
from runebook_game.language.english import third_person
from runebook_game.language.patterns import LEAVING_THE_BOARD, Pattern
from runebook_game.language.selectors import Allegiance
from runebook_game.language.terms import CardType, Phase
from runebook_game.notation.context import Phrase
from runebook_game.notation.selector_phrases import read_described, read_place

# What today's one-word triggers stand for.
_SHORT = {
    "played": "you play me",
    **{f"{verb}s": f"i {verb}" for verb in ("die", "attack", "defend", "conquer", "hold", "move")},
}
_PLAYERS = {
    "you": Allegiance.FRIENDLY,
    "an opponent": Allegiance.ENEMY,
    "your opponent": Allegiance.ENEMY,
    "opponent": Allegiance.ENEMY,
    "a player": Allegiance.ANY,
}
# What a player does to an object, and how the same is said of the object.
_TO_OBJECTS = {
    "play": (Act.PLAY, "played"), "choose": (Act.TARGET, "chosen"), "kill": (Act.KILL, "killed"),
    "move": (Act.MOVE, "moved"), "stun": (Act.STUN, "stunned"), "buff": (Act.BUFF, "buffed"),
    "heal": (Act.HEAL, "healed"), "ready": (Act.READY, "readied"), "exhaust": (Act.EXHAUST, "exhausted"),
    "discard": (Act.DISCARD, "discarded"), "burn": (Act.BURN, "burned"), "recycle": (Act.RECYCLE, "recycled"),
    "banish": (Act.BANISH, "banished"), "reveal": (Act.REVEAL, "revealed"), "counter": (Act.COUNTER, "countered"),
    "attach": (Act.ATTACH, "attached"), "detach": (Act.DETACH, "detached"), "equip": (Act.EQUIP, "equipped"),
    "empower": (Act.EMPOWER, "empowered"), "recall": (Act.RECALL, "recalled"), "return": (Act.RETURN, "returned"),
    "deal damage to": (Act.DEAL, "dealt damage"), "use": (Act.FINISH_ABILITY, "used"),
}  # fmt: skip
_EITHER = {
    "conquer": (Act.CONQUER,), "hold": (Act.HOLD,), "attack": (Act.ATTACK,), "defend": (Act.DEFEND,),
    "win a combat": (Act.WIN_COMBAT,),
}  # fmt: skip
_BY_PLAYERS: dict[str, tuple[Act, ...]] = {
    "gain a point": (Act.GAIN_POINTS,), "gain xp": (Act.GAIN_XP,), "win the game": (Act.WIN,),
    "lose a combat": (Act.LOSE_COMBAT,), "burn out": (Act.BURN_OUT,), "draw a card": (Act.DRAW,),
    "draw": (Act.DRAW,), "channel": (Act.CHANNEL,), "hide a card": (Act.HIDE,), "predict": (Act.PREDICT,),
    "pay": (Act.PAY,), "ambush": (Act.AMBUSH,), "score": (Act.CONQUER, Act.HOLD), **_EITHER,
}  # fmt: skip
_BY_OBJECTS: dict[str, tuple[Act, ...]] = {
    "die": (Act.KILL,), "move": (Act.MOVE,), "enter": (Act.ENTER,), "take damage": (Act.DEAL,),
    "leave the board": LEAVING_THE_BOARD, "gain might": (Act.CHANGE_MIGHT,), "lose might": (Act.CHANGE_MIGHT,),
    "become mighty": (Act.BECOME_MIGHTY,), "become exhausted": (Act.EXHAUST,), "become ready": (Act.READY,),
    "become empowered": (Act.EMPOWER,), **_EITHER, **{f"be {done}": (act,) for act, done in _TO_OBJECTS.values()},
}  # fmt: skip
# A payment can only be replaced, and an Ambush only forbidden.
_ONLY_IN_MOOD = {Act.PAY: "would", Act.AMBUSH: "can't"}
_WHOSE_TURN = {
    "your": Allegiance.FRIENDLY,
    "your opponent's": Allegiance.ENEMY,
    "each": Allegiance.ANY,
    "the": Allegiance.ANY,
}
_PLACE = r" (from|to) (here|there|a battlefield|a base|base)\b"
_CAUSE = r" (?:with|by|from) (me|(?:an?|your) (?:\S+ )*?(?:spell|ability|unit|gear)\b.*)$"
_UNKNOWN = "is not an event that is simulated; the manual lists those that are"


def read_pattern(phrase: Phrase, mood: str = "") -> Pattern:
    """`mood` is "would" or "can't" for an event that is still to come, and empty for a trigger."""
    words = _SHORT.get(phrase.words, phrase.words).replace(" would ", " ").replace(" can't ", " ")
    phrase = Phrase(phrase.field, replace(phrase.context, has_event=False), words)
    pattern = _moment(phrase, mood) or _by_player(phrase, mood) or _by_object(phrase, mood)
    if pattern is None or _ONLY_IN_MOOD.get(pattern.acts[0], mood) != mood:
        phrase.refuse(_UNKNOWN)
    if not mood:
        acts = (Act.FINISH_PLAYING,) if pattern.acts == (Act.PLAY,) else pattern.acts
        return replace(
            pattern, acts=acts, words=pattern.words if pattern.phase is not None else f"when {pattern.words}"
        )
    return pattern


def _moment(phrase: Phrase, mood: str) -> Pattern | None:
    if phrase.words == "combat ends":
        return Pattern((Act.END_COMBAT,), words="a combat ends")
    if not phrase.words.endswith((" phase", " turn ends", " turn")):
        return None
    found = phrase.match(r"(your opponent's|your|each|the) (?:next )?(?:(\w+) phase|(turn ends)|turn)")
    if not found or (found[2] and found[2].upper() not in Phase.__members__):
        return None
    player, starts = _WHOSE_TURN[found[1]], "would start" if mood else "starts"
    if not found[2] and not found[3]:
        return Pattern((Act.BEGIN_TURN,), player=player, words=f"{found[1]} turn {starts}")
    phase = Phase.ENDING if found[3] else Phase[found[2].upper()]
    words = phrase.words if found[3] else f"{found[1]} {phase.title} {starts}"
    return Pattern((Act.BEGIN_PHASE,), player=player, phase=phase, words=words if mood else f"as {words}")


def _forms(verb: str) -> tuple[str, ...]:
    first, _, rest = verb.partition(" ")
    firsts = ("be", "am", "is", "are") if first == "be" else (first, third_person(first))
    return tuple(f"{each} {rest}".strip() for each in firsts)


def _said(phrase: Phrase, who: str, verb: str, rest: str, mood: str) -> str:
    return phrase.part(f"{who} {mood} {verb} {rest}").in_print if mood else phrase.in_print


def _by_player(phrase: Phrase, mood: str) -> Pattern | None:
    who = next((who for who in _PLAYERS if phrase.words.startswith(f"{who} ")), None)
    doing = f"{phrase.words.removeprefix(f'{who} ')} "
    for verb in (*_BY_PLAYERS, *_TO_OBJECTS) if who else ():
        for rest in (doing[len(form) :].strip() for form in _forms(verb) if doing.startswith(f"{form} ")):
            assert who
            acts = _BY_PLAYERS.get(verb) or (_TO_OBJECTS[verb][0],)
            pattern, thing = _with_circumstances(Pattern(acts, player=_PLAYERS[who]), phrase.part(rest))
            pattern = replace(pattern, words=_said(phrase, who, verb, rest, mood))
            if verb in _TO_OBJECTS:
                return replace(pattern, thing=read_described(phrase.part(thing or "object")))
            return _placed(pattern, thing, phrase)
    return None


def _by_object(phrase: Phrase, mood: str) -> Pattern | None:
    text = f"{phrase.words} "
    for verb, acts in _BY_OBJECTS.items():
        for form in (form for form in _forms(verb) if f" {form} " in text):
            who, _, rest = text.partition(f" {form} ")
            sign = {"gain might": 1, "lose might": -1}.get(verb, 0)
            pattern, left = _with_circumstances(
                Pattern(acts, read_described(phrase.part(who)), sign=sign), phrase.part(rest)
            )
            return _placed(replace(pattern, words=_said(phrase, who, verb, rest, mood)), left, phrase)
    return None


def _placed(pattern: Pattern, left: str, phrase: Phrase) -> Pattern:
    """A battlefield's "you conquer" means here, as it always has in board files."""
    if left not in ("", "here"):
        phrase.refuse(_UNKNOWN)
    is_implied = phrase.context.types == (CardType.BATTLEFIELD,) and pattern.acts[0] in (
        Act.CONQUER,
        Act.HOLD,
    )
    if not left and not is_implied:
        return pattern
    here, words = read_place(phrase.part("here")), pattern.words if left else f"{pattern.words} here"
    is_arrival = pattern.acts[0] in (
        Act.MOVE,
        Act.ENTER,
        Act.PLAY,
        Act.HIDE,
        Act.GAIN_POINTS,
        Act.LOSE_COMBAT,
    )
    if is_arrival or pattern.acts[:1] in _EITHER.values():
        return replace(pattern, destination=here, words=words)
    return replace(pattern, origin=here, words=words)


def _with_circumstances(pattern: Pattern, phrase: Phrase) -> tuple[Pattern, str]:
    text = f" {phrase.words}"
    while (" from " in text or " to " in text) and (found := re.search(_PLACE, text)):
        where = read_place(phrase.part(found[2]))
        pattern = (
            replace(pattern, origin=where) if found[1] == "from" else replace(pattern, destination=where)
        )
        text = text[: found.start()] + text[found.end() :]
    if any(word in text for word in (" with ", " by ", " from ")) and (found := re.search(_CAUSE, text)):
        pattern, text = replace(pattern, cause=read_described(phrase.part(found[1]))), text[: found.start()]
    return pattern, text.strip()
