import numpy as np
import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QFileDialog, QInputDialog, QMessageBox

from benchsort.devices.settings import BenchSettings
from benchsort.formats.tables import read_table
from benchsort.gui.sizes import distribution_tab
from benchsort.learning.outlines import settings as outline_settings
from benchsort.metallurgy.rock_size import RockSize
from benchsort.project.outline_models import (
    add_outline_model,
    list_outline_models,
    live_outline_path,
    use_outline_model,
)
from benchsort.project.runs import begin_run
from benchsort.project.sizes import add_run_size, add_size_sample, load_size_settings
from benchsort.project.store import Project
from benchsort.project.views import list_views
from tests.gui.conftest import PATIENCE_MS
from tests.piles import draw_discs, reading_model, save_pile, save_video, scatter_discs

ROUND_50_MM = RockSize(np.pi * 25**2, 50, 50)
TWO_THAT_OVERLAP = draw_discs((200, 300), [(110, 100, 50), (170, 100, 50)])


@pytest.fixture
def project(tmp_path):
    return Project.create(tmp_path / "project")


@pytest.fixture
def answer(monkeypatch):
    """Fills in the next dialogs of a kind."""

    def give(dialog, method, reply):
        monkeypatch.setattr(dialog, method, lambda *_: reply)

    return give


def type_into(qtbot, field, text):
    field.selectAll()
    qtbot.keyClicks(field, text)
    qtbot.keyClick(field, Qt.Key.Key_Return)


def test_photographs_are_measured_shown_exported_and_deleted(
    open_workspace, project, settle, answer, told, tmp_path
):
    use_outline_model(project, add_outline_model(project, reading_model()))
    discs = draw_discs((200, 300), [(70, 100, 40), (200, 100, 40), (299, 30, 25)])
    photograph = save_pile(tmp_path / "feed" / "a.png", discs)
    (broken := tmp_path / "feed" / "b.png").write_text("no picture")
    tab = open_workspace("sizes", project).distribution
    assert tab.pages.currentWidget() is tab.empty

    answer(QFileDialog, "getOpenFileNames", ([str(photograph), str(broken)], ""))
    answer(distribution_tab, "ask_for_scale", 2.0)
    tab.measure.click()
    settle()
    assert tab.sample.currentText().startswith("feed")
    assert float(tab.view.figures["p50"].text().split()[0]) == pytest.approx(40, abs=0.5)
    assert tab.view.figures["rocks"].text() == "2"
    assert tab.view.remarks["rocks"].text() == "1 more cut by the edge"
    assert [level for text, level in told if "b.png" in text] == ["warning"]

    tab.view.tabs.setCurrentIndex(3)
    settle()
    assert tab.view.preview.rgb.shape == (200, 300, 3)

    answer(QFileDialog, "getSaveFileName", (str(tmp_path / "rocks.csv"), ""))
    tab.export.click()
    settle()
    assert read_table(tmp_path / "rocks.csv").texts("cut") == ["0", "0", "1"]

    answer(QMessageBox, "question", QMessageBox.StandardButton.Yes)
    tab.delete.click()
    settle()
    assert tab.pages.currentWidget() is tab.empty


def test_limits_and_sieves_are_saved_and_applied_at_once(
    qtbot, open_workspace, project, settle, told
):
    add_size_sample(project, "lumps", [("", ROUND_50_MM)] * 3)
    tab = open_workspace("sizes", project).distribution
    assert tab.view.figures["alarms"].text() == "0 / 0"

    type_into(qtbot, tab.settings.numbers["oversize_mm"], "45")
    type_into(qtbot, tab.settings.sieves, "60 12,5")
    tab.settings.switches["stop_on_oversize"].click()
    settle()
    assert tab.view.figures["alarms"].text() == "3 / 0"
    assert [row[1].value for row in tab.view.sieves.cells.grid.rows] == [0, 3, 0]

    type_into(qtbot, tab.settings.sieves, "coarse")
    saved = load_size_settings(project)
    assert (saved.sieves_mm, saved.oversize_mm, saved.stop_on_oversize) == ((12.5, 60), 45, True)
    assert "coarse" in told[-1][0]
    assert tab.settings.sieves.text() == "12.5 60"


