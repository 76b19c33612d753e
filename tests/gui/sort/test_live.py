import pytest
from PIL import Image
from PySide6.QtCore import Qt

from benchsort.errors import Message
from benchsort.project.runs import list_run_rocks, list_runs
from benchsort.project.store import Project
from benchsort.simulator.belt import VirtualBelt
from benchsort.simulator.camera import photograph
from benchsort.simulator.settings import VirtualSettings


def test_the_belt_waits_for_start_with_its_valves_disarmed(session, window, controls):
    assert controls.state.text() == "READY"
    assert not session.line.status().armed
    assert session.line.bench.virtual.belt.target_m_s == 0
    assert window.top_bar.simulated.isVisible()


def test_sorted_rocks_are_shown_counted_and_kept(sort, controls, sort_rocks, project, until):
    controls.arm.click()
    sort_rocks(5)
    assert controls.state.text() == "SORTING"
    assert sort.live.decision.stream.text() in ("ORE", "WASTE")
    controls.stop.click()
    controls.finish.click()
    until(lambda: list_runs(project)[0].ended)

    rocks = list_run_rocks(project, 1)
    until(lambda: sort.live.counts.total.text() == f"Rocks counted: {len(rocks)}")
    counts = {row.name.strip(): int(row.figure) for row in sort.live.counts.by_class.rows}
    assert counts["Ore"] == counts["VE"] + counts["BX"] == sum(rock.is_ore for rock in rocks)
    until(lambda: sort.live.timing.percentiles.text().startswith("p50"))


def test_the_stop_key_stops_and_disarms_from_a_text_field(qtbot, session, controls, sort_rocks):
    controls.arm.click()
    sort_rocks(1)
    controls.speed.setFocus()
    qtbot.keyClick(controls.speed, Qt.Key.Key_F12)
    assert controls.state.text() == "STOPPED"
    assert not controls.arm.isChecked()
    assert not session.line.status().armed


def test_start_refuses_an_unsafe_speed(session, controls, told):
    controls.speed.setValue(2.9)
    controls.start.click()
    assert not session.belt_running
    assert "highest safe speed" in told[-1][0]


def test_the_start_key_takes_the_speed_that_is_being_typed(qtbot, session, controls, until):
    controls.speed.setFocus()
    controls.speed.selectAll()
    qtbot.keyClicks(controls.speed, "0.2")
    qtbot.keyClick(controls.speed, Qt.Key.Key_F5)
    until(lambda: session.belt_running)
    assert session.line.bench.virtual.belt.target_m_s == pytest.approx(0.2, abs=0.01)


def test_the_count_is_never_behind_the_last_decision(sort, session, sort_rocks):
    sort.live.hideEvent(None)  # no timer comes to the rescue
    sort_rocks(3)
    assert int(sort.live.counts.total.text().split()[-1]) >= len(sort.live.strip.entries)


def test_each_overlay_draws_something_of_its_own(sort, controls, sort_rocks, until):
    picture = sort.live.picture
    sort_rocks(1)
    until(lambda: any(rock.tiles for rock in picture.result.rocks))
    picture.hideEvent(None)  # holds this frame
    controls.stop.click()
    drawn = set()
    for layer in ("none", "outlines", "mask", "classes", "0"):
        picture.chooser.layer.setCurrentIndex(picture.chooser.layer.findData(layer))
        image = picture.grab().toImage()
        drawn.add(bytes(image.constBits()))
    assert len(drawn) == 5


def test_a_frame_is_not_drawn_in_the_classes_of_a_model_that_did_not_judge_it(
    sort, session, sort_rocks, until, tile_model
):
    sort_rocks(1)
    picture = sort.live.picture
    until(lambda: picture.result and picture.result.rocks)
    judged = picture.grab().toImage()
    session.model = tile_model  # which has other classes, and fewer
    session.model_changed.emit()
    after = picture.grab().toImage()
    picture.chooser.layer.setCurrentIndex(picture.chooser.layer.findData("outlines"))
    picture.chooser.labels.setChecked(False)
    assert judged != after == picture.grab().toImage()


def test_a_fault_lists_the_rocks_whose_bin_is_unknown(sort, session, sort_rocks, until):
    sort.live.controls.arm.click()
    sort_rocks(3)
    session.line.stop(Message("A test fault."))
    until(sort.live.counts.unknown.isVisible)
    assert sort.live.controls.state.text() == "FAULT"
    assert sort.live.counts.unknown.count() > 0


def test_a_silent_camera_offers_to_reconnect_and_nothing_restarts(
    window, session, controls, sort_rocks, until, connected
):
    sort_rocks(1)
    session.line.bench.camera.stop()
    until(controls.reconnect.isVisible)
    assert "camera" in window.notices.text.text()
    controls.reconnect.click()
    connected()
    assert controls.state.text() == "READY"
    assert not window.notices.isVisible()


def test_closing_the_window_stops_the_belt_and_ends_the_run(window, session, sort_rocks, project):
    sort_rocks(2)
    belt = session.line.bench.virtual.belt
    window.close()
    assert belt.target_m_s == 0
    with Project.open(project.folder) as reopened:
        assert list_runs(reopened)[0].ended and list_runs(reopened)[0].rocks >= 2


def test_a_folder_is_judged_and_its_bad_file_is_named(
    sort, controls, project, tmp_path, told, until, connected
):
    folder = tmp_path / "fotos año"
    folder.mkdir()
    belt = VirtualBelt(VirtualSettings(), count=1)
    Image.fromarray(photograph(belt, 250)).save(folder / "b.jpg")
    (folder / "a.jpg").write_text("no picture")
    sort.source.choose("folder", folder)
    connected()
    assert not controls.arm.isEnabled()
    controls.start.click()
    until(lambda: list_runs(project)[0].ended)
    assert list_runs(project)[0].rocks == 1
    until(lambda: any("a.jpg" in text for text, _ in told))


@pytest.mark.parametrize("source", ["folder", "video"])
def test_a_missing_source_is_named(sort, controls, tmp_path, connected, until, source):
    sort.source.choose(source, tmp_path / "gone")
    connected()
    assert controls.state.text() == "FAULT"
    assert "gone" in controls.advice.text()


def test_a_project_without_a_model_says_what_to_do(open_workspace, tmp_path, connected):
    project = Project.create(tmp_path / "New")
    project.save_settings("virtual", VirtualSettings(stepped=True))
    controls = open_workspace("sort", project).live.controls
    connected()
    assert not controls.start.isEnabled()
    assert "train a model" in controls.advice.text()
