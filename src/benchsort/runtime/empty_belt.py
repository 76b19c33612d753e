"""The empty belt that the set-up guide has learned, for each source of pictures."""

from benchsort.devices.settings import Source
from benchsort.project.store import Project
from benchsort.sorting.model import Model
from benchsort.vision.belt import BeltFinder, BeltSettings


def belt_key(source: Source) -> str:
    """Only the real camera's empty belt is the project's, which training takes too."""
    return "belt" if source == "basler" else f"belt/{source}"


def learned_belt_finder(project: Project, source: Source, model: Model | None) -> BeltFinder | None:
    """The model's belt rule with the empty belt as it is now, if one has been learned."""
    empty = project.load_settings(belt_key(source), BeltSettings).empty
    if empty and model:
        return BeltFinder(model.info.belt.model_copy(update={"empty": empty}))
    return None
