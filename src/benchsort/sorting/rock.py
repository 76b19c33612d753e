"""What sorting finds out about a rock."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchsort.vision.outline import Box, Outline


@dataclass(frozen=True)
class Evidence:
    """What a recipe's networks make of one view of a rock, before the vote."""

    shares: NDArray[np.float32]
    """For each class, its share of the tiles, or its probability. They sum to 1."""
    tiles: int
    """The number of valid tiles; 0 for a rock judged from its own few pixels."""
    tile_origins: NDArray[np.int32]
    """The map's cells, (n, 2): x and y of each top left corner. Empty if there is no map."""
    tile_probabilities: NDArray[np.float32]
    """(n, classes), one row for each origin."""
    tile_px: float
    """The side of a cell in the picture's pixels."""
    novelty: float = 0.0
    """How unlike the training rocks this one is; above 1 it is unknown."""


@dataclass(frozen=True)
class Verdict:
    label: str
    """The likeliest class, even for an unknown rock."""
    is_ore: bool
    unknown: bool
    shares: NDArray[np.float32]
    """As in `Evidence`, over all the views that were judged."""


@dataclass(frozen=True)
class Rock(Verdict):
    """A judged rock in one picture."""

    outline: Outline
    evidence: Evidence

    @property
    def tiles(self) -> int:
        return self.evidence.tiles

    @property
    def box(self) -> Box:
        return self.outline.box


@dataclass(frozen=True)
class SortedFrame:
    rocks: list[Rock]
    """Largest first."""
    stage_ms: dict[str, float]
    """The time spent on "outline", "features", "networks" and "vote".

    Tiles that several threads share count wholly as "features".
    """
    belt_level: float | None
    """The belt's mean grey, 0 to 255, where it could be seen."""
