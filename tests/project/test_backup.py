import os
import shutil
from types import SimpleNamespace

import pytest

from benchsort.errors import UserError
from benchsort.progress import Cancelled
from benchsort.project.backup import back_up
from benchsort.project.rocks import update_rocks
from benchsort.project.store import Project
from benchsort.project.views import list_views
from tests.project.photographs import make_project, tags


@pytest.fixture
def project(tmp_path):
    with make_project(tmp_path / "pit", 3) as project:
        yield project


def test_a_backup_of_an_open_project_opens_with_the_latest_tag(project, tmp_path):
    update_rocks(project, [2], tag="quartz")
    backup, again = (back_up(project, tmp_path / "safe") for _ in range(2))
    assert backup.folder != again.folder
    assert not backup.missing
    with Project.open(backup.folder) as copy:
        assert tags(copy) == [None, "quartz", None]
        for ours, theirs in zip(list_views(project), list_views(copy), strict=True):
            assert theirs.path.is_relative_to(backup.folder)
            assert theirs.path.read_bytes() == ours.path.read_bytes()


def test_a_disk_that_garbles_a_file_fails_the_backup(project, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda descriptor: os.write(descriptor, b"garbled"))
    with pytest.raises(UserError, match="reads back changed"):
        back_up(project, tmp_path / "safe")
    assert not list((tmp_path / "safe").iterdir())


def test_a_cancelled_backup_leaves_nothing(project, tmp_path):
    def cancel(step):
        if step.share > 0.4:
            raise Cancelled

    with pytest.raises(Cancelled):
        back_up(project, tmp_path / "safe", cancel)
    assert not list((tmp_path / "safe").iterdir())


def test_a_picture_that_the_project_has_lost_is_named(project, tmp_path):
    lost = list_views(project)[1].path
    lost.unlink()
    assert back_up(project, tmp_path).missing == [lost.relative_to(project.folder).as_posix()]


def test_a_backup_inside_the_project_is_refused(project):
    with pytest.raises(UserError, match="inside the project"):
        back_up(project, project.folder / "backups")


def test_a_backup_that_cannot_fit_is_refused_before_it_fills_the_disk(
    project, tmp_path, monkeypatch
):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1000))
    with pytest.raises(UserError, match="has only 0 MB free"):
        back_up(project, tmp_path / "safe")
    assert not list((tmp_path / "safe").iterdir())
