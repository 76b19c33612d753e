import cv2
import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from benchsort.gui.annotate.bag_labels import draw_labels
from benchsort.project.campaign import Sighting
from benchsort.project.rocks import StoredRock, list_rocks
from benchsort.project.runs import list_runs
from benchsort.project.views import list_views, load_rgb
from benchsort.vision.outline import Outline
from tests.gui.conftest import PATIENCE_MS
from tests.project.photographs import load_mask, make_project

ENTER = Qt.Key.Key_Return


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "project", 0)


@pytest.fixture
def workspace(open_workspace, project):
    return open_workspace("annotate", project)


@pytest.fixture
def page(workspace, session, monkeypatch):
    """Capture by ID with no camera: `send` says what passes."""
    monkeypatch.setattr(session.line_keeper, "ensure_connected", lambda: None)
    workspace.show_capture()
    workspace.capture.modes.setCurrentWidget(workspace.capture.by_id)
    return workspace.capture


def send(page, rock, side, *, blurred=False, in_view=1):
    """The rock's number, its side and whether it is blurred are written in its pixels."""
    rgb = np.full((24, 24, 3), (rock // 256, rock % 256, 2 * side + blurred), np.uint8)
    outline = Outline.from_mask(np.pad(np.ones((16, 16), bool), 4))
    page.feed.rock_passed.emit(Sighting(rgb, outline, 6.25, simulated=True), in_view)


def read_back(view):
    high, low, side = load_rgb(view)[0, 0].tolist()
    return view.rock.sample_id, view.rock.mass_g, 256 * high + low, *divmod(side, 2)


def test_a_campaign_of_435_rocks_ends_with_every_view_on_the_right_rock(page, project, press):
    panel = page.by_id
    missed_a, missed_b, blurred, crowded, sent_thrice = 17, 100, 200, 300, 400
    for rock in range(1, 436):
        press(f"R{rock}", ENTER)
        if rock == missed_a:  # the geologist only notices as the prompt still asks for side A
            assert "side A of R17" in panel.prompt.text()
        if rock == crowded:
            send(page, rock + 1, 0, in_view=2)
            assert "2 rocks" in panel.prompt.text()
            press(ENTER)
        send(page, rock, 0, blurred=rock == blurred)
        if rock == missed_b:  # unnoticed until the next bag is scanned
            press(f"R{rock + 1}", ENTER)
            assert "R100 still lacks side B" in panel.remark.text()
        send(page, rock, 1)
        if rock == blurred:
            panel.strip.retakes.button(0).click()
            send(page, rock, 0)
        if rock == sent_thrice:
            send(page, rock + 1, 0)
            assert "was not kept" in panel.prompt.text()
            press(ENTER)
        press(f"{rock}.5", ENTER)

    assert len(list_rocks(project)) == 435
    assert list(map(read_back, list_views(project))) == [
        (f"R{rock}", rock + 0.5, rock, side, 0) for rock in range(1, 436) for side in (0, 1)
    ]


def test_automatic_numbers_count_on_from_the_one_typed(page, project, press):
    page.by_id.sides.setValue(1)
    press("N-09")
    page.by_id.auto_number.click()
    for rock in (1, 2):
        send(page, rock, 0)
        press("40 g", ENTER)
    assert [(rock.name, rock.mass_g) for rock in list_rocks(project)] == [
        ("N-09", 40),
        ("N-10", 40),
    ]
    assert "side A of N-11" in page.by_id.prompt.text()


def test_undo_takes_back_a_side_and_asks_for_it_again(workspace, page, press):
    press("R1", ENTER)
    send(page, 1, 0)
    send(page, 1, 1)
    workspace.undo.click()
    assert "side B of R1" in page.by_id.prompt.text()


def test_a_presorted_tray_is_tagged_as_it_passes_on_the_virtual_belt(
    qtbot, workspace, session, project, settle
):
    page = workspace.capture
    workspace.show_capture()
    page.tag.setCurrentText("quartz")
    page.wet.setCurrentText("Wet")
    assert not session.belt_running

    def two_have_passed():
        page.feed.reconnect.click()  # on an overloaded machine, the camera's watchdog may trip
        page.feed.start.click()
        return len(list_rocks(project)) >= 2

    qtbot.waitUntil(two_have_passed, timeout=PATIENCE_MS)
    assert not session.line.status().armed
    page.feed.stop.click()
    settle()
    assert (session.belt_running, session.line.purpose, list_runs(project)) == (False, "sort", [])

    views = list_views(project)
    assert {(v.rock.tag, v.rock.simulated, v.wet, v.px_per_mm) for v in views} == {
        ("quartz", True, True, 6.25)
    }
    rgb, mask = load_rgb(views[0]), load_mask(project, views[0])
    assert rgb[mask].mean() > 1.5 * np.median(rgb[~mask])
    workspace.tabs.setCurrentIndex(0)
    assert len(workspace.tagging.gallery.rock_ids) == len(views)


def test_a_bag_labels_code_reads_back_as_the_sample_id():
    paper = QImage(744, 388, QImage.Format.Format_Grayscale8)
    paper.setDotsPerMeterX(11811)
    paper.fill(255)
    draw_labels(paper, [StoredRock(1, "PIT2-0107", 55.5, "", "quartz", "", False)], "North pit")
    pixels = np.frombuffer(paper.bits(), np.uint8).reshape(388, 744)
    assert cv2.QRCodeDetector().detectAndDecode(pixels)[0] == "PIT2-0107"
