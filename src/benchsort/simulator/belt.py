"""The virtual belt and its feeder, which know the truth about every rock."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from time import perf_counter

import numpy as np

from benchsort.simulator.motion import Motion
from benchsort.simulator.settings import FRAME_HEIGHT, FRAME_WIDTH, PX_PER_MM, VirtualSettings
from benchsort.simulator.specimens import GeneratedRocks, Specimen, Supply

_EDGE_PX = 30  # the feeder's guides keep rocks this far inside the view
_CLEARANCE_PX = 60  # between rocks that do not touch
_FIRST_LEAD_PX = 400
_MOST_SKEW_PX = 2600  # of the slowest rolling shutter at 3 m/s
_STILL_SPEED_M_S = 0.5  # spaces the rocks of a belt that is photographed without being run


@dataclass(frozen=True)
class FedRock:
    number: int
    label: str
    is_ore: bool
    lead_mm: float
    """The belt's position when the rock's leading edge enters the frame, at the left."""
    length_mm: float
    top_mm: float
    bottom_mm: float
    """Across the belt, from the frame's top edge."""
    area_mm2: float
    mass_g: float
    grades: dict[str, float]
    touching: bool
    """It was laid against an earlier rock."""


@dataclass(frozen=True)
class LaidRock:
    truth: FedRock
    specimen: Specimen
    lead_px: int
    top_px: int

    def left_px(self, position_mm: float) -> int:
        return round(position_mm * PX_PER_MM) - self.lead_px - self.specimen.rgba.shape[1]


class VirtualBelt(Motion):
    """Rocks are laid just before they come into view, so the belt may only move forwards."""

    def __init__(
        self,
        settings: VirtualSettings,
        count: int | None = None,
        supply: Supply | None = None,
        clock: Callable[[], float] = perf_counter,
    ) -> None:
        super().__init__(clock)
        self.settings = settings
        self.count = count
        self.supply = supply or GeneratedRocks(settings.wetness)
        self.fed: list[FedRock] = []
        self._rng = np.random.default_rng(settings.seed)
        self._laid: deque[LaidRock] = deque()
        self._next_lead_px = _FIRST_LEAD_PX
        # For each row of the frame, the belt position up to which rocks already lie.
        self._taken_px = np.zeros(FRAME_HEIGHT, np.int64)
        self._turn = threading.Lock()

    def rocks_near(self, position_mm: float) -> list[LaidRock]:
        """The rocks in and about the view, feeding whatever is due."""
        position_px = position_mm * PX_PER_MM
        with self._turn:
            while self._next_lead_px <= position_px + _MOST_SKEW_PX and len(self.fed) != self.count:
                self._lay(self.supply.draw(self._rng))
                self._forget_passed(position_mm)
            self._forget_passed(position_mm)
            return list(self._laid)

    def _forget_passed(self, position_mm: float) -> None:
        while self._laid and self._laid[0].left_px(position_mm) > FRAME_WIDTH:
            self._laid.popleft()

    def _lay(self, specimen: Specimen) -> None:
        mask, rng = specimen.mask, self._rng
        height, length = mask.shape
        touching = bool(self._laid) and rng.random() < self.settings.touching_share
        lowest = FRAME_HEIGHT - _EDGE_PX - height
        if touching:
            before = self._laid[-1]
            middle = before.top_px + len(before.specimen.mask) * rng.uniform(0.1, 0.9)
            top = int(np.clip(middle - height / 2, _EDGE_PX, lowest))
        else:
            top = int(rng.integers(_EDGE_PX, lowest + 1))

        rows = np.flatnonzero(mask.any(axis=1))
        if touching:
            fronts = mask[rows, ::-1].argmax(axis=1)
            lead = int((self._taken_px[top + rows] - fronts).max()) - 1
        else:
            beside = self._taken_px[max(top - _CLEARANCE_PX, 0) : top + height + _CLEARANCE_PX]
            lead = max(self._next_lead_px, int(beside.max()) + _CLEARANCE_PX)
        self._taken_px[top + rows] = lead + length - mask[rows].argmax(axis=1)

        speed_px_s = (self.target_m_s or _STILL_SPEED_M_S) * 1e3 * PX_PER_MM
        spacing = speed_px_s / self.settings.feed_rate_per_s * rng.gamma(12, 1 / 12)
        self._next_lead_px = max(self._next_lead_px + round(spacing), lead)
        truth = FedRock(
            number=len(self.fed),
            label=specimen.label,
            is_ore=specimen.is_ore,
            lead_mm=lead / PX_PER_MM,
            length_mm=length / PX_PER_MM,
            top_mm=top / PX_PER_MM,
            bottom_mm=(top + height) / PX_PER_MM,
            area_mm2=specimen.area_mm2,
            mass_g=specimen.mass_g,
            grades=specimen.grades,
            touching=touching,
        )
        self.fed.append(truth)
        self._laid.append(LaidRock(truth, specimen, lead, top))
