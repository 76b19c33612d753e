"""Rocks as whatever stands out from the belt's surface: found in cells, then traced in pixels."""

import numpy as np
from numpy import float32 as f32
from numpy.typing import NDArray

from benchsort.formats.pictures import Rgb
from benchsort.vision.belt_surface import Cells, Surface, split_difference
from benchsort.vision.kernel import as_rows, kernel
from benchsort.vision.morphology import Grid, close_gaps, dilate, erode, fill_holes
from benchsort.vision.pixel_bits import SPAN_PX, WORD_PX, unlike_bits
from benchsort.vision.runs import Bits, Runs, append_runs, encode_mask, label_runs, with_room

Levels = NDArray[np.float32]
"""(rows, columns): a number for each cell."""

# Contrast is measured in units of the least difference that shows on this belt.
_CONVINCING_CONTRAST = 1.5
_LEAST_EVIDENCE = 8.0  # contrast beyond the convincing, summed over a piece's cells
_HALO_SHARE, _MOST_HALO = 0.35, 2.5  # of a piece's mean contrast; and in contrast
# Distance from the belt is measured in grey levels.
_SHADOW_SHARE = 0.3  # of the distance of the rock that casts it
_EDGE_SHARE = 0.35  # of the distance just inside the edge
_FAINT_DISTANCE = 40.0
_LIGHTER_WEIGHT = 2.2  # what is lighter than the belt is no shadow, so less of it is enough


def trace_contrast(rgb: Rgb, cells: Cells, cell_px: int, surface: Surface) -> Runs:
    """The pixels of everything that differs from the belt."""
    depth, strongest = _find_in_cells(cells, surface.colours, _least_visible(surface))
    return _trace_edges(as_rows(rgb), cell_px, depth, surface.colours, strongest)


def _least_visible(surface: Surface) -> NDArray[np.float32]:
    """Lighter, darker and the two tints, in grey levels. Dust seldom makes a belt darker."""
    level = sum(surface.colour) / 3
    brightness_noise, *tint_noise = surface.noise.tolist()
    lighter = max(3.5 * brightness_noise, min(0.3 * level, 20), 5)
    darker = max(2 * brightness_noise, min(0.18 * level, 20), 4)
    tints = [max(6 * noise, min(0.06 * level, 6), 2.5) for noise in tint_noise]
    return np.array([lighter, darker, *tints], np.float32)


@kernel
def _find_in_cells(
    cells: Cells, belt: Cells, least_visible: NDArray[np.float32]
) -> tuple[Grid, Levels]:
    """Each cell's depth in a rock, and the greatest distance from the belt beside it.

    Depth is 0 on the belt, 1 just outside a rock, 2 just inside and 3 within it.
    """
    contrast, distance, shaded = _measure_cells(cells, belt, least_visible)
    one = np.int64(1)
    strongest = dilate(distance, one)
    within_two = dilate(strongest, one)
    shadow = _find_shadows(shaded, distance, within_two)
    maybe_shadow = _find_shadows(shaded, distance, dilate(within_two, np.int64(4)))
    solid = _keep_convincing(contrast, shadow, maybe_shadow)
    # A faint rock comes in patches, which are joined; a gap between clear rocks is real.
    marks, closed, strengths = solid.ravel(), close_gaps(solid).ravel(), strongest.ravel()
    for i in range(len(marks)):
        marks[i] |= closed[i] & (strengths[i] < f32(_FAINT_DISTANCE))
    fill_holes(solid)  # a dark patch in a rock is rock
    grown, shrunk = dilate(solid, one).ravel(), erode(solid).ravel()
    for i in range(len(marks)):
        marks[i] += grown[i] + shrunk[i]
    return solid, strongest


@kernel
def _find_shadows(shaded: Grid, distance: Levels, strongest_near: Levels) -> Grid:
    shadows, own, near = shaded.flatten(), distance.ravel(), strongest_near.ravel()
    for i in range(len(shadows)):
        shadows[i] &= own[i] < f32(_SHADOW_SHARE) * near[i]
    return shadows.reshape(shaded.shape)


@kernel
def _measure_cells(
    cells: Cells, belt: Cells, least: NDArray[np.float32]
) -> tuple[Levels, Levels, Grid]:
    """Each cell's contrast, distance from the belt, and likeness to a shadow."""
    shape, count = cells.shape[:2], cells.size // 3
    seen, known = cells.ravel(), belt.ravel()
    contrast, distance, shaded = (
        np.empty(count, f32),
        np.empty(count, f32),
        np.empty(count, np.uint8),
    )
    lighter, darker = f32(1) / least[0], f32(1) / least[1]
    first_scale, second_scale = f32(1) / least[2], f32(1) / least[3]
    for i in range(count):
        red, green, blue = known[3 * i], known[3 * i + 1], known[3 * i + 2]
        level, belt_first, belt_second = split_difference(red, green, blue)
        bright, first, second = split_difference(
            seen[3 * i] - red, seen[3 * i + 1] - green, seen[3 * i + 2] - blue
        )
        distance[i] = abs(bright) + abs(first) + abs(second)
        lit = bright / max(level, f32(1))  # more or less light on a coloured belt is no new tint
        first, second = (
            (first - lit * belt_first) * first_scale,
            (second - lit * belt_second) * second_scale,
        )
        tint, bright = first * first + second * second, bright * (lighter if bright > 0 else darker)
        contrast[i] = np.sqrt(bright * bright + tint)
        shaded[i] = (bright < 0) & (tint < 1)
    return contrast.reshape(shape), distance.reshape(shape), shaded.reshape(shape)


