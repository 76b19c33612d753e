"""Building the workspaces before they are asked for, so that a click opens one at once."""

from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QApplication

from benchsort.gui.tasks import Task
from benchsort.progress import Progress

if TYPE_CHECKING:
    from benchsort.gui.main_window import MainWindow

_INTERVAL_MS = 100
_MOST_TURNS_YIELDED = 50
_SLOW_TO_IMPORT = (
    "annotate.workspace",
    "train.workspace",
    "train.diagnostics.views",
    "assays.workspace",
    "assays.rules.tab",
    "sizes.workspace",
    "report.workspace",
)


class EarlyBuilder(QObject):
    """One piece at a time, and never while the belt runs, as each holds the window for a moment."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._unimported = list(_SLOW_TO_IMPORT)
        self._importing: Task | None = None
        self._turns_yielded = 0
        self._timer = QTimer(self)
        self._timer.setInterval(_INTERVAL_MS)
        self._timer.timeout.connect(self._build_if_idle)
        window.session.project_changed.connect(self._timer.start)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def _build_if_idle(self) -> None:
        session = self._window.session
        if session.project is None:
            self._timer.stop()
            return
        keeper = session.line_keeper
        occupied = session.belt_running or session.loading_model or keeper.connecting
        if occupied or QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return
        if self._importing in session.tasks:
            return
        # Beside a task a piece takes twice as long, but a long one must not put building off.
        self._turns_yielded = self._turns_yielded + 1 if session.tasks else 0
        if 0 < self._turns_yielded <= _MOST_TURNS_YIELDED:
            return
        if self._unimported:
            self._importing = session.run("", partial(_import, self._unimported.pop(0)))
        elif not self._window.build_more():
            self._timer.stop()


def _import(name: str, progress: Progress) -> None:
    import_module(f"benchsort.gui.{name}")
