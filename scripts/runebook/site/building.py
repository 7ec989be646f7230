"""The steps of a build that need no site builder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from runebook.paths import RULES_DATA, library_folder
from runebook.rulebooks.catalog import Catalog, load_catalog
from runebook.rulebooks.library import Library
from runebook.site.assets.bundles import FIRST_STEPS, STYLES, bundles
from runebook.site.assets.bytecode import packed_deck_check, packed_python
from runebook.site.assets.files import FOLDER, version_of, versioned
from runebook.site.assets.first_styles import with_first_styles
from runebook.site.memory import Memory, stamp
from runebook.site.output import Asset, Site
from runebook.site.publishing import with_policy


@dataclass(frozen=True)
class Outcome:
    catalog: Catalog
    site: Site
    # Files in the output folder that no build is known to have written as they are.
    strangers: Sequence[Path]


@dataclass(frozen=True)
class Packed:
    """Every file but the pages, under the name that it is published by."""

    files: dict[str, bytes]
    scripts_folder: str
    styles: str
    # The script that stands in each lesson's head.
    first_steps: str

    def published(self, page: str, content: str = "") -> str:
        return with_policy(with_first_styles(page, self.styles), content)


def catalog_with_library(memory: Memory, *, shows_official: bool) -> Catalog:
    library = Library(library_folder())
    shelves = stamp(RULES_DATA, library.folder / "rulebooks", library.folder / "cards")
    inputs = (shows_official, library.folder, shelves)
    return memory.recall(
        "catalog", inputs, lambda: load_catalog(RULES_DATA, library, shows_official=shows_official)
    )


def pack(site: Site, theme_folders: Iterable[str]) -> Packed:
    bundled = bundles(sorted(path for home in theme_folders for path in Path(home).glob("assets/**/*.css")))
    version = version_of([*bundled.values(), packed_python(), packed_deck_check()])
    assets = (*site.assets, *(Asset(f"{FOLDER}/{name}", path) for name, path in bundled.items()))
    files = {versioned(asset.path, version): asset.read() for asset in assets}
    styles, first_steps = (bundled[name].read_text(encoding="utf-8") for name in (STYLES, FIRST_STEPS))
    return Packed(files, versioned(FOLDER, version), styles, first_steps)
