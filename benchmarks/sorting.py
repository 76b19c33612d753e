"""`model.sort` with the `tiles` recipe against the baseline: python -m benchmarks.sorting"""

import json
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.baseline import FRAMES, make_frame, make_sorter, median_ms
from benchsort.learning.training import TrainingSettings, train_model
from benchsort.project.classes import ensure_class
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock
from benchsort.project.store import Project
from benchsort.project.views import add_view
from benchsort.sorting.model import Model
from benchsort.vision.belt_settings import BeltSettings

_ROUNDS = 15


def train_models(folder):
    """Four classes, so four networks, for each tile side and belt rule."""
    tints = {"a": (1, 1, 1), "b": (1, 0.8, 0.8), "c": (0.8, 1, 0.8), "d": (0.8, 0.8, 1)}
    with Project.create(folder) as project:
        for seed, (name, tint) in enumerate(tints.items(), 1):
            ensure_class(project, name)
            rgb = (make_frame("moving-typical", seed) * tint).astype("uint8")
            add_view(project, add_rock(project, tag=name), store_pixels(project, rgb))
        return {
            (side, belt): train_model(
                project,
                TrainingSettings(
                    recipe="tiles", tile_px=side, belt=BeltSettings(threshold=threshold)
                ),
            )
            for side in (32, 64)
            for belt, threshold in (("100", 100), ("auto", None))
        }


def race(runners):
    """Each one's time in every round. They take turns, so that a busy spell slows all alike."""
    rounds = [
        {name: median_ms(work, 3 if name == "baseline" else 21) for name, work in runners.items()}
        for _ in range(_ROUNDS)
    ]
    return {name: np.array([each[name] for each in rounds]) for name in runners}


def summarise(values, digits=2):
    return round(float(np.median(values)), digits)


def main():
    with tempfile.TemporaryDirectory() as folder:
        models = train_models(Path(folder) / "project")
    baseline = make_sorter()
    for name, (*_, side) in FRAMES.items():
        frame = make_frame(name)
        runners = {"baseline": partial(baseline, frame, side)}
        for threads, belt in product((1, 2), ("100", "auto")):
            trained = models[side, belt]
            model = Model(trained.info, trained.graphs, threads=threads)
            runners[belt, threads] = partial(model.sort, frame)
        times_ms = race(runners)
        baseline_ms = times_ms.pop("baseline")
        result = {"frame": name, "baseline_ms": summarise(baseline_ms)}
        for (belt, threads), own_ms in times_ms.items():
            figures = {"ms": summarise(own_ms), "times_faster": summarise(baseline_ms / own_ms, 1)}
            if belt == "auto":
                figures["times_belt_100"] = summarise(own_ms / times_ms["100", threads])
            result[f"belt {belt}, threads {threads}"] = figures
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    main()
