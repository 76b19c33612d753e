"""Recordings, videos, folders and the emulated Basler camera, each through the whole line."""

import copy

import cv2
import numpy as np
import pytest
from PIL import Image

from benchsort.devices.settings import BaslerSettings, BenchSettings, Geometry
from benchsort.errors import UserError
from benchsort.progress import ignore_progress
from benchsort.project.runs import get_run, list_run_rocks, recording_path
from benchsort.runtime.bench import build_bench, replay_bench
from benchsort.runtime.unattended import Goal, UnattendedRun
from benchsort.sorting.classes import RockClass
from tests.benches import make_bench, sort_all, wait_until
from tests.pictures import COLOURS, lay_rock, make_belt, photograph


def play(line, bench):
    return UnattendedRun(line, bench, warn=print).run(Goal(), ignore_progress, arm=False)


@pytest.fixture
def recorded(line):
    line.set_recording(True)
    return sort_all(line, make_bench(8, feed_rate_per_s=8)).run_id


def test_a_replay_finds_the_same_rocks_and_another_model_may_judge_them(
    line, project, tile_model, recorded
):
    other = copy.copy(tile_model)
    classes = [RockClass(name=each.name, stream="ore") for each in tile_model.info.classes]
    other.info = other.info.model_copy(update={"classes": classes})
    line.set_model(other, "All ore")
    run_id = play(line, replay_bench(project, recorded, paced=False)).run_id
    before, after = list_run_rocks(project, recorded), list_run_rocks(project, run_id)
    assert [rock.label for rock in after] == [rock.label for rock in before]
    assert [r.length_mm for r in after] == pytest.approx([r.length_mm for r in before], abs=0.5)
    assert {rock.is_ore for rock in before} == {True, False}
    assert {(rock.is_ore, rock.bin) for rock in after} == {(True, None)}
    assert get_run(project, run_id).replay_of == recorded


def test_a_torn_recording_plays_as_far_as_it_goes_and_cannot_be_armed(
    line, connect, project, recorded
):
    path = recording_path(project, recorded)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    connect(replay_bench(project, recorded))
    with pytest.raises(UserError, match="no valves to arm"):
        line.arm()
    ending = play(line, replay_bench(project, recorded, paced=False))
    assert ending.fault is None and 0 < ending.statistics.counted < 8
    path.write_bytes(b"\x93NUMPY" + bytes(200))
    assert "no whole frame" in str(play(line, replay_bench(project, recorded)).fault)


def test_each_photograph_in_a_folder_is_judged_by_itself(line, project, tmp_path):
    for name in COLOURS:
        Image.fromarray(photograph(name)).save(tmp_path / f"{name}.png")
    ending = play(line, build_bench(project, BenchSettings(source="folder", path=tmp_path)))
    assert ending.statistics.by_class == dict.fromkeys(COLOURS, 1)


@pytest.fixture
def leftward_video(tmp_path):
    path = tmp_path / "belt.avi"
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"FFV1"), 200, (480, 240))
    belt = make_belt((240, 2000))
    for number, name in enumerate(COLOURS):
        lay_rock(belt, COLOURS[name], (600 + 330 * number, 100 + 20 * number), 50 + 10 * number)
    for left in range(0, 1500, 60):
        video.write(np.ascontiguousarray(belt[:, left : left + 480, ::-1]))
    video.release()
    return lambda direction: BenchSettings(
        source="video", path=path, geometry=Geometry(direction=direction, px_per_mm=4)
    )


def test_a_rock_in_many_frames_of_a_video_is_one_rock(line, project, leftward_video):
    ending = play(line, build_bench(project, leftward_video("left")))
    assert [rock.label for rock in list_run_rocks(project, ending.run_id)] == list(COLOURS)


def test_rocks_that_travel_against_the_set_direction_are_a_fault(line, project, leftward_video):
    ending = play(line, build_bench(project, leftward_video("right")))
    assert "belt's direction" in str(ending.fault)


def test_the_basler_driver_feeds_the_line(line, project, monkeypatch):
    monkeypatch.setenv("PYLON_CAMEMU", "2")
    camera = BaslerSettings(
        transport="emulator", serial_number="0815-0000", region=(0, 0, 320, 240), fps=50
    )
    line.connect_bench(build_bench(project, BenchSettings(source="basler", basler=camera)))
    wait_until(lambda: line.newest() or line.status().fault)
    assert line.newest().frame.rgb.shape == (240, 320, 3)
    assert line.status().camera_name == "Emulation 0815-0000"
