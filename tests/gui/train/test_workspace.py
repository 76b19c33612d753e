import pytest
from PySide6.QtCore import Qt

from benchsort.gui.train.basis_bar import SharesDialog
from benchsort.progress import ignore_progress
from benchsort.project.classes import list_classes, save_class
from benchsort.project.models import list_models
from benchsort.project.rocks import update_rocks
from benchsort.project.store import Project
from benchsort.reports.inputs import evaluate_active_model
from tests.assayed import copy_assayed_project
from tests.gui.conftest import PATIENCE_MS


@pytest.fixture
def train(open_workspace, tmp_path_factory):
    """Fifteen assayed rocks, and a model that has been evaluated."""
    return open_workspace("train", Project.open(copy_assayed_project(tmp_path_factory)))


def cells(table):
    columns = range(table.columnCount())
    return [[table.item(row, at).text() for at in columns] for row in range(table.rowCount())]


def test_an_empty_project_says_what_to_do_and_training_it_says_why_not(
    open_workspace, tmp_path, settle, told
):
    train = open_workspace("train", Project.create(tmp_path / "empty"))
    assert "Tag rocks of at least two classes" in train.training.empty.advice.text()
    train.form.recipe.setCurrentText("tiles")
    train.form.train.click()
    settle()
    assert "needs tagged rocks" in told[-1][0]
    assert train.training.empty.isVisible()
    assert train.form.train.isEnabled()


def test_scores_and_curves_show_until_a_tag_makes_them_stale(train, show, session, settle):
    assert train.scores.mcc.value.text() == "1.00"
    assert "Too few rocks" in train.scores.cautions.text()
    assert "MCC 1.00" in train.models.list.item(0).text()
    assert len(show(train.curves).roc.listDataItems()) == 4
    assert not train.heading.caveat.isVisible()
    update_rocks(train.project, [1], tag="basalt")
    session.rocks_changed.emit()
    settle()
    assert "Evaluate again" in train.heading.caveat.text()


def test_a_model_does_not_take_the_scores_of_other_streams(train, session, settle):
    before = list_models(train.project)[0].scores
    jasper = list_classes(train.project)[1]
    save_class(train.project, jasper.model_copy(update={"stream": "ore"}), replacing="jasper")
    session.classes_changed.emit()
    evaluate_active_model(train.project.folder, ignore_progress)
    session.models_changed.emit()
    settle()
    assert not train.findings.stale
    assert "stream of jasper has changed" in train.heading.caveat.text()
    assert not train.findings.scores.marking.held_out.info.describes(train.findings.info)
    assert list_models(train.project)[0].scores == before


def test_a_project_without_tags_is_scored_against_assays(train, session, settle):
    update_rocks(train.project, range(1, 16), tag=None)
    session.rocks_changed.emit()
    settle()
    assert (train.basis.truth.count(), train.findings.scores.marking.truth) == (1, "assays")


def test_a_cell_of_the_matrix_opens_its_rocks_here_and_in_annotate(train, show, settle, window):
    page = show(train.mistakes)
    assert cells(page.matrix) == [["5", "0", "0"], ["0", "5", "0"], ["0", "0", "5"]]
    page.matrix.setCurrentCell(0, 1)
    assert page.cases.count() == 0
    page.matrix.setCurrentCell(1, 1)
    settle()
    assert (page.cases.count(), page.cases.item(0).text()) == (5, "<b>x, view 1")
    assert page.verdict.text().startswith("While held out: jasper")
    page.annotate.click()
    settle()
    assert window.show_workspace("annotate").tagging.view.rock.name == "<b>x"


def test_the_slider_acts_at_once_and_its_vote_goes_on_the_belt_and_back(
    train, show, qtbot, session, settle
):
    page = show(train.vote)
    page.rules.ore_share.click()
    settle()
    assert page.waste_rejected.value.text() == "100.0 %"
    qtbot.keyClick(page.rules.slider, Qt.Key.Key_Home)
    assert (page.waste_rejected.value.text(), page.mass_pull.value.text()) == ("0.0 %", "100.0 %")
    page.rules.for_profit.click()
    assert page.mass_pull.value.text() == "33.3 %"
    page.apply.click()
    settle()
    vote = session.model.info.vote
    assert (vote.rule, vote.for_profit) == ("ore-share", True)
    assert vote.threshold > 0
    train.models.go_back.click()
    settle()
    assert session.model.info.vote.rule == "majority"


def test_a_trace_of_a_waste_class_can_make_a_rock_ore(train, show, settle):
    page = show(train.vote)
    page.rules.trace.click()
    page.rules.trace_class.setCurrentText("jasper")
    settle()
    assert (page.ore_kept.value.text(), page.waste_rejected.value.text()) == ("100.0 %", "50.0 %")


def test_the_scores_follow_the_truth_and_the_feeds_shares(train, show, settle):
    page = show(train.mistakes)
    train.basis.truth.setCurrentText("Against assays")
    settle()
    assert cells(page.matrix) == [["5", "0", "0"], ["0", "5", "5"]]
    train.basis.weigh.click()
    dialog = train.findChild(SharesDialog)
    for name, share in (("quartz", 60), ("jasper", 20), ("basalt", 20)):
        dialog.fields[name].setValue(share)
    dialog.confirm.click()
    settle()
    assert cells(page.matrix) == [["9", "0", "0"], ["0", "3", "3"]]


def test_cancelled_training_leaves_the_models_as_they_were(train, qtbot, settle):
    train.form.train.click()
    qtbot.waitUntil(train.form.cancel.isEnabled, timeout=PATIENCE_MS)
    train.form.cancel.click()
    settle()
    assert len(list_models(train.project)) == 1
    assert train.form.train.isEnabled()


def test_compare_adds_a_row_for_each_ticked_recipe(train, show, settle):
    page = show(train.compare)
    for name, box in page.recipes.items():
        box.setChecked(name == "tiles-assay")
    train.basis.splits.setValue(5)
    page.start.click()
    settle()
    assert [each.recipe for each in page.comparison.standings] == ["tiles", "tiles-assay"]
    assert [row[3:5] for row in cells(page.table)] == [["91.5 %", "33.3 %"]] * 2
