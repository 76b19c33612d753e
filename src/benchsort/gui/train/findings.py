"""Everything that the pages show about one model, worked out off the window's thread."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from benchsort.errors import Message, UserError
from benchsort.formats.model_file import read_model_info
from benchsort.learning.evaluation.curves import (
    LearningCurve,
    Roc,
    trace_class_rocs,
    trace_learning_curve,
    trace_stream_roc,
)
from benchsort.learning.evaluation.held_out import HeldOut
from benchsort.learning.evaluation.marking import mark
from benchsort.learning.evaluation.scores import Scores, score
from benchsort.learning.evaluation.storage import is_stale, load_held_out, settings_of
from benchsort.learning.evaluation.summary import record_scores
from benchsort.learning.recipe import Truth
from benchsort.progress import Progress
from benchsort.project.classes import list_classes
from benchsort.project.models import StoredModel
from benchsort.project.store import Project
from benchsort.sorting.classes import find_moved
from benchsort.sorting.info import ModelInfo


@dataclass(frozen=True)
class Basis:
    """What the predictions are scored against."""

    truth: Truth
    class_shares: Mapping[str, float]


@dataclass(frozen=True)
class Findings:
    stored: StoredModel
    info: ModelInfo
    moved: list[str]
    """Its classes that the project has since put in the other stream."""
    scores: Scores | None = None
    problem: Message | None = None
    """Why there are no scores, although there are predictions."""
    stale: bool = False
    stream_roc: Roc | None = None
    class_rocs: dict[str, Roc] = field(default_factory=dict)
    learning: LearningCurve | None = None
    recorded: bool = False
    """The project's list of models has new scores."""


def gather_findings(
    project: Project, stored: StoredModel, basis: Basis, interim: HeldOut | None, _: Progress
) -> Findings:
    """From an evaluation that is under way, if it is of this model's kind, else the stored one."""
    info = read_model_info(stored.path, "sorting", ModelInfo)
    findings = Findings(stored, info, find_moved(info.classes, list_classes(project)))
    held_out = interim
    if held_out is None or held_out.info.settings != settings_of(stored):
        held_out = load_held_out(project, settings_of(stored))
        if held_out is None:
            return findings
        findings = replace(
            findings, stale=is_stale(project, held_out), recorded=record_scores(project, held_out)
        )
    try:
        marking = mark(project, held_out, basis.truth, basis.class_shares)
    except UserError as error:
        return replace(findings, problem=error.message)
    vote = findings.info.vote
    return replace(
        findings,
        scores=score(marking, vote),
        stream_roc=trace_stream_roc(marking, vote),
        class_rocs=trace_class_rocs(marking),
        learning=trace_learning_curve(marking, vote),
    )
