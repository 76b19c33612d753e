import numpy as np
import pytest

from benchmarks.real_photographs import score_recording
from benchsort.errors import UserError
from benchsort.formats.certificates.results import Result
from benchsort.learning.dataset import prepare_dataset
from benchsort.learning.graph import Graph
from benchsort.learning.recipes.tiles_assay import choose_threshold
from benchsort.learning.tile_networks import add_logits, train_networks
from benchsort.learning.tile_sets import TILES_PER_ROCK, gather_tiles
from benchsort.learning.training import TrainingSettings, fit_model, train_model
from benchsort.progress import Cancelled, ignore_progress
from benchsort.project.assays import add_certificate
from benchsort.project.classes import ensure_class
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock, update_rocks
from benchsort.project.store import Project
from benchsort.project.views import add_view, list_views, save_paint
from benchsort.sorting.sessions import open_session
from tests.pictures import add_tagged_rocks, make_belt, photograph

TILES = TrainingSettings(recipe="tiles")


@pytest.fixture
def project(tmp_path):
    with Project.create(tmp_path / "project") as project:
        add_tagged_rocks(project, each=3)
        yield project


def test_networks_learn_a_rare_curved_class_and_their_graph_agrees():
    rng = np.random.default_rng(0)
    features = rng.normal(size=(4000, 36)).astype(np.float32)
    features[:, 2:] = features[:, :2] @ rng.normal(size=(2, 34)) + 100
    inside = np.hypot(features[:, 0], features[:, 1]) < 0.5
    networks = train_networks(
        features[:3000], np.stack([inside, ~inside])[:, :3000], "ab", rng, ignore_progress
    )
    graph = Graph()
    exported = graph.finish(
        {"features": (None, 36)}, {"logits": add_logits(graph, networks, features[:3000])}
    )
    logits = open_session(exported, 1).run(None, {"features": features[3000:]})[0]
    assert ((logits.argmax(1) == 0) == inside[3000:]).mean() > 0.96
    assert (logits.argmax(1) == networks.logits(features[3000:]).argmax(1)).mean() > 0.995
    assert networks.losses["a"][-1] < networks.losses["a"][0] / 3


def test_the_shifted_grid_adds_tiles_up_to_a_cap_for_each_rock(project):
    example = prepare_dataset(project, TILES).examples[0]
    assert len(example.description.for_training.labels) > 1.5 * example.description.seen.valid[0]
    assert len(gather_tiles([example] * 50, np.random.default_rng(0)).labels) == TILES_PER_ROCK


def test_paint_is_preferred_to_the_rocks_tag(project):
    view = list_views(project)[0]
    left = np.zeros(view.shape, bool)
    left[:, :160] = True
    before = prepare_dataset(project, TILES).fingerprint
    save_paint(project, view.id, {"basalt": left})
    dataset = prepare_dataset(project, TILES)
    labels = gather_tiles(dataset.examples[:1], np.random.default_rng(0)).labels
    assert {dataset.classes[label].name for label in labels} == {"quartz", "basalt"}
    assert dataset.fingerprint != before


def test_paint_too_thin_to_teach_is_named_and_is_no_second_class(project):
    views = list_views(project)
    vein = np.zeros(views[0].shape, bool)
    vein[:, 150:158] = True
    save_paint(project, views[0].id, {ensure_class(project, "gold"): vein})
    assert "paint of gold" in str(prepare_dataset(project, TILES).notes[0])
    update_rocks(project, [view.rock.id for view in views], tag=None)
    save_paint(project, views[1].id, {"basalt": vein})
    with pytest.raises(UserError, match="paint of basalt"):
        train_model(project, TILES)


def test_a_class_without_examples_never_wins(project):
    dataset = prepare_dataset(project, TILES)
    model = fit_model(
        dataset, [each for each in dataset.examples if each.view.rock.tag != "jasper"]
    )
    assert model.sort(photograph("jasper"))[0].label != "jasper"


def test_empty_classes_and_pictures_are_named_and_training_goes_on(project):
    ensure_class(project, "schist")
    add_view(
        project,
        add_rock(project, tag="quartz", sample_id="Q-77"),
        store_pixels(project, make_belt()),
    )
    notes = []
    model = train_model(project, TILES, tell=notes.append)
    assert model.info.rock_counts == {"quartz": 3, "jasper": 3, "basalt": 3}
    assert "schist" in str(notes[0])
    assert "Q-77" in str(notes[1])


def test_one_class_is_not_enough(project):
    update_rocks(project, [view.rock.id for view in list_views(project)], tag="quartz")
    with pytest.raises(UserError, match="two classes"):
        train_model(project, TILES)


def test_training_can_be_cancelled(project):
    def cancel_at_first_loss(step):
        if step.losses:
            raise Cancelled

    with pytest.raises(Cancelled):
        train_model(project, TILES, cancel_at_first_loss)


def test_assays_train_one_network_whatever_the_tags_say(project):
    settings = TrainingSettings(recipe="tiles-assay")
    with pytest.raises(UserError, match="above and below"):
        train_model(project, settings)
    rocks = [view.rock for view in list_views(project)]
    grades = [
        Result(rock.sample_id, {"Ag": 400 if rock.tag == "jasper" else 9, "Au": 0.1})
        for rock in rocks
    ]
    add_certificate(project, "laboratory", grades)
    model = train_model(project, settings)
    assert [model.sort(photograph(name))[0].is_ore for name in ("jasper", "quartz")] == [
        True,
        False,
    ]


def test_the_assay_threshold_moves_to_part_ore_from_waste():
    assert 1 < choose_threshold(np.array([0.2, 1.0, 1.6, 2.5]), np.array([0, 0, 1, 1], bool)) <= 1.6


def test_real_rubble_of_another_recording_is_found_and_classified(real_data):
    assert score_recording(real_data / "belt-rubble" / "photos", "Amanual", "Atest", TILES) >= 0.75
