import base64
import copy
import json
import math
import tempfile
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from benchsort.errors import UserError
from benchsort.formats.pictures import encode_png
from benchsort.project.exchange import annotation_files, annotations
from benchsort.project.exchange.annotation_files import read_annotations
from benchsort.project.exchange.importing import import_batch
from benchsort.project.exchange.run_lengths import RunLengths
from benchsort.project.exchange.sources import gather
from benchsort.project.store import Project
from benchsort.project.views import list_views, load_paint, spread
from benchsort.vision.outline import Outline
from tests.project.photographs import SHAPE, load_mask, photograph, write

RUNS = {"size": list(SHAPE), "counts": [1000, 200, 18_000]}
DETAILS = {"sample_id": "S1", "mass_g": 2.5, "captured": "2026-03-04", "paint": {"vein": RUNS}}
MASK = base64.b64encode(encode_png(np.ones((10, 20), bool))).decode()
LABELME = {
    "imagePath": "..\\elsewhere\\rock.png",
    "imageData": None,
    "imageHeight": 120,
    "imageWidth": 160,
    "flags": {"wet": True},
    "shapes": [
        {"label": "a", "points": [[0, 0], [9, 0], [9, 9], [0, 9]], "benchsort": DETAILS},
        {"label": "b", "points": [[29, 9], [20, 0]], "shape_type": "rectangle", "group_id": 0},
        {"label": "b", "points": [[40, 0], [49, 9]], "shape_type": "Rectangle", "group_id": 0},
        {"label": "c", "points": [[80, 60], [80, 80]], "shape_type": "circle"},
        {"label": "d", "points": [[150, 0], [169, 9]], "shape_type": "mask", "mask": MASK},
        {"label": "e", "points": [[1, 1], [50, 50]], "shape_type": "line"},
        {"label": "__ignore__", "points": [[0, 0], [99, 0], [99, 99]]},
    ],
}
COCO = {
    "images": [{"id": 1, "file_name": "rock.png", "height": 120, "width": 160}],
    "categories": [{"id": 7, "name": "a"}],
    "annotations": [
        {"image_id": 1, "category_id": 7, **geometry}
        for geometry in (
            {"segmentation": [[0, 0, 9, 0, 9, 9, 0, 9]], "benchsort": DETAILS},
            {"segmentation": RUNS},
            {"segmentation": {"size": [120, 160], "counts": "Xo0X6`ba0"}},
            {"segmentation": [], "bbox": [50, 50, 5, 4]},
        )
    ],
}
JUNK = st.recursive(
    st.sampled_from([None, True, "", " ", "\ud800", "\0", "../..", "o" * 5000, 10**30, -1, 0])
    | st.floats()
    | st.integers(-200, 200)
    | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=7) | st.dictionaries(st.text(max_size=2), inner),
    max_leaves=7,
)


def save(folder, content):
    write(folder / "rock.png", photograph(1))
    (folder / "rock.json").write_text(json.dumps(content))
    return folder / "rock.json"


def areas(file):
    (picture,) = read_annotations(file)
    return [(shape.label, outline.area_px) for shape, outline in picture.read()[1]]


def places(node, path=()):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield (*path, key)
        yield from places(node[key], (*path, key))


def test_each_labelme_shape_that_encloses_something_is_a_rock(tmp_path):
    circle = pytest.approx(np.pi * 20.5**2, rel=0.02)
    assert areas(save(tmp_path, LABELME)) == [("a", 100), ("b", 200), ("c", circle), ("d", 100)]


def test_coco_outlines_may_be_polygons_run_lengths_or_boxes(tmp_path):
    assert [area for _, area in areas(save(tmp_path, COCO))] == [100, 200, 200, 20]


@given(arrays(bool, (5, 7)))
def test_run_lengths_give_back_the_mask(mask):
    runs = RunLengths.encode(Outline.from_mask(mask), mask.shape)
    assert np.array_equal(np.repeat(np.arange(len(runs.counts)) % 2, runs.counts), mask.T.ravel())
    assert np.array_equal(spread(runs.decode(mask.shape), mask.shape), mask)


def damaged(original, place, junk):
    """With `junk` at that place, or for `...` with nothing there."""
    content = parent = copy.deepcopy(original)
    *above, key = place
    for step in above:
        parent = parent[step]
    if junk is ...:
        del parent[key]
    else:
        parent[key] = junk
    return content