@kernel
def _keep_convincing(contrast: Levels, shadow: Grid, maybe_shadow: Grid) -> Grid:
    """Drop stains and dust, which are faint or tiny, and the faint halo round a clear rock."""
    stands_out, levels = shadow.flatten(), contrast.ravel()
    for i in range(len(levels)):
        stands_out[i] = (levels[i] > f32(1)) & (stands_out[i] == 0)
    runs = encode_mask(stands_out.reshape(shadow.shape))
    labels, count = label_runs(runs, np.int64(1))
    evidence, total, area = np.zeros(count, f32), np.zeros(count, f32), np.zeros(count, f32)
    for i in range(len(runs)):
        y, start, end = runs[i, 0], runs[i, 1], runs[i, 2]
        values, doubtful = contrast[y, start:end], maybe_shadow[y, start:end]
        convincing = summed = f32(0)
        for x in range(len(values)):
            convincing += max(values[x] - f32(_CONVINCING_CONTRAST), f32(0)) * f32(not doubtful[x])
            summed += values[x]
        evidence[labels[i]] += convincing
        total[labels[i]] += summed
        area[labels[i]] += len(values)
    kept = np.zeros(contrast.shape, np.uint8)
    for i in range(len(runs)):
        y, start, end, piece = runs[i, 0], runs[i, 1], runs[i, 2], labels[i]
        if evidence[piece] >= _LEAST_EVIDENCE:
            halo = f32(min(_HALO_SHARE * total[piece] / area[piece], _MOST_HALO))
            values, marks = contrast[y, start:end], kept[y, start:end]
            for x in range(len(values)):
                marks[x] = values[x] > halo
    return kept


@kernel
def _trace_edges(
    rows: NDArray[np.uint8],
    cell: int,
    depth: Grid,
    belt: Cells,
    strongest: Levels,
) -> Runs:
    """Look at single pixels only along the edges."""
    height, width = len(rows), rows.shape[1] // 3
    last = width // WORD_PX
    solid, bits = np.empty(last + 2, np.uint64), np.empty((cell, last + 2), np.uint64)
    step = 2 if cell > 8 else 1  # in a large picture, pairs of rows share an edge
    edges = np.empty((depth.shape[1] * (cell // SPAN_PX + 1), 7), np.int32)
    runs, count = np.empty((4096, 3), np.int32), np.int64(0)
    for band in range(depth.shape[0]):
        solid[:] = 0
        edge_count, first, final = 0, last, -1
        for column in range(depth.shape[1]):
            if not depth[band, column]:
                continue
            strength, end = strongest[band, column], min(column * cell + cell, width)
            first, final = min(first, column * cell // WORD_PX), end // WORD_PX
            for x in range(column * cell, end, SPAN_PX):
                span = (1 << min(end - x, SPAN_PX)) - 1
                if depth[band, column] < 3 and strength > _FAINT_DISTANCE and width >= SPAN_PX:
                    limit = 48 * max(_EDGE_SHARE * strength, 0.6 * _FAINT_DISTANCE)
                    for c in range(3):
                        edges[edge_count, c] = 8 * min(max(belt[band, column, c], 0), 255) + 0.5
                    edges[edge_count, 3], edges[edge_count, 4] = limit, limit / _LIGHTER_WEIGHT
                    edges[edge_count, 5], edges[edge_count, 6] = x, span
                    edge_count += 1
                elif depth[band, column] >= 2:  # within a rock, or too faint for pixels to tell
                    _set_bits(solid, x, np.uint64(span))
        if final < 0:
            continue
        top, lines = band * cell, min(cell, height - band * cell)
        for line in range(0, lines, step):
            for word in range(last + 2):
                bits[line, word] = solid[word]
        # All the band's reads come first, so that they can wait for memory together.
        for i in range(edge_count):
            colour = np.int16(edges[i, 0]), np.int16(edges[i, 1]), np.int16(edges[i, 2])
            x, inside = edges[i, 5], min(edges[i, 5], width - SPAN_PX)
            for line in range(0, lines, step):
                at = 3 * ((top + line) * width + inside)
                unlike = unlike_bits(rows, at, colour, edges[i, 3], edges[i, 4])
                _set_bits(bits[line], x, (unlike >> np.uint64(x - inside)) & np.uint64(edges[i, 6]))
        runs = with_room(runs, count, lines * WORD_PX // 2 * (final - first + 1))
        for line in range(0, lines, step):
            start, count = count, append_runs(bits[line], first, final, top + line, runs, count)
            if step == 2 and line + 1 < lines:
                for i in range(start, count):
                    runs[count, 0], runs[count, 1] = top + line + 1, runs[i, 1]
                    runs[count, 2] = runs[i, 2]
                    count += 1
    return runs[:count]


@kernel
def _set_bits(bits: Bits, x: int, span: np.uint64) -> None:
    word, place = np.uint64(x) // np.uint64(WORD_PX), np.uint64(x) % np.uint64(WORD_PX)
    bits[word] |= span << place
    bits[word + np.uint64(1)] |= span >> np.uint64(1) >> (np.uint64(WORD_PX - 1) - place)
