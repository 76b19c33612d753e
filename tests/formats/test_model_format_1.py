"""Model files that release 0.1.0 wrote must open and decide as they did then.

Never write the files in format_1 again. The sorting models were trained on 48 simulated rocks with
shrunken networks, and fixed filters stand in for the backbone and for the outline networks.
`decisions.json` is what that release found in `frame.jpg`: a simulated rock of each class, and a
blue disc.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from benchsort import load_model
from benchsort.formats.pictures import read_picture
from benchsort.formats.tables import read_table
from benchsort.learning.rules.model import RuleModel
from benchsort.learning.studies import SelectionStudy, SparseStudy
from benchsort.sorting.judges import JUDGES
from benchsort.sorting.outline_model import OutlineModel

FOLDER = Path(__file__).with_name("format_1")
DECISIONS = json.loads((FOLDER / "decisions.json").read_text("utf-8"))
OUTLINERS = [name for name in DECISIONS if name.startswith("outlines")]
SORTERS = [name for name in DECISIONS if name not in OUTLINERS]


@pytest.fixture(scope="module")
def frame():
    return read_picture(FOLDER / "frame.jpg").rgb


@pytest.mark.parametrize("name", SORTERS)
def test_a_sorting_model_decides_as_it_did(name, frame):
    rocks = load_model(FOLDER / f"{name}.model").sort(frame)
    for rock, recorded in zip(rocks, DECISIONS[name], strict=True):
        for key in ("label", "is_ore", "unknown", "tiles"):
            assert getattr(rock, key) == recorded[key]
        np.testing.assert_allclose(rock.box, recorded["box"], atol=1)
        # Processors round differently, which may tip one tile of a hundred.
        np.testing.assert_allclose(rock.shares, recorded["shares"], atol=0.015)
        if recorded["map"]:
            mean_map = rock.evidence.tile_probabilities.mean(0)
            np.testing.assert_allclose(mean_map, recorded["map"], atol=0.015)


def test_every_judge_has_a_frozen_model():
    assert {load_model(FOLDER / f"{name}.model").info.judge for name in SORTERS} == set(JUDGES)


@pytest.mark.parametrize(
    ("name", "key", "study"),
    [("selected-svm", "selection", SelectionStudy), ("sparse-bayes", "sparse", SparseStudy)],
)
def test_the_details_of_a_training_can_still_be_read(name, key, study):
    diagnostics = load_model(FOLDER / f"{name}.model").info.diagnostics
    assert study.model_validate(diagnostics[key]).outcomes["brightness"].tested > 0


@pytest.mark.parametrize("name", OUTLINERS)
def test_an_outline_model_outlines_as_it_did(name, frame):
    outlines = OutlineModel.load(FOLDER / f"{name}.model")(frame).outlines
    for outline, recorded in zip(outlines, DECISIONS[name], strict=True):
        np.testing.assert_allclose(outline.box, recorded["box"], atol=2)
        assert outline.area_px == pytest.approx(recorded["area_px"], rel=0.01)


def test_ore_rules_decide_as_they_did(tmp_path):
    path = tmp_path / "holes.csv"
    path.write_text("Hole,Zn ppm,Pb ppm\nA,74.7,99\nB,75,41\nC,75,40\nD,140,\nE,100,\n")
    verdicts = RuleModel.load(FOLDER / "rules.model").apply(read_table(path))
    assert verdicts.is_ore == [False, True, False, True, None]
