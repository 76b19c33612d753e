"""Which tiles belong to which rock, and their features."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from benchsort.formats.pictures import Rgb
from benchsort.vision.features import Features, compute_features
from benchsort.vision.kernel import kernel
from benchsort.vision.outline import Outline, Scene
from benchsort.vision.runs import Runs

VALID_SHARE = 0.9

Measure = Callable[[Rgb, NDArray[np.int32], int, NDArray[np.float32]], Features]
"""Like `compute_features`, but its rows may go on after the 36."""


@dataclass(frozen=True)
class RockTiles:
    """The tiles of some rocks, rock after rock, and row by row within each."""

    origins: NDArray[np.int32]
    """(n, 2): x and y of each top left corner."""
    features: Features
    bounds: list[int]
    """Rock `i` has the rows from `bounds[i]` to `bounds[i + 1]`; there is always at least one."""
    valid: list[int]
    """Each rock's number of valid tiles. Where it is 0, its one row comes from its own pixels."""


def find_valid_tiles(
    scene: Scene, shape: tuple[int, ...], side_px: int, *, shift_px: int = 0
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """The origins of the tiles that are at least 90 % rock, rock after rock, and the bounds."""
    parts = [outline.runs for outline in scene.outlines]
    ends = np.array([len(part) for part in parts], np.int64).cumsum()
    runs = np.concatenate([*parts, scene.specks])
    return _find_valid_tiles(runs, ends, shape[0], shape[1], side_px, shift_px)


def describe_rocks(
    rgb: Rgb,
    scene: Scene,
    side_px: int,
    gains: Sequence[float],
    measure: Measure = compute_features,
) -> RockTiles:
    """Features for each of the scene's rocks, at the exposure that its gain gives."""
    origins, bounds = find_valid_tiles(scene, rgb.shape, side_px)
    valid, rock_gains = bounds[1:] - bounds[:-1], np.array(gains, np.float32)
    features = measure(rgb, origins, side_px, rock_gains.repeat(valid))
    if not valid.all():
        small = np.flatnonzero(valid == 0)
        outlines = [scene.outlines[rock] for rock in small]
        strip = np.concatenate([fill_tile(rgb, outline, side_px) for outline in outlines])
        places = np.array([(0, side_px * i) for i in range(len(small))], np.int32)
        own = measure(strip, places, side_px, rock_gains[small])
        centred = [
            (x + (width - side_px) // 2, y + (height - side_px) // 2)
            for x, y, width, height in (outline.box for outline in outlines)
        ]
        features = np.insert(features, bounds[small], own, axis=0)
        origins = np.insert(origins, bounds[small], centred, axis=0)
        bounds = np.append(0, np.maximum(valid, 1).cumsum())
    return RockTiles(origins, features, bounds.tolist(), valid.tolist())


def fill_tile(rgb: Rgb, outline: Outline, side_px: int) -> Rgb:
    """A tile of the rock's own pixels, mirrored outwards from its middle to keep the texture."""

    def mirror(count: NDArray[np.int32] | int) -> NDArray[np.int64]:
        place = (np.arange(side_px) + (count - side_px) // 2) % (2 * count)
        return np.minimum(place, 2 * count - 1 - place)

    runs = outline.runs
    lengths = runs[:, 2] - runs[:, 1]
    wide = runs[2 * lengths >= lengths.max()]
    y, start, end = wide[mirror(len(wide))].T[..., None]
    rim = (end - start) // 10  # edge pixels are part belt
    return rgb[y, start + rim + mirror(end - start - 2 * rim)]


@kernel
def _find_valid_tiles(
    runs: Runs, ends: NDArray[np.int64], height: int, width: int, side: int, shift: int
) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    """A shared tile goes to the rock with most of it. Runs past the last end are specks."""
    rows, columns = max(height - shift, 0) // side, max(width - shift, 0) // side
    total, own = np.zeros(rows * columns, np.int32), np.zeros(rows * columns, np.int32)
    most, owner = np.zeros(rows * columns, np.int32), np.zeros(rows * columns, np.int32)
    bits = 4 if side == 16 else 5 if side == 32 else 6
    first = 0
    for rock in range(len(ends) + 1):
        last = ends[rock] if rock < len(ends) else len(runs)
        low, high = len(own), 0
        for i in range(first, last):
            y = runs[i, 0] - shift
            start, end = max(runs[i, 1] - shift, 0), min(runs[i, 2] - shift, columns * side)
            if 0 <= y < rows * side and start < end:
                left, right = (
                    (y >> bits) * columns + (start >> bits),
                    (y >> bits) * columns + ((end - 1) >> bits),
                )
                crossed = own[left : right + 1]
                for tile in range(len(crossed)):
                    crossed[tile] += side
                own[left] -= start & (side - 1)
                own[right] -= -end & (side - 1)
                low, high = min(low, left), max(high, right + 1)
        for tile in range(low, high):
            total[tile] += own[tile]
            if rock < len(ends) and own[tile] > most[tile]:
                most[tile], owner[tile] = own[tile], rock
            own[tile] = 0
        first = last

    bounds = np.zeros(len(ends) + 2, np.int64)
    for tile in range(len(total)):
        if most[tile] and total[tile] >= VALID_SHARE * side * side:
            bounds[owner[tile] + 2] += 1
        else:
            owner[tile] = -1
    for rock in range(len(ends)):
        bounds[rock + 2] += bounds[rock + 1]
    origins = np.empty((bounds[-1], 2), np.int32)
    for tile in range(len(total)):
        if owner[tile] >= 0:
            at = bounds[owner[tile] + 1]
            origins[at, 0], origins[at, 1] = (
                shift + tile % columns * side,
                shift + tile // columns * side,
            )
            bounds[owner[tile] + 1] += 1
    return origins, bounds[:-1]