@pytest.mark.parametrize("original", [LABELME, COCO], ids=["labelme", "coco"])
def test_damage_at_any_one_place_gives_outlines_or_a_message(tmp_path, original):
    file, refused = save(tmp_path, original), []
    for place, junk in product(places(original), (..., None, "x", -1, 10**30, math.nan)):
        file.write_text(json.dumps(damaged(original, place, junk)))
        try:
            for picture in read_annotations(file):
                assert all(spread(outline, SHAPE).any() for _, outline in picture.read()[1])
        except UserError as error:
            refused.append(str(error))
    assert len(refused) > 100
    assert all("rock.json" in message for message in refused)


@pytest.mark.parametrize("original", [LABELME, COCO], ids=["labelme", "coco"])
@settings(max_examples=25)
@given(data=st.data())
def test_a_damaged_file_imports_soundly_or_is_named(original, data):
    place = data.draw(st.sampled_from(list(places(original))))
    content = damaged(original, place, data.draw(JUNK))
    with tempfile.TemporaryDirectory() as name, Project.create(Path(name, "p")) as project:
        try:
            problems = import_batch(project, gather([save(Path(name), content)])).problems
        except UserError as error:
            problems = [error.message]
        assert all("rock." in str(problem) for problem in problems)
        views = list_views(project)
        assert bool(views) != bool(problems)
        for view in views:
            assert view.box is None or load_mask(project, view).any()
            assert all(mask.shape == SHAPE for mask in load_paint(project, view).values())


@pytest.mark.parametrize("text", ["", '{"shapes": [', "[" * 100_000, '{"shapes": 1e999}'], ids=len)
def test_a_file_that_is_no_json_is_named(tmp_path, text):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(UserError, match=r"bad\.json"):
        read_annotations(tmp_path / "bad.json")


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as stream:
        stream.truncate(annotation_files.MAX_MEGABYTES * 10**6 + 1)
    with pytest.raises(UserError, match="limit of 200 MB"):
        read_annotations(tmp_path / "huge.json")


@pytest.mark.parametrize(
    "corners", [[[[0, 0], [999, 999]]], [[[0, 0], [1, 1]], [[158, 118], [159, 119]]]], ids=len
)
def test_outlines_that_would_fill_the_memory_are_refused(tmp_path, monkeypatch, corners):
    monkeypatch.setattr(annotations, "MAX_OUTLINED_MEGAPIXELS", 1)
    shapes = [
        {"label": "a", "points": points, "shape_type": "rectangle", "group_id": number}
        for number in range(60)
        for points in corners
    ]
    with pytest.raises(UserError, match="outlines more than the limit"):
        areas(save(tmp_path, LABELME | {"shapes": shapes}))


def test_a_file_of_countless_points_is_refused_unparsed(tmp_path):
    (tmp_path / "huge.json").write_text('{"shapes": [' + "[]," * 5_000_000)
    with pytest.raises(UserError, match="more than 5,000,000 shapes and points"):
        read_annotations(tmp_path / "huge.json")


def test_too_many_rocks_in_one_picture_are_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(annotations, "MAX_SHAPES", 3)
    with pytest.raises(UserError, match="more than 3 rocks"):
        areas(save(tmp_path, LABELME))


def test_a_picture_that_exhausts_the_memory_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(annotations, "read_picture", lambda *_: bytes(2**60))
    with Project.create(tmp_path / "p") as project:
        (problem,) = import_batch(project, gather([save(tmp_path, LABELME)])).problems
    assert "memory ran out on rock.png" in str(problem)


def test_paint_counts_towards_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(annotations, "MAX_OUTLINED_MEGAPIXELS", 1)
    painted = {"benchsort": {"paint": {"vein": RUNS | {"counts": [0, 19_200]}}}}
    with pytest.raises(UserError, match="outlines more than the limit"):
        areas(save(tmp_path, LABELME | {"shapes": [LABELME["shapes"][0] | painted] * 60}))


def test_embedded_pictures_are_not_held_until_they_are_imported(tmp_path):
    content = encode_png(photograph(1))
    file = save(tmp_path, LABELME | {"imageData": base64.b64encode(content).decode()})
    (picture,) = read_annotations(file)
    assert content not in vars(picture).values()
    assert np.array_equal(picture.read()[0].rgb, photograph(1))


def test_a_label_for_each_rock_is_refused_as_too_many_classes(tmp_path):
    shapes = [LABELME["shapes"][0] | {"label": f"rock {number}"} for number in range(101)]
    with pytest.raises(UserError, match="limit is 100 classes"):
        gather([save(tmp_path, LABELME | {"shapes": shapes})])
