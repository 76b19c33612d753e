"""The tracker, given exact outlines of elliptical rocks at one pixel a millimetre."""

import weakref
from itertools import accumulate, cycle, takewhile

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchsort.devices.camera import Frame
from benchsort.devices.settings import Geometry
from benchsort.line.frames import FrameResult
from benchsort.line.passing import Extent
from benchsort.line.projection import BeltState, Projection
from benchsort.line.tracker import Tracker
from benchsort.vision.kernel import as_rows
from benchsort.vision.outline import separate_rocks
from benchsort.vision.runs import encode_mask

LENGTH, WIDTH = 300, 200


@st.composite
def belts(draw):
    """Two lanes of rocks that do not touch, so that some lie side by side."""
    rocks = []
    for near_mm in (4, 102):
        back_mm = LENGTH
        sizes = st.tuples(st.integers(8, 200), st.integers(20, 120), st.integers(20, 90))
        for gap_mm, length_mm, width_mm in draw(st.lists(sizes, min_size=1, max_size=4)):
            front_mm, back_mm = back_mm + gap_mm, back_mm + gap_mm + length_mm
            rocks.append(Extent(front_mm, back_mm, near_mm, near_mm + width_mm))
    return rocks


def expose(rocks, belt, geometry):
    upright = geometry.direction in ("up", "down")
    y, x = np.ogrid[: LENGTH if upright else WIDTH, : WIDTH if upright else LENGTH]
    along, across = (y, x) if upright else (x, y)
    sign = 1 if geometry.direction in ("right", "down") else -1
    travel_mm = belt.position_mm + 1e-3 * belt.speed_m_s * geometry.row_time_us * y
    place_mm = travel_mm - sign * (along + 0.5 - LENGTH / 2)
    mask = np.zeros((y.size, x.size), bool)
    for rock in rocks:
        if abs(rock.front_mm - belt.position_mm) < LENGTH + rock.length_mm:
            u = (2 * place_mm - rock.front_mm - rock.back_mm) / rock.length_mm
            v = (2 * across + 1 - rock.near_mm - rock.far_mm) / rock.width_mm
            mask |= u**2 + v**2 <= 1
    frame = Frame(np.zeros((*mask.shape, 3), np.uint8), 0, 0.0)
    outlines, _ = separate_rocks(encode_mask(as_rows(mask)))
    return FrameResult(frame, outlines, [], {}, None, 0.0)


def track(scenes, geometry=None):
    """Each scene is the rocks as they then lie, and the belt's position."""
    geometry, tracker, decided = geometry or Geometry(px_per_mm=1), Tracker(), []
    for rocks, position_mm in scenes:
        belt = BeltState(position_mm, 2.0)
        result = expose(rocks, belt, geometry)
        projection = Projection(geometry, result.frame.rgb.shape)
        decided += tracker.update(projection.sight(result, belt), *projection.views(belt))
    assert not tracker.undecided
    return decided


def ride(rocks, steps_mm):
    end_mm = max(rock.back_mm for rock in rocks) + 2 * LENGTH
    positions_mm = takewhile(lambda mm: mm < end_mm, accumulate(cycle(steps_mm)))
    return [(rocks, position_mm) for position_mm in positions_mm]


def assert_found(tracks, rocks, within_mm=3):
    def order(extent):
        return extent.near_mm > 98, extent.front_mm

    found = sorted((each.extent for each in tracks), key=order)
    np.testing.assert_allclose(found, sorted(rocks, key=order), atol=within_mm)


@given(
    belts(),
    st.lists(st.integers(0, 150), max_size=5),
    st.sampled_from(["right", "left", "down", "up"]),
    st.sampled_from([0, 35]),
)
def test_each_rock_is_found_once_where_it_lies_whatever_the_belt_does(
    rocks, steps_mm, direction, row_time_us
):
    geometry = Geometry(px_per_mm=1, direction=direction, row_time_us=row_time_us)
    tracks = track(ride(rocks, [*steps_mm, 70]), geometry)
    assert_found(tracks, rocks)
    assert all(each.whole for each in tracks)


@given(belts(), st.integers(190, 270))
def test_rocks_that_no_frame_shows_whole_are_still_counted_once(rocks, step_mm):
    assert len(track(ride(rocks, [step_mm]))) == len(rocks)


@given(belts(), st.lists(st.floats(-3, 3), min_size=2, max_size=7))
def test_a_few_millimetres_of_slip_make_no_second_rock(rocks, slips_mm):
    scenes = [
        ([Extent(r.front_mm + slip, r.back_mm + slip, *r[2:]) for r in rocks], position_mm)
        for (_, position_mm), slip in zip(ride(rocks, [70]), cycle(slips_mm), strict=False)
    ]
    assert len(track(scenes)) == len(rocks)


def test_a_rock_longer_than_the_view_is_one_rock():
    rocks = [Extent(400, 850, 20, 90)]
    assert_found(track(ride(rocks, [60])), rocks)


@pytest.mark.parametrize("touching_at", range(3, 9))
def test_rocks_that_touch_in_one_frame_stay_two(touching_at):
    apart = [Extent(300, 360, 40, 97), Extent(305, 365, 101, 160)]
    scenes = ride(apart, [50])
    scenes[touching_at] = [apart[0], Extent(305, 365, 94, 153)], scenes[touching_at][1]
    assert_found(track(scenes), apart, within_mm=8)


def test_a_rock_that_had_to_be_decided_while_entering_is_not_counted_again():
    rocks, geometry = [Extent(300, 400, 40, 97)], Geometry(px_per_mm=1)
    tracker, decided = Tracker(), []
    for position_mm in range(180, 700, 40):
        belt = BeltState(position_mm, 1.0)
        projection = Projection(geometry, (WIDTH, LENGTH))
        sightings = projection.sight(expose(rocks, belt, geometry), belt)
        decided += tracker.update(sightings, *projection.views(belt)) + tracker.close_up_to(np.inf)
    assert len(decided) == 1


def test_a_glint_in_one_frame_is_no_rock():
    rocks = [Extent(300, 360, 40, 97)]
    scenes = ride(rocks, [40])
    scenes[5] = [*rocks, Extent(280, 300, 150, 170)], scenes[5][1]
    assert_found(track(scenes), rocks)


def test_a_belt_that_runs_backwards_leaves_no_frames_behind():
    rocks = [Extent(front_mm, front_mm + 50, 10, 60) for front_mm in range(0, 3000, 200)]
    geometry, tracker, frames = Geometry(px_per_mm=1), Tracker(), []
    for position_mm in range(3000, 0, -100):
        belt = BeltState(position_mm, -1.0)
        result = expose(rocks, belt, geometry)
        projection = Projection(geometry, result.frame.rgb.shape)
        tracker.update(projection.sight(result, belt), *projection.views(belt))
        frames.append(weakref.ref(result))
    assert sum(frame() is not None for frame in frames) <= 4
