"""The one table reader, for CSV and Excel files as they really arrive, and the one CSV writer."""

import csv
import io
import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path

import numpy as np

from benchsort.errors import UserError
from benchsort.formats.analytes import read_unit
from benchsort.formats.atomic import write_atomically
from benchsort.formats.cells import Sheet, check_size, read_sheets
from benchsort.formats.numbers import (
    Numbers,
    decimal_marks,
    find_ambiguous,
    groups_by_points,
    is_missing,
    is_number,
    parse_numbers,
)
from benchsort.formats.table_layout import Layout, find_layout, name_key, split_unit

TABLE_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
Names = str | tuple[str, ...]
"""A column's name, or the names that it may go by, the usual one first."""

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_GUARDED = re.compile(r"'+[=+\-@\t\r]")


@dataclass(frozen=True)
class Table:
    """Columns are asked for by index or by name, forgiving case, spaces and punctuation."""

    path: Path
    sheet: str
    names: list[str]
    """Unique: a repeated name becomes "Au (2)", and a missing one "Column 3"."""
    columns: list[list[str]]
    lines: list[int]
    """Each row's line in the file, for messages."""
    headings: list[tuple[str, ...]]
    """For each column, all its heading cells from the top: method, name, unit."""
    units: list[str]
    """From a row of units; empty without one."""
    limits: list[str]
    """From a row of detection limits; empty without one."""
    titles: list[str]
    separator: str

    def __len__(self) -> int:
        return len(self.lines)

    def find(self, column: Names) -> int | None:
        for name in _spellings(column):
            if name in self.names:
                return self.names.index(name)
            for place, own in enumerate(self.names):
                if name_key(name) in (name_key(own), name_key(own + self.units[place])):
                    return place
        return None

    def index(self, column: Names | int) -> int:
        place = column if isinstance(column, int) else self.find(column)
        if place is None:
            assert not isinstance(column, int)
            raise UserError(
                "{path} has no column “{name}”. Its columns are: {names}.",
                path=self.path,
                name=_spellings(column)[0],
                names=", ".join(self.names[:20]) + ", …" * (len(self.names) > 20),
            )
        return place

    def texts(self, column: Names | int) -> list[str]:
        return self.columns[self.index(column)]

    def rows(self) -> Iterator[tuple[str, ...]]:
        return zip(*self.columns, strict=True)

    def is_numeric(self, column: Names | int) -> bool:
        """Whether most of what the column holds is numbers."""
        return self._numeric[self.index(column)]

    def numbers(self, column: Names | int, *, strict: bool = False) -> Numbers:
        """With `strict`, a cell that is neither a number nor empty of a result is refused."""
        place = self.index(column)
        cells = self.columns[place]
        decimal = self._decimal_marks_of(place)
        limit = parse_numbers([self.limits[place]], decimal=decimal).values[0]
        numbers = parse_numbers(cells, decimal=decimal, limit=limit)
        if strict and numbers.unreadable.any():
            row = int(numbers.unreadable.argmax())
            raise UserError(
                "{path}, line {line}: “{text}” in column “{name}” is not a number.",
                path=self.path,
                line=self.lines[row],
                text=cells[row],
                name=self.names[place],
            )
        return numbers

    @cached_property
    def _numeric(self) -> list[bool]:
        return list(map(_is_mostly_numbers, self.columns))

    @cached_property
    def _proven_marks(self) -> set[str]:
        step = len(self) // 300 + 1
        numeric = [cells for at, cells in enumerate(self.columns) if self.is_numeric(at)]
        return decimal_marks(set(chain.from_iterable(cells[::step] for cells in numeric)))

    def _decimal_marks_of(self, place: int) -> str:
        """Settle 1,234 and 1.234 by the column's other cells, else by the whole table's."""
        cells = self.columns[place]
        points_are_decimal = self.separator in ("", ",")
        if "," not in "".join(cells) and (points_are_decimal or "," not in self._proven_marks):
            return "."
        distinct = dict.fromkeys(cells)
        points_are_decimal = points_are_decimal and not groups_by_points(distinct)
        proven = decimal_marks(distinct) or self._proven_marks
        if len(proven) == 1:
            return "".join(proven) + "." * points_are_decimal
        for mark in "," if points_are_decimal else ",.":
            if cell := find_ambiguous(distinct, mark):
                raise UserError(
                    "{path}, line {line}: “{text}” in column “{name}” could be a decimal or "
                    "thousands. Write the numbers with a decimal point and no thousands marks.",
                    path=self.path,
                    line=self.lines[cells.index(cell)],
                    text=cell,
                    name=self.names[place],
                )
        return "."


def read_table(path: Path, *required: Names, sheet: str | None = None) -> Table:
    """The table of a CSV file, or of the first sheet that has rows and the required columns.

    If none are required, it is the sheet with most numbers, so that a cover sheet is passed over.
    """
    refusal = UserError("{path} has no rows of data.", path=path)
    tables: Iterable[Table] = read_tables(path, *required, sheet=sheet)
    if not required:
        tables = sorted(tables, key=_count_numbers, reverse=True)
    for table in tables:
        try:
            for column in required:
                table.index(column)
        except UserError as error:
            refusal = error
        else:
            if len(table):
                return table
    raise refusal


