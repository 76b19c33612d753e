import pytest
from PySide6.QtCore import Qt

from benchsort.gui.annotate import catalogue
from benchsort.project.classes import ensure_class
from benchsort.project.rocks import get_rock, list_rocks, update_rocks
from benchsort.project.views import list_views
from tests.gui.conftest import PATIENCE_MS
from tests.project.photographs import everything, make_project, tags

Key = Qt.Key
CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


@pytest.fixture
def project(tmp_path):
    return make_project(tmp_path / "project", 4, sides=2)


@pytest.fixture
def page(open_workspace, project):
    return open_workspace("annotate", project).tagging


def choose_filter(page, text):
    page.browser.filter.setCurrentText(text)
    page.browser.filter.activated.emit(page.browser.filter.currentIndex())


def test_one_key_tags_a_rock_and_moves_on(page, project, press):
    press("121")
    assert tags(project) == ["quartz", "andesite", "quartz", None]
    assert page.details.heading.text() == "S4"
    assert page.browser.count.text() == "3 of 4 rocks tagged"
    assert page.class_bar.buttons["quartz"].text() == "1  quartz (2)"


def test_undo_goes_back_to_the_rock_and_redo_tags_it_again(page, project, press):
    press("12")
    press(Key.Key_Z, holding=CONTROL)
    assert (tags(project)[:2], page.view.rock.name) == (["quartz", None], "S2")
    assert page.browser.count.text() == "1 of 4 rocks tagged"
    press(Key.Key_Y, holding=CONTROL)
    assert tags(project)[:2] == ["quartz", "andesite"]


def test_many_rocks_are_tagged_and_cleared_at_once(page, project, press):
    press(Key.Key_Right, holding=SHIFT)
    press("2")
    assert (tags(project), page.view.rock.name) == (["andesite"] * 2 + [None] * 2, "S3")
    press(Key.Key_A, holding=CONTROL)
    press(Key.Key_Backspace)
    assert tags(project) == [None] * 4


def test_a_tagged_rock_stays_in_sight_until_the_filter_is_chosen_again(page, press):
    choose_filter(page, "Untagged")
    press("12")
    assert page.gallery.rock_ids == [1, 2, 3, 4]
    choose_filter(page, "Untagged")
    assert page.gallery.rock_ids == [3, 4]
    choose_filter(page, "andesite")
    assert page.gallery.rock_ids == [2]


def test_class_keys_are_plain_text_in_the_search_and_the_fields(page, project, press):
    press(Key.Key_F, holding=CONTROL)
    press("s2", Key.Key_Return)
    assert page.gallery.rock_ids == [2]
    page.details.mass.setFocus()
    press("12,5", Key.Key_Return)
    assert (get_rock(project, 2).mass_g, tags(project)) == (12.5, [None] * 4)


def test_what_is_typed_is_saved_to_its_own_rock_on_moving_on(page, project, press):
    page.details.notes.setFocus()
    press("pyrite, 2 mm")
    page.gallery.select(3)
    assert [rock.notes for rock in list_rocks(project)] == ["pyrite, 2 mm", "", "", ""]
    assert page.details.notes.text() == ""


@pytest.mark.parametrize("text", ["heavy", "1,250", "0", "4006381333931"])
def test_a_doubtful_mass_is_refused(page, project, press, told, text):
    page.details.mass.setFocus()
    press(text, Key.Key_Return)
    assert get_rock(project, 1).mass_g is None
    assert text in told[0][0]


def test_the_other_side_is_a_key_or_a_click_away(page, press):
    press(".")
    assert page.view.id == 2
    page.details.sides.buttons.button(0).click()
    assert page.view.id == 1


def test_merging_and_removing_are_undone(page, project, press):
    before = everything(project)
    press(Key.Key_Right, holding=SHIFT)
    press(Key.Key_M, holding=CONTROL)
    assert [view.rock.name for view in list_views(project)][:5] == ["S1"] * 4 + ["S3"]
    press(Key.Key_A, holding=CONTROL)
    press(Key.Key_Delete)
    assert not list_rocks(project)
    press(Key.Key_Z, Key.Key_Z, holding=CONTROL)
    assert everything(project) == before
    assert page.gallery.rock_ids == [1, 2, 3, 4]


def test_a_merge_shows_the_joined_group_on_the_other_rocks_too(page, project, press):
    update_rocks(project, [1], group="north")
    update_rocks(project, [2, 4], group="south")
    page.catalogue.reload()
    press(Key.Key_Right, holding=SHIFT)
    press(Key.Key_M, holding=CONTROL)
    assert page.catalogue.rock(4).group == "north"
    press(Key.Key_Z, holding=CONTROL)
    assert [page.catalogue.rock(each).group for each in (2, 4)] == ["south", "south"]


def test_very_many_rocks_are_changed_in_the_background(page, project, press, settle, monkeypatch):
    monkeypatch.setattr(catalogue, "MOST_AT_ONCE", 2)
    press(Key.Key_A, holding=CONTROL)
    press("2")
    assert not page.isEnabled()
    settle()
    assert (tags(project), page.catalogue.tag_counts["andesite"]) == (["andesite"] * 4, 4)
    press(Key.Key_A, holding=CONTROL)
    press(Key.Key_Delete)
    settle()
    assert not page.gallery.rock_ids
    for _ in range(2):
        press(Key.Key_Z, holding=CONTROL)
        settle()
    assert (tags(project), page.gallery.rock_ids) == ([None] * 4, [1, 2, 3, 4])


def test_a_tag_given_while_the_rocks_are_read_stays_on_the_screen(
    page, session, press, settle, monkeypatch
):
    monkeypatch.setattr(catalogue, "MOST_AT_ONCE", 2)
    page.catalogue.reload()
    session.tasks[0].wait()
    press("1")
    page.go_to(5)
    settle()
    assert (page.catalogue.rock(1).tag, page.view.id) == ("quartz", 5)


def test_a_tag_that_cannot_be_saved_is_told_and_not_shown(page, project, press, told):
    project.query("PRAGMA query_only = ON")
    press("1")
    assert "cannot be read or saved" in told[0][0]
    assert (page.view.rock.name, page.view.rock.tag) == ("S1", None)


def test_a_lost_picture_is_named_and_its_rock_can_still_be_tagged(
    qtbot, open_workspace, project, press
):
    lost = list_views(project)[0].path
    lost.unlink()
    canvas = open_workspace("annotate", project).tagging.editor.canvas
    qtbot.waitUntil(lambda: lost.name in canvas.placeholder, timeout=PATIENCE_MS)
    press("1")
    assert tags(project)[0] == "quartz"


def test_the_window_fits_a_laptop_however_many_classes_there_are(window, open_workspace, project):
    for number in range(40):
        ensure_class(project, f"a class with a long name {number}")
    open_workspace("annotate", project)
    assert window.minimumSizeHint().width() <= 1366
    assert window.minimumSizeHint().height() <= 700
