"""The site beside its baselines, in one run: python -m tests.benchmarks.site"""

import gzip
import json
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from runebook.rulebooks.library import Library
from runebook_board.bridge import answer
from tests.benchmarks.baselines import build_stock_site, compressing_server, timed, write_stock_pyodide
from tests.benchmarks.decks import deck_check
from tests.browser.conftest import wanting_whole_lessons
from tests.browser.driving import follow_hints
from tests.support import card_files, runebook_serve, site_of

RUNS, RUNS_OF_A_PERCENTILE = 5, 3
RULE = "rules/cr/combat/#467.2.c.3"
SLOW_NETWORK = {"offline": False, "latency": 150, "downloadThroughput": 1.6e6 / 8, "uploadThroughput": 1e5}
WHEN = """window.when = (selector) => new Promise((resolve) => {
  const shows = (found) => found && found.getBoundingClientRect().top < innerHeight;
  const look = () =>
    shows(document.querySelector(selector)) ? resolve(performance.now()) : requestAnimationFrame(look);
  requestAnimationFrame(look);
});"""
TAP_AT_ONCE = """window.shift = 0;
new PerformanceObserver((list) => list.getEntries().forEach((entry) => { window.shift += entry.value; }))
  .observe({ type: "layout-shift" });
addEventListener("DOMContentLoaded", () => document.querySelector("[aria-label='Exhaust Calm Rune']")?.click());
addEventListener("frame", ({ detail }) => { if (detail.moves.length) window.answeredAt ??= performance.now(); });"""
TIME_REQUESTS = """window.timed = [];
window.Worker = class extends Worker {
  postMessage(sent) {
    this.addEventListener("message", function done({ data }) {
      if (data.id !== sent.id) return;
      timed.push([sent.request, data.took]);
      this.removeEventListener("message", done);
    });
    super.postMessage(sent);
  }
};"""


def report(name, ours, baseline=None, unit="", limit=""):
    beside = f", baseline {baseline:,.2f}{unit}, ratio {ours / baseline:.2f}" if baseline else ""
    print(f"{name}: {ours:,.2f}{unit}{beside} (limit {limit})", flush=True)


def rule_link(browser, address, sent):
    def opened(site):
        with browser.new_context(viewport={"width": 390, "height": 800}) as context:
            page = context.new_page()
            page.add_init_script(WHEN + "window.seen = when(\"[id='467.2.c.3']\");")
            devtools = context.new_cdp_session(page)
            devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
            devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
            sent.clear()
            page.goto(f"{address}{site}/{RULE}")
            return page.evaluate("seen"), sum(sent.values()) / 1000

    ours, stock = zip(*((opened("ours"), opened("stock")) for _ in range(RUNS)), strict=True)
    report("Rule link, all bytes up to the load event", ours[0][1], unit=" KB", limit="130 KB")
    report(
        "Rule visible on a slow phone", median(t for t, _ in ours), median(t for t, _ in stock), " ms", "1.0"
    )


def heaviest_pages(browser, address, sent, site):
    """Of the sections and of the cards. Whole books have names of their own: `all`, or an edition."""
    for kind in ("rules/?r/[a-z]*", "cards/*"):
        pages = (page for page in site.glob(f"{kind}/index.html") if page.parent.name != "all")
        heaviest = max(pages, key=lambda page: len(gzip.compress(page.read_bytes(), 6)))
        path = heaviest.parent.relative_to(site).as_posix()
        with browser.new_page(viewport={"width": 390, "height": 800}) as page:
            sent.clear()
            page.goto(f"{address}ours/{path}/", wait_until="networkidle")
            report(f"The heaviest page, {path}", sum(sent.values()) / 1000, unit=" KB", limit="130 KB")


def board_boot(browser, address, sent):
    def booted(path):
        with browser.new_context() as context:
            times = []
            sent.clear()
            for _ in ("cold", "warm"):
                with context.new_page() as page:
                    page.add_init_script(TAP_AT_ONCE)
                    page.goto(address + path)
                    while not page.evaluate("window.answeredAt"):
                        page.wait_for_timeout(100)
                    times.append(page.evaluate("answeredAt"))
                    shift = page.evaluate("shift")
            return *times, sum(sent.values()) / 1e6, shift

    runs = [(booted("ours/"), booted("pyodide/")) for _ in range(RUNS)]
    ours, stock = ([median(column) for column in zip(*side, strict=True)] for side in zip(*runs, strict=True))
    report("First answered move, cold", ours[0], stock[0], " ms", "0.6")
    report("First answered move, warm", ours[1], stock[1], " ms", "0.6")
    report("Bytes for it", ours[2], stock[2], " MB", "1.0")
    report("Layout shift", ours[3], limit="0.02")


def percentile_95(times):
    return quantiles(times, n=20, method="inclusive")[-1]


def timed_requests(browser, address, path):
    """What Python was asked while a page's boards were played by their hints, and how long each answer took."""
    with browser.new_context(
        reduced_motion="reduce", storage_state=wanting_whole_lessons(address)
    ) as context:
        page = context.new_page()
        page.add_init_script(TIME_REQUESTS)
        page.goto(f"{address}ours/{path}")
        for board in page.locator("rune-board").all():
            board.scroll_into_view_if_needed()
            expect(board).to_have_attribute("data-state", "live", timeout=30_000)
            follow_hints(board, most=1500)
        return page.evaluate("timed")


