"""All that a grade-recovery curve is made from, read from a project."""

from dataclasses import dataclass
from pathlib import Path

from benchsort.errors import Message, UserError
from benchsort.formats.model_file import read_model_info
from benchsort.learning.evaluation.held_out import HeldOut
from benchsort.learning.evaluation.storage import is_stale, load_held_out, settings_of
from benchsort.progress import Progress
from benchsort.project.assay_settings import load_economics, load_feed_settings
from benchsort.project.assayed_rocks import AssayedRock, list_assayed_rocks
from benchsort.project.assays import load_grade_settings
from benchsort.project.models import StoredModel, active_model
from benchsort.project.store import Project
from benchsort.reports.analysis import Analysis, Assumptions, analyse
from benchsort.sorting.info import ModelInfo


@dataclass(frozen=True)
class Inputs:
    rocks: list[AssayedRock]
    model: StoredModel | None
    info: ModelInfo | None
    held_out: HeldOut | None
    """None unless the model's recipe was evaluated on the rocks as they are now."""

    def need(self) -> Message | None:
        if not self.rocks:
            return Message("No rock has an assay yet. Import a laboratory certificate.")
        if self.info is None:
            return Message("The project has no model yet. Train one.")
        if self.held_out is None:
            return Message("The model has not been evaluated on the rocks as they are now.")
        return None

    def analyse(self, assumptions: Assumptions) -> Analysis:
        """Raises `UserError`, saying what is still needed."""
        if need := self.need():
            raise UserError.from_message(need)
        assert self.info and self.held_out
        return analyse(self.rocks, self.held_out, self.info.vote, assumptions)


def load_assumptions(project: Project) -> Assumptions:
    return Assumptions(
        load_grade_settings(project), load_feed_settings(project), load_economics(project)
    )


def load_inputs(project: Project, progress: Progress) -> Inputs:
    return inputs_for(project, list_assayed_rocks(project, progress), active_model(project))


def inputs_for(project: Project, rocks: list[AssayedRock], model: StoredModel | None) -> Inputs:
    if model is None:
        return Inputs(rocks, None, None, None)
    held_out = load_held_out(project, settings_of(model))
    fresh = None if held_out is None or is_stale(project, held_out) else held_out
    return Inputs(rocks, model, read_model_info(model.path, "sorting", ModelInfo), fresh)


def evaluate_active_model(folder: Path, progress: Progress) -> None:
    """Make the held-out predictions if they are missing or stale. Fit for a child process."""
    from benchsort.learning.evaluation.cross_validation import ensure_held_out

    with Project.open(folder, read_only=True) as project:
        if model := active_model(project):
            ensure_held_out(project, settings_of(model), progress)
