"""Noticing a camera, a worker or a belt that has stopped without saying so."""

from benchsort.devices.conveyor import DeviceLost
from benchsort.errors import UserError
from benchsort.line.frame_rate import FrameRate

_SILENCE_S = 0.42
_IDLE_SILENCE_S = 3.0
_HELD_UP_S = 0.15
_SLOW_CAMERA_PERIODS = 2.5
_JUDGING_S = 0.25
_LONGEST_JUDGING_S = 2.0
_STALL_S = 2.0
_STALL_SHARE = 0.05


class Watchdog:
    """The grab thread tells it what the camera does; all else comes from the line's thread."""

    def __init__(self, now_s: float) -> None:
        self.starved = False
        """The belt was stopped for want of judged frames, and none has come since."""
        self._rate = FrameRate()
        self._arrived_s = self._nothing_s = self._result_s = now_s
        self._moved_s = self._checked_s = now_s
        self._unjudged_since_s: float | None = None
        self._judging_s = _JUDGING_S

    @property
    def fps(self) -> float:
        """The camera's measured rate; 0 until a few frames have come."""
        return self._rate.fps

    def allow_for_judging(self, slowest_s: float) -> None:
        self._judging_s = min(max(slowest_s, _JUDGING_S), _LONGEST_JUDGING_S)

    def note_arrival(self, number: int, arrived_s: float) -> None:
        self._rate.note_arrival(number, arrived_s)
        self._arrived_s = arrived_s
        if self._unjudged_since_s is None:
            self._unjudged_since_s = arrived_s

    def note_nothing(self, asked_s: float) -> None:
        """The camera was asked at this time, and had no frame."""
        self._nothing_s = asked_s

    def note_result(self, now_s: float) -> None:
        self._result_s, self._unjudged_since_s, self.starved = now_s, None, False

    def check_frames(self, now_s: float, *, running: bool) -> None:
        # While the whole program was held up, no frame could be taken from the camera or judged.
        if (held_s := now_s - self._checked_s) > _HELD_UP_S:
            self._arrived_s = min(self._arrived_s + held_s, now_s)
            self._result_s = min(self._result_s + held_s, now_s)
        self._checked_s = now_s
        limit_s = _IDLE_SILENCE_S
        if running:
            limit_s = max(_SILENCE_S, _SLOW_CAMERA_PERIODS / (self.fps or 1))
        # A camera that a busy computer has not got round to asking is not at fault.
        if now_s - self._arrived_s > limit_s and self._nothing_s - self._arrived_s > limit_s / 2:
            raise DeviceLost("The camera has fallen silent. Check its cable, then reconnect.")
        due_s = self._result_s + limit_s
        if (since_s := self._unjudged_since_s) is not None:
            due_s = max(due_s, since_s + self._judging_s)
        if now_s > due_s and running:
            self.starved = True
            raise UserError(
                "Frames are not being judged in time. Close other programs, or choose a faster "
                "model."
            )
        if now_s > due_s and self.starved:
            raise DeviceLost(
                "Frames are not being judged any more. Close other programs, then reconnect."
            )

    def check_belt(self, now_s: float, *, wanted_m_s: float, measured_m_s: float) -> None:
        if measured_m_s >= _STALL_SHARE * wanted_m_s or not wanted_m_s:
            self._moved_s = now_s
        elif now_s - self._moved_s > _STALL_S:
            raise not_moving_forwards()


def not_moving_forwards() -> UserError:
    return UserError(
        "The belt does not move forwards. Check the drive, the encoder and the belt's "
        "direction in the set-up."
    )
