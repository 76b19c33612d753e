"""How unlike the training rocks a rock is."""

from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, model_validator

from benchsort.vision.features import Features

Vectors = NDArray[np.float32]

_TILES_ASKED = 16
# Mean R, G, B and S, then brightness variance and each level's detail, summed from the 36 features.
_SUMS = np.zeros((36, 8), np.float32)
for _column, _rows in enumerate(
    [[0], [1], [2], [4], [11], [25, 26, 27], [29, 30, 31], [33, 34, 35]]
):
    _SUMS[_rows, _column] = 1


class Novelty(BaseModel):
    """Distance to the nearest of some training vectors, scaled so that above 1 is unknown."""

    whitening: list[list[float]]
    prototypes: list[list[float]]
    """Already whitened."""

    @model_validator(mode="after")
    def _check_arrays(self) -> Self:
        if not all(np.isfinite(array).all() for array in self._arrays):
            raise ValueError("no rock would ever be unknown")
        self.measure(np.zeros((1, len(self.whitening)), np.float32))
        return self

    @cached_property
    def _arrays(self) -> tuple[Vectors, Vectors, Vectors]:
        prototypes = np.array(self.prototypes, np.float32, ndmin=2)
        return np.array(self.whitening, np.float32), -2 * prototypes.T, (prototypes**2).sum(1)

    def measure(self, vectors: Vectors) -> float:
        """The median over a rock's vectors, so that a glint or a sticker does not count."""
        whitening, doubled, lengths = self._arrays
        points = vectors @ whitening
        squares = sorted(((points @ doubled + lengths).min(1) + (points * points).sum(1)).tolist())
        return max(squares[len(squares) // 2], 0.0) ** 0.5


def summarise_tiles(features: Features) -> Vectors:
    """Some of a rock's tiles by the features that are steady, without hue and the eigenvectors."""
    vectors = features[:: -(-len(features) // _TILES_ASKED)] @ _SUMS
    vectors[:, 4:] = 0.03 * np.log(vectors[:, 4:] + 1e-5)
    return vectors
