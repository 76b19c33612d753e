import cv2
import numpy as np
import pytest

from benchsort.errors import UserError
from benchsort.project.store import Project
from benchsort.simulator.belt import VirtualBelt
from benchsort.simulator.camera import VirtualCamera, photograph
from benchsort.simulator.clock import SteppedClock
from benchsort.simulator.motion import Motion
from benchsort.simulator.photographs import choose_supply
from benchsort.simulator.rock_types import ROCK_TYPES, draw_grades
from benchsort.simulator.settings import FRAME_WIDTH, PX_PER_MM, VirtualSettings
from benchsort.simulator.specimens import GeneratedRocks
from benchsort.vision.belt import BeltFinder, BeltSettings
from benchsort.vision.outline import Outline
from tests.pictures import add_tagged_rocks


def one_rock(speed_m_s=0.0, **settings):
    return photograph(VirtualBelt(VirtualSettings(**settings), count=1), 250, speed_m_s)


def test_rocks_are_from_19_to_127_mm_long():
    rng = np.random.default_rng(0)
    lengths_mm = []
    for _ in range(40):
        outline = Outline.from_mask(GeneratedRocks(0.5).draw(rng).mask)
        hull = cv2.convexHull(np.vstack(outline.trace_contours()))[:, 0]
        lengths_mm.append(np.linalg.norm(hull[:, None] - hull, axis=2).max() / PX_PER_MM)
    assert 19 <= min(lengths_mm) < 45 and 80 < max(lengths_mm) <= 127


def test_grades_are_skewed_and_higher_in_ore():
    rng, medians = np.random.default_rng(0), {"ore": [], "waste": []}
    for kind in ROCK_TYPES:
        gold = [draw_grades(rng, kind, rng.normal())["Au"] for _ in range(300)]
        assert np.mean(gold) > 1.2 * np.median(gold)
        medians[kind.rock_class.stream].append(np.median(gold))
    assert min(medians["ore"]) > 3 * max(medians["waste"])


def test_a_seed_gives_the_same_frame_every_time():
    assert one_rock().shape == (1342, 1960, 3)
    assert np.array_equal(one_rock(), one_rock())
    assert not np.array_equal(one_rock(), one_rock(seed=2))


def test_the_belt_rule_finds_the_rocks_where_the_simulator_says():
    belt = VirtualBelt(VirtualSettings(feed_rate_per_s=6))
    found = BeltFinder(BeltSettings())(photograph(belt, 600)).outlines
    boxes = [
        (rock.left_px(600), rock.top_px, *rock.specimen.mask.shape[::-1])
        for rock in belt.rocks_near(600)
    ]
    whole = [box for box in boxes if 0 <= box[0] <= FRAME_WIDTH - box[2]]
    assert len(whole) >= 2
    for truth in whole:
        assert any(np.allclose(outline.box, truth, atol=6) for outline in found)


def test_wetness_blur_and_noise_show_in_the_picture():
    def detail(rgb):
        return np.square(np.diff(rgb.astype(np.float32), axis=1)).mean()

    clean = one_rock(noise=0)
    assert detail(one_rock(2, noise=0, exposure_ms=2)) < 0.9 * detail(clean)
    assert detail(one_rock(noise=8)) > 10 * detail(clean)
    assert one_rock(wetness=1).mean() < one_rock(wetness=0).mean()


def test_the_feeder_keeps_its_rate():
    belt = VirtualBelt(VirtualSettings(feed_rate_per_s=2), count=30)
    belt.set_speed(2)
    belt.rocks_near(1e6)
    assert np.diff([rock.lead_mm for rock in belt.fed]).mean() == pytest.approx(1000, rel=0.2)


def test_the_belt_ramps_up_and_coasts_to_rest():
    clock = SteppedClock()
    motion = Motion(clock)
    motion.set_speed(1)
    clock.sleep(2)
    motion.set_speed(0)
    assert motion.position_mm(2) == pytest.approx(1950)
    assert (motion.position_mm(9), motion.speed_m_s(9)) == pytest.approx((2000, 0))


def test_frames_that_are_not_fetched_in_time_are_lost():
    clock = SteppedClock()
    camera = VirtualCamera(VirtualBelt(VirtualSettings(), count=0, clock=clock), 10, clock)
    camera.start()
    assert [camera.grab(1).number for _ in range(2)] == [0, 1]
    clock.sleep(5)
    assert camera.grab(1).number > 30


def test_a_projects_own_photographs_ride_its_belt(tmp_path):
    with Project.create(tmp_path / "Mine") as project:
        with pytest.raises(UserError, match="no photograph"):
            choose_supply(project, VirtualSettings(rocks="photographs"))
        add_tagged_rocks(project, px_per_mm=4.0)
        supply = choose_supply(project, VirtualSettings())
    belt = VirtualBelt(VirtualSettings(), count=1, supply=supply)
    assert len(BeltFinder(BeltSettings())(photograph(belt, 250)).outlines) == 1
    assert belt.fed[0].label.lower() in ("quartz", "jasper", "basalt")
