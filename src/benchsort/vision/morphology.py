"""Growing, shrinking and filling on a grid of cells, inside kernels.

The grids are so small that calling OpenCV for each step would cost more than the steps.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchsort.vision.kernel import copy_bytes, kernel
from benchsort.vision.runs import encode_mask, label_runs

Grid = NDArray[np.uint8]
"""Ones and zeros."""


@kernel
def dilate(values: NDArray[Any], step: int) -> NDArray[Any]:
    """The most of each cell and of the eight that are `step` away, or else on the edge."""
    rows, columns = values.shape
    tall, most = np.empty((rows, columns + 2 * step), values.dtype), np.empty_like(values)
    for y in range(rows):
        above, below, line = values[max(y - step, 0)], values[min(y + step, rows - 1)], tall[y]
        row, middle = values[y], line[step:]
        for x in range(columns):
            middle[x] = max(above[x], row[x], below[x])
        for x in range(step):
            line[x], middle[columns + x] = middle[0], middle[columns - 1]
    for y in range(rows):
        left, middle, right, row = tall[y], tall[y, step:], tall[y, 2 * step :], most[y]
        for x in range(columns):
            row[x] = max(left[x], middle[x], right[x])
    return most


@kernel
def erode(grid: Grid) -> Grid:
    return _invert(dilate(_invert(grid), np.int64(1)))


@kernel
def close_gaps(grid: Grid) -> Grid:
    """Fill gaps of up to two cells between ones, but none between ones and the edge."""
    rows, columns = grid.shape
    wider, closed = np.zeros((rows + 2, columns + 2), np.uint8), np.empty_like(grid)
    for y in range(rows):
        copy_bytes(wider, (y + 1) * (columns + 2) + 1, grid, y * columns, columns)
    wider = erode(dilate(wider, np.int64(1)))
    for y in range(rows):
        copy_bytes(closed, y * columns, wider, (y + 1) * (columns + 2) + 1, columns)
    return closed


@kernel
def fill_holes(grid: Grid) -> None:
    """Set the zeros from which no way leads to the edge, corner to corner being no way."""
    rows, columns = grid.shape
    gaps = encode_mask(_invert(grid))
    labels, count = label_runs(gaps, np.int64(0))
    is_open = np.zeros(count, np.bool_)
    for i in range(len(gaps)):
        y, start, end = gaps[i, 0], gaps[i, 1], gaps[i, 2]
        is_open[labels[i]] |= y == 0 or y == rows - 1 or start == 0 or end == columns
    for i in range(len(gaps)):
        if not is_open[labels[i]]:
            for x in range(gaps[i, 1], gaps[i, 2]):
                grid[gaps[i, 0], x] = 1


@kernel
def _invert(grid: Grid) -> Grid:
    cells, inverse = grid.ravel(), np.empty(grid.size, np.uint8)
    for i in range(len(cells)):
        inverse[i] = cells[i] ^ 1
    return inverse.reshape(grid.shape)
