import json
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from benchsort import load_model
from benchsort.errors import UserError
from benchsort.formats.model_file import write_model_file
from benchsort.learning.graph import Graph
from benchsort.sorting.model import Model
from benchsort.sorting.vote import Vote
from tests.pictures import COLOURS, lay_rock, make_belt, photograph


@pytest.fixture
def frame():
    rgb = make_belt((400, 700))
    for name, centre, radius in (
        ("jasper", (130, 200), 100),
        ("quartz", (380, 150), 70),
        ("basalt", (580, 280), 55),
    ):
        lay_rock(rgb, COLOURS[name], centre, radius)
    return rgb


def test_many_rocks_are_each_judged_largest_first(tile_model, frame):
    rocks = tile_model.sort(frame)
    assert [(rock.label, rock.is_ore) for rock in rocks] == [
        ("jasper", False),
        ("quartz", True),
        ("basalt", False),
    ]
    np.testing.assert_allclose(rocks[0].box, (30, 100, 201, 201), atol=2)
    assert rocks[0].tiles > rocks[1].tiles > rocks[2].tiles > 0
    assert tile_model.sort(make_belt()) == []


@pytest.mark.parametrize("name", COLOURS)
def test_a_rock_too_small_for_a_tile_is_judged_from_its_own_pixels(tile_model, name):
    rgb = photograph(name, radius=9)
    lay_rock(rgb, COLOURS["jasper"], (60, 60), 50)
    large, small = tile_model.sort(rgb)
    assert (large.label, small.label, small.tiles) == ("jasper", name, 0)


def test_exposure_is_evened_out_by_the_belt(tile_model):
    dim = (photograph("quartz") * 0.4).astype(np.uint8)
    assert [(rock.label, rock.unknown) for rock in tile_model.sort(dim)] == [("quartz", False)]
    assert tile_model.sort(dim[90:150, 130:190], whole=True)[0].unknown


def test_a_rock_unlike_any_in_training_is_unknown_and_goes_to_ore(tile_model):
    rgb = make_belt()
    lay_rock(rgb, (30, 60, 200))
    (rock,) = tile_model.with_vote(Vote(rule="ore-share", threshold=2)).sort(rgb)
    assert rock.unknown
    assert rock.is_ore


def test_a_frame_at_another_scale_is_resampled(tile_model, frame):
    large = cv2.resize(frame, None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    usual, resampled = tile_model.sort(frame), tile_model.sort_frame(large, px_per_mm=8).rocks
    assert [rock.label for rock in resampled] == [rock.label for rock in usual]
    assert resampled[0].tiles == pytest.approx(usual[0].tiles, abs=4)
    assert resampled[0].evidence.tile_px == 64
    assert (resampled[0].evidence.tile_origins >= resampled[0].box[:2]).all()


def test_views_weigh_by_what_they_show(tile_model):
    views = [
        tile_model.sort(photograph(name, radius=radius))[0]
        for name, radius in [("quartz", 30), ("quartz", 30), ("basalt", 90)]
    ]
    assert tile_model.merge(views).label == "basalt"


@pytest.mark.parametrize("radii", [(9,), (400, 9)])
def test_any_number_of_threads_gives_the_same_tiles(tile_model, radii):
    rgb = make_belt((900, 1100))
    for name, centre, radius in zip(COLOURS, ((450, 450), (1000, 90)), radii, strict=False):
        lay_rock(rgb, COLOURS[name], centre, radius)
    alone, shared = (
        Model(tile_model.info, tile_model.graphs, threads=threads).sort(rgb) for threads in (1, 3)
    )
    assert len(alone) == len(radii)
    for one, other in zip(alone, shared, strict=True):
        assert one.evidence.novelty == pytest.approx(other.evidence.novelty, abs=1e-4)
        np.testing.assert_array_equal(one.evidence.tile_origins, other.evidence.tile_origins)
        np.testing.assert_allclose(
            one.evidence.tile_probabilities, other.evidence.tile_probabilities, atol=1e-3
        )


def test_threads_may_share_a_model(tile_model, frame):
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(tile_model.sort, [frame] * 20))
    assert len({tuple(rock.shares.tobytes() for rock in rocks) for rocks in results}) == 1


@pytest.mark.parametrize(
    "rgb", [np.zeros((9, 9), np.uint8), np.zeros((9, 9, 3)), np.zeros((0, 9, 3), np.uint8)]
)
def test_an_array_that_is_no_picture_is_refused(tile_model, rgb):
    with pytest.raises(ValueError, match="uint8"):
        tile_model.sort(rgb)


def test_a_saved_model_sorts_without_qt_or_training_libraries(tile_model, tmp_path):
    tile_model.save(tmp_path / "模型")
    np.save(tmp_path / "rock.npy", photograph("jasper"))
    program = (
        "import sys, numpy, benchsort;"
        "(rock,) = benchsort.load_model('模型', threads=1).sort(numpy.load('rock.npy'));"
        "print(rock.label, {'PySide6', 'sklearn', 'torch', 'onnx'} & set(sys.modules))"
    )
    assert (
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
        == "jasper set()\n"
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda files, description: description.update(format=2), "newer"),
        (lambda files, description: description.update(kind="outlines"), "for outlines"),
        (lambda files, description: description["info"].update(judge="os.system"), "damaged"),
        (lambda files, description: description["info"].update(tile_px=7), "damaged"),
        (lambda files, description: description["info"]["classes"].pop(), "damaged"),
        (lambda files, description: files.update({"tiles.onnx": b"junk"}), "damaged"),
        (lambda files, description: files.pop("tiles.onnx"), "damaged"),
    ],
)
def test_a_wrong_model_file_is_named_with_its_cause(tile_model, tmp_path, change, cause):
    path = tmp_path / "wrong.model"
    tile_model.save(path)
    with zipfile.ZipFile(path) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    description = json.loads(files["model.json"])
    change(files, description)
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (files | {"model.json": json.dumps(description)}).items():
            archive.writestr(name, content)
    with pytest.raises(UserError, match=f"wrong.model.*{cause}"):
        load_model(path)


def test_a_graph_with_too_few_classes_is_refused(tile_model, tmp_path):
    graph = Graph()
    one_class = graph.add("Sigmoid", graph.add("MatMul", "features", np.ones((36, 1))))
    graphs = {"tiles": graph.finish({"features": (None, 36)}, {"probabilities": one_class})}
    write_model_file(tmp_path / "narrow.model", "sorting", tile_model.info, graphs)
    with pytest.raises(UserError, match=r"narrow\.model"):
        Model.load(tmp_path / "narrow.model")
