"""Masks as runs of pixels, which cost by the length of a rock's edge and not by its area.

A run is a row of (y, first x, last x + 1), int32. Runs are in reading order.
"""

import numpy as np
from numpy.typing import NDArray

from benchsort.vision.kernel import copy_bytes, kernel
from benchsort.vision.pixel_bits import WORD_PX, lowest_bit, nonzero_bits

Runs = NDArray[np.int32]
Bits = NDArray[np.uint64]
"""A row of pixels, 64 to a word, with a zero after the last."""

NO_RUNS: Runs = np.empty((0, 3), np.int32)


@kernel
def with_room(runs: Runs, count: int, more: int) -> Runs:
    """`runs`, or a larger copy of its first `count`, with room for `more`."""
    if count + more <= len(runs):
        return runs
    larger = np.empty((2 * (count + more), 3), np.int32)
    for i in range(count):
        for j in range(3):
            larger[i, j] = runs[i, j]
    return larger


@kernel
def append_runs(bits: Bits, first: int, last: int, y: int, runs: Runs, count: int) -> int:
    """Add the runs of ones in the words `first` to `last` after `count` runs; gives the new count.

    The last of those words must end in a zero.
    """
    one, before = np.uint64(1), np.uint64(0)
    for word in range(first, last + 1):
        ones = bits[np.uint64(word)]
        changes, before = ones ^ ((ones << one) | before), ones >> np.uint64(WORD_PX - 1)
        while changes:
            place = lowest_bit(changes)
            changes &= changes - one
            if (ones >> np.uint64(place)) & one:
                runs[count, 0], runs[count, 1] = y, WORD_PX * word + place
            else:
                runs[count, 2] = WORD_PX * word + place
                count += 1
    return count


@kernel
def encode_mask(mask: NDArray[np.uint8]) -> Runs:
    width, last = mask.shape[1], mask.shape[1] // WORD_PX
    row, bits = np.zeros(WORD_PX * (last + 1), np.uint8), np.empty(last + 1, np.uint64)
    runs, count = np.empty((1024, 3), np.int32), np.int64(0)
    for y in range(len(mask)):
        copy_bytes(row, 0, mask, y * width, width)
        for word in range(last + 1):
            bits[word] = nonzero_bits(row, WORD_PX * word)
        if count + width > len(runs):
            runs = with_room(runs, count, width)
        count = append_runs(bits, 0, last, y, runs, count)
    return runs[:count]


@kernel
def paint_runs(runs: Runs, left: int, top: int, mask: NDArray[np.bool_]) -> None:
    for i in range(len(runs)):
        mask[runs[i, 0] - top, runs[i, 1] - left : runs[i, 2] - left] = True


@kernel
def _find_root(parents: NDArray[np.int32], i: int) -> int:
    while parents[i] != i:
        parents[i] = parents[parents[i]]
        i = np.int64(parents[i])  # type: ignore[assignment]
    return i


@kernel
def label_runs(runs: Runs, corners: int) -> tuple[NDArray[np.int32], int]:
    """Each run's piece, and the number of pieces. `corners` is 1 if they join runs, or else 0."""
    parents = np.empty(len(runs), np.int32)
    above = 0
    for i in range(len(runs)):
        y, start, end = runs[i, 0], runs[i, 1] - corners, runs[i, 2] + corners
        while runs[above, 0] < y - 1 or (runs[above, 0] < y and runs[above, 2] <= start):
            above += 1
        parents[i] = mine = i
        other = above
        while runs[other, 0] < y and runs[other, 1] < end:
            theirs = _find_root(parents, other)
            parents[max(mine, theirs)] = min(mine, theirs)
            mine, other = min(mine, theirs), other + 1

    count = 0
    for i in range(len(runs)):  # a parent comes before its children, so it already holds a label
        is_root = parents[i] == i
        parents[i] = count if is_root else parents[parents[i]]
        count += is_root
    return parents, count


@kernel
def group_runs(runs: Runs, least_area: int, least_height: int) -> tuple[Runs, NDArray[np.int32]]:
    """Gather runs into pieces that touch, corners included.

    Returns the runs piece by piece, with those of the pieces that are too small last. For each of
    the others come its left, top, right and bottom edges, area, and where its runs start and end.
    """
    labels, count = label_runs(runs, np.int64(1))
    pieces = np.zeros((count, 7), np.int32)
    for p in range(count):
        pieces[p, 0] = pieces[p, 1] = np.iinfo(np.int32).max
    for i in range(len(runs)):
        p, y, start, end = labels[i], runs[i, 0], runs[i, 1], runs[i, 2]
        pieces[p, 0], pieces[p, 1] = min(pieces[p, 0], start), min(pieces[p, 1], y)
        pieces[p, 2], pieces[p, 3] = max(pieces[p, 2], end), y + 1
        pieces[p, 4] += end - start
        pieces[p, 6] += 1

    # The small pieces share the last place, so that their runs stay in reading order.
    places, next_run = np.full(count, count, np.uint32), np.zeros(count + 1, np.uint32)
    large = taken = 0
    for p in range(count):
        if pieces[p, 4] >= least_area and pieces[p, 3] - pieces[p, 1] >= least_height:
            for j in range(5):
                pieces[large, j] = pieces[p, j]
            places[p], next_run[p] = p, taken
            pieces[large, 5], pieces[large, 6] = taken, taken + pieces[p, 6]
            large, taken = large + 1, pieces[large, 6]
    next_run[count] = taken
    grouped = np.empty_like(runs)
    for i in range(len(runs)):
        place = places[labels[i]]
        for j in range(3):
            grouped[next_run[place], j] = runs[i, j]
        next_run[place] += 1
    return grouped, pieces[:large]
