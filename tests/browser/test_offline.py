import re
import threading
import time

import pytest
from mkdocs.livereload import LiveReloadServer
from playwright.sync_api import expect

from tests.browser.conftest import PATIENCE
from tests.browser.driving import follow_hints, wait_until
from tests.browser.hosts import hosting, small_site, write_offline_list
from tests.support import serving

# How release 1 saved and updated a copy: each response as it came, under the address that it ended at.
SAVE_AS_FORMAT_1 = """async (root) => {
  const { version, pages, boards } = await (await fetch("/offline.json", { cache: "no-store" })).json();
  const cacheName = `runebook ${root} ${version} 1`;
  for (const name of Object.keys({ ...pages, ...boards })) {
    const response = await fetch(root + name.split("/").map(encodeURIComponent).join("/"), { cache: "no-store" });
    await (await caches.open(cacheName)).put(response.url, response);
  }
  await navigator.serviceWorker.register("/sw.js");
  await navigator.serviceWorker.ready;
  await (await caches.open(`runebook ${root}`)).put("/saved", Response.json({ cacheName, version, hasBoards: true }));
}"""


@pytest.fixture
def host(served, tmp_path):
    with hosting(small_site(served.folder("root"), tmp_path / "site")) as host:
        yield host


@pytest.fixture
def page(browser, host):
    errors = []
    with browser.new_context(base_url=host.address) as context:
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context.new_page()
    assert errors == []


def status(page):
    return page.locator("rune-offline [role=status]")


def begin_saving(page, button="Save for offline", address=""):
    page.goto(f"{address}manual/offline/")
    page.get_by_role("button", name=button).click()


def save(page, button="Save for offline", address=""):
    begin_saving(page, button, address)
    expect(status(page)).to_contain_text("The site is saved. It takes", timeout=3 * PATIENCE)


def heading_at(page, path):
    page.goto(path)
    return page.locator("h1").text_content()


def publish_anew(site):
    glossary = site / "glossary/index.html"
    glossary.write_text(f"{glossary.read_text(encoding='utf-8')}<p id=new>New</p>", encoding="utf-8")
    write_offline_list(site)


def is_new(page, address=""):
    page.goto(f"{address}glossary/")
    return page.locator("#new").count() == 1


def test_a_saved_site_works_with_the_server_gone(page, served):
    with serving(served.folder("root")) as address:
        save(page, address=address)
    page.goto(f"{address}search/?q=when does damage wear off")
    expect(page.locator(".result").first).to_contain_text("heal")
    page.goto(f"{address}go/cr/1.4#430.1")
    expect(page.locator("[id='431.1']")).to_contain_text("Cited as 430.1 in 1.4")
    page.goto(f"{address}renumber/")
    page.get_by_label("Your text").fill("rule 430.1")
    expect(page.locator("[name=after]")).to_have_value("rule 431.1")
    page.goto(f"{address}decks/")
    page.get_by_label("Your deck list").fill("4 Gust")
    expect(page.locator("[data-finding=copies]")).to_be_visible()
    page.goto(address)
    follow_hints(page.locator("rune-board"))
    expect(page.locator("rune-board")).to_have_attribute("data-state", "solved")
    page.goto(f"{address}learn/exam/?only=events")
    page.get_by_role("button", name="Start the exam").click()
    expect(page.get_by_role("heading", name="Question 1 of 10")).to_be_visible()


def test_a_saved_page_opens_by_each_address_that_reaches_it_online(page, host):
    ways = ["rules", "rules/index.html", "rules?from=chat#top", "%72ules/", "rules//", "index.html", "?x=1"]
    ways += ["learn/café, b", "learn/caf%c3%a9%2c%20b/", "cards"]
    online = [heading_at(page, way) for way in ways]
    save(page)
    host.is_down = True
    assert [heading_at(page, way) for way in ways] == online
    page.goto("rules?from=chat#top")
    assert page.url == f"{host.address}rules/?from=chat#top"


def test_any_other_address_gets_our_own_page(page, host):
    save(page)
    host.is_down = True
    for path in ("nowhere/at/all", "rules/%E0%A4%A", "assets/runebook/gone.js", "cards/a-card/"):
        assert heading_at(page, path) == "This page is not saved"
    expect(page.locator("main")).to_contain_text("saved without the card pages")
    page.get_by_role("link", name="Look up a rule").click()
    expect(page.locator("rune-search").first).to_be_attached()


def test_a_group_is_added_without_downloading_the_rest_again(page, host):
    save(page)
    page.get_by_label("Include the card pages").check()
    host.asked.clear()
    page.get_by_role("button", name="Save for offline").click()
    expect(status(page)).to_have_text(re.compile(r"The site is saved\. It takes \d+ MB\.$"))
    assert set(host.asked) - {"/sw.js"} == {"/offline.json", "/cards/a-card/"}
    host.is_down = True
    assert heading_at(page, "cards/a-card") == "cards/a-card/"


def test_a_page_that_the_host_redirects_is_saved_and_opens(page, host):
    host.mishaps["/cards/"] = "moved"
    save(page)
    assert heading_at(page, "cards/index.html") == "cards/"
    host.is_down = True
    assert heading_at(page, "cards/") == "cards/"


