import json
import shutil
from datetime import datetime

import numpy as np
import pytest
from PIL import ExifTags, Image

from benchsort.project.classes import list_classes
from benchsort.project.store import Project
from benchsort.project.views import list_views
from tests.project.photographs import disc, load_mask, photograph, write, write_class_folders


@pytest.fixture
def photos(tmp_path):
    return write_class_folders(tmp_path / "fotografías 矿石", 2)


@pytest.fixture
def run(benchsort, tmp_path, photos):
    return lambda *options: benchsort("import", tmp_path / "project", photos, *options)


@pytest.fixture
def stored(tmp_path):
    def read(reader=lambda project: {view.source: view for view in list_views(project)}):
        with Project.open(tmp_path / "project") as project:
            return reader(project)

    return read


def masks(project):
    return {view.source: load_mask(project, view) for view in list_views(project)}


def table(tmp_path, text):
    (tmp_path / "table.csv").write_text(text, encoding="utf-8")
    return tmp_path / "table.csv"


def test_subfolders_become_classes_and_the_originals_are_kept(run, stored, photos):
    write(photos / "loose.png", photograph(7))
    assert run("--ore", "Quartz", "--wet", "--px-per-mm", "6.25")[::2] == (0, "")
    assert {c.name: c.stream for c in stored(list_classes)} == {
        "andesite": "waste",
        "quartz": "ore",
    }
    views = stored()
    assert [view.rock.tag for view in views.values()] == ["andesite"] * 2 + [None] + ["quartz"] * 2
    for name, view in views.items():
        assert view.path.read_bytes() == (photos / name).read_bytes()
        assert (view.wet, view.px_per_mm, view.box) == (True, 6.25, None)


def test_bad_files_and_an_empty_class_are_named_and_the_rest_go_in(run, stored, photos):
    (photos / "quartz/cut.png").write_bytes((photos / "quartz/quartz0.png").read_bytes()[:900])
    (photos / "quartz/empty.jpg").touch()
    (photos / "quartz/text.png").write_text("no picture")
    (photos / "quartz/phone.heic").write_text("unread")
    (photos / "quartz/Thumbs.db").touch()
    (photos / "shale").mkdir()
    status, out, err = run("--ore", "quartz", "--json")
    assert (status, json.loads(out)["views"], len(stored())) == (1, 4, 4)
    names = ["shale", "cut.png", "empty.jpg", "text.png", "phone.heic"]
    assert all(name in line for name, line in zip(names, err.splitlines(), strict=True))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--ore", "qartz"], "qartz"),
        (["--masks", "nowhere"], "nowhere"),
        (["--groups", "no.csv"], "no.csv"),
    ],
)
def test_a_wrong_option_is_one_line_and_makes_no_project(run, tmp_path, options, cause):
    status, _, err = run(*options)
    assert (status, err.count("\n")) == (1, 1)
    assert cause in err
    assert not (tmp_path / "project").exists()


def test_duplicates_are_noticed_by_their_pixels(run, stored, photos):
    Image.open(photos / "andesite/andesite0.png").save(photos / "quartz/copy.bmp")
    _, out, err = run("--ore", "quartz")
    assert "1 duplicate" in out
    assert "quartz/copy.bmp is the same picture as andesite/andesite0.png" in err
    assert "keeps the tag andesite" in err
    assert "Imported 0 view" in run()[1]
    assert len(stored()) == 4


@pytest.mark.parametrize("place", ["quartz0.png", "quartz/quartz0.png", "QUARTZ0_mask.png"])
def test_a_mask_is_the_outline_wherever_it_lies(run, stored, photos, place):
    write(photos / "masks" / place, disc(radius=20).astype(np.uint8))
    status, _, err = run("--masks", photos / "masks")
    assert status == 0
    assert "no mask for 3" in err
    assert np.array_equal(stored(masks)["quartz/quartz0.png"], disc(radius=20))
    assert len(stored(list_classes)) == 2


def test_masks_of_one_stem_are_told_apart_by_class(run, stored, photos, tmp_path):
    for radius, kind in enumerate(("quartz", "andesite"), 20):
        write(photos / kind / "1.png", photograph(radius, kind))
        write(tmp_path / "masks" / kind / "1.png", disc(radius=radius))
    write(tmp_path / "masks/quartz0.png", disc()[:50])
    write(tmp_path / "masks/quartz1.png", disc(radius=0) & False)
    _, _, err = run("--masks", tmp_path / "masks")
    assert np.array_equal(stored(masks)["quartz/1.png"], disc(radius=20))
    assert np.array_equal(stored(masks)["andesite/1.png"], disc(radius=21))
    assert "quartz0.png is not the size" in err
    assert "quartz1.png marks no rock" in err


