"""What Labelme and COCO files have in common: a picture and its labelled shapes."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path, PureWindowsPath
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from benchsort.errors import UserError
from benchsort.formats.pictures import PICTURE_SUFFIXES, Picture, read_picture
from benchsort.project.exchange.run_lengths import RunLengths
from benchsort.project.regions import unite
from benchsort.sorting.scale import PX_PER_MM_RANGE
from benchsort.vision.outline import Outline

UNTAGGED_LABEL = "__untagged__"
MAX_OUTLINED_MEGAPIXELS = 1000
MAX_SHAPES = 20_000

Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
Part = Callable[[tuple[int, int]], Outline]
"""Draws one piece of a shape for a picture of this height and width."""


class Details(BaseModel):
    """What is known of a view beyond its outline and tag. Other programs pass it through."""

    model_config = ConfigDict(allow_inf_nan=False)

    sample_id: str = ""
    mass_g: PositiveFloat | None = None
    notes: str = ""
    group: str = ""
    simulated: bool = False
    whole: bool = False
    px_per_mm: Annotated[float, Field(ge=PX_PER_MM_RANGE[0], le=PX_PER_MM_RANGE[1])] | None = None
    captured: datetime | None = None
    wet: bool | None = None
    paint: dict[Annotated[str, Field(min_length=1)], RunLengths] = {}


@dataclass(frozen=True)
class Shape:
    label: str
    parts: list[Part]
    details: Details = field(default_factory=Details)


@dataclass(frozen=True)
class AnnotatedPicture:
    file: Path
    """The annotation file."""
    path: Path
    """The picture, which may be missing."""
    shapes: list[Shape]
    embedded: Callable[[], bytes] | None = None
    """Reads the picture from inside the file. A folder's worth would not fit in memory."""
    shape: tuple[int, int] | None = None
    """The height and width that the annotation states."""
    tag: str | None = None
    """A label for the picture as a whole."""

    def read(self) -> tuple[Picture, list[tuple[Shape, Outline]]]:
        """The picture, and each shape that covers some of it, in the file's order."""
        if self.embedded is None and not self.path.is_file():
            raise UserError(
                "{file} lacks its picture, {picture}.", file=self.file, picture=self.path.name
            )
        if len(self.shapes) > MAX_SHAPES:
            raise UserError(
                "{path} outlines more than {limit:,} rocks in one picture.",
                path=self.file,
                limit=MAX_SHAPES,
            )
        content = self.embedded and self.embedded()
        picture = read_picture(self.file if self.embedded else self.path, content)
        shape = (picture.rgb.shape[0], picture.rgb.shape[1])
        if self.shapes and self.shape not in (None, shape):
            raise UserError(
                "{file} was drawn on a picture of another size than {picture}.",
                file=self.file,
                picture=self.path.name,
            )
        try:
            drawn = list(self._draw(shape))
        except ValueError as error:
            raise UserError(
                "{path} cannot be read: {cause}.", path=self.file, cause=error
            ) from error
        return picture, drawn

    def _draw(self, shape: tuple[int, int]) -> Iterator[tuple[Shape, Outline]]:
        drawn_px = 0

        def counted(outline: Outline) -> Outline:
            nonlocal drawn_px
            drawn_px += outline.mask.size
            if drawn_px > MAX_OUTLINED_MEGAPIXELS * 1e6:
                raise UserError(
                    "{path} outlines more than the limit of {limit} megapixels in one picture.",
                    path=self.file,
                    limit=MAX_OUTLINED_MEGAPIXELS,
                )
            return outline

        for each in self.shapes:
            outline = unite(counted(part(shape)) for part in each.parts)
            if len(each.parts) > 1:  # far apart, small pieces span a large box
                counted(outline)
            for paint in each.details.paint.values():
                counted(paint.decode(shape))
            if outline.area_px:
                yield each, outline


def locate_picture(name: str, folders: Sequence[Path]) -> Path:
    """Find a picture that was named on another computer, with either kind of slash."""
    named = PureWindowsPath(name)
    spellings = [named.name] if named.anchor else [named.as_posix(), named.name]
    places = [folder / spelling for spelling in spellings for folder in folders]
    return next((place for place in places if place.is_file()), places[0])


def picture_beside(file: Path) -> Path | None:
    suffixes = [spelled for suffix in PICTURE_SUFFIXES for spelled in (suffix, suffix.upper())]
    return next(filter(Path.is_file, map(file.with_suffix, sorted(suffixes))), None)
