"""A shift in the real window on the virtual bench, with recording on and faults injected.

    python -m benchmarks.soak --minutes 60              in real time, beside a busy process
    python -m benchmarks.soak --minutes 480 --stepped   as fast as the computer can judge

The first half is short runs, each ended by a fault. The second half is one run, ended by closing
the window. Recordings are thrown away as they grow. The exit status is 1 if any check fails.
"""

import argparse
import json
import logging
import os
import subprocess
import sys
import tempfile
from collections import Counter
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter, sleep
from unittest.mock import patch

import numpy as np
import psutil
from PySide6.QtCore import QTimer

from benchmarks.faults import FAULTS
from benchmarks.soak_audit import Audit
from benchsort.gui.application import open_window, start_application
from benchsort.project.runs import delete_run, get_run, recording_path
from benchsort.project.store import Project
from benchsort.simulator.settings import VirtualSettings
from benchsort.simulator.specimens import GeneratedRocks

_MOST_GROWTH = 0.05
_STOP_S = 0.5
_PACE_S = 0.01
_STOCK = 100
_CHECK_EVERY_S = 10
_MOST_TRIES = 5
_BUSY = "import os\nparent = os.getppid()\nwhile os.getppid() == parent: bytes(bytearray(1 << 24))"


class Soak:
    """The steps are generators, which yield whenever they have to wait for the window."""

    def __init__(self, window, options):
        self.totals, self.problems, self.stops_s = Counter(), [], {}
        self.memory_mb = []
        """(seconds of feed, resident megabytes)"""
        self._window, self._session, self._options = window, window.session, options
        self._fed_s = 0.0

    def work(self):
        while self._session.model is None:
            yield
        total_s, seeds = 60 * self._options.minutes, count(1)
        faults = 2 * list(FAULTS)
        for fault in faults:
            yield from self._run(total_s / 2 / len(faults), fault, next(seeds))
        while self._session.project:
            yield from self._run(max(total_s - self._fed_s, 1), None, next(seeds))

    def _run(self, duration_s, fault, seed):
        line, folder = self._session.line, self._session.project.folder
        yield from self._start(seed)
        virtual, run_id = line.bench.virtual, line.status().run_id
        audit = Audit(line.bench)
        listening = line.rock_binned.connect(audit.outcomes.append)
        yield from self._feed(duration_s, audit, run_id)
        if virtual.clock.stepped:
            virtual.clock.call_at(0, partial(keep_real_pace, virtual.clock))
        ended_s, told = virtual.clock(), line.status().fault
        if told:
            self.problems.append(f"Run {run_id} stopped by itself: {told}")
        elif fault:
            ended_s = yield from self._inject(fault)
        if told or fault:
            line.disconnect_bench()
            while line.status().run_id or not get_run(self._session.project, run_id).ended:
                yield
            yield
            line.disconnect(listening)
            stored = get_run(self._session.project, run_id)
            delete_run(self._session.project, run_id)
        else:
            self._window.close()
            self._note_stop("close_the_window", virtual.belt, ended_s)
            with Project.open(folder) as project:
                stored = get_run(project, run_id)
        audit.check_the_rest(ended_s)
        self.totals += audit.totals
        self.totals.update(runs=1, frames=stored.frames, dropped_frames=stored.dropped_frames)
        if not stored.ended or stored.rocks != audit.totals["counted"]:
            self.problems.append(f"Run {run_id} is not intact: it holds {stored.rocks} rocks.")

    def _start(self, seed):
        options, keeper = self._options, self._session.line_keeper
        virtual = VirtualSettings(
            seed=seed, stepped=options.stepped, fps=options.fps, feed_rate_per_s=options.feed_rate
        )
        self._session.project.save_settings("virtual", virtual)
        controls = self._window.show_workspace("sort").live.controls
        for _ in range(_MOST_TRIES):
            keeper.reconnect()
            while keeper.connecting:
                yield
            controls.show_status()
            controls.speed.setValue(options.speed)
            controls.record.setChecked(True)
            controls.arm.click()
            controls.start.click()
            status = keeper.line.status()
            if status.recording and status.armed:
                return
            self.problems.append(f"A run did not start: {status.fault}")
        raise RuntimeError("the window does not start a run")

    def _feed(self, duration_s, audit, run_id):
        line = self._session.line
        clock = line.bench.virtual.clock
        started_s = checked_s = clock()
        while clock() < started_s + duration_s and line.status().state == "running":
            if clock() > checked_s + _CHECK_EVERY_S:
                checked_s = clock()
                audit.check_so_far()
                os.truncate(recording_path(self._session.project, run_id), 0)
                resident_mb = 1e-6 * psutil.Process().memory_info().rss
                self.memory_mb.append((self._fed_s + checked_s - started_s, resident_mb))
                self._show_progress()
            yield
        self._fed_s += clock() - started_s

    def _inject(self, fault):
        line = self._session.line
        virtual, injected_s = line.bench.virtual, []
        with ExitStack() as undo:

            def inject():
                injected_s.append(virtual.clock())
                fault(virtual, self._session.model, undo)

            virtual.clock.call_at(0, inject) if virtual.clock.stepped else inject()
            while not (told := line.status().fault):
                yield
        if FAULTS[fault] not in str(told):
            self.problems.append(f"After {fault.__name__}, the operator was told: {told}")
        self._note_stop(fault.__name__, virtual.belt, injected_s[0])
        return injected_s[0]

    def _note_stop(self, cause, belt, caused_s):
        steps_s = (milliseconds / 1000 for milliseconds in range(10_000))
        slowing = (s for s in steps_s if belt.speed_m_s(caused_s + s) < 0.999 * self._options.speed)
        self.stops_s[cause] = max(next(slowing, 10), self.stops_s.get(cause, 0))

    def _show_progress(self):
        if len(self.memory_mb) % max(round(self._options.minutes / 10), 1) == 0:
            fed_s, resident_mb = self.memory_mb[-1]
            print(
                f"{fed_s / 60:.1f} min of feed, {resident_mb:.0f} MB", file=sys.stderr, flush=True
            )

    def _find_memory_mb(self, share):
        """The median over a tenth of the feed, from this share of it on."""
        later = [mb for at_s, mb in self.memory_mb if at_s >= share * self._fed_s] or [0]
        return round(median(later[: max(len(self.memory_mb) // 10, 1)]))

    def conclude(self):
        totals, problems = self.totals, list(self.problems)
        # After a quarter every fault has happened once; soon after half, the long run has begun.
        shares = {"warm": 0.25, "long_run_begun": 0.55, "end": 0.9}
        memory_mb = {name: self._find_memory_mb(share) for name, share in shares.items()}
        if memory_mb["end"] > (1 + _MOST_GROWTH) * min(memory_mb.values()):
            problems.append("Memory grew.")
        wrong = ("uncounted", "counted_twice", "misrouted")
        problems += [f"{key}: {totals[key]}" for key in wrong if totals[key]]
        problems += [f"{cause} took {s} s." for cause, s in self.stops_s.items() if s > _STOP_S]
        shown = "runs", "frames", "dropped_frames", "fed", "counted", *wrong, "late", "spared"
        return {
            "minutes_of_feed": round(self._fed_s / 60, 1),
            **{key: totals[key] for key in shown},
            "bin_unknown": totals["interrupted"],
            "slowest_stop_s": self.stops_s,
            "memory_mb": memory_mb,
            "problems": problems,
        }


def keep_real_pace(clock):
    """The disk and the window work in real time, so their stops cannot be timed on a fast clock."""
    sleep(_PACE_S)
    clock.call_at(clock() + _PACE_S, partial(keep_real_pace, clock))


def feed_from_stock():
    """Painting each rock anew would take longer than sorting it."""
    rng = np.random.default_rng(0)
    stock = [GeneratedRocks(VirtualSettings().wetness).draw(rng) for _ in range(_STOCK)]
    return patch.object(GeneratedRocks, "draw", lambda _, rng: stock[rng.integers(_STOCK)])


def soak(folder, options):
    application = start_application()
    application.setQuitOnLastWindowClosed(False)
    window = open_window(folder)
    logging.disable()  # the injected faults would fill the log with tracebacks
    shift, timer, finished = Soak(window, options), QTimer(), []
    steps = shift.work()

    def step():
        if next(steps, finished) is finished:
            application.exit(0)

    def crash(*error):
        sys.__excepthook__(*error)
        application.exit(1)

    timer.timeout.connect(step)
    timer.start(20)
    with patch("sys.excepthook", crash):
        status = application.exec()
    window.session.set_project(None)
    if status:
        shift.problems.append("The soak was cut short.")
    return shift.conclude()


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--minutes", type=float, default=4, help="of feed")
    parser.add_argument("--stepped", action="store_true")
    parser.add_argument("--speed", type=float, default=1, help="of the belt, in m/s")
    parser.add_argument("--fps", type=float, default=14)
    parser.add_argument("--feed-rate", type=float, default=3, help="rocks a second")
    parser.add_argument("--recipe", help="default: the demo's model")
    options = parser.parse_args()
    with ExitStack() as scratch:
        folder = Path(scratch.enter_context(tempfile.TemporaryDirectory()))
        os.environ.update(XDG_CONFIG_HOME=str(folder), XDG_STATE_HOME=str(folder))
        program = [sys.executable, "-m", "benchsort"]
        subprocess.run([*program, "demo", folder / "soak"], check=True, stdout=sys.stderr)
        if options.recipe:
            training = ["train", folder / "soak", "--recipe", options.recipe]
            subprocess.run([*program, *training], check=True, stdout=sys.stderr)
        if options.stepped:
            scratch.enter_context(feed_from_stock())
        else:  # a stepped clock would only wait for it
            neighbour = subprocess.Popen([sys.executable, "-c", _BUSY], start_new_session=True)
            scratch.callback(neighbour.kill)
        started_s = perf_counter()
        result = soak(folder / "soak", options)
    print(json.dumps({"wall_minutes": round((perf_counter() - started_s) / 60, 1), **result}))
    sys.exit(bool(result["problems"]))


if __name__ == "__main__":
    main()
