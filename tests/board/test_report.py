from tests.board.test_bridge import RAID, Reader

SIEGE = {
    "title": "Siege",
    "mode": "duel",
    "you": {"runes": ["fury"] * 3, "hand": ["Steady Hand", "Trail Scout"], "base": ["Camp Cook"]},
    "opponent": {"base": ["Brannoch, Smith", "Trail Scout"]},
    "battlefields": [{"name": "Bridge", "you": ["Reed Sentry"]}],
}


def lines(reader):
    return [line.text for line in reader.page.select(".rb-recap li button")]


def after_their_turn(board=SIEGE):
    reader = Reader(board)
    reader.press("End turn")
    while reader.reply["goesOn"] or "Your opponent ends the turn." not in lines(reader):
        reader.send("continue") if reader.reply["goesOn"] else reader.send("move", reader.reply["next"])
    return reader


def test_the_opponents_turn_is_told_in_short_lines():
    assert lines(after_their_turn()) == [
        "Your opponent moves “Brannoch, Smith” and Trail Scout to Bridge.",
        "Your opponent attacks at Bridge.",
        "Your opponent deals 7 damage to your Reed Sentry.",
        "You deal 3 damage to their Brannoch, Smith.",
        "Your Reed Sentry dies.",
        "Your opponent conquers Bridge for 1 point.",
        "Brannoch, Smith's ability triggers for your opponent.",
        "Brannoch, Smith gets a buff: +1 Might for as long as it stays.",
        "Your opponent ends the turn.",
    ]


def test_the_console_names_what_was_lost_and_what_the_opponent_did():
    summary = after_their_turn().page.select_one(".rb-summary span").text
    assert summary == "You lost Reed Sentry. They attacked Bridge and scored 1 point."


def test_the_console_says_who_moved_where_there_was_no_combat():
    open_field = SIEGE | {"opponent": {"base": ["Trail Scout"]}, "battlefields": [{"name": "Bridge"}]}
    summary = after_their_turn(open_field).page.select_one(".rb-summary span").text
    assert summary == "They scored 1 point and moved Trail Scout to Bridge."


def test_a_reader_who_may_answer_is_told_with_what_and_then_what_it_does():
    reader = Reader(SIEGE)
    reader.press("End turn")
    while reader.reply["goesOn"]:
        reader.send("continue")
    assert reader.page.select_one(".rb-note span").text.endswith("You could play Steady Hand.")
    assert "“Reaction. A friendly unit" in reader.press("Play Steady Hand")


def test_the_report_stays_until_a_move_is_made():
    reader = after_their_turn()
    report = lines(reader)
    for presses in (["Hint"], ["Move Camp Cook"], ["Cancel"]):
        reader.press(*presses)
        assert lines(reader) == report
    assert lines(Reader(SIEGE, reader.reply["moves"])) == report
    reader.press("Play Trail Scout")
    assert not reader.page.select(".rb-recap, .rb-summary")


def test_it_outlasts_a_hold_trigger_and_the_pass_that_follows():
    fields = [
        {
            "name": "Old Library",
            "you": ["Storm Titan"],
            "abilities": [{"when": "you hold", "effects": ["draw 1"]}],
        }
    ]
    reader = after_their_turn({**SIEGE, "battlefields": [*fields, {"name": "Tower"}]})
    reader.press("Pass priority")
    while reader.reply["goesOn"]:
        reader.send("continue")
    assert "Your opponent conquers Tower for 1 point." in lines(reader)
    assert lines(reader)[-2:] == ["Old Library's ability triggers for you.", "You draw 1 card."]


def test_a_lesson_reports_the_reply_within_the_readers_move():
    reader = Reader(RAID)
    reader.press("Move Cinder Hound", "Move to Bridge", "Pass Focus")
    assert "Your opponent plays Steady Hand, targeting their Trail Scout." in lines(reader)


def test_a_name_with_a_comma_is_set_off_in_a_list():
    reader = Reader({**SIEGE, "you": {"base": ["Brannoch, Smith", "Camp Cook"]}})
    assert "“Brannoch, Smith” and Camp Cook" in reader.press("Move Brannoch, Smith", "Move Camp Cook")


def test_a_step_shows_its_table_and_changes_nothing():
    reader = after_their_turn()
    now = reader.reply
    reader.send("look", "0")
    assert reader.page.select_one(".rb-note").text.startswith("Replay: step 1 of")
    assert reader.page.select_one(".rb-zone-battlefield [data-card='Reed Sentry']")
    assert not reader.page.select(".rb-mat [data-command=move], .rb-console [data-command=move]")
    reader.press("Next", "Next", "Previous")
    assert reader.page.select_one(".rb-recap [aria-current]").text == lines(reader)[1]
    assert reader.reply["moves"] == now["moves"]
    reader.press("Back to now")
    assert reader.reply["html"] == now["html"]


def test_the_bot_waits_while_a_step_is_looked_at():
    reader = Reader(SIEGE)
    reader.press("End turn")
    while not (lines(reader) and reader.reply["goesOn"]):
        reader.send("continue") if reader.reply["goesOn"] else reader.send("move", reader.reply["next"])
    reader.send("look", "0")
    assert not reader.reply["goesOn"]
    reader.press("Back to now")
    assert reader.reply["goesOn"]
