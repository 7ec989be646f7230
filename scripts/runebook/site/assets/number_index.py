"""What search needs in order to follow a rule number of any edition."""

from collections import defaultdict

from runebook.rulebooks.lineage import Lineage, Table
from runebook.rulebooks.splits import split_into
from runebook.site.pages.lasting_links import edition_record, newest_first


def number_index(lineage: Lineage) -> list[dict[str, object]]:
    return [{**edition_record(table), **_differences(lineage, table)} for table in newest_first(lineage)]


def _differences(lineage: Lineage, table: Table) -> dict[str, object]:
    """Only the numbers that do not mean today what they meant then.

    Most changed only in their first part. Listing those together makes the file far smaller.
    """
    moved, gone = {}, {}
    shifted: dict[str, list[str]] = defaultdict(list)
    for number in table.entries:
        fate = lineage.follow(table.cite(number))
        if not fate.now:
            gone[number] = f"{'is unmatched' if fate.is_unmatched else 'was removed'} in {fate.ends_before}"
        elif (todays := split_into(lineage, table.cite(number)) or (fate.now.number,)) != (number,):
            head, dot, tail = number.partition(".")
            new_head = todays[0].partition(".")[0]
            if todays == (new_head + dot + tail,):
                shifted[f"{head} {new_head}"].append(dot + tail)
            else:
                moved[number] = todays
    lacks = [number for number in lineage.current(table.book).entries if number not in table.entries]
    return {
        "isCurrent": not table.following,
        "moved": moved,
        "shifted": shifted,
        "gone": gone,
        "lacks": lacks,
    }
