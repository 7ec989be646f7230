"""The main paths in a second browser. Playwright cannot drive a stock Firefox, so Mozilla's own driver does."""

import shutil

import pytest
from marionette_driver import By, Wait, errors
from marionette_driver.marionette import Marionette

from tests.browser.driving import NEXT_TAP
from tests.conftest import unavailable
from tests.support import serving

SCROLL = "arguments[0].scrollIntoView({ block: 'center' })"
BOARDS = """return [...document.querySelectorAll("rune-board")].map((board) =>
  [board.id, board.dataset.state, board.querySelector(".rb-loader").textContent])"""


class Firefox(Marionette):
    def see(self, selector, text=""):
        def shown(_):
            found = self.find_element(By.CSS_SELECTOR, selector)
            return found if text in found.get_property("textContent") else None

        try:
            found = Wait(self, timeout=120, ignored_exceptions=errors.MarionetteException).until(shown)
        except errors.TimeoutException:
            pytest.fail(f"No {selector} with “{text}” at {self.get_url()}: {self.execute_script(BOARDS)}")
        self.execute_script(SCROLL, [found])
        return found

    def follow_hints(self, board):
        for _ in range(100):
            if not (tap := self.execute_script(f"return ({NEXT_TAP})(arguments[0])", [board], sandbox=None)):
                return
            mouse = self.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})
            mouse.pointer_move(*tap["place"]).click().perform()


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    if not (found := shutil.which("firefox-esr")):
        unavailable("firefox-esr is not installed")
    folder = tmp_path_factory.mktemp("firefox")
    unoptimised_wasm = {"javascript.options.wasm_optimizingjit": False}
    driver = Firefox(
        bin=found, port=0, headless=True, workspace=str(folder), gecko_log=str(folder), prefs=unoptimised_wasm
    )
    driver.start_session()
    driver.timeout.script = 120
    yield driver
    driver.cleanup()


def test_a_lesson_with_its_board_question_and_citation(firefox, served):
    firefox.navigate(f"{served['sub-path']}learn/runes/the-rune-pool/")
    firefox.see("rune-lesson [name=whole]").click()
    firefox.see("#board-add-first")
    board = firefox.see("#board-add-first[data-state=live]")
    firefox.follow_hints(board)
    firefox.see("#board-add-first[data-state=solved]")
    firefox.see("[data-right] summary").click()
    firefox.see("a.note-mark[data-cite='cr/316.3']").click()
    firefox.see(".popup .gist", "Rune Pool")
    firefox.see(".popup-foot a").click()
    firefox.see(".rule:target", "316.3")
    firefox.navigate(f"{served['sub-path']}learn/runes/")
    firefox.see("[data-lesson=the-rune-pool] .tile-progress", "2 of")


def test_a_duel_is_kept_across_a_reload(firefox, served):
    firefox.navigate(f"{served['sub-path']}play/")
    firefox.see("[data-state=live] .rb-primary[data-command=move]", "Keep this hand").click()
    firefox.see(".rb-whose", "Turn")
    firefox.refresh()
    firefox.see("[data-state=live] .rb-whose", "Turn")


def test_a_saved_site_searches_and_follows_a_lasting_link(firefox, served):
    with serving(served.folder("root")) as address:
        firefox.navigate(f"{address}manual/offline/")
        firefox.see("rune-offline button", "Save for offline").click()
        firefox.see("rune-offline", "The site is saved")
    firefox.navigate(f"{address}search/?q=when+does+damage+wear+off")
    firefox.see(".result", "heal")
    firefox.navigate(f"{address}go/cr/1.4/#430.1")
    firefox.see(".rule:target", "Cited as 430.1 in 1.4")
