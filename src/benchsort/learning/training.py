"""From a project, or part of its dataset, to a model."""

from collections import Counter
from collections.abc import Callable, Sequence

from threadpoolctl import threadpool_limits

from benchsort.errors import Message
from benchsort.learning.dataset import Dataset, prepare_dataset
from benchsort.learning.recipe import UNLABELLED, Example
from benchsort.learning.recipes import open_recipe
from benchsort.learning.settings import TrainingSettings
from benchsort.progress import Progress, ignore_progress, part_of
from benchsort.project.store import Project
from benchsort.sorting.info import ModelInfo
from benchsort.sorting.model import Model

__all__ = ["TrainingSettings", "fit_model", "train_model"]

Tell = Callable[[Message], None]


def train_model(
    project: Project,
    settings: TrainingSettings,
    progress: Progress = ignore_progress,
    tell: Tell | None = None,
) -> Model:
    """Train on every labelled rock. `tell` hears what the geologist should know about it."""
    dataset = prepare_dataset(project, settings, part_of(progress, 0, 0.4), left_out=[()])
    if tell:
        for note in dataset.notes:
            tell(note)
    return fit_model(dataset, dataset.examples, part_of(progress, 0.4, 1), tell, study=True)


def fit_model(
    dataset: Dataset,
    examples: Sequence[Example],
    progress: Progress = ignore_progress,
    tell: Tell | None = None,
    *,
    study: bool = False,
) -> Model:
    """A model, running on one thread, from some of the dataset's examples.

    `study` adds the diagnostics that take further trainings, if the recipe has any.
    """
    recipe = open_recipe(dataset.settings)
    examples = [
        each
        for each in examples
        if each.label != UNLABELLED or (each.view.painted and recipe.truth == "tags")
    ]
    # Our matrices are small, and BLAS threads that wait for a busy core slow them thirtyfold.
    with threadpool_limits(1, user_api="blas"):
        fitted = recipe.fit(examples, dataset.classes, progress)
        studied = fitted.study(progress) if study and fitted.study else {}
    if tell:
        for note in fitted.notes:
            tell(note)
    rock_counts = Counter({each.view.rock.id: each.label for each in examples}.values())
    info = ModelInfo(
        recipe=dataset.settings.recipe,
        judge=fitted.judge,
        parameters=fitted.parameters,
        classes=dataset.classes,
        belt=dataset.belt,
        tile_px=dataset.settings.tile_px,
        px_per_mm=dataset.px_per_mm,
        fingerprint=dataset.fingerprint,
        rock_counts={each.name: rock_counts[i] for i, each in enumerate(dataset.classes)},
        simulated=any(each.view.rock.simulated for each in examples),
        diagnostics=fitted.diagnostics | studied,
    )
    return Model(info, fitted.graphs, threads=1)
