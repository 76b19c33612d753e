"""The 36 colour and texture features of a tile; docs/method.md defines them."""

import numpy as np
from numpy import float32 as f32
from numpy.typing import NDArray

from benchsort.formats.pictures import Rgb
from benchsort.vision.colour_moments import measure_colour, new_planes, split_pixels
from benchsort.vision.eigen import find_leading_axes
from benchsort.vision.kernel import aligned_bytes, as_rows, copy_bytes, inlined, kernel

TILE_SIDES_PX = (16, 32, 64)
FEATURE_NAMES = (
    *(f"{moment}_{channel}" for moment in ("mean", "variance") for channel in "rgbhsv"),
    *(f"{space}_axis{axis}_{c}" for space in ("rgb", "hsv") for axis in (1, 2) for c in space),
    *(
        f"haar{level}_{band}"
        for level in (1, 2, 3)
        for band in ("approximation", "horizontal", "vertical", "diagonal")
    ),
)

Features = NDArray[np.float32]
"""One row of 36 for each tile."""

# Rows are gathered in bit-reversed order. At each Haar level the two rows of every pair then lie
# in the two halves of one array, so a level is one flat loop, which vectorises.
_ROW_ORDER = (0, 4, 2, 6, 1, 5, 3, 7)


def compute_features(
    rgb: Rgb,
    origins: NDArray[np.int32],
    side_px: int,
    gains: NDArray[np.float32] | None = None,
) -> Features:
    """The features of the tiles whose top left corners are `origins`, (n, 2) of x and y.

    A tile's gain gives the features that it would have at that many times the exposure, at which
    its brightest pixels may saturate.
    """
    if side_px not in TILE_SIDES_PX:
        raise ValueError(f"a tile's side must be one of {TILE_SIDES_PX}")
    features = np.empty((len(origins), len(FEATURE_NAMES)), np.float32)
    rows, corners = as_rows(rgb), np.ascontiguousarray(origins, np.int32)
    factors = np.ones(len(origins), np.float32) if gains is None else gains
    _describe_tiles(rows, corners, side_px, factors, features)
    return features


@kernel
def _describe_tiles(
    rows: NDArray[np.uint8],
    origins: NDArray[np.int32],
    side: int,
    gains: NDArray[np.float32],
    features: Features,
) -> None:
    pixels, planes = aligned_bytes(3 * side * side), new_planes(side * side)
    grey = aligned_bytes(4 * side * side).view(np.float32)
    smaller = aligned_bytes(side * side).view(np.float32)
    covariances = np.empty((6, 2 * len(origins)))
    for tile in range(len(origins)):
        left, top = 3 * np.int64(origins[tile, 0]), np.int64(origins[tile, 1])
        if min(left, top) < 0 or left + 3 * side > rows.shape[1] or top + side > len(rows):
            raise ValueError("a tile lies outside the picture")
        if side == 64:  # a constant length turns each row's copy into a few instructions
            _gather(rows, left, top, 64, pixels)
        elif side == 32:
            _gather(rows, left, top, 32, pixels)
        else:
            _gather(rows, left, top, 16, pixels)
        out, scale = features[tile], gains[tile] / 255.0
        split_pixels(pixels, np.uint8(min(1 / scale + 0.5, 255)), planes)
        measure_colour(planes, scale, grey, out, covariances, 2 * tile)
        _describe_haar_level(grey, side * side // 4, scale / 2, smaller, out[24:])
        _describe_haar_level(smaller, side * side // 16, scale / 4, grey, out[28:])
        _describe_haar_level(grey, side * side // 64, scale / 8, smaller, out[32:])
    axes = find_leading_axes(covariances)
    for tile in range(len(origins)):
        for i in range(6):
            features[tile, 12 + i], features[tile, 18 + i] = (
                axes[i, 2 * tile],
                axes[i, 2 * tile + 1],
            )


@inlined
def _gather(
    rows: NDArray[np.uint8], left: int, top: int, side: int, pixels: NDArray[np.uint8]
) -> None:
    for y in range(side):
        place = _ROW_ORDER[y & 7] * (side // 8) + (y >> 3)
        source = (top + y) * rows.shape[1] + left
        copy_bytes(pixels, place * 3 * side, rows, source, 3 * side)


@kernel
def _describe_haar_level(
    grey: NDArray[np.float32],
    count: int,
    scale: float,
    approximation: NDArray[np.float32],
    out: NDArray[np.float32],
) -> None:
    """Write the four band energies of one level, and its `count` unscaled approximations."""
    lower = grey[2 * count :]
    mean = horizontal = vertical = diagonal = f32(0)
    for i in range(count):
        top_sum, top_step = grey[2 * i] + grey[2 * i + 1], grey[2 * i] - grey[2 * i + 1]
        low_sum, low_step = lower[2 * i] + lower[2 * i + 1], lower[2 * i] - lower[2 * i + 1]
        total = top_sum + low_sum
        approximation[i] = total
        mean += total * total
        horizontal += (top_sum - low_sum) * (top_sum - low_sum)
        vertical += (top_step + low_step) * (top_step + low_step)
        diagonal += (top_step - low_step) * (top_step - low_step)
    unit = scale * scale / count
    out[0], out[1], out[2], out[3] = (
        mean * unit,
        horizontal * unit,
        vertical * unit,
        diagonal * unit,
    )
