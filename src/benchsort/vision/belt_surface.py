"""The belt's colour across a picture: a smooth surface, fitted so that rocks do not pull at it."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from benchsort.formats.pictures import Rgb
from benchsort.vision.kernel import as_rows, inlined, kernel

Cells = NDArray[np.float32]
"""(rows, columns, 3): the mean RGB of each square cell of a picture."""

_MOST_CELLS_ACROSS = 160
_SAMPLES_ACROSS = 20
_STEPS = 6
_DEGREE = 4
_POWERS = tuple((down, total - down) for total in range(_DEGREE + 1) for down in range(total + 1))
_LEAST_NOISE = (0.8, 0.35, 0.35)  # of brightness and the two tints, in grey levels


@dataclass(frozen=True)
class Surface:
    colours: Cells
    colour: tuple[float, float, float]
    """The mean of the belt that could be seen."""
    noise: NDArray[np.float32]
    """How far a cell of belt strays from the surface, in brightness and the two tints."""


def choose_cell_px(rgb: Rgb) -> int:
    return 4 * -(-max(rgb.shape[:2]) // (4 * _MOST_CELLS_ACROSS))


def shrink_to_cells(rgb: Rgb) -> Cells:
    return _average_cells(as_rows(rgb), choose_cell_px(rgb))


def fit_surface(cells: Cells, *, belt: NDArray[np.bool_] | None = None) -> Surface:
    """Fit the belt outwards from the cells known to be `belt`, or else from the picture's edge."""
    picks, on_edge, terms, down, across = _prepare_grid(*cells.shape[:2])
    seeds = on_edge if belt is None else np.flatnonzero(belt.ravel()[picks])
    weights, mean, noise = _fit(cells, picks, terms, seeds if len(seeds) else on_edge)
    colours, colour = _draw_surface(weights, down, across), tuple(mean.tolist())
    _add_streaks(cells, colours, min(sum(colour) / 6 + 4, 24.0))
    return Surface(colours, colour, noise)


@lru_cache(maxsize=16)
def _prepare_grid(rows: int, columns: int) -> tuple[NDArray, ...]:
    """Which cells are sampled, which of those lie on the edge, and the polynomial's terms."""
    down, across = (
        np.polynomial.legendre.legvander(np.linspace(-1, 1, count), _DEGREE).astype(np.float32)
        for count in (rows, columns)
    )
    y, x = np.meshgrid(
        *(
            np.unique(np.linspace(0, n - 1, _SAMPLES_ACROSS).round()).astype(int)
            for n in (rows, columns)
        ),
        indexing="ij",
    )
    y, x = y.ravel(), x.ravel()
    on_edge = np.flatnonzero((y == 0) | (y == rows - 1) | (x == 0) | (x == columns - 1))
    terms = np.stack([down[y, i] * across[x, j] for i, j in _POWERS])
    return y * columns + x, on_edge, terms, down, across


