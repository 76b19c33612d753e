"""Training on each split's rocks, and judging the rest."""

import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from time import perf_counter

import numpy as np
from joblib import Parallel, cpu_count, delayed
from threadpoolctl import threadpool_limits

from benchsort.errors import Message, UserError
from benchsort.learning.dataset import Dataset, prepare_dataset
from benchsort.learning.evaluation.collector import Collector, Trial
from benchsort.learning.evaluation.held_out import HeldOut, HeldOutInfo
from benchsort.learning.evaluation.splits import FOLDS, Member, deal, list_members, plan_splits
from benchsort.learning.evaluation.storage import (
    load_current,
    load_held_out,
    read_state,
    save_held_out,
)
from benchsort.learning.evaluation.timing import time_frame_ms
from benchsort.learning.recipe import UNLABELLED
from benchsort.learning.recipes import open_recipe
from benchsort.learning.settings import TrainingSettings
from benchsort.learning.training import Tell, fit_model
from benchsort.progress import Cancelled, Progress, Step, ignore_progress, part_of
from benchsort.project.classes import list_classes
from benchsort.project.store import Project
from benchsort.sorting.model import Model
from benchsort.sorting.rock import Evidence

_CURVE_EIGHTHS = (1, 2, 4)
_MOST_WORKERS = 8  # beyond that, threads mostly wait for the interpreter
_INTERIM_S = 2.0


def ensure_held_out(
    project: Project,
    settings: TrainingSettings,
    progress: Progress = ignore_progress,
    *,
    splits: int = FOLDS,
) -> HeldOut:
    """The stored predictions if they are up to date, else new ones, for every rock."""
    stored = load_current(project, settings, splits)
    return stored or evaluate(project, settings, progress, splits=splits)


def evaluate(
    project: Project,
    settings: TrainingSettings,
    progress: Progress = ignore_progress,
    *,
    splits: int = FOLDS,
    learning_curve: bool = False,
    tell: Tell | None = None,
    interim: Callable[[HeldOut], object] | None = None,
) -> HeldOut:
    """Features are computed once, and the splits are trained side by side.

    `interim` is given the results so far. Once every rock has been held out they are also stored,
    so a cancelled run keeps what it had.
    """
    trained_from = open_recipe(settings).truth
    state, members = read_state(project, settings, trained_from), list_members(project)
    plan = plan_splits(members, splits)
    dataset = prepare_dataset(
        project,
        settings,
        part_of(progress, 0, 0.1),
        also_rocks={member.rock_id for member in members},
        left_out=() if learning_curve else plan,
    )
    _check_groups(dataset)
    if tell:
        for note in dataset.notes:
            tell(note)
    tagged = {example.view.rock.tag for example in dataset.examples}
    info = HeldOutInfo(
        settings=settings,
        trained_from=trained_from,
        classes=dataset.classes,
        tags=[
            each for each in list_classes(project) if each.name in tagged or each in dataset.classes
        ],
        fingerprint=dataset.fingerprint,
        state=state,
        px_per_mm=dataset.px_per_mm,
        simulated=any(example.view.rock.simulated for example in dataset.examples),
    )
    trials = _plan_trials(dataset, members, plan, learning_curve)
    curve_trials = [trial for trial in trials if trial.level is not None]
    stored = load_held_out(project, settings)
    collector, frame_ms, shown_s = Collector(project, dataset, info), 0.0, -np.inf
    for trial, model, found in _run_trials(dataset, trials, part_of(progress, 0.1, 1), tell):
        collector.add(trial, found)
        frame_ms = frame_ms or time_frame_ms(model)
        if trial.level is not None and trial is not curve_trials[-1]:
            continue  # part of a learning curve would mislead
        if trial is trials[-1] or trial.split == FOLDS - 1 or perf_counter() - shown_s > _INTERIM_S:
            held_out = collector.gather(frame_ms)
            if len(np.unique(held_out.predictions.views)) == len(dataset.examples):
                save_held_out(project, _combine(held_out, stored))
            if interim:
                interim(held_out)
            shown_s = perf_counter()
    return held_out


