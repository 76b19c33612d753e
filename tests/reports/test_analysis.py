from dataclasses import replace

import numpy as np
import pytest

from benchsort.errors import UserError
from benchsort.formats.certificates.results import Result
from benchsort.metallurgy.economics import FeedSettings
from benchsort.metallurgy.grades import GradeSettings
from benchsort.metallurgy.recovery import PRESENT
from benchsort.progress import ignore_progress
from benchsort.project.assay_settings import save_economics, save_feed_settings
from benchsort.project.assays import add_certificate, save_grade_settings
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import update_rocks
from benchsort.project.store import Project
from benchsort.project.views import add_view
from benchsort.reports.inputs import load_assumptions, load_inputs
from benchsort.reports.outcome import list_cautions, tabulate_balance
from benchsort.reports.sections.results import answer_section
from tests.assayed import copy_assayed_project
from tests.pictures import photograph


@pytest.fixture
def project(tmp_path_factory):
    with Project.open(copy_assayed_project(tmp_path_factory)) as project:
        yield project


def analysis_of(project):
    return load_inputs(project, ignore_progress).analyse(load_assumptions(project))


def cautions_of(analysis):
    return " ".join(map(str, list_cautions(analysis, PRESENT))).replace("\xa0", " ")


def test_figures_follow_from_assays_and_held_out_predictions(project):
    analysis = analysis_of(project)
    assert analysis.curve.at("mass_pull", PRESENT).value == pytest.approx(1 / 3)
    assert analysis.curve.at("recovery", PRESENT).value == pytest.approx(300 / 328)
    assert analysis.quoted_gain(PRESENT).value == pytest.approx(2 / 3 * (50 - 14) - 2)
    assert "This sample only" in cautions_of(analysis)
    assert "=1+1, holds 18.3 % of the rocks' AgEq" in cautions_of(analysis)


def test_sorting_does_not_pay_where_keeping_every_rock_is_best(project):
    costs = {"processing_cost_per_t": 1, "sorting_cost_per_t": 0}
    save_economics(project, load_assumptions(project).economics.model_copy(update=costs))
    assert str(answer_section(analysis_of(project), []).blocks[0].text).startswith("No, ")


def test_a_rock_that_held_out_models_lose_is_lost(project):
    inputs = load_inputs(project, ignore_progress)
    held_out = inputs.held_out
    first = held_out.views.rock_ids[held_out.predictions.views] == 1
    shares = np.where(first[:, None], np.float32([0, 1, 0]), held_out.predictions.shares)
    predictions = replace(held_out.predictions, shares=shares, unknown=first & False)
    inputs = replace(inputs, held_out=replace(held_out, predictions=predictions))
    curve = inputs.analyse(load_assumptions(project)).curve
    assert curve.at("recovery", PRESENT).value == pytest.approx(4 / 5 * 300 / 328)


def test_a_picked_sample_is_weighted_to_the_feed_and_its_fines(project):
    shares = {"quartz": 10, "jasper": 60, "basalt": 30}
    fines = {"fines_share": 0.5, "fines_grades_g_t": {"Ag": 20, "Au": 0}}
    save_feed_settings(project, FeedSettings(class_shares=shares, **fines))
    analysis = analysis_of(project)
    rows = [[cell.value for cell in row[1:3]] for row in tabulate_balance(analysis, PRESENT).rows]
    reject = (60 * 19 + 30 * 9) / 90
    expected = [[0.05, 300], [0.5, 20], [0.55, 25 / 0.55], [0.45, reject], [1, 25 + 0.45 * reject]]
    assert np.array(rows) == pytest.approx(np.array(expected))
    save_feed_settings(project, FeedSettings(class_shares=shares | {"schist": 5}))
    assert "This sample only, as no rock of class schist" in cautions_of(analysis_of(project))


def test_estimated_masses_and_over_limit_assays_are_declared(project):
    update_rocks(project, [2], mass_g=None)
    add_certificate(project, "second.csv", [Result("=1+1", {"Ag": 219}, above=["Ag"])])
    analysis = analysis_of(project)
    disc_g = 2 / 3 * np.pi * 17.5**2 * 35 * 0.7 * 2.7 / 1000
    assert analysis.rocks[1].mass_g == pytest.approx(disc_g, rel=0.1)
    assert "mass of 1 rock is estimated" in cautions_of(analysis)
    assert "Over-limit assays of 1 rock " in cautions_of(analysis)


def test_a_second_view_adds_no_mass_and_outdates_the_predictions(project):
    add_view(project, 1, store_pixels(project, photograph("quartz", 999)), px_per_mm=4.0)
    inputs = load_inputs(project, ignore_progress)
    assert sum(each.mass_g for each in inputs.rocks) == 1500
    with pytest.raises(UserError, match="not been evaluated"):
        inputs.analyse(load_assumptions(project))


def test_a_metal_that_was_not_assayed_is_no_zero(project):
    save_grade_settings(project, GradeSettings(factors={"Ag": 1, "Cu": 0.01}))
    with pytest.raises(UserError, match=r"Only 0 photographed rocks have results for Ag \+ Cu"):
        analysis_of(project)