def natively(requests, places):
    for request, _ in requests:
        start = time.perf_counter()
        answer(request, places)
        yield request, 1000 * (time.perf_counter() - start)


def moves(browser, address, places):
    kinds = (("Move", ("move",), "16 ms"), ("Bot move or hint", ("continue", "hint"), "500 ms"))
    for path in ("play/", "play/moor-and-guild/", "learn/combat/puzzles/"):
        runs = [timed_requests(browser, address, path) for _ in range(RUNS_OF_A_PERCENTILE)]
        native = list(natively(runs[0], places))
        for kind, commands, limit in kinds:
            *ours, baseline = (
                percentile_95([took for request, took in run if json.loads(request)["command"] in commands])
                for run in (*runs, native)
            )
            name = f"{kind} at {path} with its frame, 95th percentile, against native"
            report(name, median(ours), baseline, " ms", limit)


TYPED = {
    "plain words": "damage from a spell wears off at the end of turn or after combat with deflct",
    "a long question with cards": "last night my friend attacked with yasuo and I flipped zhonyas and then played "
    "Hidden Blade on my own unit, he says I dont get to draw because it never died, who is right",
}


def search(browser, address, sent):
    def first_result(path, selector):
        with browser.new_context(viewport={"width": 1280, "height": 800}) as context:
            page = context.new_page()
            page.add_init_script(WHEN)
            page.goto(f"{address}{path}?q=exhaust")
            return page.evaluate("selector => when(selector)", selector)

    sent.clear()
    ours = median(first_result("ours/search/", ".result") for _ in range(RUNS))
    report(
        "First search result",
        ours,
        median(first_result("stock/search/", ".md-search-result__item") for _ in range(RUNS)),
        " ms",
        "1.0",
    )
    with browser.new_page() as page:
        type_out = """async (text) => {
          const [input, times] = [document.querySelector("[data-page] [name=q]"), []];
          const results = document.querySelector("#results");
          for (let length = 1; length <= text.length; length++) {
            const start = performance.now();
            const shown = new Promise((resolve) => new MutationObserver(resolve).observe(results, { childList: true }));
            input.value = text.slice(0, length);
            input.dispatchEvent(new Event("input", { bubbles: true }));
            const patience = new Promise((resolve) => setTimeout(resolve, 1000));
            if (await Promise.race([shown, patience])) times.push(performance.now() - start);
            await new Promise((resolve) => setTimeout(resolve, 60));
          }
          return times;
        }"""
        runs = []
        for _ in range(RUNS_OF_A_PERCENTILE):
            page.goto(f"{address}ours/search/?q=rune")
            page.locator(".result").first.wait_for()
            runs.append([quantiles(page.evaluate(type_out, text), n=20)[-1] for text in TYPED.values()])
        for name, slowest in zip(TYPED, map(median, zip(*runs, strict=True)), strict=True):
            report(f"Keystroke to results, {name}, 95th percentile", slowest, unit=" ms", limit="30 ms")
        # With a number too, every file that a search can need has been fetched.
        page.goto(f"{address}ours/search/?q=431.1")
        page.locator(".result").first.wait_for()
    size = sum(size for path, size in sent.items() if path.match("assets/runebook/*/search/*"))
    report("Search download", size / 1000, unit=" KB", limit="600 KB")


def edit_under_serve(library):
    lesson = library.lessons / "edited.md"
    lesson.parent.mkdir(parents=True, exist_ok=True)
    lesson.write_text("# Edited\n\nFirst draft.")
    with runebook_serve(stderr=subprocess.DEVNULL) as fetch:
        fetch("learn/imported/edited/", until=b"First draft")
        start = time.perf_counter()
        lesson.write_text("# Edited\n\nSecond draft, which cites a rule.[^cr/1.5/431.1]")
        fetch("learn/imported/edited/", until=b"Second draft")
        report("An edited lesson shows under serve", time.perf_counter() - start, unit=" s", limit="3 s")


def main(folder):
    library = Library(folder / "library")
    os.environ["RUNEBOOK_LIBRARY"] = str(library.folder)
    if texts := os.environ.get("RUNEBOOK_REAL_TEXTS"):
        timed("runebook", "import-rules", *Path(texts).glob("rulebooks/*.txt"))
        timed("runebook", "import-cards", *card_files(Path(texts)))
    print(f"With{'' if texts else 'out'} the official text")
    builds = [timed("runebook", "build", "--official", "--out", folder / "www/ours") for _ in range(2)]
    report(
        "Full build",
        builds[1],
        build_stock_site(site_of(library), folder / "stock", folder / "www/stock"),
        " s",
        "1.5",
    )
    write_stock_pyodide(folder / "www/pyodide")
    places = json.dumps(
        json.loads(next(folder.glob("www/ours/assets/runebook/*/core.json")).read_text())["places"]
    )
    with compressing_server(folder / "www") as (address, sent), sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=os.environ.get("RUNEBOOK_CHROMIUM", shutil.which("chromium"))
        )
        rule_link(browser, address, sent)
        heaviest_pages(browser, address, sent, folder / "www/ours")
        board_boot(browser, address, sent)
        moves(browser, address, places)
        search(browser, address, sent)
        took = deck_check(browser, f"{address}ours/")
        report("A deck check, once Python is up, 95th percentile", took, unit=" ms", limit="100 ms")
    edit_under_serve(library)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
