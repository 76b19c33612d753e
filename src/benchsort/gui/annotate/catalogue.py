"""The project's rocks and classes as Annotate shows them, and the one way that it changes them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from benchsort.errors import Message, UserError
from benchsort.gui.latest import LatestTask
from benchsort.gui.session import Session
from benchsort.gui.wording import word
from benchsort.progress import Progress, ignore_progress
from benchsort.project.classes import list_classes
from benchsort.project.rocks import StoredRock
from benchsort.project.store import Project
from benchsort.project.views import View, list_rock_views, list_views
from benchsort.sorting.classes import RockClass

MOST_AT_ONCE = 200
"""More rocks than this are read or changed in the background."""
Action = Callable[[], object]


@dataclass(frozen=True)
class _Contents:
    classes: dict[str, RockClass]
    views: dict[int, list[View]]


class Catalogue(QObject):
    """It shows only what it has read back from the project, so a failed save is never hidden."""

    changed = Signal()
    """Some rocks have changed, but none has come or gone."""
    reloaded = Signal()
    outdated = Signal()
    """Another part of the window has changed the project."""
    busy_changed = Signal(bool)
    """While a change is saved in the background, no other may be asked for."""

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        assert session.project is not None
        self.session, self.project = session, session.project
        self.views: dict[int, list[View]] = {}
        """By rock id, in its order."""
        self.classes: dict[str, RockClass] = {}
        self.tag_counts: Counter[str | None] = Counter()
        self._announcing = False
        self._reading = LatestTask(session, self, self._take)
        self._then: Action | None = None
        session.rocks_changed.connect(self._notice_change)
        session.classes_changed.connect(self._notice_change)
        session.finder_changed.connect(self._notice_change)

    @property
    def loading(self) -> bool:
        return self._reading.busy

    def rock(self, rock_id: int) -> StoredRock:
        return self.views[rock_id][0].rock

    def reload(self) -> None:
        if self.loading or self.project.query("SELECT count(*) FROM rocks")[0][0] > MOST_AT_ONCE:
            self._reading.run("", partial(_read, self.project))
        else:
            self._take(_read(self.project))

    @contextmanager
    def edit(self, title: Message, view: View | None, rock_ids: Collection[int]) -> Iterator[None]:
        """One step for undo, which changes or removes only these few rocks, and may add others.

        A refusal is told to the user, and skips the rest of the block.
        """
        touched = set(rock_ids)
        try:
            with _recording(self.project, title, view, touched):
                yield
        except UserError as error:
            self.session.complain(error)
        self._read_back(touched)
        self._announce(classes=False)

    def edit_many(
        self,
        title: Message,
        view: View | None,
        rock_ids: Collection[int],
        change: Action,
        then: Action | None = None,
    ) -> None:
        """Like `edit`, for any number of rocks. `change` may run on another thread."""
        if len(rock_ids) > MOST_AT_ONCE:
            recording = _recording(self.project, title, view, set(rock_ids))
            self._save_in_background(title, recording(change), then)
            return
        with self.edit(title, view, rock_ids):
            change()
        if then:
            then()

    def reverse(self, go_to: Callable[[int], object], *, redo: bool) -> None:
        """Undo or redo one step, and then `go_to` the view that it concerns."""
        history = self.project.history
        edit, step = (
            (history.next_redo, history.redo) if redo else (history.next_undo, history.undo)
        )
        if edit is None:
            return
        then = None if edit.view_id is None else partial(go_to, edit.view_id)
        if history.count_changes(edit) > MOST_AT_ONCE:
            self._save_in_background(edit.title, step, then)
            return
        classes = list_classes(self.project)
        step()
        if edit.rock_ids is None or len(edit.rock_ids) > MOST_AT_ONCE:
            self.reload()
        else:
            self._read_back(edit.rock_ids)
        self._announce(classes=list_classes(self.project) != classes)
        if then:
            then()

    def _save_in_background(self, title: Message, change: Action, then: Action | None) -> None:
        self._then = then
        self.busy_changed.emit(True)
        work = partial(_change_and_read, self.project, change)
        self.session.run(word(title), work, self._take_saved).concluding.connect(self._end_saving)

    def _end_saving(self) -> None:
        self.busy_changed.emit(False)

    def _take_saved(self, contents: _Contents) -> None:
        classes_differ = contents.classes != self.classes
        self._take(contents)
        self._read_again_if_loading()
        self._announce(classes=classes_differ)
        if self._then:
            self._then()

    def _take(self, contents: _Contents) -> None:
        self.classes, self.views = contents.classes, contents.views
        self.tag_counts = Counter(views[0].rock.tag for views in self.views.values())
        self.reloaded.emit()

    def _read_back(self, rock_ids: Collection[int]) -> None:
        known = self.views.keys() & rock_ids
        fresh = {each: views for each in rock_ids if (views := list_rock_views(self.project, each))}
        self.tag_counts.subtract(self.rock(rock_id).tag for rock_id in known)
        self.views |= fresh
        self.tag_counts.update(self.rock(rock_id).tag for rock_id in fresh)
        self._read_again_if_loading()
        if fresh.keys() == known:
            self.changed.emit()
        else:
            gone = known - fresh.keys()
            self.views = {each: self.views[each] for each in sorted(self.views.keys() - gone)}
            self.reloaded.emit()

    def _read_again_if_loading(self) -> None:
        """What is being read may date from before the change."""
        if self.loading:
            self.reload()

    def _announce(self, *, classes: bool) -> None:
        self._announcing = True
        try:
            self.session.rocks_changed.emit()
            if classes:
                self.session.classes_changed.emit()
        finally:
            self._announcing = False

    def _notice_change(self) -> None:
        if not self._announcing:
            self.outdated.emit()


@contextmanager
def _recording(
    project: Project, title: Message, view: View | None, touched: set[int]
) -> Iterator[None]:
    """`touched` gains the rocks that the block adds."""
    with project.history.edit(title, view.id if view else None, touched), project.transaction():
        last_id = project.query("SELECT ifnull(max(id), 0) FROM rocks")[0][0]
        yield
        touched.update(
            row[0] for row in project.query("SELECT id FROM rocks WHERE id > ?", [last_id])
        )


def _read(project: Project, progress: Progress = ignore_progress) -> _Contents:
    views: dict[int, list[View]] = {}
    for view in list_views(project):
        views.setdefault(view.rock.id, []).append(view)
    return _Contents({each.name: each for each in list_classes(project)}, views)


def _change_and_read(project: Project, change: Action, progress: Progress) -> _Contents:
    change()
    return _read(project)
