"""The size of the rock in each view. One that takes reading the picture is remembered."""

from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version

from pydantic import BaseModel, ValidationError

from benchsort.errors import Message, UserError
from benchsort.formats.atomic import write_atomically
from benchsort.metallurgy.rock_size import RockSize
from benchsort.progress import Progress, Step
from benchsort.project.outlining import current_outline
from benchsort.project.store import CACHE_NAME, Project
from benchsort.project.views import View, load_outline, load_rgb
from benchsort.vision.belt_settings import BeltSettings
from benchsort.vision.sizing import measure_rock


class _Found(BaseModel):
    version: str
    belt: BeltSettings
    sizes: dict[str, RockSize | None] = {}
    """By picture file and scale."""


def measure_views(
    project: Project, views: Sequence[View], progress: Progress
) -> list[RockSize | None]:
    """`None` for a view with no scale or no rock, or whose picture is lost."""
    path = project.folder / CACHE_NAME / "view-sizes.json"
    found = _Found(version=version("benchsort"), belt=project.load_settings("belt", BeltSettings))
    with suppress(OSError, ValidationError):
        stored = _Found.model_validate_json(path.read_bytes())
        if (stored.version, stored.belt) == (found.version, found.belt):
            found = stored
    known = len(found.sizes)
    sizes = []
    try:
        for done, view in enumerate(views):
            progress(Step(done / len(views), Message("Measuring the assayed rocks")))
            sizes.append(_measure(project, view, found))
    finally:
        if len(found.sizes) > known:
            with suppress(UserError):  # a project on a read-only disk is merely slower
                write_atomically(path, found.model_dump_json().encode())
    return sizes


def _measure(project: Project, view: View, found: _Found) -> RockSize | None:
    if view.px_per_mm is None or view.whole:
        return None
    if outline := load_outline(project, view):
        return measure_rock(outline, view.px_per_mm)
    if (key := f"{view.file} {view.px_per_mm}") not in found.sizes:
        with suppress(UserError):
            outline = current_outline(project, view, load_rgb(view))
            found.sizes[key] = measure_rock(outline, view.px_per_mm) if outline else None
    return found.sizes.get(key)
