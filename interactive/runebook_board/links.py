"""Links from a frame to the rest of the site."""

from collections.abc import Mapping
from dataclasses import dataclass

from runebook_board.markup import Html, tag
from runebook_game import EDITION, RuleNumber


@dataclass(frozen=True, eq=False)
class RuleLinks:
    """Where each of the core's rules stands on the site today."""

    root: str
    # By the core's number: today's number, or None if it is gone, and the address below the root.
    places: Mapping[str, tuple[str | None, str]]

    def to(self, rule: RuleNumber) -> Html:
        today, address = self.places[rule]
        cited = f"cr/{today}" if today else None
        return tag("a", "rb-rule", today or f"{rule} of {EDITION}", href=self.root + address, data_cite=cited)
