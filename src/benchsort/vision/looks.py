"""The 36 tile features recast to change little with exposure, and summed up for a rock."""

import numpy as np
from numpy.typing import NDArray

from benchsort.vision.features import Features
from benchsort.vision.kernel import kernel

Looks = NDArray[np.float32]

TILE_LOOKS = 20
_TAIL = 0.15


@kernel
def recast_tiles(features: Features) -> Looks:
    """For each tile: brightness, colour, contrast, and how its detail is spread over scales.

    Colour is a point in the plane of two opponent axes, in which hue is an angle: a red just
    short of a full turn then lies beside a red just past it.
    """
    looks = np.empty((len(features), TILE_LOOKS), np.float32)
    for tile in range(len(features)):
        row, out = features[tile], looks[tile]
        red, green, blue = row[0], row[1], row[2]
        grey, total = 0.299 * red + 0.587 * green + 0.114 * blue + 0.02, red + green + blue + 0.06
        variance = row[11] + 1e-5
        out[0] = np.log(grey)
        out[1], out[2] = 10 * (red - green) / total, 10 * (red + green - 2 * blue) / total
        out[3], out[4] = 10 * row[4], np.log(row[10] + 1e-4)
        out[5] = np.log(variance / grey**2)
        for level in range(3):
            unit, at = 0.25 ** (level + 1), 25 + 4 * level
            across, along = unit * row[at] + 1e-7, unit * row[at + 1] + 1e-7
            diagonal = unit * row[at + 2] + 1e-7
            detail = across + along + diagonal
            out[6 + level] = np.log(detail / grey**2)
            out[9 + level] = np.log(diagonal / detail)
            out[12 + level] = abs(np.log(across / along))
        out[15], out[16], out[17] = out[7] - out[6], out[8] - out[7], out[8] - out[5]
        out[18], out[19] = 3 * (row[12] - row[14]), 3 * row[13]
    return looks


def sum_up(tiles: Looks) -> Looks:
    """The mean, the deviation and both tails of a rock's tiles."""
    ordered, tail = np.sort(tiles, axis=0), int(_TAIL * len(tiles))
    return np.concatenate([tiles.mean(0), tiles.std(0), ordered[tail], ordered[-1 - tail]])
