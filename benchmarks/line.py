"""A frame's path outside the model, rocks through the virtual bench, and what recording costs.

The rocks go by the stepped clock unless asked otherwise; recording is always tried in real time.
"""

import argparse
import json
import tempfile
import timeit
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import median
from types import SimpleNamespace

import cv2
import numpy as np

from benchsort.devices.basler import to_rgb
from benchsort.devices.camera import Frame
from benchsort.devices.clock import Clock
from benchsort.devices.conveyor import HandBelt
from benchsort.devices.flat_field import FlatField, measure_flat_field
from benchsort.devices.settings import BenchSettings, Geometry
from benchsort.line.flow import Flow
from benchsort.line.frames import FrameJudge
from benchsort.line.line import Line
from benchsort.line.projection import BeltState
from benchsort.line.recording import pack_frame
from benchsort.line.rig import Rig, choose_odometer
from benchsort.progress import ignore_progress
from benchsort.project.models import active_model
from benchsort.project.runs import delete_run, recording_path
from benchsort.project.store import Project
from benchsort.runtime.bench import build_virtual_bench
from benchsort.runtime.live_line import LiveLine
from benchsort.runtime.unattended import Goal, UnattendedRun, qt_core
from benchsort.simulator.belt import VirtualBelt
from benchsort.simulator.camera import photograph
from benchsort.simulator.demo import make_demo
from benchsort.simulator.settings import PX_PER_MM, VirtualSettings
from benchsort.sorting.model import Model


def time_ms(work):
    return round(1e3 * median(timeit.repeat(work, number=1, repeat=50)), 2)


def time_frame_path(model):
    """On one thread, beside one copy of the frame, which is the floor for making a new one."""
    threads = cv2.getNumThreads()
    cv2.setNumThreads(1)
    settings = BenchSettings(geometry=Geometry(px_per_mm=PX_PER_MM))
    belt = VirtualBelt(VirtualSettings())
    judge = FrameJudge(settings, model, None, None)
    results = [judge(Frame(photograph(belt, 400 + 30 * n), n, n / 100)) for n in range(50)]
    rgb = results[-1].frame.rgb
    flat_field = measure_flat_field([np.full_like(rgb, 200)], FlatField())
    line = Line(Rig(settings, HandBelt(), None, choose_odometer(settings, None, Clock())))
    deaf = SimpleNamespace(frame_taken=ignore, rock_judged=ignore)
    line.start(Flow(line.rig, model, deaf, sorts=True), 1.0)
    spent_ms = {
        "copy": time_ms(rgb.copy),
        "demosaicing": time_ms(partial(to_rgb, rgb[..., 1].copy(), "BayerGB8")),
        "flat_field": time_ms(partial(flat_field.apply, rgb)),
        "packing_to_record": time_ms(partial(pack_frame, results[-1], BeltState(0, 0))),
        "tracking": time_ms(lambda: line.take(results.pop(0))),
    }
    cv2.setNumThreads(threads)
    print(json.dumps({"frame_path_ms": spent_ms}), flush=True)


def ignore(*arguments):
    pass


def run_line(project, model, goal, virtual, *, speed_m_s, fps=None, record=False):
    settings = BenchSettings(speed_m_s=speed_m_s)
    bench = build_virtual_bench(project, settings, virtual, rocks=goal.rocks, fps=fps)
    line = LiveLine(project)
    line.set_model(model)
    line.set_recording(record)
    ending = UnattendedRun(line, bench, ignore).run(goal, ignore_progress, arm=True)
    statistics, seconds = ending.statistics, ending.seconds
    result = {
        "recipe": model.info.recipe,
        "clock": "stepped" if virtual.stepped else "real",
        "speed_m_s": speed_m_s,
        "camera_fps": bench.camera.fps,
        "judged_fps": round(statistics.frames / seconds, 1),
        "recording": record,
        "counted": statistics.counted,
        **asdict(ending.tally),
        "late": statistics.by_reason["late"],
        "spared": statistics.by_reason["spared"],
        "dropped_frames": statistics.dropped_frames,
        "latency_ms": statistics.percentiles(),
        "fault": ending.fault and str(ending.fault),
    }
    if record:
        size_mb = 1e-6 * recording_path(project, ending.run_id).stat().st_size
        result["recorded_mb_per_s"] = round(size_mb / seconds, 1)
    delete_run(project, ending.run_id)
    print(json.dumps(result), flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rocks", type=int, default=1000)
    parser.add_argument("--feed-rate", type=float, default=8, help="rocks a second")
    parser.add_argument("--real-time", action="store_true", help="for the rocks too")
    parser.add_argument("--fps", type=float, default=30, help="of the test of recording")
    parser.add_argument("--seconds", type=float, default=10, help="of the test of recording")
    parser.add_argument("--model", type=Path, help="default: the demo's")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, qt_core():
        folder = Path(scratch) / "project"
        if options.model is None:
            make_demo(folder)
        with Project.open_or_create(folder) as project:
            model = Model.load(options.model or active_model(project).path, threads=1)
            time_frame_path(model)
            feed = VirtualSettings(feed_rate_per_s=options.feed_rate, stepped=not options.real_time)
            for speed_m_s in (1, 3):
                run_line(project, model, Goal(rocks=options.rocks), feed, speed_m_s=speed_m_s)
            for record in (False, True):
                timed = Goal(seconds=options.seconds), VirtualSettings()
                run_line(project, model, *timed, speed_m_s=1, fps=options.fps, record=record)


if __name__ == "__main__":
    main()
