import json

import numpy as np
import pytest

from benchsort.formats.pictures import read_labels
from benchsort.learning.outlines import settings
from benchsort.project.finder import open_finder
from benchsort.project.store import Project
from benchsort.sorting.outline_model import OutlineModel
from tests.piles import draw_discs, reading_model, save_pile, scatter_discs

PAIR = draw_discs((120, 200), [(60, 60, 40), (115, 60, 30)])


@pytest.fixture
def model(tmp_path):
    reading_model().save(tmp_path / "model")
    return tmp_path / "model"


def test_apply_numbers_the_rocks_and_gets_past_a_broken_picture(benchsort, model, tmp_path):
    (broken := tmp_path / "broken.png").write_text("no picture")
    pile = save_pile(tmp_path / "pile.png", PAIR)
    status, _, err = benchsort("outlines", "apply", model, broken, pile, "--out", tmp_path / "out")
    assert status == 1
    assert "broken.png" in err
    assert (tmp_path / "out" / "pile.png").read_bytes()[24] == 16
    assert np.mean(read_labels(tmp_path / "out" / "pile.png") == PAIR) > 0.97


def test_apply_overwrites_no_photograph(benchsort, model, tmp_path):
    before = (pile := save_pile(tmp_path / "pile.png", PAIR)).read_bytes()
    status, _, err = benchsort("outlines", "apply", model, pile, "--out", tmp_path)
    assert status
    assert "overwritten" in err
    assert pile.read_bytes() == before


def test_score_compares_with_the_masks(benchsort, model, tmp_path):
    save_pile(tmp_path / "piles" / "a.png", PAIR, mask=True)
    scores = json.loads(benchsort("outlines", "score", model, tmp_path / "piles", "--json")[1])
    assert (scores["rocks"], scores["f1"]) == (2, 1)


def test_score_says_when_a_project_has_no_outlines(benchsort, model, tmp_path):
    Project.create(tmp_path / "project").close()
    status, _, err = benchsort("outlines", "score", model, tmp_path / "project")
    assert status == 1
    assert "no picture with drawn or imported outlines" in err


def test_use_replaces_the_belt_rule_and_puts_it_back(benchsort, model, tmp_path):
    Project.create(tmp_path / "project").close()
    for arguments in ([model], []):
        assert benchsort("outlines", "use", tmp_path / "project", *arguments)[0] == 0
        with Project.open(tmp_path / "project") as project:
            assert isinstance(open_finder(project), OutlineModel) == bool(arguments)


def test_sample_names_a_file_that_is_no_video(benchsort, tmp_path):
    (tmp_path / "belt.mp4").write_text("no video")
    status, _, err = benchsort("outlines", "sample", tmp_path / "project", tmp_path / "belt.mp4")
    assert status
    assert "belt.mp4 is not a video" in err


def test_training_without_pytorch_says_how_to_get_it(benchsort, tmp_path, monkeypatch):
    monkeypatch.setattr(settings, "find_spec", lambda name: None)
    status, _, err = benchsort("outlines", "train", tmp_path, "--out", tmp_path / "model")
    assert status
    assert ".[deep]" in err


def test_train_writes_a_model_and_holds_a_group_out_together(benchsort, tmp_path):
    pytest.importorskip("torch")
    for seed in range(5):
        save_pile(tmp_path / "piles" / f"{seed}.png", scatter_discs(seed), mask=True)
    (tmp_path / "groups.csv").write_text("file,group\n0.png,x\n4.png,x\n")
    status, out, _ = benchsort(
        *("outlines", "train", tmp_path / "piles", "--out", tmp_path / "model", "--json"),
        *("--groups", tmp_path / "groups.csv", "--steps", 4, "--from-scratch"),
    )
    assert status == 0
    assert json.loads(out)["scores"]["pictures"] == 2
    assert OutlineModel.load(tmp_path / "model").info.rocks == 45
