import json

import cv2
import numpy as np
import pytest

from benchsort.formats.tables import read_table
from benchsort.project.assays import (
    assign_assay,
    equivalent_grades,
    list_assays,
    list_certificates,
    remove_certificate,
)
from benchsort.project.classes import ensure_class
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock, list_rocks, update_rocks
from benchsort.project.store import Project
from benchsort.project.views import add_view


@pytest.fixture
def folder(tmp_path):
    with Project.create(tmp_path / "project") as project:
        for name in ("R-1", "R 2", "=1+1", "twin", "Twin", "STD-5"):
            add_rock(project, sample_id=name)
    return tmp_path / "project"


@pytest.fixture
def csv(tmp_path):
    def write(text):
        (tmp_path / "lab.csv").write_text(text, encoding="utf-8")
        return tmp_path / "lab.csv"

    return write


def grades_in(folder):
    with Project.open(folder) as project:
        return equivalent_grades(project)


def test_read_prints_grades_in_grams_a_tonne(benchsort, csv):
    path = csv("Sample,Au ppb,Cu %\n=1+1,1420,<0.01\n")
    status, out, _ = benchsort("assays", "read", path, "--json")
    assert status == 0
    assert json.loads(out).items() >= {"sample": "=1+1", "below": ["Cu"]}.items()
    assert json.loads(out)["grades"] == {"Au": 1.42, "Cu": 50}
    assert benchsort("assays", "read", path)[1].splitlines()[1] == "'=1+1,sample,1.42,<100"


def test_missing_units_are_asked_for(benchsort, csv):
    path = csv("Sample,Au,Ag\nR-1,1420,3\n")
    status, out, err = benchsort("assays", "read", path, "--json")
    assert (status, out) == (1, "")
    assert "gives no units for Au, Ag" in err
    out = benchsort("assays", "read", path, "--json", "--unit", "ppm", "--unit", "au=ppb")[1]
    assert json.loads(out)["grades"] == {"Au": 1.42, "Ag": 3}


def test_the_trenches_never_give_aluminium_as_silver(benchsort, real_data, folder):
    path = real_data / "certificates" / "als" / "An6-Trenchs Result.csv"
    status, out, err = benchsort("assays", "read", path, "--json")
    assert (status, len(out.splitlines()), len(err.splitlines())) == (1, 210, 1)
    assert "T2-TR7-021" not in out
    assert "lines 215-711" in err
    assert "Nothing was imported" in benchsort("assays", "import", folder, path)[2]
    assert benchsort("assays", "import", folder, path, "--sound-rows")[0] == 0


def test_import_matches_by_id_and_lists_the_rest(benchsort, csv, folder):
    rows = "1,r-1,1,19\n2,R2,,5\n3,twin,1,1\n4,stray,1,1\n5,STD-5,0,7\n6,Blank,2,1\n7,R-1,1.1,20\n"
    out = benchsort("assays", "import", folder, csv("Sample,Client ref,Au g/t,Ag g/t\n" + rows))[1]
    assert grades_in(folder) == {1: 100, 6: 7}
    assert "Not matched to a rock: twin, stray." in out
    assert "No AgEq yet, for want of Ag / Au: R2." in out
    assert "Failed quality control: Blank." in out


def test_a_reissue_supersedes_but_keeps_the_old_result(benchsort, csv, folder):
    benchsort("assays", "import", folder, csv("Sample,Au g/t,Ag g/t\nR-1,1,19\n"))
    reissue = csv("Sample,Au g/t\nR-1,2\n")
    assert "1 superseded" in benchsort("assays", "import", folder, reissue)[1]
    assert "already in the project" in benchsort("assays", "import", folder, reissue)[2]
    assert grades_in(folder) == {1: 181}
    with Project.open(folder) as project:
        assert len(list_assays(project)) == 2
        remove_certificate(project, list_certificates(project)[-1].id)
    assert grades_in(folder) == {1: 100}


def test_masses_are_imported_whole_or_not_at_all(benchsort, csv, folder):
    def import_masses(text, *options):
        result = benchsort("assays", "masses", folder, csv(text), *options)
        with Project.open(folder) as project:
            return "".join(result[1:]), [rock.mass_g for rock in list_rocks(project)[:2]]

    assert "no unit of mass" in import_masses("ID,Mass\nR-1,5\n")[0]
    said, masses = import_masses("ID,Mass\nR-1,5\nR2,0\n", "--unit", "g")
    assert ("line 3: “0” is not a mass" in said, masses) == (True, [None, None])
    said, masses = import_masses("ID;Wet wt (g);Dry wt (kg)\nR-1;130;0,12\nR2;9;\nR9;1;1\n")
    assert ("R9" in said, masses) == (True, [120, None])


def test_a_sample_sheet_holds_back_unready_rocks_and_checks_its_controls(benchsort, csv, folder):
    sharp = np.random.default_rng(0).integers(0, 255, (80, 80, 3), np.uint8)
    with Project.open(folder) as project:
        update_rocks(project, range(1, 7), tag=ensure_class(project, "VE"), mass_g=100)
        for rock_id, rgb in ((1, cv2.GaussianBlur(sharp, (0, 0), 6)), (3, sharp), (4, sharp)):
            add_view(project, rock_id, store_pixels(project, rgb), whole=True)
    sheet = folder.parent / "sheet.csv"
    _, _, err = benchsort("assays", "sheet", folder, "--out", sheet)
    assert "R-1 lacks a sharp view." in err
    assert "twin lacks a unique ID." in err
    assert "\n'=1+1,sample" in sheet.read_text("utf-8")
    table = read_table(sheet)
    names = dict(zip(table.texts("type"), table.texts("sample id"), strict=True))
    assert len(table) == len(names) == 4
    returned = f"Sample,Ag ppm\n=1+1,200\n{names['duplicate']},90\n{names['blank']},<1\n"
    out = benchsort("assays", "import", folder, csv(returned))[1]
    assert f"Failed quality control: {names['duplicate']}." in out
    assert "Not matched" not in out


@pytest.mark.parametrize(
    "headings",
    [
        "Tare weight (g),Weight (g)",
        "Gross weight (g),Net weight (g)",
        "Weight in water (g),Weight in air (g)",
        "Fe (mass %),Mass (g)",
        "Peso húmedo (g),Peso seco (g)",
    ],
)
def test_the_rocks_own_dry_mass_is_taken_from_among_other_weights(benchsort, csv, folder, headings):
    benchsort("assays", "masses", folder, csv(f"Sample,{headings}\nR-1,7,120\n"))
    with Project.open(folder) as project:
        assert list_rocks(project)[0].mass_g == 120


def test_results_follow_ids_that_are_corrected_unless_matched_by_hand(benchsort, csv, folder):
    benchsort("assays", "import", folder, csv("Sample,Au g/t,Ag g/t\nR-1,0,1\nR2,0,2\nX,0,3\n"))
    with Project.open(folder) as project:
        assign_assay(project, list_assays(project)[2].id, 3)
        for rock_id, sample_id in {1: "R 2", 2: "R-1", 3: "Y"}.items():
            update_rocks(project, [rock_id], sample_id=sample_id)
    assert grades_in(folder) == {1: 2, 2: 1, 3: 3}


def test_a_formula_is_shown_with_every_factor_and_none_is_guessed(benchsort, folder):
    assert "= 0.9 × Cu + 0.35 × Zn" in benchsort("assays", "set", folder, "--grade=.9Cu+0,35Zn")[1]
    status, _, err = benchsort("assays", "set", folder, "--grade", "Cu + 7,000 Au")
    assert (status, "“7,000” could be a decimal or thousands" in err) == (1, True)
