"""How plainly the words before a list of numbers call them rules."""

from enum import Enum, auto

from runebook.rulebooks.reader.titles import Source, source_before
from runebook.rulebooks.reader.tokens import Gap, Token, Tokens


class Call(Enum):
    SIGN = auto()  # CR 430, § 430
    RULE = auto()  # rule 430
    RULES = auto()  # rules 430, Core Rules 430
    LABEL = auto()  # Relevant rules: 430
    EVERYDAY = auto()  # house rule 430, Entry rules: 430
    POINTER = auto()  # see 430.1
    ASIDE = auto()  # (430.1), Under 430.1
    HINT = auto()  # section 430, in 430, for under 430.1
    NONE = auto()


def lead_before(tokens: Tokens, first: int, claimed: int) -> tuple[Call, Source]:
    """Tokens up to `claimed` close an earlier list, and so do not open this one."""
    at = _before_padding(tokens, first)
    word = tokens[at]
    has_colon = any(tokens[between].text == ":" for between in range(at, first))
    is_cut_off = any(tokens[after].gap is Gap.BLOCK for after in range(at + 1, first + 1))
    is_wrapped = word.text.endswith("rule") or word.is_a("sign") or has_colon
    if is_cut_off or (tokens[at + 1].gap is Gap.BLANK_LINE and not is_wrapped):
        return Call.NONE, Source(first)
    if not word.is_a("rule"):
        source = source_before(tokens, first, claimed)
        if source.book:
            return _call_of_title(tokens[source.edge], is_close=source.edge == at and not has_colon), source
        return _pointer_before(tokens, first), source
    source = source_before(tokens, at, claimed)
    before = tokens[at - 1] if word.gap <= Gap.SPACE else Token()
    if word.is_a("sign"):
        return Call.SIGN, source
    if word.is_a("section") and not source.book:
        return Call.HINT, source
    if before.is_a("everyday") or (has_colon and before.is_a("word") and not before.is_a("citing")):
        return Call.EVERYDAY, source
    return (Call.LABEL if has_colon else Call.RULES if word.is_a("plural") else Call.RULE), source


def _call_of_title(title: Token, *, is_close: bool) -> Call:
    if title.is_a("sign"):
        return Call.SIGN
    if not is_close:
        return Call.EVERYDAY
    return Call.RULE if title.text.endswith("rule") else Call.RULES


def _before_padding(tokens: Tokens, first: int) -> int:
    """Steps back over the padding in “rule #430”, “rule no. 430”, “rules: [430” and “rule-430”."""
    at = first - 1
    if tokens[at].text in ("#", "[") or (tokens[at].text == "-" and tokens[at].gap is Gap.NONE):
        at -= 1
    if tokens[at].text == "." and tokens[at - 1].text == "no":
        at -= 1
    return at - 1 if tokens[at].text in (":", "no", "number") else at


def _pointer_before(tokens: Tokens, first: int) -> Call:
    at = first - 1
    if tokens[at].text in ("also", ":", "#", "[") or tokens[at - 1].text == "cf":
        at -= 1
    if tokens[at].is_a("pointer"):
        return Call.POINTER
    if tokens[first - 1].text == "under":
        return Call.HINT if tokens[first - 2].is_a("word") else Call.ASIDE
    if tokens[first - 1].text == "in":
        return Call.HINT
    if not tokens[first - 1].is_a("opening"):
        return Call.NONE
    return Call.HINT if _leads_to_a_sum(tokens, first - 2) else Call.ASIDE


def _leads_to_a_sum(tokens: Tokens, last: int) -> bool:
    """As “the fee” and “the prize pool is” do."""
    reach = 4 if tokens[last].is_a("being") else 1
    return any(tokens[last - back].is_a("money") for back in range(reach))
