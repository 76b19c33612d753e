"""COCO's instance annotations: one file for many pictures."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from pydantic import BaseModel, Field

from benchsort.project.classes import tidy_name
from benchsort.project.exchange.annotations import (
    AnnotatedPicture,
    Coordinate,
    Details,
    Part,
    Shape,
    locate_picture,
)
from benchsort.project.exchange.run_lengths import RunLengths
from benchsort.project.regions import exact_polygons, fill_polygon
from benchsort.vision.outline import Outline


class _Image(BaseModel):
    id: int | str
    file_name: str
    height: int | None = None
    width: int | None = None


class _Category(BaseModel):
    model_config = {"coerce_numbers_to_str": True}

    id: int | str
    name: str


class _Annotation(BaseModel):
    image_id: int | str
    category_id: int | str
    segmentation: list[list[Coordinate]] | RunLengths | None = None
    bbox: list[Coordinate] | None = None
    benchsort: Details = Field(default_factory=Details)


class _File(BaseModel):
    images: list[_Image]
    annotations: list[_Annotation] = Field(fail_fast=True)
    categories: list[_Category]


def parse_coco(path: Path, content: Any) -> list[AnnotatedPicture]:
    file = _File.model_validate(content)
    labels = {str(category.id): tidy_name(category.name) for category in file.categories}
    shapes = defaultdict(list)
    for item in file.annotations:
        label = labels.get(str(item.category_id), str(item.category_id))
        shapes[str(item.image_id)].append(Shape(label, _to_parts(item), item.benchsort))
    # The usual layouts: beside the file, in images/, or annotations/instances_X.json with X/.
    here, above = path.parent, path.absolute().parent.parent
    split = path.stem.removeprefix("instances_")
    folders = [here, here / "images", above / "images", above / "images" / split, above / split]
    return [
        AnnotatedPicture(
            file=path,
            path=locate_picture(image.file_name, [*folders, above]),
            shapes=shapes[str(image.id)],
            shape=(image.height, image.width) if image.height and image.width else None,
        )
        for image in file.images
    ]


class CocoWriter:
    def __init__(self) -> None:
        self._images: list[dict[str, Any]] = []
        self._annotations: list[dict[str, Any]] = []
        self._category_ids: dict[str, int] = {}

    def add(
        self, name: str, shape: tuple[int, int], rocks: Sequence[tuple[str, Outline, Details]]
    ) -> None:
        image_id = len(self._images) + 1
        self._images.append(
            {"id": image_id, "file_name": name, "height": shape[0], "width": shape[1]}
        )
        for label, outline, details in rocks:
            if polygons := exact_polygons(outline, shape):
                segmentation: object = [polygon.ravel().tolist() for polygon in polygons]
            else:
                segmentation = RunLengths.encode(outline, shape).model_dump()
            category_id = self._category_ids.setdefault(label, len(self._category_ids) + 1)
            self._annotations.append(
                {
                    "id": len(self._annotations) + 1,
                    "image_id": image_id,
                    "category_id": category_id,
                    "segmentation": segmentation,
                    "bbox": [int(value) for value in outline.box],
                    "area": outline.area_px,
                    "iscrowd": 0,
                    "benchsort": details.model_dump(mode="json", exclude_defaults=True),
                }
            )

    def content(self) -> dict[str, Any]:
        return {
            "info": {"description": "Exported from benchsort"},
            "images": self._images,
            "annotations": self._annotations,
            "categories": [{"id": id_, "name": name} for name, id_ in self._category_ids.items()],
        }


def _to_parts(item: _Annotation) -> list[Part]:
    if isinstance(runs := item.segmentation, RunLengths):
        return [runs.decode]
    polygons = [flat for flat in runs or [] if len(flat) >= 6]
    if any(len(flat) % 2 for flat in polygons):
        raise ValueError("a polygon has an odd number of coordinates")
    if not polygons and item.bbox and len(item.bbox) == 4:
        left, top, width, height = item.bbox
        right, bottom = left + width - 1, top + height - 1
        polygons = [[left, top, right, top, right, bottom, left, bottom]]
    return [partial(fill_polygon, np.reshape(flat, (-1, 2))) for flat in polygons]
