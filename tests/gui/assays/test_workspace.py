import pytest
from PIL import Image
from PySide6.QtCore import Qt

from benchsort.devices.settings import BenchSettings
from benchsort.formats.certificates.results import Result
from benchsort.formats.tables import read_table
from benchsort.gui.assays import evaluating
from benchsort.gui.assays.dispatch_dialog import DispatchDialog
from benchsort.gui.assays.preview import PreviewDialog
from benchsort.progress import ignore_progress
from benchsort.project.assay_settings import load_economics
from benchsort.project.assays import (
    add_certificate,
    equivalent_grades,
    list_certificates,
    remove_certificate,
)
from benchsort.project.rocks import get_rock, update_rocks
from benchsort.project.runs import RunRock, add_run_rock, begin_run
from benchsort.project.store import Project
from benchsort.reports.report import compile_report
from tests.assayed import copy_assayed_project
from tests.pictures import photograph


@pytest.fixture
def assays(open_workspace, tmp_path_factory):
    return open_workspace("assays", Project.open(copy_assayed_project(tmp_path_factory)))


@pytest.fixture
def type_in(qtbot, settle):
    def type_text(field, text):
        field.selectAll()
        qtbot.keyClicks(field, text)
        qtbot.keyClick(field, Qt.Key.Key_Return)
        settle()

    return type_text


def cells(view):
    model = view.model()
    columns = range(model.columnCount())
    return [[model.index(row, at).data() for at in columns] for row in range(model.rowCount())]


def figures(view):
    return {name.text(): value.text().replace("\xa0", " ") for name, value, *_ in view.figures}


def test_the_slider_and_the_prices_move_the_figures(assays, qtbot, type_in):
    view = assays.recovery.view
    assert figures(view).items() >= {"Mass pull": "33.3 %", "Gain": "22.00"}.items()
    assert "=1+1" in view.cautions.text()
    type_in(assays.recovery.panel.sorting_cost, "3,5")
    assert load_economics(assays.project).sorting_cost_per_t == 3.5
    qtbot.keyClick(view.slider, Qt.Key.Key_Home)
    assert figures(view).items() >= {"Recovery": "100.0 %", "Reject grade": "–"}.items()
    assert figures(view)["Gain"] == "−3.50"


def test_one_click_sorts_at_the_best_point(assays, session, settle):
    view = assays.recovery.view
    best = view.analysis.curve.best
    view.sort_at_best.click()
    settle()
    vote = session.model.info.vote
    assert (vote.rule, vote.threshold, vote.for_profit) == ("ore-share", best / 100, True)
    assert view.slider.value() == best
    assert "did not choose it" in view.figures[-1][2].text()
    assert not view.sort_at_best.isEnabled()


def test_changed_rocks_hide_the_curve_until_they_are_evaluated(
    assays, session, settle, monkeypatch
):
    # The real child has a low priority, so a busy machine would starve it.
    monkeypatch.setattr(evaluating, "run_in_child", lambda work, progress: work(progress))
    update_rocks(assays.project, [15], tag="jasper")
    session.rocks_changed.emit()
    settle()
    assert not assays.recovery.view.isVisible()
    assays.recovery.evaluate_button.click()
    settle()
    assert assays.recovery.view.isVisible()


def test_the_preview_asks_for_units_and_lets_a_column_be_changed(
    assays, show, settle, told, tmp_path
):
    (tmp_path / "lab.csv").write_text("Sample,Au,Result\n=1+1,2,38\nstray,1,1\nBlank,5,1\n")
    assays.importer.preview_certificate(tmp_path / "lab.csv")
    settle()
    dialog = assays.findChild(PreviewDialog)
    assert "no unit for Au" in dialog.problem.text()
    assert not dialog.confirm.isEnabled()
    meaning = dialog.columns.box(2, 2)
    meaning.setCurrentText("Ag")
    meaning.activated.emit(meaning.currentIndex())
    dialog.unit.textActivated.emit("ppm")
    settle()
    assert cells(dialog.results)[0] == ["=1+1", "Sample", "2", "38"]
    dialog.confirm.click()
    settle()
    assert equivalent_grades(assays.project)[1] == 200
    assert "Not matched to a rock: stray." in told[-1][0]

    tab = show(assays.certificates)
    assert cells(tab.superseded) == [["=1+1", "Sample", "219", "1", "first.csv"]]
    assert cells(tab.checks)[0][::5] == ["Blank", "FAILED"]
    tab.unmatched.model().setData(tab.unmatched.model().index(0, 2), "<B>X")
    settle()
    assert (cells(tab.unmatched), equivalent_grades(assays.project)[6]) == ([], 82)


