"""Draws the questions of a lesson, and the pages that keep track of them."""

import hashlib
import re
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup

from runebook.datafiles import parse_yaml
from runebook.errors import BadInput, Fault, Place
from runebook.lessons.quizzes import Option, Quiz
from runebook.lessons.sources import Source
from runebook.rulebooks.citations import CITATION, Editions
from runebook.rulebooks.numbers import Citation
from runebook.rulebooks.prose import Prose
from runebook.site.context import Context
from runebook.site.output import Page
from runebook.site.proofs import prove_question
from runebook.site.samples import Samples, read_samples
from runebook.site.writer import Writer


def quiz_html(text: str, source: Source, writer: Writer) -> tuple[Markup, list[Citation]]:
    """With the rules that it cites. A fault is recorded, not raised, because the fence's parser would swallow it."""
    place, editions = source.place_of(text.partition("\n")[0]), source.front.editions
    try:
        quiz = _checked(text, place, read_samples(writer.catalog.rules_data))
    except BadInput as error:
        writer.context.faults.append(Fault(place, error.cause))
        return Markup(), []
    writer.context.claim(f"question.{quiz.id}", source, place)
    writer.context.quizzes.append((quiz, source))
    cited = (
        writer.cite(mark["cited"], editions, place)
        for o in quiz.options
        for mark in re.finditer(CITATION, o.why)
    )
    return _drawn(quiz, source, writer), [citation for citation in cited if citation]


@lru_cache(maxsize=1024)
def _checked(text: str, place: Place, samples: Samples) -> Quiz:
    quiz = parse_yaml(text, place.file).read_as(Quiz)
    prove_question(quiz, samples, place)
    return quiz


def _drawn(quiz: Quiz, source: Source, writer: Writer) -> Markup:
    return draw_question(quiz, source.front.editions, source.place_of(quiz.id), writer)


def draw_question(quiz: Quiz, editions: Editions, place: Place, writer: Writer) -> Markup:
    def prose(text: str) -> Markup:
        return writer.prose(Prose(text, editions, place))

    def key_of(option: Option) -> str:
        return hashlib.sha256((quiz.id + option.say).encode()).hexdigest()

    # In an order of their own, so that the place of the right one gives nothing away.
    options = sorted(quiz.options, key=key_of)
    return writer.render("quiz.html", quiz=quiz, options=options, prose=prose, key_of=key_of)


def review_page(context: Context, articles: Sequence[Page]) -> Page:
    writer, pages = Writer(context, "learn/review/"), {page.folder: page for page in articles}
    quizzes = [(_drawn(quiz, source, writer), pages[source.folder]) for quiz, source in context.quizzes]
    description = "Questions that you missed come back here, at growing intervals."
    return Page(
        "learn/review/", "Review and progress", writer.render("review.html", quizzes=quizzes), (), description
    )
