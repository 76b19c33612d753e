import cv2
import numpy as np
from hypothesis import given
from hypothesis import strategies as st
from scipy.ndimage import binary_closing, binary_fill_holes

from benchsort.vision.morphology import close_gaps, dilate, erode, fill_holes


@st.composite
def grids(draw):
    rng = np.random.default_rng(draw(st.integers(0, 2**16)))
    shape = draw(st.integers(1, 30)), draw(st.integers(1, 140))
    return (rng.random(shape) < draw(st.floats(0, 1))).astype(np.uint8)


def square(side):
    return np.ones((side, side), np.uint8)


@given(grids())
def test_growing_and_shrinking_agree_with_opencv(grid):
    assert (dilate(grid, 1) == cv2.dilate(grid, square(3))).all()
    assert (erode(grid) == cv2.erode(grid, square(3))).all()


@given(grids())
def test_three_steps_reach_every_cell_within_six(grid):
    levels = grid * np.random.default_rng(0).random(grid.shape, np.float32)
    assert (dilate(dilate(dilate(levels, 1), 1), 4) == cv2.dilate(levels, square(13))).all()


@given(grids())
def test_holes_are_filled_as_scipy_fills_them(grid):
    expected = binary_fill_holes(grid)
    fill_holes(grid)
    assert (grid == expected).all()


@given(grids())
def test_gaps_close_as_if_the_grid_lay_in_a_field_of_zeros(grid):
    assert (close_gaps(grid) == binary_closing(np.pad(grid, 2), square(3))[2:-2, 2:-2]).all()
