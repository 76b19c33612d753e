import cv2
import numpy as np
import pytest

from benchmarks.recipes import open_set, score
from benchsort.learning.dataset import prepare_dataset
from benchsort.learning.training import TrainingSettings, fit_model, train_model
from benchsort.project.classes import ensure_class
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock, update_rocks
from benchsort.project.store import Project
from benchsort.project.views import add_view, list_views, save_paint
from benchsort.sorting.model import Model
from tests.pictures import COLOURS, add_tagged_rocks, lay_rock, make_belt, photograph

BEST = TrainingSettings(recipe="best")
GOLD = (220, 180, 40)


@pytest.fixture(scope="module")
def dataset(tmp_path_factory):
    with Project.create(tmp_path_factory.mktemp("best") / "project") as project:
        add_tagged_rocks(project, each=4)
        return prepare_dataset(project, BEST)


@pytest.fixture(scope="module")
def model(dataset, tmp_path_factory):
    path = tmp_path_factory.mktemp("best") / "best.model"
    fit_model(dataset, dataset.examples).save(path)
    return Model.load(path, threads=1)


@pytest.fixture
def project(tmp_path):
    with Project.create(tmp_path / "project") as project:
        yield project


def add_picture(project, tag, rgb, **view):
    ensure_class(project, tag)
    return add_view(project, add_rock(project, tag=tag), store_pixels(project, rgb), **view)


def grey_patch(grain_px, seed):
    """Every grain size has the same mean and deviation."""
    noise = cv2.GaussianBlur(np.random.default_rng(seed).normal(size=(48, 48)), (0, 0), grain_px)
    grey = 110 + 25 * (noise - noise.mean()) / noise.std()
    return grey.clip(0, 255).astype(np.uint8)[..., None].repeat(3, 2)


def test_copies_that_training_will_not_use_are_not_made(project, monkeypatch, no_backbone):
    monkeypatch.setattr("benchsort.learning.fused.rock_head._ROWS_WANTED", 24)
    ids = add_tagged_rocks(project, each=2)
    full = prepare_dataset(project, BEST)
    spare = prepare_dataset(project, BEST, left_out=[ids["basalt"][:1], ids["jasper"]])
    copies = [
        len(each.examples[0].description.for_training.traits["looks"]) for each in (full, spare)
    ]
    assert copies == [12, 6]
    graphs = [fit_model(each, each.examples[2:]).graphs for each in (full, spare)]
    assert graphs[0] == graphs[1]


def test_each_rock_of_a_crowded_frame_gets_its_class_and_a_map(model):
    frame, names = make_belt((400, 900)), [*COLOURS] * 3
    for place, name in enumerate(names):
        centre = 90 + 180 * (place % 5), 100 + 200 * (place // 5)
        lay_rock(frame, COLOURS[name], centre, radius=80 - 2 * place, seed=place)
    rocks = model.sort(frame)
    assert [rock.label for rock in rocks] == names
    for rock in rocks:
        assert not rock.unknown
        assert rock.shares.sum() == pytest.approx(1)
        assert rock.evidence.tile_probabilities.shape == (rock.tiles, 3)
        assert (rock.evidence.tile_probabilities.argmax(1) == rock.shares.argmax()).mean() > 0.9


def test_sorting_sees_what_training_saw(dataset, model):
    (stored,) = model.assess(dataset.examples[0].description.seen)
    (rock,) = model.sort(photograph("quartz", seed=1))
    np.testing.assert_allclose(rock.shares, stored.shares, atol=1e-4)


def test_the_map_shows_a_part_of_another_class(model):
    frame = make_belt((400, 400))
    lay_rock(frame, COLOURS["basalt"], (200, 200), radius=180)
    lay_rock(frame, COLOURS["jasper"], (112, 208), radius=40)
    (rock,) = model.sort(frame)
    origins, found = rock.evidence.tile_origins.tolist(), rock.evidence.tile_probabilities.argmax(1)
    assert rock.label == "basalt"
    assert model.info.classes[found[origins.index([96, 192])]].name == "jasper"


def test_a_rock_like_none_of_the_classes_is_unknown(model):
    frame = make_belt()
    lay_rock(frame, (40, 90, 220))
    assert model.sort(frame)[0].unknown


def test_a_rock_smaller_than_a_tile_is_judged(model):
    (rock,) = model.sort(photograph("jasper", radius=8))
    assert (rock.label, rock.tiles) == ("jasper", 0)


@pytest.mark.parametrize("shape", [(1, 1), (1, 700), (700, 3)])
@pytest.mark.parametrize("level", [0, 255])
def test_a_blank_sliver_gets_finite_probabilities(model, shape, level):
    (rock,) = model.sort(np.full((*shape, 3), level, np.uint8), whole=True)
    assert rock.shares.sum() == pytest.approx(1)


def test_one_rock_a_class_is_enough_and_a_class_without_any_never_wins(dataset):
    by_tag = {each.view.rock.tag: each for each in dataset.examples}
    model = fit_model(dataset, [by_tag["quartz"], by_tag["basalt"]])
    labels = {name: model.sort(photograph(name, seed=9))[0].label for name in COLOURS}
    assert labels.pop("jasper") != "jasper"
    assert labels == {"quartz": "quartz", "basalt": "basalt"}


def test_without_the_backbone_it_says_so_and_still_parts_grey_textures(project, no_backbone):
    grains_px, notes = {"fine": 0.7, "coarse": 2.5}, []
    for name, grain_px in grains_px.items():
        for seed in range(4):
            add_picture(project, name, grey_patch(grain_px, seed), whole=True)
    model = train_model(project, BEST, tell=notes.append)
    assert any("trained without" in str(note) for note in notes)
    for name, grain_px in grains_px.items():
        assert model.sort(grey_patch(grain_px, seed=9), whole=True)[0].label == name


@pytest.mark.parametrize("tagged", [True, False])
def test_a_class_that_is_only_painted_takes_its_share_of_the_map(project, no_backbone, tagged):
    def photograph_speck(seed):
        rgb = make_belt((400, 400), seed=seed)
        rock = lay_rock(rgb, COLOURS["basalt"], (200, 200), radius=150, seed=seed)
        speck = lay_rock(rgb, GOLD, (180, 200), radius=75, seed=seed)
        return rgb, {"pyrite": speck, "basalt": rock & ~speck}

    ensure_class(project, "pyrite")
    for seed in range(2):
        rgb, paint = photograph_speck(seed)
        save_paint(project, add_picture(project, "basalt", rgb), paint)
    if not tagged:
        update_rocks(project, [view.rock.id for view in list_views(project)], tag=None)
    model = train_model(project, BEST)
    (rock,) = model.sort(photograph_speck(9)[0])
    assert [each.name for each in model.info.classes] == ["pyrite", "basalt"]
    np.testing.assert_allclose(rock.shares, [0.3, 0.7], atol=0.1)


def test_most_real_rubble_of_another_recording_is_right(real_data, weights):
    with open_set(real_data, "belt-rubble") as project:
        assert score(project, "best")["share_right"] >= 0.8
