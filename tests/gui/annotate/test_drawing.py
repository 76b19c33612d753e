import numpy as np
import pytest
from onnx import TensorProto, helper, numpy_helper
from PySide6.QtCore import QPointF, Qt

from benchsort.project.outline_models import add_outline_model, use_outline_model
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock
from benchsort.project.views import add_view, list_views, load_paint
from benchsort.sorting.outline_info import OutlineInfo
from benchsort.sorting.outline_model import OutlineModel
from tests.gui.conftest import PATIENCE_MS
from tests.project.photographs import disc, everything, load_mask, make_project, photograph, tags

Key, Button = Qt.Key, Qt.MouseButton
CONTROL = Qt.KeyboardModifier.ControlModifier
TWO_ROCKS = disc(40, 60, 28), disc(120, 60, 20)


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "project", 1, tagged=True)


@pytest.fixture
def page(qtbot, open_workspace, project):
    page = open_workspace("annotate", project).tagging
    qtbot.waitUntil(lambda: page.editor.outline is not None, timeout=PATIENCE_MS)
    return page


@pytest.fixture
def drag(qtbot, page):
    """From one pixel of the picture to another; a click if they are the same."""
    canvas = page.editor.canvas

    def move(start, end, button=Button.LeftButton):
        start, end = (canvas.to_view().map(QPointF(*point)).toPoint() for point in (start, end))
        qtbot.mousePress(canvas, button, pos=start)
        qtbot.mouseMove(canvas, end)
        qtbot.mouseRelease(canvas, button, pos=end)

    return move


def masks(project):
    return [load_mask(project, view) for view in list_views(project)]


def test_with_the_paint_tool_a_class_key_chooses_the_paint(page, project, press, drag):
    press(Key.Key_F3, "2")
    drag((60, 60), (100, 60))
    drag((100, 60), (100, 60), Button.RightButton)
    (view,) = list_views(project)
    paint = load_paint(project, view)["andesite"]
    assert (paint[60, 60], paint[60, 100], paint[90, 60]) == (True, False, False)
    assert view.rock.tag == "quartz"


def test_the_brush_mends_an_outline_and_undo_hands_it_back_to_the_belt_rule(project, press, drag):
    press(Key.Key_F4)
    drag((110, 60), (140, 60))
    drag((45, 60), (45, 60), Button.RightButton)
    (mask,) = masks(project)
    assert (mask[60, 140], mask[60, 80], mask[60, 45]) == (True, True, False)
    press(Key.Key_Z, Key.Key_Z, holding=CONTROL)
    assert masks(project) == [None]


def test_a_polygon_adds_a_rock_which_is_then_the_one_to_tag(page, project, press, drag):
    press(Key.Key_F5)
    for corner in ((5, 5), (35, 5), (5, 35), (5, 5)):
        drag(corner, corner)
    press(Key.Key_Escape, "2")
    assert tags(project) == ["quartz", "andesite"]
    assert masks(project)[1].sum() == pytest.approx(31 * 32 / 2, rel=0.1)


def test_a_rock_is_split_by_a_line_and_merged_again(page, project, press, drag):
    whole = page.editor.outline.area_px
    press(Key.Key_F6)
    drag((70, 5), (70, 115))
    assert tags(project) == ["quartz", "quartz"]
    press(Key.Key_Escape)
    press(Key.Key_A, Key.Key_M, holding=CONTROL)
    assert [mask.sum() for mask in masks(project)] == [whole]


def test_the_keyboard_alone_can_paint(page, project, press):
    press(Key.Key_F3, "2")
    page.editor.canvas.setFocus()
    press(Key.Key_Return, Key.Key_Right, Key.Key_Right, Key.Key_Return, Key.Key_Return)
    assert load_paint(project, list_views(project)[0])["andesite"][60, 82]


@pytest.fixture
def frame(page, project, session, settle):
    """A second picture, of two rocks, is the one on show."""
    picture_id = store_pixels(project, photograph(1, mask=np.logical_or(*TWO_ROCKS)))
    view_id = add_view(project, add_rock(project, tag="andesite"), picture_id)
    session.rocks_changed.emit()
    settle()
    page.go_to(view_id)


def test_proposed_outlines_become_untagged_rocks_in_one_step(frame, page, project, press, settle):
    before = everything(project)
    page.editor.tools.propose.click()
    settle()
    assert tags(project) == ["quartz", "andesite", None]
    for mask, truth in zip(masks(project)[1:], TWO_ROCKS, strict=True):
        assert (mask ^ truth).sum() < 0.1 * truth.sum()
    press(Key.Key_Z, holding=CONTROL)
    assert everything(project) == before


def test_the_outline_model_in_use_makes_the_proposals(frame, page, project, settle):
    """This network sees three stripes in any picture, where the belt rule finds two rocks."""
    stripes = np.tile(np.where(np.arange(416) % 139 < 100, 9, -9), (1, 1, 416, 1))
    constants = {"stripes": stripes.astype(np.float32), "origin": [0, 0], "axes": [2, 3]}
    graph = helper.make_graph(
        [
            helper.make_node("Shape", ["picture"], ["size"], start=1, end=3),
            helper.make_node("Slice", ["stripes", "origin", "size", "axes"], ["map"]),
        ],
        "stripes",
        [helper.make_tensor_value_info("picture", TensorProto.UINT8, [1, "h", "w", 3])],
        [helper.make_tensor_value_info("map", TensorProto.FLOAT, [1, 1, "h", "w"])],
        [numpy_helper.from_array(np.asarray(value), name) for name, value in constants.items()],
    )
    network = helper.make_model(graph, ir_version=8, opset_imports=[helper.make_opsetid("", 17)])
    model = OutlineModel(OutlineInfo(network="unet"), network.SerializeToString())
    use_outline_model(project, add_outline_model(project, model))
    page.editor.tools.propose.click()
    settle()
    assert [view.box.height for view in list_views(project)[1:]] == [120] * 3
