"""index.tsv lists each example of the rulebook with its tests, or in brackets with why it has none."""

import csv
import re
from collections import Counter
from pathlib import Path

HERE = Path(__file__).parent
ROWS = list(csv.DictReader((HERE / "index.tsv").read_text(encoding="utf-8").splitlines(), delimiter="\t"))


def test_every_test_that_the_index_names_is_there():
    code = "".join(path.read_text(encoding="utf-8") for path in HERE.parent.rglob("test_*.py"))
    named = {name for row in ROWS if not row["tests"].startswith("(") for name in row["tests"].split(" ")}
    assert named - set(re.findall(r"def (test_\w+)", code)) == set()


def test_the_index_has_a_row_for_each_example_of_the_rulebook(real):
    found, rule = Counter(), None
    for line in (real / "rulebooks/core-1.5.txt").read_text(encoding="utf-8").splitlines():
        rule = number[1] if (number := re.match(r"(\d{3}(?:\.\w+)*)\. ", line)) else rule
        found.update([rule] * len(re.findall("Examples?:", line)))
    assert Counter(row["rule"] for row in ROWS) == found
