"""A run's bins as they were weighed and assayed, beside what was predicted for them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from benchsort.errors import Message, UserError
from benchsort.formats.certificates.results import Result
from benchsort.metallurgy.balance import Feed, balance
from benchsort.metallurgy.recovery import FIGURES, PRESENT, Estimate
from benchsort.project.assayed_rocks import AssayedRock
from benchsort.project.assays import StoredAssay
from benchsort.project.bins import Bin, bin_results, list_bins, seen_mass_pull
from benchsort.project.models import list_models
from benchsort.project.runs import Run
from benchsort.project.store import Project
from benchsort.reports.analysis import Analysis, Assumptions
from benchsort.reports.document import Cell, Grid, Number
from benchsort.reports.inputs import inputs_for
from benchsort.reports.outcome import grade_heading, grade_number, money, spell_interval


def compare_bins(
    project: Project,
    run: Run,
    rocks: list[AssayedRock],
    assays: Sequence[StoredAssay],
    assumptions: Assumptions,
) -> Grid | None:
    """None until both bins have been weighed."""
    bins = {
        each.stream: each for each in list_bins(project) if each.run_id == run.id and each.mass_kg
    }
    if len(bins) < 2:
        return None
    grades = assumptions.grades
    pair = [bins["ore"], bins["waste"]]
    actual = _measure(pair, bin_results(pair, assays), assumptions)
    analysis = _predict(project, run, rocks, assumptions)
    names = {
        "mass_pull": Message("Share of feed mass in the ore bin"),
        "recovery": Message("Share of feed {metal} in the ore bin", metal=grades.name),
        "upgrade": Message("Upgrade"),
        "feed_grade_g_t": Message("Feed {grade}", grade=grade_heading(grades)),
        "product_grade_g_t": Message("Ore bin {grade}", grade=grade_heading(grades)),
        "reject_grade_g_t": Message("Waste bin {grade}", grade=grade_heading(grades)),
    }

    def tabulate(key: str) -> list[Cell]:
        def number(value: float) -> Number:
            if key.endswith("g_t"):
                return grade_number(value, grades)
            return money(value) if key == "upgrade" else Number.share(value)

        predicted = analysis.curve.at(key, PRESENT) if analysis else Estimate(*[math.nan] * 3)
        seen = number(seen_mass_pull(project, run.id)) if key == "mass_pull" else None
        return [
            names[key],
            number(predicted.value),
            spell_interval(predicted, number),
            seen,
            number(actual[key]),
        ]

    return Grid(
        [
            *(
                Message("Figure"),
                Message("Predicted from the assayed rocks"),
                Message("95 % interval"),
            ),
            *(Message("Estimated by the camera"), Message("Actual")),
        ],
        list(map(tabulate, FIGURES)),
    )


def _measure(
    bins: list[Bin], results: Mapping[Bin, Result], assumptions: Assumptions
) -> dict[str, float]:
    """A missing assay is NaN, which leaves only the mass pull."""
    grades_g_t = [
        assumptions.grades.equivalent_g_t(results[each].grades) if each in results else None
        for each in bins
    ]
    masses = np.array([each.mass_kg for each in bins], float)
    feed = Feed(masses, np.array(grades_g_t, float)[:, None], kept=np.array([[1.0], [0.0]]))
    found = balance(feed, np.ones(1))
    return {name: float(getattr(found, name)[0]) for name in FIGURES}


def _predict(
    project: Project, run: Run, rocks: list[AssayedRock], assumptions: Assumptions
) -> Analysis | None:
    """With the run's own model and vote, and without fines, which never reach a bin."""
    model = next((each for each in list_models(project) if each.id == run.model_id), None)
    feed = assumptions.feed.model_copy(update={"fines_share": 0})
    try:
        return inputs_for(project, rocks, model).analyse(replace(assumptions, feed=feed))
    except UserError:
        return None
