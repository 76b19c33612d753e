"""How each column of a certificate is understood. The user may overrule all of it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from benchsort.errors import UserError
from benchsort.formats.analytes import Analyte, read_analyte
from benchsort.formats.certificates.long_form import widen
from benchsort.formats.certificates.samples import sample_key
from benchsort.formats.table_layout import name_key
from benchsort.formats.tables import Table, read_tables

_FIRE_ASSAY = re.compile(
    r"(?<![a-z])(fa|fire|fa[aigms]\d*|gra(v\w*|\d+)|scr\d+|1a[1-4]|pgm)(?![a-z])"
    r"|au[-_ ](aa|icp)2\d",
    re.IGNORECASE,
)
# Best first: the sender's name for the sample, then any name, then the laboratory's own number.
_SAMPLE_NAMES = [
    re.compile(pattern)
    for pattern in (
        r"(client|customer|your|f[ie]{2}ld)(sample)?(id|no|nr|number|name|ref\w*|#)",
        r"(sample|samp|muestra|amostra|[ée]chantillon|probe|样品)"
        r"(s|id|no|nr|num|number|name|code|ident\w*|#|编号|号)?|analytesymbol|rock(id|no|number)?|id",
        r"(?!lab).*(sample|muestra)(?!.*(type|date|weight|wt|mass|thick|length)).*",
        r"(?!.*(hole|bh|job|batch|rock)).*(id|name|description|serial|serialno)",
    )
]


@dataclass(frozen=True)
class Reading:
    table: Table
    sample_column: int | None
    """With none, samples are named by their lines."""
    analytes: Mapping[int, Analyte]
    """By column. Other columns are not grades."""

    def by_element(self) -> dict[str, list[int]]:
        """For each element, its columns that hold numbers."""
        columns: dict[str, list[int]] = {}
        for place, analyte in sorted(self.analytes.items()):
            if self.table.is_numeric(place):
                columns.setdefault(analyte.symbol, []).append(place)
        return columns

    def ranked(self) -> dict[str, list[int]]:
        """Those that count, the leading one first. A partial assay counts only if it is alone."""
        ranked = {
            symbol: [at for at in places if not self.analytes[at].is_partial] or places
            for symbol, places in self.by_element().items()
        }
        if "Au" in ranked:
            ranked["Au"].sort(key=lambda at: not _FIRE_ASSAY.search(self.analytes[at].method))
        return ranked

    def lacking_units(self) -> list[int]:
        columns = sorted(place for places in self.ranked().values() for place in places)
        return [place for place in columns if self.analytes[place].unit is None]

    def with_sample_column(self, place: int | None) -> Self:
        others = {at: known for at, known in self.analytes.items() if at != place}
        return replace(self, sample_column=place, analytes=others)

    def with_column(self, place: int, analyte: Analyte | None) -> Self:
        others = {at: known for at, known in self.analytes.items() if at != place}
        return replace(self, analytes=others | ({place: analyte} if analyte else {}))

    def with_unit(self, unit: str, symbol: str | None = None) -> Self:
        """Give a unit to the columns that have none: those of one element, or all."""
        return replace(
            self,
            analytes={
                place: replace(analyte, unit=unit)
                if analyte.unit is None and symbol in (None, analyte.symbol)
                else analyte
                for place, analyte in self.analytes.items()
            },
        )


def open_certificate(
    path: Path, *, sheet: str | None = None, known_samples: Collection[str] = ()
) -> list[Reading]:
    """A reading of each sheet with rows, those that hold grades first."""
    tables = [table for table in read_tables(path, sheet=sheet) if len(table)]
    if not tables:
        raise UserError("{path} has no rows of data.", path=path)
    known = set(map(sample_key, known_samples)) - {""}
    readings = []
    for table in tables:
        analytes = find_analytes(table)
        place = _find_sample_column(table, analytes, known)
        if place is not None and (wide := widen(table, place)):
            readings.append(Reading(wide, 0, find_analytes(wide)))
        else:
            readings.append(Reading(table, place, analytes))
    return sorted(readings, key=lambda reading: not reading.ranked())


def find_analytes(table: Table) -> dict[int, Analyte]:
    analytes = {}
    for place, headings in enumerate(table.headings):
        analyte = read_analyte(headings)
        beside = {
            cell.lower()
            for cells in table.headings[max(place - 1, 0) : place + 2]
            for cell in cells
        }
        coordinate = analyte and analyte.symbol == "Y" and "x" in beside
        if analyte and not (analyte.unit is None and (coordinate or place == 0)):
            analytes[place] = analyte
    return analytes


def _find_sample_column(table: Table, analytes: Collection[int], known: set[str]) -> int | None:
    free = [at for at, cells in enumerate(table.columns) if at not in analytes and any(cells)]
    named = [
        place
        for pattern in _SAMPLE_NAMES
        for place in free
        if any(pattern.fullmatch(name_key(cell)) for cell in table.headings[place])
    ]
    worded = [place for place in free if not table.is_numeric(place)]
    varied = [place for place in worded if 2 * len(set(table.columns[place])) > len(table)]
    # A column of sample numbers may sit under a label such as "Units", or under nothing.
    labelled = [at for at in free[:1] if all(map(_is_label, table.headings[at]))]
    candidates = named + varied + labelled
    # Of the columns that could name samples, the one that names the project's rocks wins.
    return max(
        candidates,
        key=lambda place: len(known and known.intersection(map(sample_key, table.columns[place]))),
        default=None,
    )


def _is_label(heading: str) -> bool:
    return name_key(heading).startswith(("unit", "analy", "element", "method", "scheme"))
