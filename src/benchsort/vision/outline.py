"""Where the rocks of one picture lie."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from benchsort.formats.pictures import Mask, Rgb
from benchsort.vision.kernel import as_rows
from benchsort.vision.runs import NO_RUNS, Runs, encode_mask, group_runs, paint_runs
from benchsort.vision.threshold import PROBE_STEP_PX

MIN_ROCK_AREA_PX = 100


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.y, self.y + self.height), slice(self.x, self.x + self.width)


class Outline:
    """One rock's pixels."""

    def __init__(self, box: Box, mask: Mask) -> None:
        self.box = box
        self._mask = mask

    @classmethod
    def from_mask(cls, mask: Mask) -> "Outline":
        """All the true pixels of a picture-sized mask as one rock."""
        box = Box(*cv2.boundingRect(np.ascontiguousarray(mask).view(np.uint8)))
        return Outline(box, mask[box.slices].copy())

    @property
    def mask(self) -> Mask:
        """True on the rock; the size of `box`."""
        return self._mask

    @cached_property
    def area_px(self) -> int:
        return int(np.count_nonzero(self.mask))

    @cached_property
    def runs(self) -> Runs:
        """The same pixels as runs, in the picture's coordinates."""
        x, y = self.box[:2]
        return encode_mask(as_rows(self.mask)) + np.array([y, x, x], np.int32)

    def trace_contours(self) -> list[NDArray[np.int32]]:
        """The outer edges as (n, 2) arrays of x and y in the picture."""
        contours, _ = cv2.findContours(
            self.mask.view(np.uint8),
            cv2.RETR_EXTERNAL,
            cv2.CHAIN_APPROX_SIMPLE,
            offset=self.box[:2],
        )
        return [np.asarray(contour[:, 0], np.int32) for contour in contours]


class _RunOutline(Outline):
    """Sorting needs only the runs, so the mask is drawn when somebody asks for it."""

    def __init__(self, box: Box, runs: Runs, area_px: int) -> None:
        self.box, self.runs, self.area_px = box, runs, area_px

    @cached_property
    def mask(self) -> Mask:
        mask = np.zeros((self.box.height, self.box.width), bool)
        paint_runs(self.runs, self.box.x, self.box.y, mask)
        return mask


def separate_rocks(runs: Runs) -> tuple[list[Outline], Runs]:
    """The connected pieces as outlines, largest first, and the runs of the specks among them."""
    grouped, pieces = group_runs(runs, MIN_ROCK_AREA_PX, PROBE_STEP_PX)
    outlines: list[Outline] = [
        _RunOutline(Box(left, top, right - left, bottom - top), grouped[first:last], area_px)
        for left, top, right, bottom, area_px, first, last in pieces.tolist()
    ]
    outlines.sort(key=lambda outline: -outline.area_px)
    return outlines, grouped[sum(len(outline.runs) for outline in outlines) :]


@dataclass(frozen=True)
class SeenBelt:
    """The belt as one picture shows it."""

    colours: NDArray[np.float32]
    """(rows, columns, 3): its RGB in each cell of the picture, under the rocks too."""
    cell_px: int
    colour: tuple[float, float, float]
    """Its mean RGB, 0 to 255."""

    def colour_around(self, box: Box) -> tuple[float, float, float]:
        """The mean at the corners of the box: under the rock the belt is only guessed."""
        rows, columns = self.colours.shape[:2]
        top, left = box.y // self.cell_px, box.x // self.cell_px
        bottom = min((box.y + box.height) // self.cell_px, rows - 1)
        right = min((box.x + box.width) // self.cell_px, columns - 1)
        corners = [self.colours[y, x].tolist() for y in (top, bottom) for x in (left, right)]
        red, green, blue = (sum(channel) / 4 for channel in zip(*corners, strict=True))
        return red, green, blue


@dataclass(frozen=True)
class Scene:
    outlines: list[Outline]
    """Largest first."""
    belt: SeenBelt | None = None
    specks: Runs = field(default_factory=NO_RUNS.copy)
    """Pixels that pass the paper's threshold, and so count towards a valid tile, in no rock."""

    @property
    def belt_level(self) -> float | None:
        """The belt's mean grey, 0 to 255, where it could be seen."""
        return sum(self.belt.colour) / 3 if self.belt else None


Finder = Callable[[Rgb], Scene]
