"""Bringing a camera's frames, judged, to the line: as they come, or in step with a clock."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QThread

from benchsort.devices.camera import Camera, Frame
from benchsort.devices.clock import Clock
from benchsort.devices.conveyor import DeviceLost
from benchsort.line.frames import FrameResult
from benchsort.line.watchdog import Watchdog
from benchsort.runtime.bench import FileCamera
from benchsort.runtime.faults import ReportFault, explain
from benchsort.runtime.workers import WorkerPool

_TICK_S = 0.008
_GRAB_S = 0.05
_FILE_FRAMES_AHEAD = 3
_STEPPED_JUDGING_S = 0.035


class Fetcher:
    """Takes frames from the camera, telling one that is late from one that was fetched late."""

    def __init__(
        self, camera: Camera, clock: Clock, watchdog: Watchdog, deliver: Callable[[Frame], None]
    ) -> None:
        self.camera = camera
        self._clock = clock
        self._watchdog = watchdog
        self._deliver = deliver
        self._caught_up = False

    def fetch(self, timeout_s: float) -> Frame | None:
        asked_s = self._clock()
        waiting = None if self._caught_up else self.camera.grab(0)
        frame = replace(waiting, queued=True) if waiting else self.camera.grab(timeout_s)
        self._caught_up = frame is None
        if frame is None:
            self._watchdog.note_nothing(asked_s)
        else:
            self._watchdog.note_arrival(frame.number, frame.arrived_s)
            self._deliver(frame)
        return frame


class GrabThread(QThread):
    """It does nothing but take frames from the camera."""

    def __init__(self, fetcher: Fetcher, pool: WorkerPool, fail: ReportFault) -> None:
        super().__init__()
        self.playing = threading.Event()
        """Files are read only while this is set. A live camera is always read."""
        self.reached_end = False
        self._rewinding = False
        self._fetcher = fetcher
        self._pool = pool
        self._fail = fail

    def wait_a_tick(self, *, running: bool) -> None:
        self._pool.wait_for_result(_TICK_S)

    def next_result(self) -> FrameResult | None:
        return self._pool.next_result()

    def rewind(self) -> None:
        self._rewinding, self.reached_end = True, False

    def run(self) -> None:
        camera = self._fetcher.camera
        try:
            while not self.isInterruptionRequested():
                if isinstance(camera, FileCamera):
                    self._read_file(camera)
                else:
                    self._fetcher.fetch(_GRAB_S)
        except Exception as error:
            self._fail(explain(error, DeviceLost))

    def _read_file(self, camera: FileCamera) -> None:
        if not self.playing.wait(_GRAB_S):
            return
        if self.reached_end or self._pool.waiting >= _FILE_FRAMES_AHEAD:
            self.msleep(2)
            return
        if self._rewinding:
            self._rewinding = False
            camera.start()
        self._fetcher.fetch(_GRAB_S)
        self.reached_end = camera.finished and not self._rewinding


class SteppedFeed:
    """The line's own thread moves the clock, and judging takes a fixed time on it."""

    def __init__(self, fetcher: Fetcher, pool: WorkerPool, clock: Clock) -> None:
        self._fetcher = fetcher
        self._pool = pool
        self._clock = clock
        self._judged_s: deque[float] = deque()

    def wait_a_tick(self, *, running: bool) -> None:
        if not running:
            QThread.usleep(round(1e6 * _TICK_S / 4))  # a bench at rest need not fill a core
        if frame := self._fetcher.fetch(_TICK_S):
            if self._pool.waiting > len(self._judged_s):
                self._judged_s.append(frame.arrived_s + _STEPPED_JUDGING_S)
            self._pool.wait_for_all()

    def next_result(self) -> FrameResult | None:
        is_due = self._judged_s and self._judged_s[0] <= self._clock()
        if is_due and (result := self._pool.next_result()):
            self._judged_s.popleft()
            return result
        return None
