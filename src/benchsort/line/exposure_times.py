"""When a frame was exposed. The camera has no clock, and delivers its frames unevenly."""

from itertools import islice, pairwise
from math import inf
from statistics import median
from typing import NamedTuple, Protocol

from benchsort.devices.camera import Frame
from benchsort.devices.controller import Controller
from benchsort.devices.file_cameras import VideoCamera
from benchsort.line.frame_rate import FrameRate

_CLOCK_ERROR_S = 0.003
_SHORTEST_SLACK_S = 0.04
_MOST_MISSING = 4
_MOST_STALE = 48
_MOST_EVENLY_STALE = 8
_BEAT_PULSES = 10
_OFF_BEAT_SHARE = 0.1


class _Stale(NamedTuple):
    delay_s: float
    likely_offset: int


class ExposureTimes(Protocol):
    @property
    def in_step(self) -> bool:
        """False if the latest time is a guess, or the ones before it have proved wrong."""

    def find_s(self, frame: Frame, readout_s: float) -> float:
        """When its first row was exposed. Frames come in order."""


class VideoTimes:
    in_step = True

    def __init__(self, video: VideoCamera) -> None:
        self._video = video

    def find_s(self, frame: Frame, readout_s: float) -> float:
        return frame.number / self._video.fps


class ArrivalTimes:
    """A free-running camera exposes evenly, so the promptest recent frame dates the others."""

    in_step = True

    def __init__(self, controller: Controller | None) -> None:
        self.rate = FrameRate()
        self._controller = controller

    def find_s(self, frame: Frame, readout_s: float) -> float:
        if not (frame.queued and self.rate.fps):
            self.rate.note_arrival(frame.number, frame.arrived_s)
        exposed_s = self.rate.earliest_s(frame.number) - readout_s
        return self._controller.to_own_clock_s(exposed_s) if self._controller else exposed_s


class LatchedTimes:
    """The controller dates each exposure; what remains is to tell which frame is which.

    Pulses and frames are both counted, and differ by an offset that a false pulse would upset.
    """

    def __init__(self, controller: Controller, *, counts_from_first_frame: bool) -> None:
        self.in_step = True
        self._controller = controller
        self._arrivals = ArrivalTimes(controller)
        self._offset = 0 if counts_from_first_frame else None
        self._start_is_checked = not counts_from_first_frame
        self._missing = 0
        self._stale: list[_Stale] = []
        self._last: tuple[int, float] | None = None

    def find_s(self, frame: Frame, readout_s: float) -> float:
        guess_s = self._arrivals.find_s(frame, readout_s)
        exposures_s = self._controller.exposures_s
        latest_s = self._controller.to_own_clock_s(frame.arrived_s) - readout_s + _CLOCK_ERROR_S
        newest = next((n for n in reversed(exposures_s) if exposures_s[n] <= latest_s), None)
        if newest is None:
            self.in_step = False
            return guess_s
        likely_offset = newest - frame.number
        offset = likely_offset if self._offset is None else self._offset
        beat_s = _measure_beat_s(exposures_s)
        period_s = beat_s or self._arrivals.rate.period_s
        last_number, last_s = self._last or (frame.number, guess_s)
        expected_s = last_s + (frame.number - last_number) * period_s
        if beat_s and not self._start_is_checked:
            self._start_is_checked = True
            offset = max(offset, _count_pulses_before_beat(exposures_s, beat_s))
        elif beat_s and self._last:
            offset += _count_false_pulses(exposures_s, frame.number + offset, expected_s, latest_s)
        self._offset, exposed_s = offset, exposures_s.get(frame.number + offset)

        # One report may be garbled, and one frame late. When it lasts, the count has slipped, and
        # all since have been taken for their neighbours. A queued frame's delay tells nothing.
        slack_s = max(period_s, _SHORTEST_SLACK_S)
        if exposed_s is None or exposed_s > latest_s:
            self._missing, exposed_s = self._missing + 1, expected_s
        elif latest_s - exposed_s <= slack_s:
            self._missing, self._stale = 0, []
        elif not frame.queued:
            self._missing = 0
            self._stale.append(_Stale(latest_s - exposed_s, likely_offset))
        self._last = frame.number, exposed_s
        self.in_step = self._missing < _MOST_MISSING and not self._stays_stale(slack_s)
        if not self.in_step:
            self._offset = likely_offset if self._missing else min(self._stale).likely_offset
            self._missing, self._stale, self._last = 0, [], None
        return exposed_s

    def _stays_stale(self, slack_s: float) -> bool:
        """A slipped count makes each frame late by the same time, and an uneven link does not."""
        recent_s = [each.delay_s for each in self._stale[-_MOST_EVENLY_STALE:]]
        even = len(recent_s) == _MOST_EVENLY_STALE and max(recent_s) - min(recent_s) < slack_s / 4
        return even or len(self._stale) >= _MOST_STALE


def _measure_beat_s(exposures_s: dict[int, float]) -> float | None:
    """The usual time from one pulse to the next; None until enough have come."""
    recent_s = list(islice(reversed(exposures_s.values()), _BEAT_PULSES))
    return median(a - b for a, b in pairwise(recent_s)) if len(recent_s) == _BEAT_PULSES else None


def _count_pulses_before_beat(exposures_s: dict[int, float], beat_s: float) -> int:
    """Setting up a camera's output can put pulses on it before the first exposure."""
    count = 0
    while count in exposures_s and count + 1 in exposures_s:
        if abs(exposures_s[count + 1] - exposures_s[count] - beat_s) < _OFF_BEAT_SHARE * beat_s:
            return count
        count += 1
    return 0


def _count_false_pulses(
    exposures_s: dict[int, float], number: int, expected_s: float, latest_s: float
) -> int:
    """How many pulses after the one of this number lies the one that is on the beat."""
    count, error_s = 0, abs(exposures_s.get(number, expected_s) - expected_s)
    while (next_s := exposures_s.get(number + count + 1, inf)) <= latest_s:
        if abs(next_s - expected_s) >= error_s:
            break
        count, error_s = count + 1, abs(next_s - expected_s)
    return count
