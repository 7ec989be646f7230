"""What a frame says of how its game is kept, and the ways back to games that are set aside."""

from dataclasses import dataclass
from enum import StrEnum

from runebook_board.markup import Html, tag
from runebook_board.scene import Scene
from runebook_game import Mode, count


class Notice(StrEnum):
    OVERTAKEN = "overtaken"
    UNREADABLE = "unreadable"
    UNSTORED = "unstored"


_NOTICES = {
    Notice.OVERTAKEN: "This game changed in another tab. Here it is as it stands now.",
    Notice.UNREADABLE: "That game cannot be opened. It stays in the list.",
    Notice.UNSTORED: "This browser will not store the game, so a reload would lose your moves.",
}
_CAUSES = {
    "reset": "before Reset",
    "new": "before a new game",
    "swap": "before a new game",
    "edit": "before an edit",
    "link": "before a link was opened",
    "progress": "before progress was reset",
    "branch": "before you went back",
    "afresh": "would not open",
    "open": "from another tab",
}


@dataclass(frozen=True)
class SetAside:
    id: str
    cause: str
    moves: int
    when: str
    # It has just given way to the game on the board.
    is_offered: bool
    # Of some pieces on a sandbox's table.
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Keeping:
    earlier: tuple[SetAside, ...] = ()
    notice: Notice | None = None

    @property
    def offered(self) -> SetAside | None:
        return next((game for game in self.earlier if game.is_offered), None)


NOTHING_KEPT = Keeping()


def what_is_said(keeping: Keeping) -> list[str]:
    said = [_NOTICES[keeping.notice]] if keeping.notice else []
    if game := keeping.offered:
        what = f"game of {count(game.moves, 'move')}" if game.moves else "position"
        said.append(f"Your earlier {what} is set aside.")
    return said


def way_back(scene: Scene, keeping: Keeping) -> Html | None:
    """A lesson's board is small, and Undo is its way back."""
    said = what_is_said(keeping)
    if not said or not scene.is_large:
        return None
    button = _button(keeping.offered, "Bring it back") if keeping.offered else None
    return tag("div", "rb-way-back", tag("span", "", " ".join(said)), button, data_key="way-back")


def earlier_games(scene: Scene, keeping: Keeping) -> Html | None:
    if not keeping.earlier or not scene.is_large:
        return None
    kind = "positions" if scene.game.board.mode is Mode.SANDBOX else "games"
    summary = tag("summary", "", f"Earlier {kind} ({len(keeping.earlier)})")
    entries = tag("ul", "", map(_entry, keeping.earlier))
    return tag("details", "rb-card-list rb-earlier", summary, entries, data_key="earlier")


def _entry(game: SetAside) -> Html:
    about = f"{game.when}: {count(game.moves, 'move')}, {_CAUSES.get(game.cause, 'set aside')}"
    names = tag("b", "", f"{'; '.join(game.names)}. ") if game.names else None
    return tag("li", "", tag("span", "", names, about), _button(game, "Open", aria_label=f"Open {about}"))


def _button(game: SetAside, text: str, **attributes: str) -> Html:
    return tag(
        "button", "rb-button", text, type="button", data_command="back", data_move=game.id, **attributes
    )
