"""Judging frames on several threads, with the results in frame order."""

import os
import queue
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QThread

from benchsort.devices.camera import Frame
from benchsort.line.frames import FrameResult

_MOST_WAITING = 8
"""Frames in the pool. One that had to wait longer would be judged too late anyway."""
_MOST_WORKERS = 4
_CLOSING_S = 3.0

Value = TypeVar("Value")
_Jobs = queue.SimpleQueue[tuple[Callable[[], Any], Future] | None]


class _Worker(threading.Thread):
    """Not a `QThread`, as one of those that hangs would abort the program at its exit."""

    def __init__(self, jobs: _Jobs, done: threading.Event) -> None:
        super().__init__(name="Worker", daemon=True)
        self._done = done
        self._jobs = jobs

    def run(self) -> None:
        QThread.currentThread().setPriority(QThread.Priority.HighestPriority)
        while job := self._jobs.get():
            work, future = job
            try:
                future.set_result(work())
            except Exception as error:
                future.set_exception(error)
            self._done.set()
            del job, work, future  # an idle worker would keep its last frame alive


class WorkerPool:
    """One thread offers frames, and another collects their results."""

    def __init__(self) -> None:
        self._jobs: _Jobs = queue.SimpleQueue()
        self._in_order: deque[Future[FrameResult]] = deque()
        self._done = threading.Event()
        count = min(os.cpu_count() or 1, _MOST_WORKERS)
        self._workers = [_Worker(self._jobs, self._done) for _ in range(count)]
        for worker in self._workers:
            worker.start()

    @property
    def waiting(self) -> int:
        return len(self._in_order)

    def submit(self, work: Callable[[], Value]) -> Future[Value]:
        future: Future[Value] = Future()
        self._jobs.put((work, future))
        return future

    def offer(self, judge: Callable[[Frame], FrameResult], frame: Frame) -> None:
        """A full pool drops the frame, which shows as a gap in the results' numbers."""
        if self.waiting < _MOST_WAITING:
            self._in_order.append(self.submit(partial(judge, frame)))

    def wait_for_result(self, timeout_s: float) -> None:
        """Also of a frame that has yet to arrive."""
        self._done.wait(timeout_s)
        self._done.clear()

    def wait_for_all(self) -> None:
        wait(self._in_order)

    def next_result(self) -> FrameResult | None:
        """The oldest frame's result if it is ready. Raises what its worker raised."""
        if self._in_order and self._in_order[0].done():
            return self._in_order.popleft().result()
        return None

    def close(self) -> None:
        """A worker that hangs is left behind."""
        deadline_s = perf_counter() + _CLOSING_S
        for _ in self._workers:
            self._jobs.put(None)
        for worker in self._workers:
            worker.join(deadline_s - perf_counter())
