"""Learning how far from the training rocks a rock may lie and still be known."""

from collections.abc import Sequence

import numpy as np

from benchsort.sorting.novelty import Novelty, Vectors

_PROTOTYPES = 256
_VIEWS_ASKED = 500
_MARGIN = 1.75  # wide enough for real rocks under another exposure


def fit_novelty(
    views: Sequence[Vectors], groups: Sequence[str], *, least_spread: float = 0.01
) -> Novelty:
    """From each view's vectors, which a judge must compute the same way.

    The limit comes from how far each view lies from the prototypes of other groups, since a new
    rock has none of its own; where all are of one group, other views stand in for other groups.
    `least_spread` is the smallest difference that means anything.
    """
    rng = np.random.default_rng(0)
    vectors = np.concatenate(views).astype(np.float64)
    numbers = np.unique(groups, return_inverse=True)[1]
    owners = np.repeat(
        numbers if numbers.any() else np.arange(len(views)), [len(view) for view in views]
    )
    variances, axes = np.linalg.eigh(np.atleast_2d(np.cov(vectors.T, bias=True)))
    whitening = axes / np.sqrt(variances.clip(0) + least_spread**2)
    points = vectors @ whitening

    picks = [int(rng.integers(len(points)))]
    nearest, columns = np.full(len(points), np.inf), points.T.copy()  # quicker to sum over
    while len(picks) < _PROTOTYPES:  # spread out as k-means++ does, so that a rare class has some
        nearest = np.minimum(nearest, ((columns - columns[:, picks[-1:]]) ** 2).sum(0))
        if not nearest.any():
            break
        picks.append(int(rng.choice(len(points), p=nearest / nearest.sum())))

    ends = np.cumsum([len(view) for view in views])
    prototypes, prototype_owners, distances = points[picks], owners[picks], []
    for view in rng.permutation(len(views))[:_VIEWS_ASKED]:
        own = points[ends[view] - len(views[view]) : ends[view]]
        others = prototypes[prototype_owners != owners[ends[view] - 1]]
        if len(others):
            distances.append(np.median(np.linalg.norm(own[:, None] - others, axis=2).min(1)))
    limit = _MARGIN * max(float(np.quantile(distances or [0], 0.98)), np.sqrt(points.shape[1]) / 2)
    return Novelty(
        whitening=(whitening / limit).round(5).tolist(),
        prototypes=(prototypes / limit).round(4).tolist(),
    )
