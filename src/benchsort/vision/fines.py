"""How much of a picture shows material too fine to outline."""

from collections.abc import Iterable

import cv2
import numpy as np

from benchsort.formats.pictures import Rgb
from benchsort.vision.outline import Outline

_WORKING_SIDE_PX = 600
_WINDOW = (11, 11)
_ROUGH = 0.015  # relative change of brightness from pixel to pixel
_DARK_OFFSET = 30.0  # grey levels; without it, noise in the shadows would look rough


def measure_unresolved(rgb: Rgb, outlines: Iterable[Outline]) -> float:
    """The share of the picture that is in no rock and is rough in every direction.

    A belt is smooth, or streaked along one direction. Caked dirt counts as fines.
    """
    rock = np.zeros(rgb.shape[:2], np.uint8)
    for outline in outlines:
        rock[outline.box.slices] |= outline.mask
    grey = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY)
    while min(grey.shape) > _WORKING_SIDE_PX:
        grey, rock = cv2.pyrDown(grey), np.ascontiguousarray(rock[::2, ::2])
    light = np.log(cv2.GaussianBlur(grey.astype(np.float32), (0, 0), 1.2) + _DARK_OFFSET)
    # A rock's own edge is rough too, so only what lies clear of the rocks is looked at.
    clear = 1 - cv2.dilate(rock, np.ones(_WINDOW, np.uint8)).astype(np.float32)
    dx, dy = (cv2.Sobel(light, -1, *order, scale=1 / 8) * clear for order in ((1, 0), (0, 1)))
    xx, xy, yy, seen = (cv2.blur(each, _WINDOW) for each in (dx * dx, dx * dy, dy * dy, clear))
    weakest = (xx + yy) / 2 - cv2.magnitude((xx - yy) / 2, xy)
    rough, known = weakest > _ROUGH**2 * seen, seen > 0.1
    # Narrow gaps between rocks are taken to be like the wider ones.
    return float(np.mean(rock == 0) * np.mean(rough[known & (clear > 0)] if known.any() else 1))
