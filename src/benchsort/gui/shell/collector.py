"""Garbage collection, on the one thread where Qt allows it."""

import gc
from time import monotonic

from PySide6.QtCore import QObject, QTimer

from benchsort.gui.session import Session

_FEWEST_YOUNG, _MOST_YOUNG = 700, 10_000
_FULL_INTERVAL_S = 600


class Collector(QObject):
    """Python collects on whichever thread allocates, and deleting a widget there crashes.

    A collection holds every thread for as long as it has objects to look at. So a burst of new
    ones, such as a library or a long table, is frozen unseen until the rare full collection.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self._full_s = monotonic()
        gc.disable()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self.collect)
        self._timer.start(250)  # also lets Python see signals while Qt idles
        session.belt_running_changed.connect(self._follow_belt)

    def collect(self) -> None:
        young, middle, _ = gc.get_count()
        at_rest = not (self._session.belt_running or self._session.tasks)
        if at_rest and monotonic() - self._full_s > _FULL_INTERVAL_S:
            self._full_s = monotonic()
            gc.unfreeze()
            gc.collect()
        elif young > _MOST_YOUNG:
            gc.freeze()
        elif young > _FEWEST_YOUNG:
            gc.collect(1 if middle > 10 else 0)

    def _follow_belt(self, running: bool) -> None:
        if running:
            gc.freeze()  # even a few milliseconds would hold up a frame
