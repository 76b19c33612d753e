"""Runs the active model over the project's rocks in the background."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.fetcher import Fetcher
from benchsort.learning.suggestions import Suggestion, suggest
from benchsort.project.store import Project
from benchsort.project.views import View

if TYPE_CHECKING:
    from benchsort.sorting.model import Model


class _Question(NamedTuple):
    rock_id: int
    model: "Model"
    views: list[View]


class Suggester(QObject):
    """An answer holds while the model and the outlines' boxes stay the same, whatever the tag."""

    arrived = Signal(int)
    """The id of a rock that has just been judged."""

    def __init__(self, catalogue: Catalogue, parent: QObject) -> None:
        super().__init__(parent)
        self._catalogue = catalogue
        self._answers: dict[int, tuple[list[View], Suggestion | None]] = {}
        self._fetcher = Fetcher(partial(_answer, catalogue.project), self)
        self._fetcher.fetched.connect(self._take)
        catalogue.session.model_changed.connect(self._forget)

    def get(self, rock_id: int) -> Suggestion | None:
        return self._answers[rock_id][1] if self._is_answered(rock_id) else None

    def is_pending(self, rock_id: int) -> bool:
        return self._catalogue.session.model is not None and not self._is_answered(rock_id)

    def want(self, rock_ids: Iterable[int]) -> None:
        if model := self._catalogue.session.model:
            views = self._catalogue.views
            pending = (each for each in rock_ids if each in views and not self._is_answered(each))
            self._fetcher.want(_Question(each, model, views[each]) for each in pending)

    @property
    def waiting(self) -> int:
        return self._fetcher.waiting

    def stop(self) -> None:
        self._fetcher.stop()

    def _is_answered(self, rock_id: int) -> bool:
        if rock_id not in self._answers:
            return False
        (judged, answer), views = self._answers[rock_id], self._catalogue.views.get(rock_id, [])
        if judged is not views:
            if _outlines(judged) != _outlines(views):
                return False
            self._answers[rock_id] = views, answer
        return True

    def _take(self, question: _Question, answer: object) -> None:
        if question.model is self._catalogue.session.model:
            suggestion = answer if isinstance(answer, Suggestion) else None
            self._answers[question.rock_id] = question.views, suggestion
            self.arrived.emit(question.rock_id)

    def _forget(self) -> None:
        self._fetcher.want([])
        self._answers.clear()


def _outlines(views: list[View]) -> list[object]:
    return [(view.id, view.picture_id, view.box) for view in views]


def _answer(project: Project, question: _Question) -> Suggestion | None:
    return suggest(project, question.model, question.views)
