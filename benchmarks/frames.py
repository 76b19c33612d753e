"""Each recipe through the API, stage by stage, on simulated frames with few rocks and with many.

Every frame is another, as from a camera, so none is in the processor's cache. `read_ms`, the time
to read each byte of a frame once, is the floor for a method that looks at all of it.
"""

import argparse
import json
import tempfile
from pathlib import Path
from statistics import mean, median
from time import perf_counter

import numpy as np

import benchsort
from benchsort.learning.recipes import RECIPES
from benchsort.learning.training import TrainingSettings, train_model
from benchsort.project.store import Project
from benchsort.simulator.belt import VirtualBelt
from benchsort.simulator.camera import photograph
from benchsort.simulator.demo import make_demo
from benchsort.simulator.settings import VirtualSettings

FEEDS = {
    "few": VirtualSettings(feed_rate_per_s=1.6, seed=11),
    "many": VirtualSettings(feed_rate_per_s=100, touching_share=0.3, seed=12),
}
_FRAMES = 40


def film(settings):
    belt = VirtualBelt(settings)
    return [photograph(belt, 500 + 150 * number) for number in range(_FRAMES)]


def timed(work, *arguments, **options):
    start_s = perf_counter()
    return work(*arguments, **options), 1e3 * (perf_counter() - start_s)


def measure_frames(model, frames):
    for frame in frames:
        model.sort_frame(frame)
    results, times_ms = zip(*(timed(model.sort_frame, frame) for frame in frames), strict=True)
    stages = {name: mean(each.stage_ms[name] for each in results) for name in results[0].stage_ms}
    return {
        "rocks": round(mean(len(each.rocks) for each in results), 1),
        "ms": round(mean(times_ms), 2),
        **{name: round(ms, 2) for name, ms in stages.items()},
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    quick = [name for name in RECIPES if name != "tiles-vgg19"]
    parser.add_argument("--recipes", nargs="+", choices=RECIPES, default=quick)
    recipes, feeds = parser.parse_args().recipes, {name: film(FEEDS[name]) for name in FEEDS}
    read_ms = median(timed(frame.reshape(-1).view(np.uint64).max)[1] for frame in feeds["few"])
    print(json.dumps({"read_ms": round(read_ms, 2)}), flush=True)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "timed.model")
        with Project.open(make_demo(Path(folder, "demo"))) as project:
            for recipe in recipes:
                trained, train_ms = timed(train_model, project, TrainingSettings(recipe=recipe))
                trained.save(path)
                model, load_ms = timed(benchsort.load_model, path, threads=1)
                figures = {"train_s": round(train_ms / 1e3, 1), "load_ms": round(load_ms)}
                figures |= {name: measure_frames(model, frames) for name, frames in feeds.items()}
                print(json.dumps({"recipe": recipe, **figures}), flush=True)


if __name__ == "__main__":
    main()
