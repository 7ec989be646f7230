from playwright.sync_api import expect


def shown(page):
    return page.locator(".card-list li:visible b")


def test_a_reader_narrows_the_list_and_opens_a_card_and_its_rule(visit):
    page = visit("cards/")
    page.get_by_label("Name, tag or code").press_sequentially("zhonyas")
    expect(shown(page)).to_have_text(["Zhonya's Hourglass"])
    shown(page).click()
    page.locator(".mechanism", has_text="Replaces a death").get_by_role("link", name="370.1.b").first.click()
    expect(page.get_by_role("dialog", name="Core Rules 370.1.b")).to_contain_text("Plain words")


def test_a_rule_links_to_the_list_of_its_cards_and_the_address_keeps_further_choices(visit):
    page = visit("rules/cr/counter/")
    page.get_by_role("link", name="12 cards").click()
    expect(shown(page)).to_have_count(12)
    page.get_by_label("Name, tag or code").fill("ogn-45/298")
    page.wait_for_url("**/*words=ogn-45*")
    page.reload()
    expect(shown(page)).to_have_text(["Defy"])
    page.get_by_label("What it does").select_option("Hidden")
    expect(shown(page)).to_have_count(0)
    page.get_by_label("What it does").select_option("Reaction")
    expect(shown(page)).to_have_text(["Defy"])
    page.get_by_label("Status").select_option("Banned")
    expect(page.locator("rune-cards [role=status]")).to_have_text("No card fits all of that.")


def test_what_is_typed_before_the_script_comes_is_kept(visit):
    held = []
    page = visit(
        "rules/", prepare=lambda page: page.route("**/cards/list.js", lambda route: held.append(route))
    )
    with page.expect_request("**/cards/list.js"):
        page.goto("cards/?type=Legend&does=nothing-known", wait_until="commit")
    page.get_by_label("Name, tag or code").fill("jinx")
    held[0].continue_()
    expect(shown(page)).to_have_text(["Jinx, Loose Cannon"])
