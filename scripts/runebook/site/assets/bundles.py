"""The site's scripts and styles, joined and minified, so that a page waits for one file of each."""

import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from runebook.paths import WEB_UI
from runebook.site.assets.first_styles import styles_for
from runebook.site.assets.runtime import made_once, node_modules, run_node

STYLES = "runebook.css"
FIRST_STEPS = "learning/steps-first.js"
OLDEST_BROWSERS = "safari16.4,ios16.4,chrome112,edge112,firefox121"
_ENTRIES = (
    "main.js",
    "offline.js",
    "embedded.js",
    "rules/destination.js",
    "rules/renumber.js",
    "former.js",
    "decks.js",
    "learning/review.js",
    "exam/exam.js",
    "sandbox/sandbox.js",
    "board/marks.js",
    "sandbox/sandbox.css",
    "board/worker.js",
    "sharing/opening.js",
    "received.js",
    "sharing.js",
    "sharing/sharing.css",
    "search/worker.js",
    "search/panel.js",
    "finder/finder.js",
    "cards/list.js",
    "companion/companion.js",
    "companion/companion.css",
    "print.js",
    FIRST_STEPS,
    STYLES,
)
# A third of the theme's styles are for features that no page here can have.
_UNUSED_FEATURE = re.compile(
    r"rtl|tabbed|keys|critic|footnote|task-list"
    r"|md-(annotation|author|clipboard|code|consent|feedback|post|search|select|source|status|tag|version)(?![a-z])"
)


def bundles(theme_sheets: Sequence[Path]) -> dict[str, Path]:
    theme = "".join(sheet.read_text(encoding="utf-8") for sheet in theme_sheets)
    used = styles_for(lambda name: not _UNUSED_FEATURE.match(name), theme)
    styles = b"\n".join([used.encode(), *map(Path.read_bytes, sorted(WEB_UI.glob("styles/*.css")))])

    def bundle(out: Path) -> None:
        # Beside the pinned packages, so that imports find those and no others.
        sources = shutil.copytree(WEB_UI, out.with_name("sources"))
        (sources / STYLES).write_bytes(styles)
        options = [
            "--bundle",
            "--minify",
            "--format=esm",
            "--charset=utf8",
            f"--target={OLDEST_BROWSERS}",
            f"--outdir={out}",
        ]
        entries = [sources / entry for entry in _ENTRIES]
        run_node(
            "The site's scripts could not be joined",
            node_modules() / "esbuild/bin/esbuild",
            *options,
            *entries,
        )

    scripts = map(Path.read_bytes, [Path(__file__), *sorted(WEB_UI.rglob("*.*"))])
    made = made_once("web", [styles, *scripts], bundle)
    return {entry: made / entry for entry in _ENTRIES}


def embed_script() -> Path:
    """One classic script, in ASCII because other sites' pages may have any encoding."""

    def bundle(out: Path) -> None:
        run_node(
            "The script for other sites could not be joined",
            node_modules() / "esbuild/bin/esbuild",
            *("--bundle", "--minify", "--format=iife", f"--outdir={out}", WEB_UI / "embed.js"),
        )

    sources = [Path(__file__), WEB_UI / "embed.js", *sorted(WEB_UI.glob("rules/**/*.js*"))]
    return made_once("embed", list(map(Path.read_bytes, sources)), bundle) / "embed.js"