@pytest.mark.parametrize(
    ("mishap", "said"), [("cut", "The connection was lost."), ("missing", "did not send rules/ (error 404)")]
)
def test_a_failed_saving_says_why_in_plain_words_and_leaves_nothing(page, host, mishap, said):
    host.mishaps["/rules/"] = mishap
    begin_saving(page)
    expect(status(page)).to_contain_text(said)
    assert page.evaluate("caches.keys()") == []


def test_a_saving_that_hangs_can_be_cancelled_and_ends_by_itself(page, host):
    host.mishaps["/rules/"] = "silent"
    page.clock.install()
    begin_saving(page)
    page.get_by_role("button", name="Cancel").click()
    expect(status(page)).to_have_text("Saving is cancelled.")
    page.get_by_role("button", name="Save for offline").click()
    wait_until(
        page, lambda: page.clock.fast_forward(31_000) or "stopped answering" in status(page).text_content()
    )


def test_two_tabs_cannot_save_over_each_other(page, host):
    host.mishaps["/rules/"] = "silent"
    begin_saving(page)
    wait_until(page, lambda: "/rules/" in host.asked)
    other = page.context.new_page()
    begin_saving(other)
    expect(status(other)).to_contain_text("Another tab is saving")


@pytest.mark.parametrize(("answer", "said"), [("true", "has promised"), ("false", "has not promised")])
def test_the_page_says_whether_the_browser_promised_to_keep_the_copy(page, answer, said):
    page.add_init_script(f"""let isAsked = false;
      navigator.storage.persist = async () => (isAsked = true) && {answer};
      navigator.storage.persisted = async () => isAsked && {answer};""")
    save(page)
    expect(page.locator("rune-offline")).to_contain_text(said)


def test_removing_the_copy_can_be_undone_offline_and_after_a_reload(page, host):
    save(page)
    host.is_down = True
    page.get_by_role("button", name="Remove the saved copy").click()
    expect(status(page)).to_contain_text("removed")
    assert heading_at(page, "cards/") == "This page is not saved"
    page.get_by_role("link", name="Your saved copy").click()
    page.get_by_role("button", name="Undo").click()
    expect(status(page)).to_contain_text("The site is saved")
    assert heading_at(page, "cards/") == "cards/"


def test_a_removed_copy_frees_its_room_when_asked_or_after_a_day(page):
    save(page)
    page.get_by_role("button", name="Remove the saved copy").click()
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Free the room now").click()
    expect(status(page)).to_contain_text("not saved")
    assert page.evaluate("caches.keys()") == []
    save(page)
    page.clock.set_fixed_time(time.time() - 25 * 3600)
    page.get_by_role("button", name="Remove the saved copy").click()
    expect(status(page)).to_contain_text("removed")
    page.goto("cards/")
    assert page.evaluate("caches.keys()") == []


def test_a_new_deployment_is_offered_arrives_whole_and_reloads_no_other_tab(page, host):
    save(page)
    publish_anew(host.folder)
    typing = page.context.new_page()
    assert not is_new(typing)
    typing.locator("[name=words]").fill("half a thought")
    expect(typing.get_by_role("link", name="Update your saved copy")).to_be_visible()
    host.mishaps["/rules/"] = "missing"
    begin_saving(page, "Update")
    expect(status(page)).to_contain_text("Your earlier copy is untouched")
    assert not is_new(page)
    host.mishaps.clear()
    begin_saving(page, "Update")
    expect(typing.locator(".update-notice")).to_contain_text("Reload this page")
    expect(typing.locator("[name=words]")).to_have_value("half a thought")
    assert is_new(typing)


def test_a_copy_of_format_1_opens_and_updates(page, host):
    host.mishaps["/cards/"] = "moved"
    page.goto("rules/")
    page.evaluate(SAVE_AS_FORMAT_1, host.address)
    host.is_down = True
    assert heading_at(page, "cards/") == "cards/"
    assert heading_at(page, "nowhere/") == "This page is not saved"
    host.is_down = False
    publish_anew(host.folder)
    page.goto("manual/offline/")
    expect(page.get_by_label("Include the boards")).to_be_checked()
    save(page, "Update")
    assert is_new(page.context.new_page())


def test_a_copy_saved_under_serve_does_not_reload_after_a_rebuild(page, host, tmp_path):
    rebuilt, source = threading.Event(), tmp_path / "lesson.md"
    source.write_text("First")
    # Pages have no policy under serve. It would block the script that reloads them.
    glossary = host.folder / "glossary/index.html"
    glossary.write_bytes(glossary.read_bytes().replace(b"Content-Security-Policy", b""))
    server = LiveReloadServer(
        lambda: (publish_anew(host.folder), rebuilt.set()), "127.0.0.1", 0, str(host.folder)
    )
    server.watch(str(source))
    threading.Thread(target=server.serve, daemon=True).start()
    try:
        wait_until(page, lambda: server.serve_thread.is_alive())
        address = f"http://127.0.0.1:{server.server_port}/"
        save(page, address=address)
        page.goto("about:blank")
        source.write_text("Second draft")
        assert rebuilt.wait(PATIENCE / 1000)
        polls = []
        page.on("request", lambda request: "/livereload/" in request.url and polls.append(request))
        page.goto(f"{address}glossary/")
        page.evaluate("window.isSameDocument = true")
        wait_until(page, lambda: len(polls) > 1)
        assert page.evaluate("window.isSameDocument")
        expect(page.locator(".update-notice")).to_be_visible()
    finally:
        server.shutdown()
