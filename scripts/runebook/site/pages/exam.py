"""The exam's page. It holds every question, and the review page borrows the missed ones from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup

from runebook.errors import Fault
from runebook.lessons.exam import ExamTopic, Question, questions_of, read_exam
from runebook.paths import WEB_UI
from runebook.rulebooks.citations import CITATION
from runebook.site.context import Context
from runebook.site.markdown.quizzes import draw_question
from runebook.site.output import Page
from runebook.site.proofs import prove_question
from runebook.site.samples import read_samples
from runebook.site.writer import Writer

FOLDER = "learn/exam/"
# Keeps a question's progress apart from that of a lesson's. exam/missed.js knows it too.
_ID_PREFIX = "exam-"


@dataclass(frozen=True)
class Exam:
    page: Page
    reviews: list[Fault]


def exam_page(context: Context) -> Exam:
    topics, writer = read_exam(context.catalog.rules_data), Writer(context, FOLDER)
    samples = read_samples(context.catalog.rules_data)
    for question in questions_of(topics):
        prove_question(question.quiz, samples, question.place)
    body = writer.render_guide(
        "exam.html",
        styles=Markup((WEB_UI / "exam/exam.css").read_text(encoding="utf-8")),
        groups=[(group, list(members)) for group, members in groupby(topics, lambda topic: topic.group)],
        drawn=[(topic, _drawn(question, topic, writer)) for topic in topics for question in topic.questions],
        proved=sum(question.quiz.position is not None for question in questions_of(topics)),
    )
    description = "Hard rulings, penalties and the latest changes, with a score by topic. Unofficial."
    page = context.unless_faulty(Page(FOLDER, "Practice exam", body, description=description))
    return Exam(page, [review for topic in topics for review in _reviews(topic, writer)])


def _drawn(question: Question, topic: ExamTopic, writer: Writer) -> Markup:
    quiz = question.quiz.model_copy(update={"id": _ID_PREFIX + question.quiz.id})
    return draw_question(quiz, topic.editions, question.place, writer)


def _reviews(topic: ExamTopic, writer: Writer) -> Iterator[Fault]:
    for question in topic.questions:
        texts = [question.quiz.ask, *(f"{option.say} {option.why}" for option in question.quiz.options)]
        for written in dict.fromkeys(mark["cited"] for mark in re.finditer(CITATION, " ".join(texts))):
            citation = writer.cite(written, topic.editions, question.place)
            if citation and (fate := writer.catalog.lineage.follow(citation)).needs_review:
                what = fate.what_happened
                yield Fault(question.place, f"needs review: {citation} {what} in a later edition")
