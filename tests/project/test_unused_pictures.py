import sqlite3
from contextlib import closing

import pytest

from benchsort.errors import Message
from benchsort.project.editing import add_neighbour
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock, remove_rocks
from benchsort.project.store import DATABASE_NAME, Project
from benchsort.project.views import add_view, list_views, load_rgb
from benchsort.vision.outline import Outline
from tests.project.photographs import disc, make_project, photograph


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "pit", 3) as project:
        yield project


@pytest.fixture
def paths(project):
    return [view.path for view in list_views(project)]


def kept(paths):
    return [path.exists() for path in paths]


def test_a_picture_goes_only_when_no_rock_shows_it_and_undo_has_ended(project, paths):
    add_neighbour(project, list_views(project)[1], Outline.from_mask(disc()), "drawn", tag=None)
    remove_rocks(project, [1, 2])
    with project.history.edit(Message("Remove")):
        remove_rocks(project, [3])
    Project.open(project.folder, read_only=True).close()
    assert kept(paths) == [True, True, True]
    project.history.undo()
    project.close()
    assert kept(paths) == [False, True, True]


def test_a_freed_picture_can_be_imported_again(project):
    remove_rocks(project, [1])
    project.close()
    with Project.open(project.folder) as again:
        assert len(again.query("SELECT * FROM pictures")) == 2
        add_view(again, add_rock(again), store_pixels(again, photograph([0, 0])))
        assert (load_rgb(list_views(again)[-1]) == photograph([0, 0])).all()


def test_a_row_that_names_another_file_deletes_nothing(project, paths):
    remove_rocks(project, [1, 2])
    others = DATABASE_NAME, paths[2].relative_to(project.folder).as_posix()
    for picture_id, other in enumerate(others, 1):
        project.execute("UPDATE pictures SET path = ? WHERE id = ?", (other, picture_id))
    project.close()
    assert all(kept([*paths, project.folder / DATABASE_NAME]))


def test_pictures_in_a_linked_folder_stay_for_whoever_shares_it(project, paths, tmp_path):
    shared = (project.folder / "pictures").rename(tmp_path / "shared")
    (project.folder / "pictures").symlink_to(shared, target_is_directory=True)
    remove_rocks(project, [1])
    project.close()
    assert all(kept(paths))


def test_a_damaged_index_that_hides_the_views_frees_nothing(project, paths):
    project.close()
    with closing(sqlite3.connect(project.folder / DATABASE_NAME)) as db:
        db.executescript("""
            PRAGMA writable_schema = ON;
            UPDATE sqlite_master SET rootpage = (
                SELECT rootpage FROM sqlite_master WHERE name = 'assays_by_rock'
            ) WHERE name = 'views_by_picture';
            DELETE FROM sqlite_master WHERE name = 'assays_by_rock';
        """)
    Project.open(project.folder).close()
    assert all(kept(paths))
