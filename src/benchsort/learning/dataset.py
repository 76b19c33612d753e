"""A project's labelled views, described once for a recipe."""

import hashlib
import os
from collections import Counter
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from benchsort.errors import Message, UserError
from benchsort.learning.recipe import UNLABELLED, Example, Truth
from benchsort.learning.recipes import open_recipe
from benchsort.learning.rules.rock_labels import label_by_assay
from benchsort.learning.samples import choose_scale, learn_belt, load_sample
from benchsort.learning.settings import TrainingSettings
from benchsort.learning.tile_sets import find_painted_classes
from benchsort.progress import Progress, Step, ignore_progress
from benchsort.project.classes import list_classes
from benchsort.project.confounds import find_confounds
from benchsort.project.store import Project
from benchsort.project.views import View, list_views, load_paint
from benchsort.sorting.classes import CLASS_COLOURS, RockClass
from benchsort.vision.belt import BeltFinder
from benchsort.vision.belt_settings import BeltSettings

ASSAY_CLASSES = [
    RockClass(name="above cut-off", stream="ore", colour=CLASS_COLOURS[0]),
    RockClass(name="below cut-off", stream="waste", colour=CLASS_COLOURS[1]),
]


@dataclass(frozen=True)
class Dataset:
    settings: TrainingSettings
    classes: list[RockClass]
    examples: list[Example]
    belt: BeltSettings
    px_per_mm: float | None
    fingerprint: str
    notes: list[Message]
    """Pictures and classes that were left out, and other warnings."""


def prepare_dataset(
    project: Project,
    settings: TrainingSettings,
    progress: Progress = ignore_progress,
    *,
    also_rocks: Collection[int] = (),
    left_out: Sequence[Collection[int]] = (),
) -> Dataset:
    """`also_rocks` are described even without a label, so that they can be scored.

    `left_out` may promise, for each training to come, the rocks that it will do without. A recipe
    then prepares no more than the smallest of them needs.
    """
    recipe = open_recipe(settings)
    views = list_views(project)
    classes, labels, notes = _label_rocks(project, views, recipe.truth)
    by_tags = recipe.truth == "tags"
    taught = [view for view in views if view.rock.id in labels or (by_tags and view.painted)]
    taught_ids = {view.id for view in taught}
    views = [view for view in views if view.id in taught_ids or view.rock.id in also_rocks]
    progress(Step(0, Message("Looking at the belt")))
    belt = learn_belt(project, taught, settings.belt or project.load_settings("belt", BeltSettings))
    finder, px_per_mm = BeltFinder(belt), choose_scale(taught)
    paint_labels = {each.name: i for i, each in enumerate(classes)} if by_tags else {}
    painted: set[int] = set()
    labelled = Counter(view.rock.id for view in views if view.rock.id in labels)
    total = labelled.total()
    fewest = min((total - sum(labelled[rock] for rock in rocks) for rocks in left_out), default=1)

    def describe(view: View) -> tuple[Example, bytes] | Message:
        try:
            sample = load_sample(
                project, view, finder, px_per_mm=px_per_mm, paint_labels=paint_labels
            )
        except UserError as error:
            return error.message
        label = labels.get(view.rock.id, UNLABELLED)
        digest = hashlib.sha256(
            f"{view.path.name} {label}".encode() + sample.outline.runs.tobytes()
        )
        digest.update(b"" if sample.paint is None else sample.paint.tobytes())
        painted.update(find_painted_classes(sample, settings.tile_px))
        description = recipe.describe(replace(sample, fewest_taught=max(fewest, 1)))
        return Example(view, label, description), digest.digest()

    examples, fingerprint = [], hashlib.sha256(" ".join(each.name for each in classes).encode())
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for done, result in enumerate(pool.map(describe, views), 1):
            if isinstance(result, Message):
                notes.append(result)
            else:
                examples.append(result[0])
                fingerprint.update(result[1] if result[0].view.id in taught_ids else b"")
            step = Message("Measuring picture {done} of {total}", done=done, total=len(views))
            progress(Step(done / len(views), step))
    finally:
        pool.shutdown(cancel_futures=True)
    notes += _check_classes(classes, set(labels.values()), examples, painted)
    if by_tags:
        notes += find_confounds(taught)
    return Dataset(
        settings, classes, examples, belt, px_per_mm, fingerprint.hexdigest()[:16], notes
    )


def _check_classes(
    classes: Sequence[RockClass], tagged: set[int], examples: Sequence[Example], painted: set[int]
) -> list[Message]:
    """Refuses unless two classes have something to teach; names those painted too thinly."""
    thin = [
        Message(
            "The paint of {name} covers no more than half of any tile on a rock, so that class "
            "cannot be learned. Paint wider regions, or choose smaller tiles.",
            name=each.name,
        )
        for label, each in enumerate(classes)
        if label not in tagged | painted
    ]
    if len(({each.label for each in examples} | painted) - {UNLABELLED}) >= 2:
        return thin
    if thin and examples:
        raise UserError.from_message(thin[0])
    raise UserError(
        "Rocks were found in the pictures of fewer than two classes. Check the belt setting."
    )


def _label_rocks(
    project: Project, views: Sequence[View], truth: Truth
) -> tuple[list[RockClass], dict[int, int], list[Message]]:
    """The classes that have rocks, each rock's index among them, and what was left out."""
    if truth == "assays":
        above = label_by_assay(project)
        labels = {
            view.rock.id: 0 if above[view.rock.id] else 1 for view in views if view.rock.id in above
        }
        if len(set(labels.values())) < 2:
            raise UserError(
                "Training from assays needs pictured rocks both above and below the cut-off; "
                "{project} has {count} assayed.",
                project=project.name,
                count=len(labels),
            )
        return ASSAY_CLASSES, labels, []
    used = {view.rock.tag for view in views}
    used.update(name for view in views if view.painted for name in load_paint(project, view))
    everything = list_classes(project)
    classes = [each for each in everything if each.name in used]
    if len(classes) < 2:
        raise UserError(
            "Training needs tagged rocks of at least two classes; {project} has {count}.",
            project=project.name,
            count=len(classes),
        )
    index = {each.name: i for i, each in enumerate(classes)}
    notes = [
        Message("The class {name} has no rocks and was left out.", name=each.name)
        for each in everything
        if each.name not in used
    ]
    return classes, {view.rock.id: index[view.rock.tag] for view in views if view.rock.tag}, notes
