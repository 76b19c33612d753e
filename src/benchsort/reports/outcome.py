"""What sorting achieves at one point of the curve, worded once for the window and the report."""

import math
from collections.abc import Callable
from dataclasses import replace

import numpy as np

from benchsort.errors import Message
from benchsort.metallurgy.balance import balance
from benchsort.metallurgy.grades import GradeSettings
from benchsort.metallurgy.recovery import Curve, Estimate
from benchsort.reports.analysis import Analysis
from benchsort.reports.document import Cell, Grid, KeyFigure, Number, Text
from benchsort.sorting.vote import Vote

_FEW_ROCKS = 30


def grade_number(grade_g_t: float, grades: GradeSettings) -> Number:
    return Number.significant(grade_g_t / grades.g_t_per_unit)


def describe_formula(grades: GradeSettings) -> Text:
    """As `GradeSettings.formula`, but in the reader's notation."""
    (metal, factor), *others = grades.factors.items()
    formula: Text = (
        metal if factor == 1 else Message("{factor:.10g} × {metal}", factor=factor, metal=metal)
    )
    for metal, factor in others:
        formula = Message(
            "{terms} + {factor:.10g} × {metal}", terms=formula, factor=factor, metal=metal
        )
    return formula


def grade_heading(grades: GradeSettings, metal: str = "") -> str:
    return f"{metal or grades.name} ({grades.unit})"


def money(value: float) -> Number:
    return Number(value, 2)


def spell_interval(estimate: Estimate, number: Callable[[float], Number]) -> Text:
    if math.isnan(estimate.low):
        return ""
    return Message("{low} to {high}", low=number(estimate.low), high=number(estimate.high))


def describe_vote(vote: Vote) -> Message:
    percent = Number(vote.threshold, percent=True)
    if vote.rule == "majority":
        return Message("Majority: a rock's strongest class decides")
    if vote.rule == "trace":
        return Message(
            "Ore by majority, or from a score of {percent} for {name}",
            percent=percent,
            name=vote.trace_class,
        )
    return Message("Ore from an ore score of {percent}", percent=percent)


def list_key_figures(analysis: Analysis, curve: Curve, point: int) -> list[KeyFigure]:
    """Mass pull, recovery, the three grades, upgrade and gain, of the feed or of a fraction."""
    grades = analysis.assumptions.grades
    unit = f"{grades.unit} {grades.name}"

    def figure(key: str, name: Text, number: Callable[[float], Number], meaning: Text) -> KeyFigure:
        estimate = curve.at(key, point)
        return KeyFigure(name, number(estimate.value), meaning, spell_interval(estimate, number))

    def grade(value: float) -> Number:
        return grade_number(value, grades)

    whole = curve is analysis.curve
    base = Message("the feed") if whole else Message("this fraction")
    mass = Message("of the mass of {base} goes to the plant", base=base)
    metal = Message("of the {metal} in {base} goes to the plant", metal=grades.name, base=base)
    figures = [
        figure("mass_pull", Message("Mass pull"), Number.share, mass),
        figure("recovery", Message("Recovery"), Number.share, metal),
        figure("upgrade", Message("Upgrade"), money, Message("product grade over feed grade")),
        figure("feed_grade_g_t", Message("Feed grade"), grade, unit),
        figure("product_grade_g_t", Message("Product grade"), grade, unit),
        figure("reject_grade_g_t", Message("Reject grade"), grade, unit),
    ]
    if curve.best is None:
        return [*figures, KeyFigure(Message("Gain"), "–", Message("needs prices and costs"))]
    currency = analysis.assumptions.economics.currency
    gain = analysis.quoted_gain(point) if whole else curve.at("gain_per_t", point)
    meaning = (
        Message("{currency} a tonne of feed, on rocks that did not choose it", currency=currency)
        if whole and analysis.is_best(point)
        else Message("{currency} a tonne of {base}, over not sorting", currency=currency, base=base)
    )
    return [
        *figures,
        KeyFigure(Message("Gain"), money(gain.value), meaning, spell_interval(gain, money)),
    ]