@kernel
def _average_cells(rows: NDArray[np.uint8], cell: int) -> Cells:
    """Average 4 x 4 pixels of each cell, so that large pictures are only partly read."""
    height, width, step = len(rows), rows.shape[1] // 3, cell // 4
    cells = np.empty(((height + cell - 1) // cell, (width + cell - 1) // cell, 3), np.float32)
    sums = np.empty(3 * width, np.uint16)
    for row in range(cells.shape[0]):
        y = row * cell + step // 2
        a, b = rows[min(y, height - 1)], rows[min(y + step, height - 1)]
        c, d = rows[min(y + 2 * step, height - 1)], rows[min(y + 3 * step, height - 1)]
        for i in range(3 * width):
            sums[i] = a[i] + b[i] + c[i] + d[i]
        for column in range(cells.shape[1]):
            red = green = blue = np.uint64(0)
            for i in range(4):
                at = np.uint64(3 * min(column * cell + step // 2 + i * step, width - 1))
                red += sums[at]
                green += sums[at + np.uint64(1)]
                blue += sums[at + np.uint64(2)]
            cells[row, column, 0] = np.float32(red) / 16
            cells[row, column, 1] = np.float32(green) / 16
            cells[row, column, 2] = np.float32(blue) / 16
    return cells


@kernel
def split_difference(
    red: np.float32, green: np.float32, blue: np.float32
) -> tuple[np.float32, np.float32, np.float32]:
    """A difference of colours as brightness and two tints; the belt varies far less in tint."""
    third, half = np.float32(1 / 3), np.float32(0.5)
    return (red + green + blue) * third, red - green, (red + green) * half - blue


@kernel
def _median_of(values: NDArray[np.float32], chosen: NDArray[np.int64], top: float) -> np.float32:
    """By bisection between 0 and `top`, which vectorises where sorting would not."""
    low, high, some = np.float32(0), np.float32(top), np.empty(len(chosen), np.float32)
    for i in range(len(some)):
        some[i] = values[np.uint64(chosen[i])]
    for _ in range(10):
        middle, below = (low + high) * np.float32(0.5), np.int32(0)
        for i in range(len(some)):
            below = np.int32(below + (some[i] < middle))
        low, high = (middle, high) if 2 * below < len(some) else (low, middle)
    return (low + high) / 2


@kernel
def _solve_weights(
    terms: NDArray[np.float32],
    count: int,
    samples: NDArray[np.float32],
    chosen: NDArray[np.bool_],
    weights: NDArray[np.float32],
) -> None:
    """Least squares on the first `count` terms, damped to stay flat where it sees nothing."""
    system = np.zeros((count, count + 3))
    masked = np.empty(len(chosen), np.float32)
    for j in range(count):
        for i in range(len(chosen)):
            masked[i] = terms[j, i] * chosen[i]
        for k in range(j, count + 3):
            other = terms[k] if k < count else samples[k - count]
            total = np.float32(0)
            for i in range(len(chosen)):
                total += masked[i] * other[i]
            system[j, k] = total
        system[j, j] += 0.5 if j else 1e-6
    for j in range(count):  # symmetric, so the upper triangle is enough
        for k in range(j + 1, count):
            factor = system[j, k] / system[j, j]
            for m in range(k, count + 3):
                system[k, m] -= factor * system[j, m]
    for j in range(count - 1, -1, -1):
        for channel in range(3):
            rest = system[j, count + channel]
            for k in range(j + 1, count):
                rest -= system[j, k] * weights[k, channel]
            weights[j, channel] = rest / system[j, j]


@kernel
def _fit(
    cells: Cells, picks: NDArray[np.int64], terms: NDArray[np.float32], seeds: NDArray[np.int64]
) -> tuple[NDArray[np.float32], NDArray[np.float32], NDArray[np.float32]]:
    """Start flat, keep the samples that fit, and let the surface bend as the belt is uncovered."""
    size, colours = len(picks), cells.ravel()
    samples, errors = np.empty((3, size), np.float32), np.empty((3, size), np.float32)
    weights, noise = np.zeros((len(terms), 3), np.float32), np.empty(3, np.float32)
    belt, is_seed = np.empty(size, np.bool_), np.zeros(size, np.bool_)
    for i in seeds:
        is_seed[i] = True
    for c in range(3):
        for i in range(size):
            samples[c, i] = colours[3 * picks[i] + c]
        weights[0, c] = _median_of(samples[c], seeds, 256.0)
    count, found = 1, 0
    for step in range(_STEPS):
        for c in range(3):
            for i in range(size):
                errors[c, i] = samples[c, i]
            for j in range(count):
                weight = weights[j, c]
                for i in range(size):
                    errors[c, i] -= weight * terms[j, i]
        for i in range(size):
            bright, first, second = split_difference(errors[0, i], errors[1, i], errors[2, i])
            errors[0, i], errors[1, i], errors[2, i] = abs(bright), abs(first), abs(second)
        for c in range(3):
            noise[c] = max(1.4826 * _median_of(errors[c], seeds, 32.0), _LEAST_NOISE[c])
        found, farthest = 0, np.float32(2.5 if step >= 3 else 0)
        for i in range(size):
            worst = max(errors[0, i] / noise[0], errors[1, i] / noise[1], errors[2, i] / noise[2])
            belt[i] = worst < (np.float32(3) if is_seed[i] else farthest)
            found += belt[i]
        if step < _STEPS - 1 and found:
            # A bendy surface would climb into a dark rock that fills much of the picture.
            count = 3 if step < 1 else 6 if found < 0.7 * size else len(terms)
            for j in range(count, len(terms)):
                weights[j, 0] = weights[j, 1] = weights[j, 2] = 0
            _solve_weights(terms, count, samples, belt, weights)
    colour = np.zeros(3, np.float32)
    for c in range(3):
        total = np.float32(0)
        for i in range(size):
            total += samples[c, i] * belt[i]
        colour[c] = total / max(found, 1)
    return weights, colour, noise


@kernel
def _draw_surface(
    weights: NDArray[np.float32], down: NDArray[np.float32], across: NDArray[np.float32]
) -> Cells:
    """The polynomial at every cell, from its terms for each row and for each column."""
    lines = np.zeros((_DEGREE + 1, len(across), 3), np.float32)
    for term in range(len(weights)):
        power_down, power_across = _POWERS[term]
        for x in range(len(across)):
            for c in range(3):
                lines[power_down, x, c] += weights[term, c] * across[x, power_across]
    colours, flat = np.empty((len(down), len(across), 3), np.float32), lines.reshape(len(lines), -1)
    for y in range(len(down)):
        row = colours[y].ravel()
        for i in range(len(row)):
            total = np.float32(0)
            for power in range(_DEGREE + 1):
                total += down[y, power] * flat[power, i]
            row[i] = total
    return colours


@kernel
def _add_streaks(cells: Cells, colours: Cells, faint: float) -> None:
    """Add to the surface the faint marks of wear that run the whole length of the picture.

    A line of cells is measured at both ends and in both halves, which a rock cannot all cover.
    """
    rows, columns = cells.shape[:2]
    seen, known = cells.reshape(rows, -1), colours.reshape(rows, -1)
    down, across = np.zeros((2, 4, 3 * columns), np.float32), np.zeros((2, 4, 3 * rows), np.float32)
    limit, stride = np.float32(faint), max(columns // 40, 1)
    # The rows are measured in some columns only, which are turned so that both ways vectorise.
    turned = np.empty((-(-columns // stride), 3 * rows), np.float32)
    errors = np.empty(3 * columns, np.float32)
    for y in range(rows):
        for i in range(3 * columns):
            errors[i] = seen[y, i] - known[y, i]
        _add_faint(errors, limit, down, _part_of_line(y, rows))
        for x in range(len(turned)):
            for c in range(3):
                turned[x, 3 * y + c] = errors[np.uint64(3 * x * stride + c)]
    for x in range(len(turned)):
        _add_faint(turned[x], limit, across, _part_of_line(x * stride, columns))
    down_streaks, across_streaks = _agree_on_streaks(down), _agree_on_streaks(across)
    for y in range(rows):
        red, green, blue = (
            across_streaks[3 * y],
            across_streaks[3 * y + 1],
            across_streaks[3 * y + 2],
        )
        line = known[y]
        for x in range(columns):
            line[3 * x] += down_streaks[3 * x] + red
            line[3 * x + 1] += down_streaks[3 * x + 1] + green
            line[3 * x + 2] += down_streaks[3 * x + 2] + blue


@inlined
def _add_faint(
    errors: NDArray[np.float32], limit: np.float32, parts: NDArray[np.float32], part: int
) -> None:
    sums, counts = parts[0, part], parts[1, part]
    for i in range(len(errors)):
        sums[i] += errors[i] if abs(errors[i]) < limit else np.float32(0)
        counts[i] += np.float32(abs(errors[i]) < limit)


@inlined
def _part_of_line(place: int, length: int) -> int:
    end = max(length // 20, 2)
    return 0 if place < end else 3 if place >= length - end else 1 + (2 * place >= length)


@kernel
def _agree_on_streaks(parts: NDArray[np.float32]) -> NDArray[np.float32]:
    """From each part's sums and counts, the median of the two ends and of what the halves share."""
    sums, counts = parts[0], parts[1]
    streaks = np.empty(sums.shape[1], np.float32)
    for i in range(len(streaks)):
        start, end = sums[0, i] / max(counts[0, i], 1), sums[3, i] / max(counts[3, i], 1)
        one, other = sums[1, i] / max(counts[1, i], 1), sums[2, i] / max(counts[2, i], 1)
        shared = max(min(one, other), 0) + min(max(one, other), 0)
        middling = max(min(start, end), min(max(start, end), shared))
        # Shadows at both ends are no streak: one of the halves must show it too.
        streaks[i] = max(min(one, other, 0), min(middling, max(one, other, 0)))
    return streaks
