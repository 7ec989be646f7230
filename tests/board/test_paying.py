import pytest

from tests.board.test_bridge import Reader

WARY = {"name": "Wary", "might": 3, "keywords": ["deflect 2"]}
SPELL = {"name": "Zap", "type": "spell", "energy": 1, "targets": ["unit"], "effects": ["deal 1 to target"]}
DEAR = {"name": "Dear", "energy": 1, "might": 1}
SNIPER = {
    "name": "Sniper",
    "abilities": [{"when": "played", "targets": ["enemy unit"], "effects": ["deal 1 to target"]}],
}


def duel(card, runes=("fury",)):
    you = {"runes": list(runes), "hand": [card]}
    return Reader({"title": "Duel", "mode": "duel", "you": you, "opponent": {"base": [WARY]}})


@pytest.mark.parametrize(
    ("card", "presses", "way_out"),
    [
        ({**DEAR, "keywords": ["accelerate"]}, ["Play Dear", "Pay for Accelerate"], "without Accelerate"),
        (
            {**SPELL, "targets": [], "effects": ["draw 1"], "repeat": {"energy": 2}},
            ["Play Zap", "Pay for Repeat"],
            "without Repeat",
        ),
        (SPELL, ["Play Zap", "Choose Wary"], "with another target"),
        (
            {**DEAR, "optional_cost": {"energy": 2}},
            ["Play Dear", "Pay the extra cost"],
            "without its extra cost",
        ),
    ],
)
def test_a_cost_beyond_the_runes_says_what_is_short_and_what_to_do(card, presses, way_out):
    reader = duel(card)
    said = reader.press(*presses)
    assert "use your runes" not in said
    assert f" short. Select “Decline to pay” to take it back, then try it {way_out}." in said
    assert " short. " in reader.press("Pay")
    assert "Main Phase" in reader.press("Decline to pay")


def test_pay_uses_the_runes_for_a_cost_that_the_reader_did_not_begin():
    reader = duel(SNIPER, runes=("fury", "fury"))
    assert "with Deflect. Select Pay" in reader.press("Play Sniper", "Choose Wary")
    assert reader.press("Hint").startswith("Hint: Pay.")
    reader.press("Pay")
    assert "You pay 2 Fury Power for Sniper's ability" in reader.page.text


def test_deflect_is_never_paid_unasked():
    reader = duel(SPELL, runes=("fury",) * 3)
    assert "with Deflect. Select Pay" in reader.press("Play Zap", "Choose Wary")
    reader.press("Pay")
    assert "You pay 1 Energy and 2 Fury Power for Zap" in reader.page.text


def test_such_a_cost_can_only_be_declined_without_the_runes():
    assert "to go on without it" in duel(SNIPER).press("Play Sniper", "Choose Wary")
