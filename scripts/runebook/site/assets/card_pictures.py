"""The icons of game-icons.net that cards can show, each as a white picture in a file of its own."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from runebook.errors import BadInput
from runebook.site.assets.runtime import made_once, node_modules
from runebook.site.output import Asset
from runebook_board.pictures import FOLDER, ICONS

_FILE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{}</svg>'


def card_pictures() -> Iterator[Asset]:
    return (Asset(f"{FOLDER}/{icon}.svg", picture_file(icon)) for icon in sorted(ICONS))


def picture_file(icon: str) -> Path:
    return _drawn() / f"{icon}.svg"


def icon_set() -> dict[str, str]:
    """The markup of every icon, by its name."""
    icons = json.loads((node_modules() / "@iconify-json/game-icons/icons.json").read_bytes())["icons"]
    return {name: icon["body"] for name, icon in icons.items()}


@cache
def _drawn() -> Path:
    def draw(folder: Path) -> None:
        bodies = icon_set()
        if unknown := sorted(ICONS - bodies.keys()):
            raise BadInput(
                f"runebook_board/picture_names.py or picture_words.py: no icon is named “{unknown[0]}”"
            )
        folder.mkdir()
        for icon in ICONS:
            white = bodies[icon].replace("currentColor", "#fff")
            (folder / f"{icon}.svg").write_text(_FILE.format(white), encoding="utf-8")

    return made_once("pictures", [" ".join(sorted(ICONS)).encode(), Path(__file__).read_bytes()], draw)
