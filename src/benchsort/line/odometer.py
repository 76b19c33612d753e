"""Where the belt was when a frame was exposed, and where it is now."""

from bisect import bisect_left
from collections.abc import Callable
from typing import Protocol

import numpy as np

from benchsort.devices.controller import Controller
from benchsort.line.exposure_times import ExposureTimes
from benchsort.line.frames import FrameResult
from benchsort.line.picture_speed import match_along
from benchsort.line.projection import BeltState, Projection
from benchsort.vision.outline import Outline

_SPEED_WINDOW_S = 0.06
_STEADY_SHARE = 0.03


class Odometer(Protocol):
    @property
    def in_step(self) -> bool:
        """Whether frames can be matched with the belt's travel."""

    @property
    def lookahead_s(self) -> float:
        """How long before it is due an ejection may be handed to the controller."""

    def locate(self, result: FrameResult, projection: Projection) -> BeltState:
        """The belt at the exposure of the frame's first row. Frames come in order."""

    def now(self) -> BeltState: ...

    def expect(self, speed_m_s: float) -> None:
        """Take note of the speed that the drive was told."""

    def to_controller(self, position_mm: float) -> int:
        """The count or the microsecond at which the belt reaches a position."""


class EncoderOdometer:
    lookahead_s = 0.35

    def __init__(
        self,
        controller: Controller,
        counts_per_mm: float,
        times: ExposureTimes,
        clock: Callable[[], float],
    ) -> None:
        self._controller = controller
        self._counts_per_mm = counts_per_mm
        self._times = times
        self._clock = clock

    @property
    def in_step(self) -> bool:
        return self._times.in_step

    def locate(self, result: FrameResult, projection: Projection) -> BeltState:
        exposed_s = self._times.find_s(result.frame, projection.readout_s)
        readings = sorted(self._controller.readings)
        end_s = min(exposed_s + 0.7 * _SPEED_WINDOW_S, readings[-1].time_s)
        first = max(bisect_left(readings, (end_s - _SPEED_WINDOW_S,)) - 1, 0)
        times_s, counts = zip(*readings[first:], strict=True)
        moments_s = exposed_s, end_s - _SPEED_WINDOW_S, end_s
        at_mm, start_mm, end_mm = np.interp(moments_s, times_s, counts) / self._counts_per_mm
        speed_mm_s = float(end_mm - start_mm) / _SPEED_WINDOW_S
        return BeltState(float(at_mm) + speed_mm_s * max(exposed_s - end_s, 0), 1e-3 * speed_mm_s)

    def now(self) -> BeltState:
        readings = self._controller.readings
        last = readings[-1]
        before = next((r for r in reversed(readings) if last.time_s - r.time_s > 0.05), None)
        counts_s = (last.counts - before.counts) / (last.time_s - before.time_s) if before else 0.0
        counts = last.counts + counts_s * (self._clock() - last.time_s)
        return BeltState(counts / self._counts_per_mm, 1e-3 * counts_s / self._counts_per_mm)

    def expect(self, speed_m_s: float) -> None: ...

    def to_controller(self, position_mm: float) -> int:
        return round(position_mm * self._counts_per_mm)


class PictureOdometer:
    """Without an encoder: the rocks' own travel, and the last speed while there are none."""

    lookahead_s = 0.15  # short, as a timed ejection cannot follow a change of speed

    def __init__(self, times: ExposureTimes, clock: Callable[[], float] | None) -> None:
        """`clock` is the one that `times` goes by; a video has none."""
        self._times = times
        self._clock = clock
        self._belt = BeltState(0.0, 0.0)
        self._exposed_s: float | None = None
        self._outlines: list[Outline] = []

    @property
    def in_step(self) -> bool:
        return self._times.in_step

    def locate(self, result: FrameResult, projection: Projection) -> BeltState:
        exposed_s = self._times.find_s(result.frame, projection.readout_s)
        elapsed_s = 0.0 if self._exposed_s is None else exposed_s - self._exposed_s
        position_mm, speed_m_s = self._belt
        travel_mm = 1e3 * speed_m_s * elapsed_s
        shape = result.frame.rgb.shape
        match = match_along(self._outlines, result.outlines, shape, projection.axis)
        if match and elapsed_s > 0:
            travel_mm = projection.sign * match[1] / projection.px_per_mm
            change_m_s = 1e-3 * travel_mm / elapsed_s - speed_m_s
            steady = abs(change_m_s) < _STEADY_SHARE * abs(speed_m_s)
            speed_m_s += 0.2 * change_m_s if steady else change_m_s
        self._belt = BeltState(position_mm + travel_mm, speed_m_s)
        self._exposed_s, self._outlines = exposed_s, result.outlines
        return self._belt

    def now(self) -> BeltState:
        if self._clock is None or self._exposed_s is None:
            return self._belt
        position_mm, speed_m_s = self._belt
        elapsed_s = self._clock() - self._exposed_s
        return BeltState(position_mm + 1e3 * speed_m_s * elapsed_s, speed_m_s)

    def expect(self, speed_m_s: float) -> None:
        self._belt = self._belt._replace(speed_m_s=speed_m_s)

    def to_controller(self, position_mm: float) -> int:
        ahead_s = 1e-3 * (position_mm - self._belt.position_mm) / self._belt.speed_m_s
        return round(1e6 * ((self._exposed_s or 0.0) + ahead_s))
