"""Judging each tile by its 36 features."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from benchsort.formats.pictures import Rgb
from benchsort.sorting.crew import Crew
from benchsort.sorting.info import ModelInfo
from benchsort.sorting.novelty import Novelty, summarise_tiles
from benchsort.sorting.rock import Evidence
from benchsort.sorting.sessions import open_session
from benchsort.vision.features import FEATURE_NAMES, Features, compute_features
from benchsort.vision.kernel import kernel
from benchsort.vision.outline import Scene
from benchsort.vision.tiles import RockTiles, describe_rocks

_TILES_PER_BATCH = 256  # keeps the hidden layers in cache
# What the caller gets through while a helper wakes, counting a tile's networks as so many pixels.
_HEAD_START_PX, _NETWORKS_PX = 1 << 17, 2048
_FEATURE_COUNT = len(FEATURE_NAMES)


class Judge:
    """The graph "tiles" takes "features", (n, 36), to "probabilities", (n, classes)."""

    def __init__(self, info: ModelInfo, graphs: Mapping[str, bytes], threads: int | None) -> None:
        self._side_px = info.tile_px
        # The graph's operators are too brief to share, so the crew shares out tiles instead.
        self._session = open_session(graphs["tiles"], threads=1)
        self._crew = Crew(threads)
        self._class_count = len(info.classes)
        self._novelty = Novelty.model_validate(info.parameters["novelty"])

    def describe(self, rgb: Rgb, scene: Scene, gains: Sequence[float]) -> RockTiles:
        measure = self._share_out if self._crew.threads > 1 else compute_features
        return describe_rocks(rgb, scene, self._side_px, gains, measure)

    def assess(self, description: RockTiles) -> list[Evidence]:
        rows = description.features
        features, probabilities = rows[:, :_FEATURE_COUNT], rows[:, _FEATURE_COUNT:]
        probabilities = probabilities.copy() if probabilities.size else self._classify(features)
        bounds = description.bounds
        return [
            Evidence(
                count_shares(probabilities[first:last]),
                valid,
                description.origins[first:last],
                probabilities[first:last],
                self._side_px,
                self._novelty.measure(summarise_tiles(features[first:last])),
            )
            for first, last, valid in zip(bounds, bounds[1:], description.valid, strict=False)
        ]

    def _classify(self, features: Features) -> NDArray[np.float32]:
        probabilities = np.empty((len(features), self._class_count), np.float32)
        for start in range(0, len(features), _TILES_PER_BATCH):
            batch = slice(start, start + _TILES_PER_BATCH)
            (found,) = self._session.run(["probabilities"], {"features": features[batch]})
            # A graph with too few classes must fail, and not be broadcast.
            probabilities[batch] = found.reshape(probabilities[batch].shape)
        return probabilities

    def _share_out(
        self, rgb: Rgb, origins: NDArray[np.int32], side_px: int, gains: NDArray[np.float32]
    ) -> Features:
        """Each tile's features and then its probabilities, so that helpers are woken only once."""
        rgb = np.ascontiguousarray(rgb)  # or each share would copy it
        rows = np.empty((len(origins), _FEATURE_COUNT + self._class_count), np.float32)

        def measure(some: slice) -> None:
            features = compute_features(rgb, origins[some], side_px, gains[some])
            np.concatenate([features, self._classify(features)], axis=1, out=rows[some])

        self._crew.share(measure, len(rows), least=_HEAD_START_PX // (side_px**2 + _NETWORKS_PX))
        return rows


@kernel
def count_shares(probabilities: NDArray[np.float32]) -> NDArray[np.float32]:
    """Each class's share of the tiles; probabilities weigh only enough to break a tie."""
    count, classes = probabilities.shape
    votes, shares, total = np.zeros(classes), np.empty(classes, np.float32), 0.0
    for tile in range(count):
        winner = 0
        for each in range(classes):
            votes[each] += 0.01 / count * probabilities[tile, each]
            if probabilities[tile, each] > probabilities[tile, winner]:
                winner = each
        votes[winner] += 1
    for each in range(classes):
        total += votes[each]
    for each in range(classes):
        shares[each] = votes[each] / total
    return shares
