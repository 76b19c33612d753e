import json

import pytest
from PIL import Image

from benchsort.project.store import Project
from benchsort.runtime.empty_belt import belt_key
from benchsort.vision.belt import learn_empty_belt
from tests.pictures import COLOURS, lay_rock, make_belt


@pytest.fixture
def run(benchsort, qapp, tmp_path, tile_model):
    Project.create(tmp_path / "project").close()
    tile_model.save(tmp_path / "model")
    return lambda *options: benchsort(
        "run", tmp_path / "project", "--model", tmp_path / "model", "--json", *options
    )


def test_the_virtual_bench_reports_what_the_simulator_found_and_replays(run):
    status, out, _ = run("--camera", "virtual", "--rocks", 6, "--speed", 3, "--stepped", "--record")
    result = json.loads(out)
    assert (status, result["fed"], result["counted"], result["simulated"]) == (0, 6, 6, True)
    assert [result[key] for key in ("misrouted", "late", "dropped_frames")] == [0, 0, 0]
    assert {"ejected", "correct_bin", "spared"} <= set(result)
    assert 0 < result["latency_ms"]["p50"] <= result["latency_ms"]["max"]
    assert json.loads(run("--replay", result["run"])[1])["classes"] == result["classes"]


def test_a_stain_that_the_set_up_has_learned_is_no_rock(run, tmp_path):
    stained = make_belt()
    lay_rock(stained, COLOURS["quartz"])
    (tmp_path / "pictures").mkdir()
    Image.fromarray(stained).save(tmp_path / "pictures" / "belt.png")
    options = "--camera", "folder", "--path", tmp_path / "pictures"
    assert json.loads(run(*options)[1])["counted"] == 1
    with Project.open(tmp_path / "project") as project:
        project.save_settings(belt_key("folder"), learn_empty_belt([stained] * 3))
    assert json.loads(run(*options)[1])["counted"] == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--speed", 3, "--fps", 10], "highest safe speed is 1.8"),
        (["--speed", -1], "cannot be -1.0"),
        (["--replay", 5], "has no run 5"),
        (["--camera", "video"], "No folder or video"),
    ],
)
def test_a_run_that_cannot_start_says_why_in_one_line(run, options, cause):
    status, out, err = run("--stepped", "--rocks", 1, *options)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert cause in err