def test_masses_and_the_equivalent_grade_can_be_typed(assays, show, settle, told, type_in):
    tab = show(assays.rocks)
    tab.table.sortByColumn(0, Qt.SortOrder.AscendingOrder)
    assert cells(tab.table)[0][:4] == ["<b>x", "jasper", "100.0", "weighed"]
    model = tab.table.model()
    model.setData(model.index(0, 2), "12,5")
    settle()
    assert get_rock(assays.project, 6).mass_g == 12.5
    model.setData(model.index(0, 2), "")
    settle()
    assert cells(tab.table)[0][3] == "estimated"
    type_in(tab.formula, "au + 0,01 ag")
    assert equivalent_grades(assays.project)[1] == pytest.approx(3.19)
    type_in(tab.formula, "Au + luck")
    assert "“luck” is not" in told[-1][0]
    assert tab.formula.text() == "Au + 0.01 × Ag"


def test_dispatch_lists_unready_rocks_and_writes_a_sheet_with_controls(
    assays, show, settle, tmp_path
):
    remove_certificate(assays.project, list_certificates(assays.project)[0].id)
    update_rocks(assays.project, [6], mass_g=None, tag=None)
    show(assays.rocks).check_dispatch()
    settle()
    dialog = assays.findChild(DispatchDialog)
    assert dict(cells(dialog.table))["<b>x"].endswith("a tag, a mass")
    dialog.unready.setChecked(True)
    dialog.standard.setText("CRM 1")
    dialog.save(tmp_path / "sheet.csv")
    sheet = read_table(tmp_path / "sheet.csv")
    assert len(sheet) == 15 + 3
    assert "Bag the standard CRM 1" in sheet.texts("instruction")


def test_weighed_and_assayed_bins_stand_beside_the_prediction(assays, session, show, type_in):
    project, model = assays.project, session.stored_model
    run_id = begin_run(
        project, BenchSettings(), model_id=model.id, model_name="", simulated=True, speed_m_s=1
    )
    for number, (area_mm2, stream) in enumerate([(100, "ore"), (400, "waste")]):
        rock = RunRock(number, 0, "", True, False, {}, 1, 1, area_mm2, 1, True, 0, stream, "", None)
        add_run_rock(project, run_id, rock)
    tab = show(assays.bins)
    type_in(tab.masses["ore"], "4")
    type_in(tab.masses["waste"], "6")
    pull, recovery = (
        [cell.replace("\xa0", " ") for cell in row] for row in cells(tab.comparison)[:2]
    )
    assert (pull[1], *pull[3:], recovery[4]) == ("33.3 %", "11.1 %", "40.0 %", "–")
    bins = [Result("run1-ore", {"Ag": 270, "Au": 0}), Result("RUN1-WASTE", {"Ag": 20, "Au": 0})]
    add_certificate(project, "bins.csv", bins)
    session.assays_changed.emit()
    assert cells(show(tab).comparison)[1][4] == "90.0\xa0%"
    titles = [
        str(section.title) for section in compile_report(project, ignore_progress)[0].sections
    ]
    assert "Predicted and actual" in titles


def test_results_named_like_photographs_are_matched_on_request(
    open_workspace, benchsort, settle, tmp_path
):
    names = ["quartz/N-1", "jasper/n-2", "quartz/3", "jasper/3"]
    for seed, name in enumerate(names):
        path = tmp_path / "photos" / f"{name}.png"
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(photograph("quartz", seed)).save(path)
    benchsort("import", tmp_path / "project", tmp_path / "photos")
    project = Project.open(tmp_path / "project")
    results = [Result(sample, {"Ag": 5, "Au": 0}, [], []) for sample in ("N-1", "N-2", "3")]
    add_certificate(project, "lab.csv", results)
    assays = open_workspace("assays", project)
    assays.tabs.setCurrentWidget(assays.certificates)
    settle()
    assert not equivalent_grades(project)
    assays.certificates.match.click()
    settle()
    matched = {get_rock(project, rock_id).sample_id for rock_id in equivalent_grades(project)}
    assert matched == {"N-1", "N-2"}
    assert [row[0] for row in cells(assays.certificates.unmatched)] == ["3"]
    assert not assays.certificates.match.isEnabled()
