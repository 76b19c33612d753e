"""Garbage collection, on the one thread where Qt allows it."""

import gc
from time import monotonic

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCursor

from benchsort.gui.session import Session

_FEWEST_YOUNG, _MOST_YOUNG = 700, 10_000
_FULL_INTERVAL_S = 600
_LULL_S = 20


class Collector(QObject):
    """Python collects on whichever thread allocates, and deleting a widget there crashes.

    A collection holds every thread for as long as it has objects to look at. So a burst of new
    ones, such as a library or a long table, is frozen unseen until a full collection, which waits
    for a lull.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._full_s = self._used_s = monotonic()
        self._pointer = QCursor.pos()
        gc.disable()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.collect)
        self._timer.start(250)  # also lets Python see signals while Qt idles
        session.belt_running_changed.connect(self._follow_belt)
        session.rocks_changed.connect(self._note_use)  # tagging needs no pointer

    def collect(self) -> None:
        young, middle, _ = gc.get_count()
        if self._session.belt_running or self._session.tasks or QCursor.pos() != self._pointer:
            self._note_use()
        if monotonic() > max(self._full_s + _FULL_INTERVAL_S, self._used_s + _LULL_S):
            self._full_s = monotonic()
            gc.unfreeze()
            gc.collect()
        elif young > _MOST_YOUNG:
            gc.freeze()
        elif young > _FEWEST_YOUNG:
            gc.collect(1 if middle > 10 else 0)

    def _note_use(self) -> None:
        self._used_s, self._pointer = monotonic(), QCursor.pos()

    def _follow_belt(self, running: bool) -> None:
        if running:
            gc.collect()  # of the few that are not frozen, such as the last fault and its frame
            gc.freeze()  # even a few milliseconds would hold up a frame
