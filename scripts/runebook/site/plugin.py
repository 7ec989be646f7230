"""Hands the generated site to MkDocs. No other module imports MkDocs."""

import gc
import html
import logging
import os
import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from mkdocs.commands import build, serve
from mkdocs.config import load_config
from mkdocs.config.base import LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, MkDocsException, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page as MkDocsPage
from mkdocs.structure.toc import get_toc

from runebook.errors import BadInput
from runebook.paths import PROJECT, RULES_DATA, WEB_UI, library_folder
from runebook.site.building import Outcome, catalog_with_library, pack
from runebook.site.destination import Destination, read_files, writing_to
from runebook.site.generate import generate_site
from runebook.site.landmarks import with_landmarks
from runebook.site.memory import Memory, collect_garbage_rarely, stamp
from runebook.site.offline import with_offline_list
from runebook.site.output import Branch, Heading, Page
from runebook.site.summaries import summary_of

os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")
logging.getLogger(build.__name__).addFilter(lambda record: "Generated empty output" not in str(record.msg))
# The theme's own search and its source maps. Its styles are joined with ours.
_UNUSED = re.compile(r"/lunr/|/workers/|\.map$|\.css$")


class _FinishedPage(MkDocsPage):
    """Its HTML is made already, so MkDocs need not set up a Markdown parser for it."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = ""


class RunebookPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    outcome: Outcome | None = None
    # No setting in mkdocs.yml turns this on, so that `mkdocs build` cannot publish Riot's text.
    shows_official = False
    _is_serving = False
    _memory = Memory()

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = self.shows_official = command == "serve"
        collect_garbage_rarely()

    def on_pre_build(self, *, config: MkDocsConfig) -> None:
        """MkDocs empties its folder next, so it gets a scratch folder in place of the owner's."""
        with _as_plugin_error(Path(config.site_dir)):
            self._destination = Destination.at(Path(config.site_dir), is_scratch=self._is_serving)
            # What `serve` showed a moment ago was never published.
            earlier = None if self._is_serving else self._destination.earlier
            docs, anchors = Path(config.docs_dir), earlier.anchors if earlier else None
            self._catalog = catalog_with_library(self._memory, shows_official=self.shows_official)
            self._site = generate_site(self._catalog, docs, self._memory, anchors)
            self._packed = pack(self._site, config.theme.dirs)
            self._scratch = tempfile.TemporaryDirectory(prefix="runebook-")
        config.site_dir = self._scratch.name
        self._files = dict(self._packed.files)
        config.extra["scripts"] = self._packed.scripts_folder
        config.extra["first_steps"] = self._packed.first_steps
        notice = html.escape(str(config.extra["riot_notice"] or ""))
        config.copyright = "<br>".join(filter(None, (self._site.editions, config.copyright, notice)))
        self._pages: dict[str, Page] = {}
        self._titles: dict[str, str] = {}
        config.nav = [self._list(node) for node in self._site.navigation]
        # All that the theme puts around a page. While this and the page stay the same, it is not drawn again.
        settings = stamp(Path(config.config_file_path), Path(config.theme.dirs[0]))
        self._frame = hash((str(config.nav), config.copyright, self._packed.scripts_folder, settings))
        listed = {page.folder for page in self._pages.values()}
        self._pages |= {
            f"{page.folder}index.md": page for page in self._site.pages if page.folder not in listed
        }

    def _list(self, node: Branch | Page, *, is_index: bool = False) -> object:
        if isinstance(node, Branch):
            index = [self._list(node.index, is_index=True)] if node.index else []
            return {html.escape(node.title): [*index, *map(self._list, node.children)]}
        # The theme takes any index.md for the page of the branch that holds it.
        is_folder = is_index or Path(node.folder).name in ("", "index", "README")
        uri = f"{node.folder}index.md" if is_folder else f"{node.folder[:-1]}.md"
        self._pages[uri] = node
        self._titles[uri] = html.escape(node.title) if node.folder else "Home"
        return {self._titles[uri]: uri}

    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> Files:
        theme = [
            file for file in files if file.src_dir != config.docs_dir and not _UNUSED.search(file.src_uri)
        ]
        pages = [File.generated(config, uri, content="") for uri in self._pages]
        for file in pages:
            file.page = _FinishedPage(self._titles.get(file.src_uri), file, config)
        return Files([*theme, *pages])

    def on_page_content(self, _: str, /, *, page: MkDocsPage, config: MkDocsConfig, files: Files) -> str:
        ours = self._pages[page.file.src_uri]
        page.toc = get_toc(_nested(ours.headings))
        has_outline = sum(heading.level > 1 for heading in ours.headings) > 1
        hidden = ["navigation", "path", "toc"] if ours.is_wide else [] if has_outline else ["toc"]
        is_kept = self._memory.holds(page.file.src_uri, (ours, self._frame))
        page.meta = {"hide": hidden, "template": "kept.html" if is_kept else ours.template}
        # The theme prints these as they are.
        page.meta |= {"title": html.escape(ours.title), "description": html.escape(summary_of(ours))}
        page.meta["is_lesson"] = bool(ours.lesson_id)
        return str(ours.html)

    def on_post_page(self, output: str, /, *, page: MkDocsPage, config: MkDocsConfig) -> str:
        """Keeps the page from MkDocs, so that only pages that changed are ever written."""
        uri, output = page.file.src_uri, with_landmarks(output)
        if self._is_serving:
            drawn = self._memory.recall(uri, (self._pages[uri], self._frame), output.encode)
        else:
            drawn = self._packed.published(output, page.content or "").encode()
        self._files[page.file.dest_uri] = drawn
        return ""

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        is_published = template_name == "404.html" and not self._is_serving
        return self._packed.published(with_landmarks(output)) if is_published else output

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        config.site_dir = str(self._destination.folder)
        with _as_plugin_error(self._destination.folder), self._scratch as built:
            files = with_offline_list(read_files(Path(built)) | self._files)
            strangers = self._destination.receive(files, self._site.anchors)
            self.outcome = Outcome(self._catalog, self._site, strangers)

    def on_serve(
        self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Callable[..., Any]
    ) -> None:
        # What the first build made is kept, so the collector need not go through it again on every edit.
        gc.freeze()
        library_folder().mkdir(parents=True, exist_ok=True)
        for folder in (RULES_DATA, WEB_UI, library_folder()):
            server.watch(str(folder))


