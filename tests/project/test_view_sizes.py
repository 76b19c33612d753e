import pytest

from benchsort.progress import ignore_progress
from benchsort.project import view_sizes
from benchsort.project.views import list_views, save_outline
from benchsort.vision.belt_settings import BeltSettings
from benchsort.vision.outline import Outline
from tests.project.photographs import disc, make_project


def test_a_picture_is_read_once_until_its_scale_outline_or_belt_changes(tmp_path, monkeypatch):
    def size_mm():
        (size,) = view_sizes.measure_views(project, list_views(project), ignore_progress)
        return size and size.size_mm

    with make_project(tmp_path, 1) as project:
        project.execute("UPDATE views SET px_per_mm = 2")
        assert (first := size_mm()) == pytest.approx(40, abs=1)
        with monkeypatch.context() as patch:
            patch.delattr(view_sizes, "load_rgb")
            assert size_mm() == first
        project.execute("UPDATE views SET px_per_mm = 4")
        assert size_mm() == pytest.approx(first / 2)
        project.save_settings("belt", BeltSettings(threshold=760))
        assert size_mm() is None
        save_outline(project, 1, Outline.from_mask(disc(radius=20)))
        assert size_mm() == pytest.approx(10, abs=0.5)
