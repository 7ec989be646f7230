import pytest
from playwright.sync_api import Error

from tests.browser.driving import follow_hints


def test_following_hints_gives_up_on_a_board_that_has_failed(visit):
    page = visit(
        "", prepare=lambda page: page.context.route("**/worker.js", lambda route: route.fulfill(status=404))
    )
    with pytest.raises(Error, match="has failed"):
        follow_hints(page.locator("rune-board"))
