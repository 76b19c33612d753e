"""What stops the belt, and what may not start it. Times are on the bench's stepped clock."""

import subprocess
import sys
from contextlib import ExitStack

import pytest

from benchmarks.faults import FAULTS, hang_the_workers, pull_the_cable, silence_the_camera
from benchsort.devices.settings import BenchSettings
from benchsort.errors import UserError
from benchsort.line.frames import FrameJudge
from benchsort.metallurgy.rock_size import SizeSettings
from benchsort.project.runs import get_run, list_run_rocks, list_runs
from benchsort.project.sizes import save_size_settings
from benchsort.project.store import Project
from benchsort.runtime.bench import replay_bench
from benchsort.simulator.bins import find_thrown, place_rock, tally_bins
from benchsort.simulator.clock import SteppedClock
from benchsort.simulator.motion import ACCELERATION_M_S2
from tests.benches import let_pass, make_bench, once_travelled, wait_until

SPEED_M_S = 2.0


@pytest.mark.parametrize(("cause", "told"), FAULTS.items())
def test_a_fault_stops_the_belt_within_half_a_second_and_the_run_is_intact(
    line, connect, project, model, cause, told
):
    bench = make_bench(speed_m_s=SPEED_M_S, feed_rate_per_s=12)
    virtual, outcomes, faults, started_s = bench.virtual, [], [], []

    def inject():
        started_s.append(virtual.clock())
        cause(virtual, model, undo)

    once_travelled(bench, 2500, inject)
    line.rock_binned.connect(outcomes.append)
    line.faulted.connect(faults.append)
    line.set_recording(True)
    connect(bench)
    with ExitStack() as undo:
        line.arm()
        line.start(SPEED_M_S)
        wait_until(lambda: faults)
    assert told in str(faults[0])
    deadline_s = started_s[0] + 0.5
    if cause in (pull_the_cable, silence_the_camera):
        wait_until(lambda: not line.status().connected)
    else:
        let_pass(bench, 1.0)
    assert (line.status().state, line.status().armed) == ("fault", False)
    assert virtual.belt.speed_m_s(deadline_s) < SPEED_M_S
    assert virtual.belt.target_m_s == 0, "it restarted by itself"
    assert max(firing.shut_s for firing in virtual.controller.firings) < deadline_s

    line.close()
    (run,) = list_runs(project)
    stored = {rock.number: rock.bin for rock in list_run_rocks(project, run.id)}
    assert run.ended and told in run.fault
    assert stored == {outcome.number: outcome.bin for outcome in outcomes}
    assert len(stored) == line.statistics().counted
    assert set(stored.values()) == {"ore", "waste", "unknown"}
    known = [outcome for outcome in outcomes if outcome.bin != "unknown"]
    firings, ejector = virtual.controller.firings, bench.settings.ejector
    assert (
        tally_bins(virtual.belt, firings, ejector, outcomes, deadline_s).misrouted == 0 < len(known)
    )


@pytest.mark.parametrize("eject", ["waste", "ore"])
def test_hung_workers_send_no_ore_to_waste_and_can_be_left_behind(
    line, connect, model, monkeypatch, eject
):
    monkeypatch.setattr("benchsort.runtime.workers._CLOSING_S", 0.1)
    ejector = {"eject": eject, "distance_mm": 600}  # so near that unjudged rocks reach it
    bench = make_bench(speed_m_s=SPEED_M_S, feed_rate_per_s=30, changes={"ejector": ejector})
    virtual = bench.virtual
    with ExitStack() as undo:
        once_travelled(bench, 1500, lambda: hang_the_workers(virtual, model, undo))
        connect(bench)
        line.arm()
        line.start(SPEED_M_S)
        wait_until(lambda: not line.status().connected)
        assert "not being judged any more" in str(line.status().fault)
        line.close()
    braking_mm = 1e3 * SPEED_M_S**2 / (2 * ACCELERATION_M_S2)
    passed_mm = virtual.belt.position_mm(virtual.clock()) - braking_mm - ejector["distance_mm"]
    thrown = find_thrown(virtual.belt, virtual.controller.firings, bench.settings.ejector)
    passed = [
        (rock, is_thrown == (eject == "ore"))
        for rock, is_thrown in zip(virtual.belt.fed, thrown, strict=True)
        if place_rock(rock).back_mm < passed_mm
    ]
    assert len(passed) > line.statistics().counted
    assert all(is_in_ore for rock, is_in_ore in passed if rock.is_ore)


