import pytest

from runebook.rulebooks.numbers import ancestors, follows, read_number, sort_key


@pytest.mark.parametrize(
    ("typed", "number"),
    [
        ("430.1.", "430.1"),
        ("103.2b", "103.2.b"),
        ("103.2.B", "103.2.b"),
        ("701.4.b2", "701.4.b.2"),
        ("052", "052"),
    ],
)
def test_a_number_has_one_spelling(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize("typed", ["", "52", "1999", "430..1", "430.ab", "rule", "٤٣٠"])
def test_other_text_is_no_number(typed):
    assert read_number(typed) is None


def test_book_order_counts_and_puts_parents_first():
    numbers = ["403", "403.2", "403.2.a", "403.10", "404"]
    assert sorted(numbers, key=sort_key) == numbers


def test_ancestors_come_nearest_first():
    assert list(ancestors("359.3.e.14")) == ["359.3.e", "359.3", "359"]


def test_counting_goes_down_across_or_up():
    assert all(follows("099.2.a", number) for number in ("099.2.a.1", "099.2.b", "099.3", "100"))
    assert not follows("099.2.a", "099.4")
