"""The phases of a turn, in order."""

from enum import IntEnum


class Phase(IntEnum):
    AWAKEN = 0
    BEGINNING = 1
    CHANNEL = 2
    DRAW = 3
    MAIN = 4
    ENDING = 5

    @property
    def title(self) -> str:
        return f"{self.name.title()} Phase"
