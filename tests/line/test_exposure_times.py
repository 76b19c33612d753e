import random
from types import SimpleNamespace

import pytest

from benchsort.devices.camera import Frame
from benchsort.line.exposure_times import ArrivalTimes, LatchedTimes
from benchsort.line.frame_rate import FrameRate

PERIOD_S = 0.05


def test_the_frame_rate_is_measured_through_stalls_and_lost_frames():
    rate, rng = FrameRate(), random.Random(0)
    for number in [*range(10), *range(13, 30)]:
        stall_s = 0.2 if number in (0, 29) else 0
        rate.note_arrival(number, number * PERIOD_S + rng.uniform(0, 0.008) + stall_s)
    assert rate.fps == pytest.approx(1 / PERIOD_S, rel=0.005)


def follow(pulses_s, arrivals_s, queued=()):
    """The time that each frame is given, and the frames that were out of step."""
    controller = SimpleNamespace(exposures_s={}, to_own_clock_s=float)
    times, found_s, out_of_step = LatchedTimes(controller, counts_from_first_frame=True), [], []
    for number, arrived_s in enumerate(arrivals_s):
        controller.exposures_s = dict(enumerate(s for s in sorted(pulses_s) if s <= arrived_s))
        frame = Frame(None, number, arrived_s, queued=number in queued)
        found_s.append(times.find_s(frame, readout_s=0))
        out_of_step += [] if times.in_step else [number]
    return found_s, out_of_step


def beat(period_s=PERIOD_S):
    return [number * period_s for number in range(100)]


@pytest.mark.parametrize("period_s", [0.01, 1 / 30, 1 / 14])
@pytest.mark.parametrize("false_beats", [[-0.02], [-0.6], [-30], [-9.1, -9.05, -4]])
def test_false_pulses_at_the_camera_s_start_are_gone_before_the_belt_can_start(
    period_s, false_beats
):
    true_s = beat(period_s)
    pulses_s = [each * period_s for each in false_beats] + true_s
    found_s, out_of_step = follow(pulses_s, [s + 0.006 for s in true_s])
    assert found_s[11:] == true_s[11:] and max(out_of_step, default=0) < 11


def test_so_is_one_that_happens_to_be_on_the_beat():
    found_s, out_of_step = follow([-PERIOD_S, *beat()], [s + 0.01 for s in beat()])
    assert found_s[11:] == beat()[11:] and max(out_of_step) < 11


def test_false_pulses_during_a_run_mistime_no_frame():
    false_s = [each * PERIOD_S for each in (20.1, 40.95, 60.3, 60.31, 60.7)]
    assert follow(beat() + false_s, [s + 0.01 for s in beat()]) == (beat(), [])


def test_a_missed_pulse_is_noticed_and_made_good():
    found_s, out_of_step = follow(beat()[:20] + beat()[21:], [s + 0.01 for s in beat()])
    assert (found_s, out_of_step) == (pytest.approx(beat()), [23])


def test_frames_that_queue_on_a_busy_computer_keep_their_times_and_are_no_fault():
    arrivals_s = [s + (0.3 if number >= 20 else 0.01) for number, s in enumerate(beat())]
    assert follow(beat(), arrivals_s, queued=range(21, 100)) == (beat(), [])
    unwired = ArrivalTimes(None)
    for number, arrived_s in enumerate(arrivals_s):
        found_s = unwired.find_s(Frame(None, number, arrived_s, queued=number > 20), readout_s=0.01)
    assert found_s == pytest.approx(beat()[-1])


def test_a_camera_that_skips_a_trigger_is_noticed_within_eight_frames():
    taken_s = beat()[:30] + beat()[31:]
    found_s, out_of_step = follow(beat(), [s + 0.01 for s in taken_s])
    assert (out_of_step, found_s[38:]) == ([37], taken_s[38:])
