import pytest

from benchsort.devices.conveyor import DeviceLost
from benchsort.errors import UserError
from benchsort.line.watchdog import Watchdog


class Desk:
    """A camera of 20 frames a second, watched in steps of 10 ms."""

    def __init__(self):
        self.watchdog, self.step = Watchdog(0.0), 0
        self.go(1.0)

    def go(self, duration_s, *, asks=True, camera=True, judges=True, running=True):
        for _ in range(round(100 * duration_s)):
            self.step += 1
            now_s = self.step / 100
            if asks and camera and self.step % 5 == 0:
                self.watchdog.note_arrival(self.step // 5, now_s)
                if judges:
                    self.watchdog.note_result(now_s)
            elif asks:
                self.watchdog.note_nothing(now_s)
            self.watchdog.check_frames(now_s, running=running)


def test_the_camera_is_blamed_only_if_it_was_asked_for_a_frame():
    with pytest.raises(DeviceLost, match="camera has fallen silent"):
        Desk().go(0.45, camera=False)
    with pytest.raises(UserError, match="Close other programs") as overloaded:
        Desk().go(0.45, asks=False)
    assert not isinstance(overloaded.value, DeviceLost)
    Desk().go(10, asks=False, running=False)


def test_a_slow_model_is_given_its_time_and_no_more():
    desk = Desk()
    desk.watchdog.allow_for_judging(1.5)
    desk.go(1.5, judges=False)
    with pytest.raises(UserError, match="not being judged in time"):
        desk.go(0.1, judges=False)


def test_judging_that_recovers_needs_no_new_connection():
    desk = Desk()
    with pytest.raises(UserError):
        desk.go(0.45, judges=False)
    assert desk.watchdog.starved
    desk.go(5, running=False)
    assert not desk.watchdog.starved
