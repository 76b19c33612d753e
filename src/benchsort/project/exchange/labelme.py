"""Labelme's files, one for each picture, from its first versions on."""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import Base64Bytes, BaseModel, Field

from benchsort.errors import UserError
from benchsort.formats.pictures import encode_png, read_labels
from benchsort.project.classes import tidy_name
from benchsort.project.exchange.annotations import (
    AnnotatedPicture,
    Coordinate,
    Details,
    Part,
    Shape,
    locate_picture,
    picture_beside,
)
from benchsort.project.regions import exact_polygons, fill_polygon
from benchsort.vision.outline import Box, Outline

_NO_OBJECT = ("__ignore__", "_background_")


class _Shape(BaseModel):
    model_config = {"coerce_numbers_to_str": True}

    label: str
    points: list[tuple[Coordinate, Coordinate]] = Field(fail_fast=True)
    shape_type: str | None = None
    group_id: int | str | None = None
    mask: Base64Bytes | None = None
    benchsort: Details = Field(default_factory=Details)


class _File(BaseModel):
    shapes: list[_Shape] = Field(fail_fast=True)
    flags: dict[str, bool] | None = None
    imagePath: str | None = None
    imageData: Base64Bytes | None = None
    imageHeight: int | None = None
    imageWidth: int | None = None


def parse_labelme(path: Path, content: Any) -> AnnotatedPicture:
    """Shapes of one label and group are one rock. Lines and points enclose none."""
    file = _File.model_validate(content)
    shapes: dict[object, Shape] = {}
    for number, item in enumerate(file.shapes):
        label = tidy_name(item.label)
        if label not in _NO_OBJECT and (part := _to_part(path, item)):
            key = number if item.group_id is None else (label, item.group_id)
            shapes.setdefault(key, Shape(label, [], item.benchsort)).parts.append(part)
    picture = locate_picture(file.imagePath or path.name, [path.parent])
    if picture == path or not picture.is_file():
        picture = picture_beside(path) or (path.with_suffix(".jpg") if picture == path else picture)
    flags = [name for name, on in (file.flags or {}).items() if on and name not in _NO_OBJECT]
    height, width = file.imageHeight, file.imageWidth
    return AnnotatedPicture(
        file=path,
        path=picture,
        shapes=list(shapes.values()),
        embedded=partial(_read_embedded, path) if file.imageData else None,
        shape=(height, width) if height and width else None,
        tag=tidy_name(flags[0]) if len(flags) == 1 else None,
    )


def format_labelme(
    picture_name: str, shape: tuple[int, int], rocks: Sequence[tuple[str, Outline, Details]]
) -> dict[str, Any]:
    shapes = [
        {
            "label": label,
            "group_id": number,
            "description": details.sample_id,
            "flags": {},
            **geometry,
            "benchsort": details.model_dump(mode="json", exclude_defaults=True),
        }
        for number, (label, outline, details) in enumerate(rocks, start=1)
        for geometry in _to_geometries(outline, shape)
    ]
    return {
        "version": "5.4.1",
        "flags": {},
        "shapes": shapes,
        "imagePath": picture_name,
        "imageData": None,
        "imageHeight": shape[0],
        "imageWidth": shape[1],
    }


def _read_embedded(path: Path) -> bytes:
    try:
        return b64decode(json.loads(path.read_bytes())["imageData"])
    except (OSError, ValueError, LookupError, TypeError) as error:  # changed since it was parsed
        raise UserError("{path} cannot be read: {cause}.", path=path, cause=error) from error


def _to_geometries(outline: Outline, shape: tuple[int, int]) -> list[dict[str, Any]]:
    if polygons := exact_polygons(outline, shape):
        return [{"shape_type": "polygon", "points": polygon.tolist()} for polygon in polygons]
    x, y, width, height = outline.box
    mask = b64encode(encode_png(outline.mask.view(np.uint8))).decode()
    return [
        {"shape_type": "mask", "points": [[x, y], [x + width - 1, y + height - 1]], "mask": mask}
    ]


def _to_part(path: Path, item: _Shape) -> Part | None:
    points = np.array(item.points)
    match (item.shape_type or "polygon").strip().lower(), len(points):
        case "rectangle", 2:
            return partial(fill_polygon, points[[[0, 0], [1, 0], [1, 1], [0, 1]], [0, 1]])
        case "circle", 2:
            turn = np.linspace(0, 2 * np.pi, 180, endpoint=False)
            radius = np.linalg.norm(points[1] - points[0])
            return partial(fill_polygon, points[0] + radius * np.c_[np.cos(turn), np.sin(turn)])
        case "mask", 2 if item.mask:
            return partial(_place_mask, path, item.mask, points.min(axis=0))
        case "polygon" | "rectangle" | "oriented_rectangle" | "rotation", count if count >= 3:
            return partial(fill_polygon, points)
    return None


def _place_mask(path: Path, png: bytes, corner: NDArray, shape: tuple[int, int]) -> Outline:
    x, y = map(int, corner)
    left, top = max(x, 0), max(y, 0)
    labels = read_labels(path, png)
    if labels.size > 4 * shape[0] * shape[1]:
        raise ValueError("a mask is far larger than its picture")
    mask = labels[top - y :, left - x :][: max(shape[0] - top, 0), : max(shape[1] - left, 0)] != 0
    return Outline(Box(left, top, mask.shape[1], mask.shape[0]), mask)
