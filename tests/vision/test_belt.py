import cv2
import numpy as np
import pytest

from benchmarks.real_photographs import score_outlines
from benchsort.project.views import spread
from benchsort.vision.belt import BeltFinder, BeltSettings, learn_empty_belt
from tests.pictures import DARK_BELT, lay_rock, make_belt

AUTO = BeltFinder(BeltSettings())
BELTS = {
    "dark": DARK_BELT,
    "grey": (110, 110, 110),
    "green": (30, 130, 60),
    "white": (235, 235, 230),
}


def overlap(outline, mask):
    found = spread(outline, mask.shape)
    return (found & mask).sum() / (found | mask).sum()


def light_unevenly(rgb):
    y, x = np.mgrid[-1 : 1 : rgb.shape[0] * 1j, -1 : 1 : rgb.shape[1] * 1j]
    return (rgb * (0.85 + 0.15 * x - 0.2 * (x * x + y * y))[..., None]).astype(np.uint8)


@pytest.mark.parametrize("belt", BELTS)
@pytest.mark.parametrize("light", [np.copy, light_unevenly])
def test_light_and_dark_rocks_are_found_on_any_belt(belt, light):
    rgb = make_belt((600, 900), BELTS[belt])
    assert AUTO(light(rgb)).outlines == []
    rocks = [
        lay_rock(rgb, (170, 160, 150), (200, 300), 130),
        lay_rock(rgb, (62, 58, 55), (600, 200), 90),
        lay_rock(rgb, (150, 70, 50), (880, 480), 70),
    ]
    outlines = AUTO(light(rgb)).outlines
    assert len(outlines) == 3
    assert min(map(overlap, outlines, rocks)) > 0.9


def test_a_faint_rock_near_the_edge_is_not_stretched_to_it():
    rgb = make_belt((600, 1280))
    rgb[200:400, 8:208] = np.add(DARK_BELT, 25)
    (outline,) = AUTO(rgb).outlines
    assert outline.box == (8, 200, 200, 200)


def test_a_patch_as_dark_as_the_belt_stays_inside_its_rock():
    rgb = make_belt()
    rock = lay_rock(rgb, (170, 160, 150), radius=90)
    lay_rock(rgb, DARK_BELT, radius=35)
    (outline,) = AUTO(rgb).outlines
    assert overlap(outline, rock) > 0.97


def test_a_shadow_is_not_rock():
    rgb = make_belt((600, 900), BELTS["white"])
    shade = cv2.circle(np.ones(rgb.shape, np.float32), (412, 312), 100, (0.85,) * 3, -1)
    rgb = (rgb * cv2.blur(shade, (9, 9))).astype(np.uint8)
    rock = lay_rock(rgb, (60, 60, 60), (400, 300), 100)
    (outline,) = AUTO(rgb).outlines
    assert overlap(outline, rock) > 0.96


def test_shadows_at_both_ends_of_a_row_raise_no_rock_between_them():
    rgb = make_belt((480, 640), (40, 40, 40))
    rgb[200:216, :32] //= 2
    rgb[200:216, -32:] //= 2
    assert all(outline.box.width < 64 for outline in AUTO(rgb).outlines)


def test_empty_frames_teach_what_is_always_in_the_picture():
    def frame(seed):
        rgb = make_belt((480, 640), (60, 60, 60), seed)
        rgb[:40], rgb[300:340, 80:120] = (140, 140, 150), 130  # a rail and a hot spot
        return rgb

    finder = BeltFinder(learn_empty_belt(map(frame, range(3))))
    rgb = frame(9)
    rock = lay_rock(rgb, (150, 70, 50), (400, 250))
    assert len(AUTO(rgb).outlines) > 1
    (outline,) = finder((rgb * 0.7).astype(np.uint8)).outlines
    assert overlap(outline, rock) > 0.95


def test_a_picture_full_of_rock_is_one_rock_once_the_belt_is_known():
    rgb = np.random.default_rng(0).normal(150, 25, (200, 300, 3)).clip(0, 255).astype(np.uint8)
    finder = BeltFinder(BeltSettings(colour=DARK_BELT))
    assert [outline.box for outline in finder(rgb).outlines] == [(0, 0, 300, 200)]
    assert finder(make_belt(colour=BELTS["white"])).outlines == []


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 2), (17, 17)])
def test_tiny_pictures_hold_no_rock(shape):
    assert AUTO(make_belt(shape)).outlines == []


def test_only_the_learned_belt_sets_the_gain():
    belt = BeltSettings(colour=(60, 60, 60))
    assert belt.gain_for((28, 28, 28)) == 2
    assert belt.gain_for((20, 90, 30)) == belt.gain_for((240, 240, 240)) == belt.gain_for(None) == 1


def test_real_rubble_is_outlined(real_data):
    assert score_outlines(real_data / "belt-rubble" / "frames") >= 0.82
