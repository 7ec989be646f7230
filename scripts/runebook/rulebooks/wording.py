"""One rule's official wording, and what can be told from it alone."""

import hashlib
import re
import unicodedata
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from runebook.rulebooks.numbers import NUMBER, Number

STEP_NUMBER = re.compile(r"^\d{1,2}[a-z]?\. ")
_CITED_NUMBER = re.compile(rf"(?<!\d){NUMBER}")


class BlockKind(StrEnum):
    TEXT = "text"
    ITEM = "item"
    STEP = "step"
    EXAMPLE = "example"
    REMINDER = "reminder"
    SEE = "see"


@dataclass(frozen=True)
class Block:
    kind: BlockKind
    text: str


@dataclass(frozen=True)
class Wording:
    number: Number
    blocks: tuple[Block, ...]

    @cached_property
    def text(self) -> str:
        return "\n".join(block.text for block in self.blocks)

    @cached_property
    def fingerprint(self) -> str:
        return fingerprint(self.text)

    @property
    def body(self) -> str:
        """What the rule lays down, without examples, pointers or its step number."""
        ruling = (BlockKind.TEXT, BlockKind.ITEM, BlockKind.STEP)
        return STEP_NUMBER.sub("", " ".join(block.text for block in self.blocks if block.kind in ruling))


def fingerprint(text: str) -> str:
    """Tells wordings apart without holding them. Blind to spacing, case, punctuation and renumbering."""
    unnumbered = _CITED_NUMBER.sub("", STEP_NUMBER.sub("", unicodedata.normalize("NFKC", text).strip()))
    letters = re.sub(r"[\W_]+", "", unnumbered.lower())
    return hashlib.blake2s(letters.encode(), digest_size=4).hexdigest()
