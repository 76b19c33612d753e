"""Importing the rocks' dry masses from a table."""

import math
import re
from dataclasses import dataclass
from pathlib import Path

from benchsort.errors import UserError
from benchsort.formats.certificates.columns import open_certificate
from benchsort.formats.certificates.samples import sample_key
from benchsort.formats.tables import Table
from benchsort.project.assays import rock_ids_by_key
from benchsort.project.rocks import update_rocks
from benchsort.project.store import Project

G_PER_UNIT = {"g": 1.0, "kg": 1000.0, "lb": 453.59237}
_MASS = re.compile(r"(?<![a-z])(mass|weight|wt|peso|masa|masse|poids|gewicht)|质量|重量")
_OF_NO_ROCK = re.compile(r"%|分数|(?<![a-z])(pct|per ?cent|tar[ae]|in water|en agua)(?![a-z])|皮重")
_DRY = re.compile(r"dry|sec[ao]?(?![a-z])|trocken|干")
_NET = re.compile(r"(?<![a-z])net|净")
_WET_OR_GROSS = re.compile(r"wet|h[úu]m[ei]d|湿|gross|brut|毛")
_UNIT = re.compile(r"(?<![a-z])(kg|g|lb)(?:rams?|s)?(?![a-z/])")


@dataclass(frozen=True)
class MassTable:
    table: Table
    sample_column: int
    mass_column: int
    unit: str | None
    """A key of `G_PER_UNIT`, if the headings give one."""


def open_masses(project: Project, path: Path) -> MassTable:
    """A table of its own, or a certificate with a column of weights. A dry mass leads."""
    for reading in open_certificate(path, known_samples=rock_ids_by_key(project)):
        headings = [" ".join(cells).casefold() for cells in reading.table.headings]
        places = [
            at
            for at, text in enumerate(headings)
            if _MASS.search(text) and not _OF_NO_ROCK.search(text)
        ]
        if places and reading.sample_column is not None:
            place = min(places, key=lambda at: _rank(headings[at]))
            unit = _UNIT.search(headings[place])
            return MassTable(reading.table, reading.sample_column, place, unit and unit[1])
    raise UserError("{path} needs a column “Sample ID” and a column “Mass (g)”.", path=path)


def _rank(heading: str) -> tuple[bool, ...]:
    return not _DRY.search(heading), bool(_WET_OR_GROSS.search(heading)), not _NET.search(heading)


def import_masses(project: Project, masses: MassTable, unit: str) -> tuple[int, list[str]]:
    """All or nothing. Gives the number of rocks weighed, and the IDs that name no single rock."""
    table = masses.table
    values = table.numbers(masses.mass_column, strict=True)
    rocks = rock_ids_by_key(project)
    found: dict[int, float] = {}
    strays = []
    for row, sample in enumerate(table.columns[masses.sample_column]):
        mass_g = float(values.values[row]) * G_PER_UNIT[unit]
        if math.isnan(mass_g):
            continue
        if mass_g <= 0 or values.below[row] or values.above[row]:
            raise UserError(
                "{path}, line {line}: “{text}” is not a mass.",
                path=table.path,
                line=table.lines[row],
                text=table.columns[masses.mass_column][row],
            )
        rock_ids = rocks.get(sample_key(sample), [])
        if len(rock_ids) != 1:
            strays.append(sample)
        elif found.setdefault(rock_ids[0], mass_g) != mass_g:
            raise UserError(
                "{path}, line {line}: “{name}” is listed twice, with different masses.",
                path=table.path,
                line=table.lines[row],
                name=sample,
            )
    with project.transaction():
        for rock_id, mass_g in found.items():
            update_rocks(project, [rock_id], mass_g=round(mass_g, 6))
    return len(found), strays
