"""What all the workspaces share: the open project, its active model and the running tasks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

import shiboken6
from PySide6.QtCore import QObject, Signal

from benchsort import load_model
from benchsort.errors import Message, UserError
from benchsort.gui.tasks import Task, Work
from benchsort.gui.wording import tr, word
from benchsort.progress import Progress
from benchsort.project.models import StoredModel, activate_model, active_model
from benchsort.project.store import Project

if TYPE_CHECKING:
    from benchsort.gui.line_keeper import LineKeeper
    from benchsort.runtime.live_line import LiveLine
    from benchsort.sorting.model import Model

Level = Literal["info", "warning", "error"]
Health = Literal["off", "good", "warning", "fault"]


class Session(QObject):
    """Whoever changes the project emits the matching `..._changed` signal."""

    project_closing = Signal()
    """The project is still open: save what is unsaved and let go of it."""
    project_changed = Signal()
    rocks_changed = Signal()
    """Rocks, their views, outlines or tags."""
    classes_changed = Signal()
    assays_changed = Signal()
    models_changed = Signal()
    """The project's list of models. A new active model is then loaded."""
    model_changed = Signal()
    """`model` and `stored_model` have changed."""
    finder_changed = Signal()
    """The outline model in use, or what is known of the belt."""
    runs_changed = Signal()
    sizes_changed = Signal()

    stop_requested = Signal()
    """Stop the belt, now."""
    belt_running_changed = Signal(bool)
    bench_simulated = Signal(bool)
    """Whether the bench that was just connected shows simulated pictures."""
    device_changed = Signal(str, str, str)
    """A device's key, its line in the status bar and its `Health`."""
    workspace_requested = Signal(str)
    """Show the workspace of this key, such as "train"."""
    told = Signal(str, str)
    retracted = Signal(str)
    """What was told in these words is no longer so."""
    task_started = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.project: Project | None = None
        self.stored_model: StoredModel | None = None
        self.model: Model | None = None
        self.tasks: list[Task] = []
        self.belt_running = False
        self._line_keeper: LineKeeper | None = None
        self._loading: Task | None = None
        self.models_changed.connect(self._load_active_model)

    @property
    def line_keeper(self) -> "LineKeeper":
        """The open project's, made on first use."""
        from benchsort.gui.line_keeper import LineKeeper  # it needs this module

        assert self.project is not None
        if self._line_keeper is None:
            self._line_keeper = LineKeeper(self, self.project)
        return self._line_keeper

    @property
    def line(self) -> "LiveLine":
        return self.line_keeper.line

    @property
    def loading_model(self) -> bool:
        return self._loading in self.tasks

    def open_project(self, folder: Path) -> None:
        """Raises `UserError`, and then keeps the project that was open."""
        if self.project is None or self.project.folder != folder.resolve():
            self.set_project(Project.open(folder))

    def set_project(self, project: Project | None) -> None:
        """Take over an open project. The belt stops, tasks end and the one before is closed."""
        self.stop_requested.emit()
        if keeper := self._line_keeper:
            keeper.line.disconnect_bench()  # the devices close while the workspaces do
        self.project_closing.emit()
        if keeper:
            keeper.close()
        while self.tasks:
            self.tasks[0].abandon()
        if keeper:
            self._line_keeper = None
            shiboken6.delete(keeper)  # at once: it must not hear the signals of the next project
        if self.project is not None:
            self.project.close()
        self.project, self.stored_model, self.model = project, None, None
        self.project_changed.emit()
        self.model_changed.emit()
        self._load_active_model()

    def activate_model(self, model_id: int) -> None:
        assert self.project is not None
        activate_model(self.project, model_id)
        self.models_changed.emit()

    def set_belt_running(self, running: bool) -> None:
        if running != self.belt_running:
            self.belt_running = running
            self.belt_running_changed.emit(running)

    def tell(self, message: Message | UserError | str, level: Level = "info") -> None:
        """Show a line above the workspace. Warnings and errors stay until they are dismissed."""
        self.told.emit(word(message), level)

    def complain(self, message: Message | UserError | str) -> None:
        self.tell(message, "error")

    def run(
        self,
        title: str,
        work: Work,
        done: Callable[[Any], object] | None = None,
        failed: Callable[[Message], object] | None = None,
    ) -> Task:
        """Call `work(progress)` on a thread, then `done(result)` on this one.

        Slow work shows `title`, a progress bar and Cancel at the foot of the window; work without
        a title shows nothing. A failure is told to the user unless `failed` takes it.
        """
        task = Task(title, work, self)
        if done is not None:
            task.succeeded.connect(done)
        task.failed.connect(failed or self.complain)
        task.concluding.connect(self._forget_task)
        task.ended.connect(task.deleteLater)
        self.tasks.append(task)
        self.task_started.emit(task)
        task.start()
        return task

    def _forget_task(self) -> None:
        self.tasks.remove(cast(Task, self.sender()))

    def _load_active_model(self) -> None:
        wanted = active_model(self.project) if self.project else None
        if wanted is None:
            if self.model is not None:
                self.stored_model = self.model = None
                self.model_changed.emit()
        elif self.stored_model is not None and self.stored_model.path == wanted.path:
            self.stored_model = wanted
        else:
            work = partial(_load, wanted)
            self._loading = self.run(tr("Loading the model"), work, self._take_model)

    def _take_model(self, loaded: tuple[StoredModel, "Model"]) -> None:
        wanted = active_model(self.project) if self.project else None
        if wanted is not None and wanted.path == loaded[0].path:
            self.stored_model, self.model = loaded
            self.model_changed.emit()


def _load(stored: StoredModel, progress: Progress) -> tuple[StoredModel, "Model"]:
    # One thread each: on the belt, the pool's workers share out the frames instead.
    return stored, load_model(stored.path, threads=1)
