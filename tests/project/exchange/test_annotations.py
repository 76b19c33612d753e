import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis.extra.numpy import array_shapes, arrays

from benchsort.errors import UserError
from benchsort.project.exchange.annotation_files import read_annotations
from benchsort.project.exchange.annotations import Details
from benchsort.project.exchange.coco import CocoWriter, parse_coco
from benchsort.project.exchange.labelme import format_labelme, parse_labelme
from benchsort.project.exchange.run_lengths import RunLengths
from benchsort.project.views import spread
from benchsort.vision.outline import Outline
from tests.project.photographs import photograph, write

MASKS = arrays(bool, array_shapes(min_dims=2, max_dims=2, max_side=12)).filter(np.any)


def read_labelme(tmp_path, shapes, **fields):
    write(tmp_path / "rock.png", photograph(0))
    (tmp_path / "rock.json").write_text(json.dumps({"shapes": shapes, **fields}))
    return read_annotations(tmp_path / "rock.json")[0].read()[1]


def square(x, y, side=9, **fields):
    points = [[x + side, y + side], [x, y]]
    return {"label": "rock", "shape_type": "rectangle", "points": points, **fields}


@given(mask=MASKS)
def test_any_outline_survives_both_formats_exactly(mask, tmp_path_factory):
    path = tmp_path_factory.mktemp("outline") / "a.json"
    write(path.with_suffix(".png"), np.zeros((*mask.shape, 3), np.uint8))
    rocks = [("x", Outline.from_mask(mask), Details())]
    writer = CocoWriter()
    writer.add("a.png", mask.shape, rocks)
    for picture in (
        parse_labelme(path, json.loads(json.dumps(format_labelme("a.png", mask.shape, rocks)))),
        *parse_coco(path, json.loads(json.dumps(writer.content()))),
    ):
        ((_, outline),) = picture.read()[1]
        assert np.array_equal(spread(outline, mask.shape), mask)


def test_compressed_run_lengths_are_read():
    # Runs of 2, 40, 5, 3 and 10: "X1" is 8 + 32, "kN" is 3 - 40, and the last 5 is 10 - 5.
    outline = RunLengths(size=(6, 10), counts="2X15kN5").decode((6, 10))
    assert RunLengths.encode(outline, (6, 10)).counts == [2, 40, 5, 3, 10]


def test_shapes_are_grouped_clipped_and_dropped_as_labelme_means_them(tmp_path):
    shapes = [
        square(0, 0, group_id=0),
        square(20, 0, group_id=0),
        square(155, 115),
        square(500, 500),
        square(40, 40, label="__ignore__"),
        {"label": "scale", "shape_type": "line", "points": [[0, 0], [9, 9]]},
        {"label": "round", "shape_type": "circle", "points": [[80, 60], [80, 90]]},
    ]
    areas = [outline.area_px for _, outline in read_labelme(tmp_path, shapes)]
    assert areas == [200, 25, pytest.approx(np.pi * 30.5**2, rel=0.02)]


@pytest.mark.parametrize("named", ["rock.png", r"..\old\rock.png", r"C:\Users\é\rock.png", None])
def test_the_picture_is_found_however_it_was_named(tmp_path, named):
    assert len(read_labelme(tmp_path, [square(0, 0)], imagePath=named)) == 1


def test_outlines_drawn_on_another_size_are_refused(tmp_path):
    with pytest.raises(UserError, match="another size"):
        read_labelme(tmp_path, [square(0, 0)], imageHeight=160, imageWidth=120)


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"shapes": [',
        '{"shapes": [{"label": "a", "points": "none"}]}',
        '{"shapes": [{"label": "a", "points": [[NaN, 1], [2, 3], [4, 1]]}]}',
        '{"shapes": [], "imageData": "A"}',
        '{"annotations": []}',
    ],
)
def test_a_damaged_file_is_named_in_one_line(tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(UserError, match=r"^[^\n]*bad\.json cannot be read[^\n]*$"):
        read_annotations(tmp_path / "bad.json")