def test_a_run_is_followed_while_the_belt_moves(qtbot, open_workspace, session, project):
    add_size_sample(project, "older", [("", ROUND_50_MM)])
    tab = open_workspace("sizes", project).distribution
    run_id = begin_run(
        project, BenchSettings(), model_id=None, model_name="", simulated=True, speed_m_s=1
    )
    with project.transaction():
        for _ in range(60):
            add_run_size(project, run_id, ROUND_50_MM)
    session.set_belt_running(True)
    qtbot.waitUntil(lambda: tab.view.figures["rocks"].text() == "60", timeout=PATIENCE_MS)
    assert tab.sample.currentText().startswith("Run 1 (simulated)")
    assert len(tab.view.trend.listDataItems()) > 3
    assert not tab.delete.isVisible()


def test_a_long_run_is_read_again_less_often(open_workspace, project, settle):
    add_size_sample(project, "shift", [("", ROUND_50_MM)] * 15_000)
    tab = open_workspace("sizes", project).distribution
    settle()
    assert max(timer.interval() for timer in tab.findChildren(QTimer)) == 3000


def test_a_model_is_imported_tried_used_and_deleted(
    qtbot, open_workspace, session, project, settle, answer, tmp_path
):
    reading_model().save(tmp_path / "piles.model")
    workspace = open_workspace("sizes", project)
    workspace.tabs.setCurrentWidget(tab := workspace.models)
    assert tab.list.currentItem().text() == "Belt rule (in use)"

    answer(QFileDialog, "getOpenFileName", (str(tmp_path / "piles.model"), ""))
    tab.import_.click()
    settle()
    answer(
        QFileDialog, "getOpenFileName", (str(save_pile(tmp_path / "a.png", TWO_THAT_OVERLAP)), "")
    )
    tab.try_out.click()
    settle()
    assert (tab.preview.rgb[100, 115:125] == (0, 229, 255)).all(axis=1).any()
    assert live_outline_path(project) is None

    with qtbot.waitSignal(session.finder_changed):
        tab.use.click()
    path = live_outline_path(project)
    assert path.is_file()
    assert not tab.delete.isEnabled()

    tab.list.setCurrentRow(0)
    tab.use.click()
    tab.list.setCurrentRow(1)
    answer(QMessageBox, "question", QMessageBox.StandardButton.Yes)
    tab.delete.click()
    settle()
    assert not path.exists()
    assert tab.list.count() == 1


def test_frames_of_a_video_become_rocks_to_correct(
    open_workspace, project, settle, answer, tmp_path
):
    masks = [draw_discs((240, 320), [(60 + 20 * i, 120, 30)]) > 0 for i in range(8)]
    frames = [np.where(mask[..., None], (190, 170, 150), 20).astype(np.uint8) for mask in masks]
    panel = open_workspace("sizes", project).models.training
    answer(QFileDialog, "getOpenFileName", (str(save_video(tmp_path / "belt.avi", frames)), ""))
    answer(QInputDialog, "getInt", (2, True))
    for _ in range(2):
        panel.video.click()
        settle()
    lefts = sorted(view.box.x for view in list_views(project))
    assert lefts == pytest.approx([70, 150], abs=4)


def test_without_pytorch_the_panel_says_how_to_get_it(open_workspace, project, monkeypatch):
    monkeypatch.setattr(outline_settings, "find_spec", lambda name: None)
    panel = open_workspace("sizes", project).models.training
    assert not panel.train.isEnabled()
    assert ".[deep]" in panel.lacking.text()


def test_training_can_be_cancelled_and_then_gives_a_scored_model(
    qtbot, open_workspace, project, settle, answer, tmp_path
):
    pytest.importorskip("torch")
    for seed in range(3):
        save_pile(tmp_path / "piles" / f"{seed}.png", scatter_discs(seed), mask=True)
    workspace = open_workspace("sizes", project)
    workspace.tabs.setCurrentWidget(workspace.models)
    panel = workspace.models.training
    answer(QFileDialog, "getExistingDirectory", str(tmp_path / "piles"))
    panel.source.setCurrentIndex(1)
    panel.source.activated.emit(1)
    panel.pretrained.setChecked(False)
    panel.train.click()
    panel.train.click()
    settle()
    assert not list_outline_models(project)

    panel.steps.setValue(4)
    with qtbot.waitSignal(panel.trained, timeout=2 * PATIENCE_MS):  # the child yields to all else
        panel.train.click()
    settle()
    assert list_outline_models(project)[0].info.steps == 4
    assert "unseen" in workspace.models.about.text()
    assert panel.losses
