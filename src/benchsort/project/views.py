"""The views of a project's rocks: a picture each, with any outline and paint."""

import sqlite3
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Literal

import numpy as np

from benchsort.formats.pictures import Mask, Rgb, read_picture
from benchsort.project.classes import find_class_id
from benchsort.project.rocks import StoredRock, get_rock, list_rocks
from benchsort.project.store import Project, check_inside
from benchsort.vision.outline import Box, Outline

OutlineOrigin = Literal["found", "given", "drawn"]
"""Found by benchsort, given with an imported picture, or drawn in the window."""


@dataclass(frozen=True, slots=True)
class View:
    id: int
    rock: StoredRock
    picture_id: int
    """Shared by the rocks of one picture."""
    folder: Path
    file: str
    source: str
    """The name that the picture was imported under; empty for a captured one."""
    shape: tuple[int, int]
    """The picture's height and width."""
    whole: bool
    """The whole picture is rock, as in a texture patch."""
    px_per_mm: float | None
    captured: datetime | None
    wet: bool | None
    box: Box | None
    """The stored outline's box. With none, the rock is the largest that the belt rule finds."""
    outline_origin: OutlineOrigin | None
    painted: bool

    @property
    def path(self) -> Path:
        """Made on demand: paths would be most of the time that listing the views takes."""
        return self.folder / self.file


def list_views(project: Project) -> list[View]:
    """Every view, rock by rock, without reading any picture."""
    # Views first: a rock that another thread adds meanwhile is then merely left out.
    rows = project.query(f"{_SELECT} ORDER BY rock_id, views.id")
    rocks = {rock.id: rock for rock in list_rocks(project)}
    return [
        _to_view(project, row, rocks[row["rock_id"]]) for row in rows if row["rock_id"] in rocks
    ]


def list_rock_views(project: Project, rock_id: int) -> list[View]:
    rows = project.query(f"{_SELECT} WHERE rock_id = ? ORDER BY views.id", (rock_id,))
    return [_to_view(project, row, get_rock(project, rock_id)) for row in rows]


def find_rock_id(project: Project, view_id: int) -> int | None:
    rows = project.query("SELECT rock_id FROM views WHERE id = ?", (view_id,))
    return rows[0]["rock_id"] if rows else None


def list_picture_views(project: Project, picture_id: int) -> list[View]:
    rows = project.query(f"{_SELECT} WHERE picture_id = ? ORDER BY views.id", (picture_id,))
    return [_to_view(project, row, get_rock(project, row["rock_id"])) for row in rows]


def add_view(
    project: Project,
    rock_id: int,
    picture_id: int,
    *,
    outline: Outline | None = None,
    outline_origin: OutlineOrigin = "given",
    whole: bool = False,
    px_per_mm: float | None = None,
    captured: datetime | None = None,
    wet: bool | None = None,
) -> int:
    with project.transaction():
        view_id = project.execute(
            "INSERT INTO views (rock_id, picture_id, whole, px_per_mm, captured, wet) "
            "VALUES (?, ?, ?, ?, ?, ?)",
            (rock_id, picture_id, whole, px_per_mm, captured and captured.isoformat(), wet),
        )
        if outline is not None:
            save_outline(project, view_id, outline, outline_origin)
    return view_id


def set_wet(project: Project, view_ids: Iterable[int], wet: bool | None) -> None:
    with project.transaction() as db:
        db.executemany("UPDATE views SET wet = ? WHERE id = ?", [(wet, each) for each in view_ids])


def load_rgb(view: View) -> Rgb:
    return read_picture(view.path).rgb


def load_outline(project: Project, view: View) -> Outline | None:
    rows = project.query("SELECT * FROM views WHERE id = ? AND bits NOT NULL", (view.id,))
    return _unpack(rows[0]) if rows else None


def save_outline(
    project: Project, view_id: int, outline: Outline | None, origin: OutlineOrigin = "drawn"
) -> None:
    """`None` hands the view back to the belt rule."""
    project.execute(
        "UPDATE views SET (outline_origin, x, y, width, height, bits) = (?, ?, ?, ?, ?, ?), "
        "whole = 0 WHERE id = ?",
        (*([None] * 6 if outline is None else (origin, *_pack(outline))), view_id),
    )


def load_paint(project: Project, view: View) -> dict[str, Mask]:
    """For each class painted on the view, a picture-sized mask. They do not overlap."""
    rows = project.query(
        "SELECT * FROM paint JOIN classes ON classes.id = class_id WHERE view_id = ?", (view.id,)
    )
    return {row["name"]: spread(_unpack(row), view.shape) for row in rows}


def save_paint(project: Project, view_id: int, paint: Mapping[str, Mask]) -> None:
    packed = {name: _pack(Outline.from_mask(mask)) for name, mask in paint.items() if mask.any()}
    with project.transaction() as db:
        db.execute("DELETE FROM paint WHERE view_id = ?", (view_id,))
        db.executemany(
            "INSERT INTO paint VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            [(view_id, find_class_id(project, name), *region) for name, region in packed.items()],
        )


def spread(outline: Outline, shape: tuple[int, int]) -> Mask:
    """An outline as a mask of a picture's height and width."""
    mask = np.zeros(shape, bool)
    mask[outline.box.slices] = outline.mask
    return mask


_SELECT = """
    SELECT views.id, rock_id, picture_id, path, source, pictures.height, pictures.width, whole,
        px_per_mm, captured, wet, outline_origin, x, y, views.width, views.height,
        EXISTS (SELECT 1 FROM paint WHERE view_id = views.id)
    FROM views JOIN pictures ON pictures.id = picture_id
"""


def _to_view(project: Project, row: sqlite3.Row, rock: StoredRock) -> View:
    view_id, _, picture_id, path, source, height, width, whole, *rest = row
    px_per_mm, captured, wet, origin, *box, painted = rest
    return View(
        id=view_id,
        rock=rock,
        picture_id=picture_id,
        folder=project.folder,
        file=check_inside(path),
        source=source,
        shape=(height, width),
        whole=bool(whole),
        px_per_mm=px_per_mm,
        captured=captured and datetime.fromisoformat(captured),
        wet=None if wet is None else bool(wet),
        box=origin and Box(*box),
        outline_origin=origin,
        painted=bool(painted),
    )


def _pack(outline: Outline) -> tuple[int | bytes, ...]:
    return (*map(int, outline.box), zlib.compress(np.packbits(outline.mask).tobytes()))


def _unpack(row: sqlite3.Row) -> Outline:
    box = Box(row["x"], row["y"], row["width"], row["height"])
    bits = np.frombuffer(zlib.decompress(row["bits"]), np.uint8)
    mask = np.unpackbits(bits, count=box.width * box.height).view(bool)
    return Outline(box, mask.reshape(box.height, box.width))
