"""The window: the demo's start, its frame rate and memory, and sorting frames from memory.

Each part runs in a new process, with temporary user folders (on Linux). It needs a display, or
QT_QPA_PLATFORM=offscreen. Compiling the kernels and training `best` take it past two minutes.
"""

import argparse
import json
import logging
import multiprocessing
import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import psutil

RATES_FPS = {"tiles": 100, "best": 30}


class Driver:
    """The real application, as the command opens it: on this project, or else on the demo."""

    def __init__(self, folder=None):
        import onnxruntime  # noqa: F401

        from benchsort.gui.application import open_window, start_application

        logging.basicConfig()  # the window sends every traceback to the log
        self.application = start_application()
        self.window = open_window(folder)
        self.session = self.window.session
        self.wait_until(lambda: self.session.model)
        self.sort = self.window.show_workspace("sort")
        self.controls = self.sort.live.controls
        self.wait_until(self.controls.start.isEnabled)
        self.ready_s = time.time() - psutil.Process().create_time()

    def wait(self, seconds):
        from PySide6.QtCore import QEventLoop, QTimer

        loop = QEventLoop()
        QTimer.singleShot(round(1000 * seconds), loop.quit)  # may come 5 % early or late
        loop.exec()

    def wait_until(self, condition):
        while not condition():
            faults = [text for text, level in self.window.notices.waiting if level == "error"]
            if faults:
                raise RuntimeError(faults[0])
            self.wait(0.02)

    def wait_for_tasks(self):
        self.wait_until(lambda: not self.session.tasks)

    def sort_for(self, seconds):
        self.controls.start.click()
        start_s, cpu_s = time.perf_counter(), time.process_time()
        self.wait(seconds)
        status, statistics = self.session.line.status(), self.session.line.statistics()
        seconds = time.perf_counter() - start_s
        self.session.line.finish_run()
        return {
            "fps": round(statistics.frames / seconds, 1),
            "dropped_frames": statistics.dropped_frames,
            "rocks": statistics.counted,
            "latency_ms": statistics.percentiles(),
            "cores_used": round((time.process_time() - cpu_s) / seconds, 2),
            "fault": status.fault and str(status.fault),
        }


class MemoryCamera:
    """Plays frames in a loop at a fixed rate, and like a real camera loses those not fetched."""

    name, failed_grabs, buffers = "Memory", 0, 10

    def __init__(self, frames, fps):
        self._frames, self._fps = frames, fps

    def start(self):
        self._started_s, self._number = time.perf_counter(), -1

    def grab(self, timeout_s):
        from benchsort.devices.camera import Frame

        newest = int((time.perf_counter() - self._started_s) * self._fps)
        self._number = max(self._number + 1, newest - self.buffers)
        due_s = self._started_s + self._number / self._fps
        time.sleep(max(due_s - time.perf_counter(), 0))
        return Frame(self._frames[self._number % len(self._frames)], self._number, due_s)

    def stop(self):
        pass


def measure_first_start(seconds):
    driver = Driver()
    driver.wait_for_tasks()
    evaluated_s = time.time() - psutil.Process().create_time()
    driver.window.close()
    return {"ready_s": round(driver.ready_s, 1), "evaluated_s": round(evaluated_s, 1)}


def measure_demo(seconds):
    driver = Driver()
    driver.controls.arm.click()
    figures = driver.sort_for(seconds)
    figures["memory_mb"] = round(psutil.Process().memory_info().rss / 1e6)
    driver.window.close()
    return {"ready_s": round(driver.ready_s, 1), **figures}


def measure_from_memory(recipe, seconds):
    from benchsort.devices.clock import Clock
    from benchsort.devices.conveyor import HandBelt
    from benchsort.devices.settings import BenchSettings, Geometry
    from benchsort.learning.training import TrainingSettings, train_model
    from benchsort.line.rig import Rig, choose_odometer
    from benchsort.project.models import add_model
    from benchsort.runtime.bench import Bench
    from benchsort.simulator.belt import VirtualBelt
    from benchsort.simulator.camera import photograph
    from benchsort.simulator.settings import PX_PER_MM, VirtualSettings

    driver = Driver()
    session, fps = driver.session, RATES_FPS[recipe]
    session.line.disconnect_bench()
    if session.stored_model.recipe != recipe:
        model = train_model(session.project, TrainingSettings(recipe=recipe))
        session.activate_model(add_model(session.project, model).id)
        driver.wait_for_tasks()
    belt = VirtualBelt(VirtualSettings(), count=8)
    frames = [photograph(belt, 60 + 30 * number) for number in range(56)]
    settings = BenchSettings(geometry=Geometry(px_per_mm=PX_PER_MM))
    rig = Rig(settings, HandBelt(), None, choose_odometer(settings, None, Clock()))
    session.line.connect_bench(Bench(MemoryCamera(frames, fps), rig, simulated=True))
    driver.wait_until(driver.controls.start.isEnabled)
    figures = driver.sort_for(seconds)
    driver.window.close()
    return {"offered_fps": fps, **figures}


def in_new_process(work, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def keep_user_files_in(folder):
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        os.environ[name] = str(Path(folder, name))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="of sorting, in each part")
    parser.add_argument("--recipes", nargs="*", choices=RATES_FPS, default=list(RATES_FPS))
    parser.add_argument("--warm", action="store_true", help="use kernels compiled before")
    options = parser.parse_args()
    parts = {"first_start": measure_first_start, "demo": measure_demo}
    parts |= {recipe: partial(measure_from_memory, recipe) for recipe in options.recipes}
    with tempfile.TemporaryDirectory() as folder:
        keep_user_files_in(folder)
        if not options.warm:
            os.environ["NUMBA_CACHE_DIR"] = str(Path(folder, "kernels"))
        figures = {name: in_new_process(part, options.seconds) for name, part in parts.items()}
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
