"""Drawing, uniting and comparing outlines."""

from collections.abc import Iterable

import cv2
import numpy as np
from numpy.typing import NDArray

from benchsort.vision.outline import Box, Outline


def fill_polygon(points: NDArray, shape: tuple[int, int]) -> Outline:
    """Whole numbers are the centres of pixels, and the edge belongs to the shape."""
    corners = np.rint(np.clip(points, -1e6, 1e6)).astype(np.int32)
    left, top = np.clip(corners.min(axis=0), 0, shape[::-1]).tolist()
    right, bottom = np.clip(corners.max(axis=0) + 1, 0, shape[::-1]).tolist()
    canvas = np.zeros((bottom - top, right - left), np.uint8)
    if canvas.size:
        cv2.fillPoly(canvas, [corners], 1, offset=(-left, -top))
    return Outline(Box(left, top, right - left, bottom - top), canvas.view(bool))


def unite(outlines: Iterable[Outline]) -> Outline:
    """All their pixels as one outline, in the tightest box."""
    filled = [outline for outline in outlines if outline.area_px]
    if not filled:
        return Outline(Box(0, 0, 0, 0), np.zeros((0, 0), bool))
    left, top = (min(outline.box[axis] for outline in filled) for axis in (0, 1))
    right, bottom = (max(o.box[axis] + o.box[axis + 2] for o in filled) for axis in (0, 1))
    canvas = np.zeros((bottom - top, right - left), bool)
    for outline in filled:
        x, y, width, height = outline.box
        canvas[Box(x - left, y - top, width, height).slices] |= outline.mask
    tight = Outline.from_mask(canvas)
    return Outline(tight.box._replace(x=tight.box.x + left, y=tight.box.y + top), tight.mask)


def exact_polygons(outline: Outline, shape: tuple[int, int]) -> list[NDArray[np.int32]] | None:
    """Polygons that fill to exactly this outline; `None` if it has holes or specks."""
    polygons = outline.trace_contours()
    if any(len(polygon) < 3 for polygon in polygons):
        return None
    filled = unite(fill_polygon(polygon, shape) for polygon in polygons)
    return polygons if np.array_equal(filled.mask, outline.mask) else None


def meeting(boxes: NDArray[np.integer], box: Box) -> list[int]:
    """The rows of `boxes`, each x, y, width and height, that share a pixel with `box`."""
    starts, ends = boxes[:, :2], boxes[:, :2] + boxes[:, 2:]
    meets = (starts < (box.x + box.width, box.y + box.height)) & (ends > (box.x, box.y))
    return np.flatnonzero(meets.all(axis=1)).tolist()


def overlap(first: Outline, second: Outline) -> float:
    """Intersection over union."""
    return (first.area_px + second.area_px) / unite([first, second]).area_px - 1