def tabulate_balance(analysis: Analysis, point: int) -> Grid:
    grades, feed = analysis.assumptions.grades, analysis.curve.feed
    feed = replace(feed, kept=feed.kept[:, [point]])
    worths = {grades.name: analysis.worth}
    if len(grades.factors) > 1:
        worths |= dict(zip(grades.factors, np.eye(len(grades.factors)), strict=True))
    rejected_t = balance(feed, analysis.worth).rejected_t[0]
    tonnes = [1 - feed.fines_share - rejected_t, feed.fines_share, 1 - rejected_t, rejected_t, 1]
    streams = [
        *(Message("Rock kept"), Message("Unsorted fines")),
        *(Message("Product"), Message("Reject"), Message("Feed")),
    ]
    names: list[Text] = [Message("Stream"), Message("Share of feed mass")]
    rows: list[list[Cell]] = [
        [stream, Number.share(share)] for stream, share in zip(streams, tonnes, strict=True)
    ]
    for metal, worth in worths.items():
        whole = balance(feed, worth)
        rocks_g = (1 - feed.fines_share) * balance(replace(feed, fines_share=0), worth).feed_g[0]
        feed_g, lost_g = whole.feed_g[0], whole.rejected_g[0]
        grams = [rocks_g - lost_g, feed_g - rocks_g, feed_g - lost_g, lost_g, feed_g]
        names += [grade_heading(grades, metal), Message("Share of feed {metal}", metal=metal)]
        for row, held_g, held_t in zip(rows, grams, tonnes, strict=True):
            row.append(grade_number(held_g / held_t if held_t > 1e-9 else math.nan, grades))
            row.append(Number.share(held_g / feed_g if feed_g else math.nan))
    return Grid(names, rows if feed.fines_share else rows[2:], total=True)


def list_cautions(analysis: Analysis, point: int) -> list[Message]:
    """What the figures rest on."""
    rocks, feed, grades = analysis.rocks, analysis.curve.feed, analysis.assumptions.grades
    cautions = [
        Message(
            "This sample only, as {reason}. A feed of other make-up will differ.",
            reason=analysis.unweighted,
        )
        if analysis.unweighted
        else Message("The sample is weighted to the class shares of the mine's feed.")
    ]
    if len(rocks) < _FEW_ROCKS:
        cautions.append(
            Message("With only {count} rocks, even the intervals are rough.", count=len(rocks))
        )
    pull = analysis.curve.at("mass_pull", point)
    if pull.high - pull.low < 1e-6 < 1 - pull.value:
        cautions.append(
            Message(
                "All rocks of a class went the same way, so the intervals allow for no stray rock "
                "and are too narrow."
            )
        )
    metal = feed.masses[:, None] * feed.grades_g_t * analysis.worth
    if total := metal.sum():
        richest = int(metal.sum(axis=1).argmax())
        others = replace(feed, kept=feed.kept[:, [point]]).select(np.arange(len(rocks)) != richest)
        recovery = balance(others, analysis.worth).recovery
        cautions.append(
            Message(
                "The richest rock, {name}, holds {share} of the rocks' {metal}. "
                "Without it, recovery is {recovery}.",
                name=rocks[richest].rock.name,
                share=Number.share(metal[richest].sum() / total),
                metal=grades.name,
                recovery=Number.share(recovery[0]),
            )
        )
        capped = analysis.over_limit
        cautions.append(
            Message(
                "Over-limit assays of {count} rock(s) count at their limit and hold {share} of the "
                "rocks' {metal}; the true share is higher.",
                count=int(capped.any(axis=1).sum()),
                share=Number.share(metal[capped].sum() / total),
                metal=grades.name,
            )
            if capped.any()
            else Message("No assay is over the laboratory's limit.")
        )
    return cautions + analysis.input_cautions
