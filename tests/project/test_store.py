import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from pydantic import BaseModel

from benchsort.errors import UserError
from benchsort.project import models
from benchsort.project.assays import current_results, list_assays
from benchsort.project.classes import list_classes, save_class
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import StoredRock, add_rock, get_rock, list_rocks, update_rocks
from benchsort.project.store import DATABASE_NAME, MARKER_NAME, Project
from benchsort.project.views import list_views, load_paint, load_rgb, save_outline
from benchsort.vision.belt_settings import BeltSettings
from benchsort.vision.outline import Outline
from tests.project.photographs import disc, load_mask, make_project, photograph, tags, write

SECOND_COPY = """
import sys
from pathlib import Path
from benchsort.errors import UserError
from benchsort.project.store import Project
print(len(Project.open(Path(sys.argv[1]), read_only=True).query("SELECT * FROM rocks")))
try:
    Project.open(Path(sys.argv[1]))
except UserError as error:
    print(error)
"""


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "project", 2, tagged=True) as project:
        yield project


def files_of(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


@pytest.mark.parametrize("place", ["Minería año 2", "矿石分选/样品 #1 100%"])
def test_a_moved_project_opens_whole(project, tmp_path, place):
    save_outline(project, 1, Outline.from_mask(disc()))
    project.close()
    shutil.move(project.folder, tmp_path / place)

    with Project.open(tmp_path / place) as moved:
        view = list_views(moved)[0]
        assert tags(moved) == ["quartz", "andesite"]
        assert np.array_equal(load_rgb(view), photograph([0, 0]))
        assert np.array_equal(load_mask(moved, view), disc())


def test_a_second_program_may_read_but_not_write(project):
    with pytest.raises(UserError, match="another copy"):
        Project.open(project.folder)
    command = [sys.executable, "-c", SECOND_COPY, project.folder]
    said = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert said.startswith("2\n")
    assert "open in another copy" in said

    with Project.open(project.folder, read_only=True) as reader:
        with pytest.raises(UserError, match="readonly"):
            add_rock(reader)
        add_rock(project)
        assert len(list_rocks(reader)) == 3


@pytest.mark.parametrize("read_only", [False, True])
def test_a_project_from_a_newer_version_is_refused_untouched(project, read_only):
    project.close()
    (project.folder / MARKER_NAME).write_text(json.dumps({"format": 2, "novelty": []}))
    before = files_of(project.folder)
    with pytest.raises(UserError, match="newer version"):
        Project.open(project.folder, read_only=read_only)
    assert files_of(project.folder) == before


def test_a_damaged_or_missing_database_is_named_and_not_replaced(project):
    project.close()
    database = project.folder / DATABASE_NAME
    database.write_bytes(b"no database" * 500)
    with pytest.raises(UserError, match=DATABASE_NAME):
        Project.open(project.folder)
    assert database.read_bytes() == b"no database" * 500
    database.unlink()
    with pytest.raises(UserError, match="missing"):
        Project.open(project.folder)


def test_a_project_cannot_name_files_outside_its_folder(project):
    project.execute("UPDATE pictures SET path = '../elsewhere.png'")
    with pytest.raises(UserError, match="outside"):
        list_views(project)


def test_a_full_disk_is_told_and_saves_no_half_edit(project):
    pages = project.query("PRAGMA page_count")[0][0]
    project.query(f"PRAGMA max_page_count = {pages}")
    with pytest.raises(UserError, match="full"), project.transaction():
        update_rocks(project, [1], tag="andesite")
        update_rocks(project, [2], notes="x" * 100_000)
    assert tags(project) == ["quartz", "andesite"]
    update_rocks(project, [1], tag=None)
    assert tags(project) == [None, "andesite"]


def test_threads_write_at_once_without_losing_a_rock(project):
    with ThreadPoolExecutor(4) as pool:
        ids = list(pool.map(lambda number: add_rock(project, notes=str(number)), range(60)))
    assert [get_rock(project, rock_id).notes for rock_id in ids] == list(map(str, range(60)))


def test_settings_have_defaults_until_they_are_saved(project):
    class Lamp(BaseModel):
        kelvin: int = 4000

    assert project.load_settings("lamp", Lamp) == Lamp()
    project.save_settings("lamp", Lamp(kelvin=5000))
    assert project.load_settings("lamp", Lamp).kelvin == 5000


def test_a_renamed_class_keeps_its_rocks_whatever_its_name(project):
    name = "x'); DROP TABLE rocks; --"
    quartz, andesite = list_classes(project)
    save_class(project, quartz.model_copy(update={"name": name}), replacing="quartz")
    assert tags(project) == [name, "andesite"]
    with pytest.raises(UserError, match="already a class"):
        save_class(project, quartz.model_copy(update={"name": "ANDESITE", "key": ""}))
    with pytest.raises(UserError, match="already tags"):
        save_class(project, andesite.model_copy(update={"name": "new"}))


def test_the_belt_can_go_back_to_the_model_before(project):
    model = SimpleNamespace(save=lambda path: None, info=SimpleNamespace(recipe="tiles"))
    first, _, third = (models.add_model(project, model, settings={"seed": n}) for n in range(3))
    assert (models.active_model(project), models.previous_model(project)) == (first, None)
    models.activate_model(project, third.id)
    assert (models.active_model(project), models.previous_model(project)) == (third, first)
    assert [each.settings["seed"] for each in models.list_models(project)] == [2, 1, 0]


def test_a_project_of_format_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / "project.sqlite")) as database:
        database.executescript(Path(__file__).with_name("format_1.sql").read_text("utf-8"))
    (tmp_path / "project.benchsort").write_text('{"format":1}')
    write(tmp_path / "pictures" / "1.png", photograph(1))

    with Project.open(tmp_path / "project.benchsort") as project:
        assert [(c.name, c.stream, c.colour, c.key) for c in list_classes(project)] == [
            ("quartz", "ore", "#E69F00", "1"),
            ("andesite", "waste", "#56B4E9", "2"),
        ]
        view, patch = list_views(project)
        assert view.rock == StoredRock(1, "Ñ-01", 12.5, "矿", "quartz", "pit 2", False)
        assert (view.px_per_mm, view.wet) == (6.25, True)
        assert view.captured == datetime(2026, 3, 4, 10, 20)
        assert (patch.whole, patch.rock.simulated, patch.rock.tag) == (True, True, None)
        assert np.array_equal(load_rgb(view), photograph(1))
        assert np.array_equal(load_mask(project, view), disc(radius=5))
        assert np.array_equal(load_paint(project, view)["andesite"], disc(radius=2))
        assert current_results(list_assays(project))[1].grades == {"Au": 1.42}
        assert project.load_settings("belt", BeltSettings).threshold == 100
        assert models.active_model(project).name == "tiles 1"
        assert store_pixels(project, photograph(1)) == view.picture_id
        assert add_rock(project) == 3