@contextmanager
def _as_plugin_error(out: Path) -> Iterator[None]:
    """MkDocs shows its own kind of error as a message, and any other as a traceback."""
    try:
        with writing_to(out):
            yield
    except BadInput as error:
        raise PluginError(str(error)) from error


def _nested(headings: Sequence[Heading]) -> list[Any]:
    tokens: list[Any] = []
    for heading in headings:
        if heading.level > 1:
            token = {
                "level": heading.level,
                "id": heading.anchor,
                "name": html.escape(heading.text),
                "children": [],
            }
            is_below = tokens and tokens[-1]["level"] < heading.level
            (tokens[-1]["children"] if is_below else tokens).append(token)
    return [{"level": 1, "id": "", "name": "", "children": tokens}]


def build_site(out: Path, url: str | None = None, *, shows_official: bool) -> Outcome:
    try:
        config = load_config(
            str(PROJECT / "mkdocs.yml"), site_dir=str(out.absolute()), site_url=url, strict=True
        )
        plugin = config.plugins["runebook"]
        assert isinstance(plugin, RunebookPlugin)
        plugin.shows_official = shows_official
        with writing_to(out):
            build.build(config)
    except MkDocsException as failure:
        raise _cause_of(failure) from failure
    assert plugin.outcome
    return plugin.outcome


def serve_site(port: int) -> None:
    try:
        serve.serve(str(PROJECT / "mkdocs.yml"), dev_addr=f"127.0.0.1:{port}", livereload=True)
    except Abort as abort:
        raise _cause_of(abort) from abort
    except OSError as error:
        raise BadInput(
            f"cannot serve on port {port} ({error.strerror}); choose another with --port"
        ) from error


def _cause_of(failure: MkDocsException) -> BadInput:
    cause = failure.__context__ and failure.__context__.__cause__
    return cause if isinstance(cause, BadInput) else BadInput(failure.message)
