"""The classifier of whole rocks: one for each kind of evidence, and their weighted sum."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchsort.errors import Message
from benchsort.learning.evaluation.splits import Member, deal
from benchsort.learning.fused.calibration import fit_says
from benchsort.learning.fused.classifier import Classifier, Floats, Likeness, Scaling, fit_ridge
from benchsort.learning.graph import Graph
from benchsort.progress import Progress, Step

USUAL_SAYS = {"whole": 2.0, "middle": 4.0, "looks": 2.0}

_ROWS_WANTED = 3200
_LEAST_COPIES, _MOST_COPIES = 2, 12
_CENTRES = 384
_NARROWNESS = 0.25
_PENALTY_PER_COPY = 0.3
_CALIBRATION_FOLDS = 4


@dataclass(frozen=True)
class Lesson:
    """One tagged view."""

    traits: Mapping[str, Floats]
    """For each kind of evidence, the view as it was seen and then its varied copies."""
    label: int
    rock_id: int
    group: str


@dataclass(frozen=True)
class RockHead:
    classifiers: dict[str, Classifier]
    says: dict[str, float]
    """The factor on each classifier's scores."""

    def export(self) -> bytes:
        graph = Graph()
        terms = [
            classifier.add_to(graph, name, self.says[name])
            for name, classifier in self.classifiers.items()
        ]
        return graph.finish(
            {name: (None, each.basis.width) for name, each in self.classifiers.items()},
            {"probabilities": graph.add("Softmax", graph.add("Sum", *terms), axis=1)},
        )


def count_copies(views: int) -> int:
    """Of each view, counting itself. The more views there are, the fewer are needed."""
    return min(max(_ROWS_WANTED // views, _LEAST_COPIES), _MOST_COPIES)


def fit_rock_head(
    lessons: Sequence[Lesson],
    layer_widths: Mapping[str, Sequence[int]],
    class_count: int,
    rng: np.random.Generator,
    progress: Progress,
) -> RockHead:
    """Each classifier's say is learned from its scores for rocks that it was fitted without."""
    copies = min(count_copies(len(lessons)), len(lessons[0].traits["looks"]))
    labels, penalty = np.array([each.label for each in lessons]), _PENALTY_PER_COPY * copies
    folds = _plan_folds(lessons, labels, rng)
    classifiers, scores = {}, np.zeros((len(USUAL_SAYS), len(lessons), class_count))
    for kind, name in enumerate(USUAL_SAYS):
        traits = np.concatenate([each.traits[name][:copies] for each in lessons])
        basis = (
            Scaling.fit(traits, layer_widths[name])
            if name in layer_widths
            else Likeness.fit(traits, _CENTRES, _NARROWNESS, rng)
        )
        rows = basis.apply(traits)
        for done, (taught, asked) in enumerate(folds):
            share = (kind + done / len(folds)) / len(USUAL_SAYS)
            progress(Step(share, Message("Learning the classes")))
            weights, biases = fit_ridge(
                rows[taught.repeat(copies)], labels[taught].repeat(copies), class_count, penalty
            )
            scores[kind, asked] = rows[::copies][asked] @ weights + biases
        classifiers[name] = Classifier(
            basis, *fit_ridge(rows, labels.repeat(copies), class_count, penalty)
        )
    scored = scores.any((0, 2))
    says = fit_says(scores[:, scored], labels[scored], list(USUAL_SAYS.values()))
    return RockHead(classifiers, dict(zip(USUAL_SAYS, says, strict=True)))


def _plan_folds(
    lessons: Sequence[Lesson], labels: NDArray[np.intp], rng: np.random.Generator
) -> list[tuple[NDArray[np.bool_], NDArray[np.bool_]]]:
    """The views that teach, and those that are asked about, which must be of a class taught.

    Whole groups are held out, or whole rocks where the groups are too few.
    """
    by_group = len({each.group for each in lessons}) >= _CALIBRATION_FOLDS
    members = [
        Member(view, each.group if by_group else each.rock_id, str(each.label))
        for view, each in enumerate(lessons)
    ]
    hands = (np.isin(range(len(lessons)), hand) for hand in deal(members, _CALIBRATION_FOLDS, rng))
    return [
        (~held, held & np.isin(labels, labels[~held]))
        for held in hands
        if len(set(labels[~held])) > 1
    ]
