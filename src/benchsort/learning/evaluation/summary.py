"""Scores as plain JSON, for the command line and for the project's list of models."""

import math
import zlib
from typing import Any

from benchsort.errors import UserError
from benchsort.formats.model_file import read_model_info
from benchsort.learning.evaluation.curves import trace_learning_curve, trace_stream_roc
from benchsort.learning.evaluation.held_out import HeldOut
from benchsort.learning.evaluation.marking import Marking, mark
from benchsort.learning.evaluation.rates import Rates
from benchsort.learning.evaluation.scores import Scores, Sheet, score
from benchsort.learning.evaluation.storage import settings_of
from benchsort.metallurgy.recovery import Estimate
from benchsort.project.models import list_models, save_scores
from benchsort.project.store import Project
from benchsort.sorting.info import ModelInfo


def summarise(scores: Scores) -> dict[str, Any]:
    """The top level is for rocks, ore against waste. What is undefined is None."""
    marking, info = scores.marking, scores.marking.held_out.info
    roc, curve = trace_stream_roc(marking, scores.vote), trace_learning_curve(marking, scores.vote)
    return {
        "recipe": info.settings.recipe,
        "truth": marking.truth,
        **_summarise_sheet(scores.rocks, marking),
        "tiles": scores.tiles and _summarise_sheet(scores.tiles, marking),
        "wrong_class": summarise_estimate(scores.wrong_class),
        "sides_disagree": summarise_estimate(scores.sides_disagree),
        "unknown": round(scores.unknown_share, 4),
        "roc_area": roc and round(roc.area, 4),
        "average_precision": roc and round(roc.average_precision, 4),
        "learning_curve": curve
        and [
            {"rocks": round(rocks), "error": summarise_estimate(error)}
            for rocks, error in zip(curve.rocks, curve.errors, strict=True)
        ],
        "rocks": scores.rock_count,
        "groups": scores.group_count,
        "repeats": info.splits,
        "class_shares": dict(marking.class_shares) or None,
        "simulated": info.simulated,
        "cautions": [str(caution) for caution in scores.cautions],
    }


def record_scores(project: Project, held_out: HeldOut) -> bool:
    """Give its scores to each model that was trained in the same way on the same rocks.

    Returns whether any changed.
    """
    changed, info = False, held_out.info
    checksum = zlib.crc32(held_out.predictions.shares.tobytes())
    for stored in list_models(project):
        if settings_of(stored) != info.settings or stored.scores.get("checksum") == checksum:
            continue
        try:
            model = read_model_info(stored.path, "sorting", ModelInfo)
        except UserError:
            continue  # the user is told when choosing that model
        if info.describes(model):
            scores = score(mark(project, held_out, info.trained_from), model.vote)
            save_scores(project, stored.id, summarise(scores) | {"checksum": checksum})
            changed = True
    return changed


def summarise_estimate(estimate: Estimate | None) -> dict[str, float | None] | None:
    if estimate is None:
        return None
    return {
        key: None if math.isnan(number) else round(number, 4)
        for key, number in zip(("mean", "low", "high"), estimate, strict=True)
    }


def _summarise_sheet(sheet: Sheet, marking: Marking) -> dict[str, Any]:
    return {
        **_summarise_rates(sheet.stream),
        "classes": {name: _summarise_rates(rates) for name, rates in sheet.classes.items()},
        "confusion": {
            "rows": [each.name for each in marking.classes],
            "columns": [each.name for each in marking.held_out.info.classes],
            "counts": sheet.confusion.round(2).tolist(),
        },
    }


def _summarise_rates(rates: Rates[Estimate]) -> dict[str, Any]:
    return {name: summarise_estimate(estimate) for name, estimate in rates._asdict().items()}
