"""Sizing the rocks in photographs, with an outline model or the belt rule."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean

from benchsort.errors import Message, UserError
from benchsort.formats.model_file import read_model_info, read_model_kind
from benchsort.formats.pictures import Rgb, read_picture
from benchsort.metallurgy.rock_size import RockSize
from benchsort.progress import Progress, Step
from benchsort.sorting.info import ModelInfo
from benchsort.sorting.outline_model import KIND, OutlineModel
from benchsort.sorting.scale import PX_PER_MM_RANGE
from benchsort.vision.belt import BeltFinder, BeltSettings
from benchsort.vision.fines import measure_unresolved
from benchsort.vision.outline import Finder, Scene
from benchsort.vision.sizing import measure_rock
from benchsort.vision.touching import split_scene

_MOST_UNRESOLVED = 0.25


@dataclass
class Survey:
    rocks: list[tuple[str, RockSize]] = field(default_factory=list)
    """Each with the path of its picture."""
    unresolved: list[float] = field(default_factory=list)
    """For each picture that could be read, the share that was too fine to outline."""
    faults: list[Message] = field(default_factory=list)
    """For each picture that could not."""

    @property
    def unresolved_share(self) -> float:
        return fmean(self.unresolved)

    def doubt(self, finder: Finder) -> Message | None:
        """The belt rule makes nonsense of a pile, whose rocks it leaves as rough ground."""
        if isinstance(finder, OutlineModel) or not self.unresolved:
            return None
        advice = Message(
            "Much of these pictures is neither smooth belt nor rocks that the belt rule can tell "
            "apart, so the sizes may be wrong. Piled rocks need an outline model."
        )
        return advice if self.unresolved_share > _MOST_UNRESOLVED else None


def load_finder(path: Path, threads: int | None = None) -> Finder:
    """An outline model, or a sorting model's belt rule."""
    if read_model_kind(path) == KIND:
        return OutlineModel.load(path, threads)
    return splitting_finder(read_model_info(path, "sorting", ModelInfo).belt)


def splitting_finder(belt: BeltSettings) -> Finder:
    """The belt rule, with touching rocks parted."""
    return partial(_find_and_split, BeltFinder(belt))


def survey_pictures(
    paths: Sequence[Path], finder: Finder, px_per_mm: float, progress: Progress
) -> Survey:
    """Each picture is taken to show other rocks. One that cannot be read spoils no others."""
    low, high = PX_PER_MM_RANGE
    if not low <= px_per_mm <= high:
        raise UserError(
            "The scale must be from {low:g} to {high:g} px/mm, not {value:g}.",
            low=low,
            high=high,
            value=px_per_mm,
        )
    survey = Survey()
    for done, path in enumerate(paths):
        progress(Step(done / len(paths), Message("Measuring {name}", name=path.name)))
        try:
            rgb = read_picture(path).rgb
        except UserError as error:
            survey.faults.append(error.message)
            continue
        outlines = finder(rgb).outlines
        survey.rocks += [(str(path), measure_rock(each, px_per_mm, rgb.shape)) for each in outlines]
        survey.unresolved.append(measure_unresolved(rgb, outlines))
    return survey


def _find_and_split(finder: Finder, rgb: Rgb) -> Scene:
    return split_scene(finder(rgb))