def test_warming_up_tells_how_slow_a_model_is(model):
    clock, sort_frame = SteppedClock(), model.sort_frame
    judge = FrameJudge(BenchSettings(), model, None, None, clock)
    assert judge.warm_up() == 0
    model.sort_frame = lambda *given, **options: clock.sleep(0.03) or sort_frame(*given, **options)
    assert judge.warm_up() > 1


def test_closing_stops_the_belt_at_once_and_ends_the_run(line, connect, project):
    bench = connect(make_bench(feed_rate_per_s=8))
    line.arm()
    line.start(1.0)
    wait_until(lambda: line.statistics().counted > 3)
    line.close()
    (run,) = list_runs(project)
    assert bench.virtual.belt.target_m_s == 0
    assert run.ended and run.rocks == line.statistics().counted
    assert list_run_rocks(project, run.id)[-1].bin == "unknown"


def test_a_killed_program_leaves_a_run_that_can_be_read_and_replayed(tmp_path, model):
    folder = tmp_path / "killed"
    Project.create(folder).close()
    model.save(tmp_path / "model")
    options = ["--stepped", "--record", "--feed-rate", "8", "--model", tmp_path / "model"]
    with (
        Project.open(folder, read_only=True) as reader,
        subprocess.Popen([sys.executable, "-m", "benchsort", "run", folder, *options]) as program,
    ):
        wait_until(lambda: program.poll() or any(run.rocks > 12 for run in list_runs(reader)))
        program.kill()
    with Project.open(folder) as project:
        rocks = list_run_rocks(project, 1)
        assert get_run(project, 1).ended is None
        assert [rock.number for rock in rocks[:13]] == list(range(1, 14))
        assert rocks[0].bin != rocks[-1].bin == "unknown"
        replay = replay_bench(project, 1, paced=False).camera
        replay.start()
        assert all(replay.grab(0) for _ in range(10))
        replay.stop()


def test_a_jammed_belt_is_a_fault(line, connect):
    bench = connect(make_bench())
    line.start(1.0)
    bench.virtual.belt.set_speed(0)
    wait_until(lambda: line.status().fault)
    assert "does not move forwards" in str(line.status().fault)


def test_an_oversize_rock_stops_the_belt_if_so_set(line, connect, project):
    save_size_settings(project, SizeSettings(oversize_mm=40, stop_on_oversize=True))
    bench = connect(make_bench(feed_rate_per_s=8))
    line.start(1.0)
    wait_until(lambda: line.status().fault)
    assert "is oversize" in str(line.status().fault)
    assert bench.virtual.belt.target_m_s == 0


@pytest.mark.parametrize(
    ("bench", "limit"),
    [
        ({"fps": 14}, r"2\.5\d m/s. At 14.0 frames a second"),
        (
            {"fps": 30, "changes": {"ejector": {"distance_mm": 400}}},
            r"1\.3\d m/s.*Move the ejector",
        ),
    ],
)
def test_start_refuses_more_than_the_safe_speed(line, connect, project, bench, limit):
    bench = connect(make_bench(jitter_ms=0, **bench))
    with pytest.raises(UserError, match=f"highest safe speed is {limit}"):
        line.start(3.0)
    assert (bench.virtual.belt.target_m_s, list_runs(project)) == (0, [])


def test_capture_disarms_the_valves_and_makes_no_run(line, connect, project):
    bench = connect(make_bench(feed_rate_per_s=8))
    line.arm()
    line.set_purpose("capture")
    with pytest.raises(UserError, match="stay disarmed"):
        line.arm()
    line.start(1.0)
    let_pass(bench, 2.0)
    assert line.statistics().by_stream["waste"] > 0
    assert (bench.virtual.controller.firings, list_runs(project)) == ([], [])


def test_a_test_shot_ejects_one_rock_and_only_in_the_set_up(line, connect):
    bench = connect(make_bench(6, feed_rate_per_s=5))
    line.arm()
    with pytest.raises(UserError, match="needs the set-up guide"):
        line.test_valves()
    line.set_purpose("set-up")
    once_travelled(bench, 100, line.eject_next_rock)
    line.arm()
    line.start(1.0)
    wait_until(lambda: line.statistics().by_bin.total() == 6)
    assert len(bench.virtual.controller.firings) == line.statistics().ejected == 1


def test_drifting_light_raises_an_alarm_until_it_is_mended(line, connect):
    bench = connect(make_bench(1))
    grab = bench.camera.grab

    def grab_dimly(timeout_s):
        if frame := grab(timeout_s):
            frame.rgb[:] >>= 1
        return frame

    assert not line.status().alarms
    bench.camera.grab = grab_dimly
    wait_until(lambda: line.status().alarms)
    assert "light has drifted by -" in str(line.status().alarms[0])
    bench.camera.grab = grab
    wait_until(lambda: not line.status().alarms)
