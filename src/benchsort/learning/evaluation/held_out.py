"""What a recipe made of rocks that it was not trained on. Every score is worked out from this."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, ConfigDict

from benchsort.learning.recipe import Truth
from benchsort.learning.settings import TrainingSettings
from benchsort.sorting.classes import RockClass, find_moved
from benchsort.sorting.info import ModelInfo
from benchsort.sorting.vote import Vote

Indices = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]


class HeldOutInfo(BaseModel):
    model_config = ConfigDict(frozen=True)

    format: Literal[1] = 1
    settings: TrainingSettings
    trained_from: Truth
    classes: list[RockClass]
    """Those that the recipe tells apart."""
    tags: list[RockClass]
    """Those that the rocks are tagged with: the same, unless it was trained from assays."""
    fingerprint: str
    """As in a model that is trained on the same rocks."""
    state: str
    """Tells, without reading a picture, whether the project has changed since."""
    px_per_mm: float | None
    simulated: bool
    splits: int = 0
    frame_ms: float = 0
    """The time that one core takes to sort a typical frame."""

    def describes(self, model: ModelInfo) -> bool:
        """Whether the model was trained on these rocks, and sends each class the same way."""
        return model.fingerprint == self.fingerprint and not find_moved(model.classes, self.classes)


@dataclass(frozen=True)
class Views:
    """One entry for each view that can be scored, in the order of the rocks' ids."""

    ids: Indices
    rock_ids: Indices
    groups: Indices
    """Numbered from 0."""
    tags: Indices
    """Into `HeldOutInfo.tags`, or `UNLABELLED`."""


@dataclass(frozen=True)
class Predictions:
    """One entry for each time that a view was held out. Each side of a rock is judged alone."""

    views: Indices
    """Into `Views`."""
    splits: Indices
    trained_rocks: Indices
    shares: Floats
    """(predictions, classes)."""
    unknown: Flags

    @classmethod
    def join(cls, parts: Sequence[Self]) -> Self:
        columns = zip(*(vars(part).values() for part in parts), strict=True)
        return cls(*(np.concatenate(column) for column in columns))

    def select(self, chosen: Flags) -> Self:
        return type(self)(*(column[chosen] for column in vars(self).values()))

    def is_ore(self, vote: Vote, classes: Sequence[RockClass]) -> Flags:
        return self.unknown | vote.is_ore(self.shares, classes)

    def ore_scores(self, vote: Vote, classes: Sequence[RockClass]) -> Floats:
        """What the vote holds against its threshold. An unknown rock passes any."""
        return np.where(self.unknown, np.inf, vote.score(self.shares, classes))


@dataclass(frozen=True)
class Tiles:
    """One entry for each tile of the held-out views. Empty for a recipe that draws no map."""

    views: Indices
    origins: NDArray[np.int32]
    """(tiles, 2), at the model's scale."""
    sides_px: Floats
    painted: Indices
    """Into `HeldOutInfo.tags`, or `UNLABELLED`."""
    wins: Indices
    """(tiles, classes): in how many splits each class took the tile."""


@dataclass(frozen=True)
class HeldOut:
    info: HeldOutInfo
    views: Views
    predictions: Predictions
    tiles: Tiles
    smaller: Sequence[Predictions] = ()
    """For the learning curve: the first splits again, trained on fewer rocks; fewest first."""

    def first_splits(self, count: int) -> Self:
        """The rocks' predictions of these splits alone. The tiles' tallies stay as they are."""
        last = np.unique(self.predictions.splits)[:count].max()
        return replace(self, predictions=self.predictions.select(self.predictions.splits <= last))

    def kept(self, vote: Vote, thresholds: Floats | None = None) -> tuple[Indices, Floats]:
        """The rocks' ids, and for each the share of its predictions that send it to ore.

        The shares are (rocks, thresholds): at each of these rising `thresholds` in place of the
        vote's own, or else in one column for the vote as it is.
        """
        rock_ids, rocks = np.unique(
            self.views.rock_ids[self.predictions.views], return_inverse=True
        )
        if thresholds is None:
            is_ore = self.predictions.is_ore(vote, self.info.classes)
            return rock_ids, (np.bincount(rocks, is_ore) / np.bincount(rocks))[:, None]
        scores = self.predictions.ore_scores(vote, self.info.classes)
        return rock_ids, sum_passing(scores, thresholds, rocks, 1 / np.bincount(rocks)[rocks])


def sum_passing(scores: Floats, thresholds: Floats, owners: Indices, weights: Floats) -> Floats:
    """(owners, thresholds): the weight of each owner's scores that reach each rising threshold."""
    passed = np.searchsorted(thresholds.astype(scores.dtype), scores, side="right")
    table = np.zeros((owners.max() + 1, len(thresholds) + 1))
    np.add.at(table, (owners, passed), weights)
    return table[:, :0:-1].cumsum(1)[:, ::-1]
