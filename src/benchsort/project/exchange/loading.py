"""Reads one picture of an import, with its outlines, and keeps a copy in the project."""

import warnings
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PIL import ExifTags, Image

from benchsort.errors import UserError
from benchsort.formats.pictures import Picture, read_labels, read_picture
from benchsort.project.exchange.annotations import UNTAGGED_LABEL, Details
from benchsort.project.exchange.sources import Source
from benchsort.project.pictures import store_encoded, store_file
from benchsort.project.store import Project
from benchsort.vision.outline import Outline


@dataclass(frozen=True)
class Arrival:
    """A view that is ready to be added."""

    source: str
    picture_id: int
    shape: tuple[int, int]
    tag: str | None
    outline: Outline | None
    details: Details
    paint: dict[str, Outline]


def load_source(project: Project, source: Source, defaults: Details) -> list[Arrival]:
    """Slow, and safe to run on several threads."""
    annotation = source.annotation
    picture, drawn = annotation.read() if annotation else (read_picture(source.path), [])
    embedded = annotation.embedded() if annotation and annotation.embedded else None
    common = {"captured": None if embedded else _read_capture_time(source.path)}
    common |= defaults.model_dump(exclude_defaults=True)
    rocks: list[tuple[str | None, Outline | None, Details]] = [
        (shape.label, outline, shape.details) for shape, outline in drawn
    ] or [((annotation and annotation.tag) or source.tag, _outline(source, picture), Details())]
    listed = source.details
    if len(rocks) > 1:  # one row cannot give several rocks their ID or mass
        listed = {name: listed[name] for name in listed.keys() - {"sample_id", "mass_g"}}
    try:
        shape = (picture.rgb.shape[0], picture.rgb.shape[1])
        paints = [{n: runs.decode(shape) for n, runs in own.paint.items()} for *_, own in rocks]
        if embedded:
            suffix = ".png" if embedded.startswith(b"\x89PNG") else source.path.suffix
            picture_id = store_encoded(project, embedded, suffix, picture, source=source.name)
        else:
            picture_id = store_file(project, source.path, picture, source=source.name)
    except (OSError, ValueError) as error:
        raise UserError("{path} cannot be read: {cause}.", path=source.path, cause=error) from error
    arrivals = []
    for (tag, outline, own), paint in zip(rocks, paints, strict=True):
        details = Details.model_validate(common | own.model_dump(exclude_defaults=True) | listed)
        arrivals.append(
            Arrival(
                source=source.name,
                picture_id=picture_id,
                shape=shape,
                tag=None if tag in ("", UNTAGGED_LABEL) else tag,
                outline=None if details.whole else outline,
                details=details,
                paint=paint,
            )
        )
    return arrivals


def _outline(source: Source, picture: Picture) -> Outline | None:
    if source.mask is None:
        return None if picture.cutout is None else Outline.from_mask(picture.cutout)
    labels = read_labels(source.mask)
    if labels.shape != picture.rgb.shape[:2]:
        raise UserError("{mask} is not the size of {path}.", mask=source.mask, path=source.path)
    if not labels.any():
        raise UserError("The mask {mask} marks no rock.", mask=source.mask)
    # JPEG rings around every edge, so there only the brighter half can be meant as rock.
    lossy = source.mask.suffix.lower() in (".jpg", ".jpeg")
    return Outline.from_mask(labels > labels.max() // 2 if lossy else labels != 0)


def _read_capture_time(path: Path) -> datetime | None:
    """Only the camera's own date counts: a file's date changes when it is copied."""
    if path.suffix.lower() in (".png", ".bmp"):
        return None
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as image:
            stamp = image.getexif().get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal]
        return datetime.strptime(stamp, "%Y:%m:%d %H:%M:%S")
    except (KeyError, OSError, TypeError, ValueError):
        return None