def test_alpha_is_the_outline_unless_the_whole_picture_is_meant(run, stored, photos, tmp_path):
    write(photos / "quartz/cut.png", np.dstack([photograph(9), disc(radius=25) * np.uint8(255)]))
    run()
    assert np.array_equal(stored(masks)["quartz/cut.png"], disc(radius=25))
    shutil.rmtree(tmp_path / "project")
    run("--whole")
    assert all(view.whole and view.box is None for view in stored().values())


def test_the_cameras_date_is_recorded(run, stored, photos):
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2026:03:04 10:20:30"
    Image.fromarray(photograph(9)).save(photos / "quartz/dated.jpg", exif=exif)
    run()
    assert stored()["quartz/dated.jpg"].captured == datetime(2026, 3, 4, 10, 20, 30)
    assert stored()["quartz/quartz0.png"].captured is None


@pytest.mark.parametrize("already_imported", [False, True])
def test_a_sample_table_joins_views_into_rocks(run, stored, tmp_path, already_imported):
    if already_imported:
        run()
    text = (
        "Tray 4\n\nFile;Sample ID;Mass (g);Wet\n.\\Quartz\\quartz0.PNG;q 1;12,5;wet\n"
        "quartz1;Q1;;no\nandesite0.png;007;3;\ngone.png;X;1;\n"
    )
    _, _, err = run("--samples", table(tmp_path, text))
    views = stored()
    rock = views["quartz/quartz0.png"].rock
    assert (rock.sample_id, rock.mass_g) == ("q 1", 12.5)
    assert views["quartz/quartz1.png"].rock == rock
    assert (views["quartz/quartz0.png"].wet, views["quartz/quartz1.png"].wet) == (True, False)
    assert views["andesite/andesite0.png"].rock.sample_id == "007"
    assert "gone.png" in err
    assert "andesite/andesite1.png" in err


def test_groups_that_share_a_rock_become_one(run, stored, tmp_path):
    text = "file,sample,group\nandesite0,A,x\nandesite1,B,y\nquartz0,A,y\nquartz1,C,y\n"
    run("--samples", table(tmp_path, text))
    assert {view.rock.group for view in stored().values()} == {"x"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("file,lot\nquartz0.png,a\n", "no column “group”"),
        ("file,group\nother.png,a\n", "names none"),
        ("file,group\nquartz0.png,a\nquartz0.png,b\n", "line 3"),
        ("file,group\n1.png,a\n", "could be"),
        ("file,group\nquartz0.png,\n", "no picture a group"),
    ],
)
def test_a_group_table_that_cannot_be_trusted_stops_the_import(run, photos, tmp_path, text, cause):
    write(photos / "quartz/1.png", photograph(8))
    write(photos / "andesite/1.png", photograph(9))
    status, _, err = run("--groups", table(tmp_path, text))
    assert status == 1
    assert cause in err
    assert not (tmp_path / "project").exists()


def test_real_photographs_import_with_their_masks_and_groups(
    benchsort, real_data, stored, tmp_path
):
    rubble = real_data / "belt-rubble"
    options = "--ore", "brick", "--masks", rubble / "masks", "--groups", rubble / "groups.csv"
    assert benchsort("import", tmp_path / "project", rubble / "photos", *options)[::2] == (0, "")
    views = stored().values()
    assert len(views) == 92
    assert all(view.box and f"/{view.rock.group}_" in view.source for view in views)


def test_a_group_is_one_however_it_is_typed_and_other_columns_mean_nothing(run, stored, tmp_path):
    rows = "andesite0.png,P,Día 1\nandesite1.png,P,di\u0301a\xa01\nquartz0.png,1,2\n"
    run("--groups", table(tmp_path, f"file,sample,group\n{rows}"))
    assert [(view.rock.id, view.rock.group) for view in stored().values()] == [
        (1, "Día 1"),
        (2, "Día 1"),
        (3, "2"),
        (4, ""),
    ]


def test_a_first_row_of_words_above_rows_of_numbers_is_no_heading(run, stored, tmp_path):
    rows = "andesite0.png,A,x\nandesite1.png,2,1\nquartz0.png,3,1\nquartz1.png,4,1\n"
    run("--samples", table(tmp_path, f"file,sample,group\n{rows}"))
    assert [view.rock.name for view in stored().values()] == ["A", "2", "3", "4"]


def test_a_mass_that_cannot_be_stops_the_import_and_names_its_line(run, tmp_path):
    status, _, err = run("--samples", table(tmp_path, "file,sample,Mass (g)\nquartz0.png,A,-4\n"))
    assert (status, "line 2" in err, (tmp_path / "project").exists()) == (1, True, False)


def test_choosing_the_folder_above_the_right_one_is_pointed_out(benchsort, tmp_path, photos):
    assert "import that folder instead" in benchsort("import", tmp_path / "p", photos.parent)[2]


@pytest.mark.parametrize("scale", ["0", "nan", "1e9"])
def test_a_scale_that_no_camera_has_is_refused(run, scale):
    assert run("--px-per-mm", scale)[::2] == (1, "--px-per-mm must be from 0.001 to 10000.\n")