def _combine(new: HeldOut, stored: HeldOut | None) -> HeldOut:
    """A shorter evaluation that bears a longer one out loses neither its splits nor its curve."""
    if stored is None or stored.info.state != new.info.state:
        return new
    shared = min(len(each.predictions.views) for each in (new, stored))
    if not np.allclose(
        new.predictions.shares[:shared], stored.predictions.shares[:shared], 0, 1e-3
    ):
        return new  # the recipe itself has changed, as when its backbone has been fetched since
    longer = new if new.info.splits >= stored.info.splits else stored
    return replace(longer, smaller=new.smaller or stored.smaller)


def _check_groups(dataset: Dataset) -> None:
    groups = defaultdict(set)
    for example in dataset.examples:
        groups[example.label].add(example.group)
    counts = {each.name: len(groups[i]) for i, each in enumerate(dataset.classes)}
    if sum(count >= 2 for count in counts.values()) < 2:
        raise UserError(
            "There are too few rocks to evaluate. Two classes each need at least two rocks from "
            "different groups, one to learn from and one to test on; they have {counts}.",
            counts=", ".join(f"{name}: {count}" for name, count in counts.items()),
        )


def _plan_trials(
    dataset: Dataset, members: Sequence[Member], plan: Sequence[list[int]], learning_curve: bool
) -> list[Trial]:
    """The first round, then its learning curve, then the other rounds."""
    examples = dataset.examples

    def find(rock_ids: Collection[int]) -> list[int]:
        chosen = set(rock_ids)
        groups = {each.group for each in examples if each.view.rock.id in chosen}
        return [i for i, each in enumerate(examples) if each.group in groups]

    def count_classes(trained: Sequence[int]) -> int:
        return len({examples[i].label for i in trained} - {UNLABELLED})

    trials = []
    for split, rock_ids in enumerate(plan):
        tested = find(rock_ids)
        trained = sorted(set(range(len(examples))).difference(tested))
        if tested and count_classes(trained):
            trials.append(Trial(split, trained, tested))
    first = [trial for trial in trials if trial.split < FOLDS]
    smaller = []
    for level, eighths in enumerate(_CURVE_EIGHTHS if learning_curve else ()):
        shrunk = []
        for trial in first:
            kept = {examples[i].view.rock.id for i in trial.trained}
            others = [member for member in members if member.rock_id in kept]
            hands = deal(others, 8, np.random.default_rng(trial.split))
            some = find([rock for hand in hands[: eighths * len(hands) // 8] for rock in hand])
            shrunk.append(
                Trial(trial.split, sorted(set(some) - set(trial.tested)), trial.tested, level)
            )
        if all(count_classes(trial.trained) >= 2 for trial in shrunk):
            smaller += shrunk
    return [*first, *smaller, *trials[len(first) :]]


def _run_trials(
    dataset: Dataset, trials: Sequence[Trial], progress: Progress, tell: Tell | None
) -> Iterator[tuple[Trial, Model, list[Evidence]]]:
    """In order. Threads share the features, and need no process started, frozen build or not."""
    shares = np.zeros(len(trials))
    turn, over = threading.Lock(), threading.Event()

    def run(number: int, trial: Trial) -> tuple[Trial, Model, list[Evidence]]:
        def report(step: Step) -> None:
            with turn:
                if over.is_set():
                    raise Cancelled
                shares[number] = step.share
                done = int((shares == 1).sum())
                message = Message("{done} of {total} trainings done", done=done, total=len(trials))
                progress(Step(float(shares.mean()), message))

        trained = [dataset.examples[i] for i in trial.trained]
        model = fit_model(dataset, trained, part_of(report, 0, 0.95), None if number else tell)
        found = [model.assess(dataset.examples[i].description.seen)[0] for i in trial.tested]
        report(Step(1, Message("Done")))
        return trial, model, found

    workers = min(cpu_count(), _MOST_WORKERS)
    try:
        with (
            threadpool_limits(1),
            Parallel(workers, backend="threading", return_as="generator") as parallel,
        ):
            yield from parallel(delayed(run)(number, trial) for number, trial in enumerate(trials))
    finally:
        over.set()
