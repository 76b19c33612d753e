"""Bringing a picture to the scale that a model was trained at."""

from dataclasses import replace

import cv2
import numpy as np

from benchsort.formats.pictures import Mask, Rgb
from benchsort.sorting.rock import Evidence
from benchsort.vision.outline import Box, Outline

PX_PER_MM_RANGE = (0.001, 10_000.0)
_SAME_SCALE = 0.03


def find_zoom(px_per_mm: float | None, wanted_px_per_mm: float | None) -> float:
    """The factor to resample by; 1 where the scales agree or one of them is unknown."""
    zoom = wanted_px_per_mm / px_per_mm if px_per_mm and wanted_px_per_mm else 1.0
    return 1.0 if abs(zoom - 1) < _SAME_SCALE else zoom


def resample_rock(rgb: Rgb, outline: Outline, zoom: float) -> tuple[Rgb, Outline]:
    """The rock's box alone, `zoom` times as large."""
    size = max(round(outline.box.width * zoom), 1), max(round(outline.box.height * zoom), 1)
    smoothing = cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
    crop = np.asarray(cv2.resize(rgb[outline.box.slices], size, interpolation=smoothing), np.uint8)
    mask = resample_mask(outline.mask, size)
    return crop, Outline(Box(0, 0, *size), mask if mask.any() else ~mask)


def resample_mask(mask: Mask, size: tuple[int, int]) -> Mask:
    return cv2.resize(mask.view(np.uint8), size, interpolation=cv2.INTER_NEAREST_EXACT) > 0


def place_evidence(evidence: Evidence, box: Box, zoom: float) -> Evidence:
    """Move the map of a resampled rock back to where the rock lies in the picture."""
    origins = np.rint(evidence.tile_origins / zoom + box[:2]).astype(np.int32)
    return replace(evidence, tile_origins=origins, tile_px=evidence.tile_px / zoom)