def read_tables(path: Path, *required: Names, sheet: str | None = None) -> Iterator[Table]:
    """The table on each sheet that is not blank. `required` only helps to find the headings."""
    seen = []
    for cells in read_sheets(path):
        seen.append(cells.name)
        if sheet is None or name_key(sheet) == name_key(cells.name):
            if layout := find_layout(cells.rows, [_spellings(names) for names in required]):
                yield _build(path, cells, layout)
            if sheet is not None:
                return
    if sheet is not None:
        raise UserError(
            "{path} has no sheet “{sheet}”. Its sheets are: {names}.",
            path=path,
            sheet=sheet,
            names=", ".join(seen),
        )


def _is_mostly_numbers(cells: list[str]) -> bool:
    filled = list(filter(None, cells))
    sample = [cell for cell in filled[:: len(filled) // 200 + 1] if not is_missing(cell)]
    return 2 * sum(map(is_number, sample)) > len(sample)


def _count_numbers(table: Table) -> int:
    return len(table) * sum(map(table.is_numeric, range(len(table.names))))


def _spellings(column: Names) -> tuple[str, ...]:
    return (column,) if isinstance(column, str) else column


def _build(path: Path, sheet: Sheet, layout: Layout) -> Table:
    width = len(layout.names)
    check_size(path, len(layout.data), width)
    rows = [sheet.rows[index] for index in layout.data]
    lines = [sheet.lines[index] for index in layout.data]
    for row, line in zip(rows, lines, strict=True):
        if len(row) != width:
            if "".join(row[width:]).strip():
                raise UserError(
                    "{path}, line {line} has more cells than the headings. "
                    "A value that holds “{separator}” needs quotation marks.",
                    path=path,
                    line=line,
                    separator=sheet.separator,
                )
            row[:] = row[:width] + [""] * (width - len(row))
    flat = list(map(str.strip, chain.from_iterable(rows)))
    columns = [flat[place::width] for place in range(width)]
    kept = [at for at in range(width) if layout.names[at] or any(columns[at])]
    for place in kept:
        _move_unit_to_heading(layout, place, columns[place])
    return Table(
        path=path,
        sheet=sheet.name,
        names=_unique([layout.names[at] or f"Column {at + 1}" for at in kept]),
        columns=[_unguard(columns[at]) for at in kept],
        lines=lines,
        headings=[layout.headings[at] for at in kept],
        units=[layout.units[at] for at in kept],
        limits=[layout.limits[at] for at in kept],
        titles=layout.titles,
        separator=sheet.separator,
    )


def _move_unit_to_heading(layout: Layout, place: int, cells: list[str]) -> None:
    """Make "0.5 %" a number, if the cells and the headings agree on one unit."""
    written = {split_unit(cell) for cell in cells[:: len(cells) // 200 + 1] if not is_missing(cell)}
    units = {unit for _, unit in written}
    if len(units - {""}) != 1:
        return
    unit, heading = max(units), " ".join(layout.headings[place]).lower()
    stated = re.search(rf"(?<![a-z]){unit}(?![a-z])", heading) or read_unit(heading) == unit
    # Sample names such as 12G and 13G are no masses, so letters alone need a heading's word.
    if stated or (units == {unit} and read_unit(unit) and read_unit(heading) is None):
        cells[:] = [parts[0] if (parts := split_unit(cell))[1] == unit else cell for cell in cells]
        if not stated:
            layout.units[place] = unit
            layout.headings[place] += (unit,)


def _unique(names: list[str]) -> list[str]:
    counts: Counter[str] = Counter()
    unique = []
    for name in _unguard(names):
        counts[name] += 1
        unique.append(name if counts[name] == 1 else f"{name} ({counts[name]})")
    return unique


def _unguard(cells: list[str]) -> list[str]:
    if "'" not in "".join(cells):
        return cells
    return [cell[1:] if _GUARDED.match(cell) else cell for cell in cells]


def format_csv(rows: Iterable[Sequence[object]]) -> str:
    """Rows, the names first, as CSV text. None and NaN are empty; True and False are 1 and 0.

    Text that a spreadsheet would run as a formula gets an apostrophe, which the reader removes.
    """
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(_spell, row) for row in rows)
    return stream.getvalue()


def write_csv(path: Path, rows: Iterable[Sequence[object]]) -> None:
    """`format_csv` to a file, with the byte-order mark by which Excel knows UTF-8."""
    write_atomically(path, format_csv(rows).encode("utf-8-sig"))


def _spell(value: object) -> str:
    if isinstance(value, bool | np.bool_):
        return str(int(value))
    if isinstance(value, float | np.floating):
        return "" if math.isnan(value) else f"{value:.{7 if type(value) is np.float32 else 12}g}"
    text = "" if value is None else str(value)
    risky = text.startswith(_FORMULA_STARTS) and len(text) > 1 and not is_number(text)
    return f"'{text}" if risky or _GUARDED.match(text) else text
