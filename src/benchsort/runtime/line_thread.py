"""One connection to a bench: opens its devices, drives the line, and always closes them."""

import queue
import threading
from concurrent.futures import Future
from contextlib import ExitStack

from PySide6.QtCore import QThread, Signal

from benchsort.devices.camera import Frame
from benchsort.devices.conveyor import DeviceLost
from benchsort.errors import Message, UserError
from benchsort.line.flow import Flow
from benchsort.line.frames import FrameJudge, FrameResult
from benchsort.line.light import LightWatch
from benchsort.line.line import Line
from benchsort.runtime.bench import Bench
from benchsort.runtime.faults import explain
from benchsort.runtime.feeds import Fetcher, GrabThread, SteppedFeed
from benchsort.runtime.workers import WorkerPool


class LineThread(QThread):
    """The controller's heartbeat comes from this loop, so if it hangs the belt stops.

    Other threads hold `lock` while they use `line`.
    """

    changed = Signal()
    faulted = Signal(object)
    source_ended = Signal()

    def __init__(self, bench: Bench, judge: FrameJudge, previous: QThread | None) -> None:
        """`previous` may still be letting go of the same devices."""
        super().__init__()
        self.bench = bench
        self.lock = threading.RLock()
        self.line: Line | None = None
        """While the devices are open."""
        self.fault: Message | None = None
        self.newest: FrameResult | None = None
        self.wanted_judge = judge
        """It takes over once it has warmed up."""
        self.judge: FrameJudge | None = None
        self._previous = previous
        self._warming: tuple[FrameJudge, Future[float]] | None = None
        self._faults: queue.SimpleQueue[UserError] = queue.SimpleQueue()
        self._played: Flow | None = None
        self._shown: object = None

    @property
    def ready(self) -> bool:
        line = self.line
        warm = self.judge is self.wanted_judge
        return bool(line and warm and line.has_frames)

    def report(self, fault: UserError) -> None:
        """From any thread: have the belt stopped within one tick."""
        self._faults.put(fault)

    def halt(self, fault: Message) -> None:
        with self.lock:
            if self.line:
                self.line.stop(fault=True)
            # The first fault is the cause; what follows from it would only hide it.
            if self.fault is None:
                self.fault = fault
                self.faulted.emit(fault)

    def run(self) -> None:
        if self._previous:
            self._previous.wait()
            self._previous = None
        with ExitStack() as opened:
            try:
                self._open(opened)
                while not self.isInterruptionRequested():
                    self._feed.wait_a_tick(running=self._line.running)
                    with self.lock:
                        self._step()
            except Exception as error:
                self.fault = None  # a lost device has to be named, whatever came before
                self.halt(explain(error).message)
            finally:
                self._let_go()

    def _open(self, opened: ExitStack) -> None:
        self._pool = WorkerPool()
        opened.callback(self._pool.close)
        opened.callback(self.bench.camera.stop)
        # First, because loading compiled kernels holds up every other thread.
        judge = self.wanted_judge
        slowest_s = judge.warm_up()
        for link in self.bench.rig.links:
            link.open()
        self.bench.camera.start()
        self._line = self.line = Line(self.bench.rig)
        self._adopt(judge, slowest_s)
        self._feed = self._start_feed(opened)
        opened.callback(delattr, self, "_feed")  # it refers back to this thread, and keeps it alive

    def _start_feed(self, opened: ExitStack) -> GrabThread | SteppedFeed:
        clock = self.bench.rig.clock
        fetcher = Fetcher(self.bench.camera, clock, self._line.watchdog, self._deliver)
        if clock.stepped:
            return SteppedFeed(fetcher, self._pool, clock)
        grabber = GrabThread(fetcher, self._pool, self.report)
        opened.callback(grabber.wait)
        opened.callback(grabber.requestInterruption)
        grabber.start(QThread.Priority.HighestPriority)
        return grabber

    def _let_go(self) -> None:
        with self.lock:
            line, self.line = self.line, None
            try:
                if line:
                    line.finish()
            finally:
                for link in self.bench.rig.links:
                    link.close()

    def _deliver(self, frame: Frame) -> None:
        if self.judge:
            self._pool.offer(self.judge, frame)

    def _step(self) -> None:
        line = self._line
        try:
            if not self._faults.empty():
                raise self._faults.get()
            line.tick()
            while result := self._feed.next_result():
                line.take(result)
                self.newest = result
            self._change_judge()
        except DeviceLost:
            raise
        except Exception as error:
            self.halt(explain(error).message)
        if isinstance(self._feed, GrabThread) and not line.rig.live:
            self._play_file(line, self._feed)
        if (shown := (self.ready, line.running, line.armed, line.alarms)) != self._shown:
            self._shown = shown
            self.changed.emit()

    def _play_file(self, line: Line, grabber: GrabThread) -> None:
        if line.flow and line.flow is not self._played:
            self._played = line.flow
            grabber.rewind()
        if line.running and grabber.reached_end and not self._pool.waiting:
            line.finish()
            self.source_ended.emit()
        if line.running:
            grabber.playing.set()
        else:
            grabber.playing.clear()

    def _change_judge(self) -> None:
        if self._warming is None and self.judge is not self.wanted_judge:
            self._warming = self.wanted_judge, self._pool.submit(self.wanted_judge.warm_up)
        elif self._warming and self._warming[1].done():
            (self.judge, warmed), self._warming = self._warming, None
            self._adopt(self.judge, warmed.result())

    def _adopt(self, judge: FrameJudge, slowest_s: float) -> None:
        self.judge = judge
        self._line.watchdog.allow_for_judging(slowest_s)
        self._line.light = LightWatch(judge.model.info.belt.level if judge.model else None)
