"""A trained outline network: a picture in, separate rocks out. It needs only onnxruntime."""

from itertools import product
from os import PathLike
from pathlib import Path
from typing import Final, Self

import cv2
import numpy as np

from benchsort.formats.model_file import damaged_model, read_model_file, write_model_file
from benchsort.formats.pictures import Rgb
from benchsort.sorting.outline_info import OutlineInfo
from benchsort.sorting.sessions import open_session
from benchsort.vision.instances import Labels, Maps, follow_arrows, grow_cores, list_outlines
from benchsort.vision.outline import Scene

KIND: Final = "outlines"
MID_GREY = 115
"""What a network is shown beyond a picture's edge."""
PUBLISHED_SIDE_PX = 416
RIM_PX = 2
"""The published networks learn rocks without this rim, or neighbours would run together."""

_SMALLEST_ROCK_PX = 30  # as the network sees it
_STRIDE_PX = 32
_TRIAL_SHAPE = (2 * _STRIDE_PX, 3 * _STRIDE_PX)
_TILE_PX = 1024
_MARGIN_PX = 256  # farther than the light network's sight reaches in effect


class OutlineModel:
    """A `Finder`; any thread may call it."""

    def __init__(self, info: OutlineInfo, graph: bytes, threads: int | None = None) -> None:
        self.info = info
        self.graph = graph
        self._session = open_session(graph, threads)

    @classmethod
    def load(cls, path: str | PathLike[str], threads: int | None = None) -> Self:
        info, graphs = read_model_file(Path(path), KIND, OutlineInfo)
        try:
            model = cls(info, graphs["network"], threads)
            # A graph that does not fit the description fails now, and not on the belt.
            maps = model._map(np.full((*_TRIAL_SHAPE, 3), MID_GREY, np.uint8))
        except MemoryError:
            raise
        except Exception as error:  # onnxruntime's errors share no base class
            raise damaged_model(Path(path)) from error
        height, width = _TRIAL_SHAPE
        shape = (3, height // 2, width // 2) if info.network == "light" else (1, height, width)
        if np.shape(maps) != shape or maps.dtype != np.float32 or not np.isfinite(maps).all():
            raise damaged_model(Path(path))
        return model

    def save(self, path: Path) -> None:
        write_model_file(path, KIND, self.info, {"network": self.graph})

    def __call__(self, rgb: Rgb) -> Scene:
        prepared = prepare_picture(rgb, self.info)
        smallest_px = _SMALLEST_ROCK_PX * rgb.size / prepared.size
        return Scene(list_outlines(self._label(prepared, rgb.shape[:2]), max(int(smallest_px), 1)))

    def _label(self, prepared: Rgb, shape: tuple[int, int]) -> Labels:
        if self.info.network == "light":
            return follow_arrows(self._map_by_tiles(prepared), shape)
        return grow_cores(self._map(prepared), shape, RIM_PX)

    def _map_by_tiles(self, prepared: Rgb) -> Maps:
        """Rocks are told apart only after the tiles' maps are joined, so no rock has a seam."""
        height, width = prepared.shape[:2]
        padded = cv2.copyMakeBorder(
            prepared, 0, -height % _STRIDE_PX, 0, -width % _STRIDE_PX, cv2.BORDER_CONSTANT,
            value=(MID_GREY,) * 3,
        )  # fmt: skip
        maps = np.empty((3, height // 2, width // 2), np.float32)
        for y, x in product(range(0, height, _TILE_PX), range(0, width, _TILE_PX)):
            top, left = max(y - _MARGIN_PX, 0), max(x - _MARGIN_PX, 0)
            tile = padded[top : y + _TILE_PX + _MARGIN_PX, left : x + _TILE_PX + _MARGIN_PX]
            found = self._map(np.asarray(tile, np.uint8))[:, (y - top) // 2 :, (x - left) // 2 :]
            part = maps[:, y // 2 : (y + _TILE_PX) // 2, x // 2 : (x + _TILE_PX) // 2]
            part[:] = found[:, : part.shape[1], : part.shape[2]]
        # The kernels index by these values, so a damaged network must not hand them a NaN.
        return np.nan_to_num(maps, copy=False)

    def _map(self, prepared: Rgb) -> Maps:
        return self._session.run(None, {"picture": np.ascontiguousarray(prepared)[None]})[0][0]


def prepare_picture(rgb: Rgb, info: OutlineInfo) -> Rgb:
    """The picture as its network sees it, in training and in use."""
    if info.network == "light":
        # Even sides, as the maps have half the resolution.
        height, width = (2 * max(round(side * info.zoom / 2), 1) for side in rgb.shape[:2])
        return _resize(rgb, width, height)
    grey = cv2.bilateralFilter(cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY), 9, 50, 50)
    evened = cv2.cvtColor(cv2.createCLAHE(2.0, (8, 8)).apply(grey), cv2.COLOR_GRAY2RGB)
    return _resize(np.asarray(evened, np.uint8), PUBLISHED_SIDE_PX, PUBLISHED_SIDE_PX)


def _resize(rgb: Rgb, width: int, height: int) -> Rgb:
    while rgb.shape[1] >= 2 * width and rgb.shape[0] >= 2 * height:
        # Halving is many times quicker than averaging areas by an odd factor.
        rgb = np.asarray(cv2.resize(rgb, (rgb.shape[1] // 2, rgb.shape[0] // 2)), np.uint8)
    return np.asarray(cv2.resize(rgb, (width, height)), np.uint8)
