"""The grades of each sample on a certificate, in g/t."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress, groupby

import numpy as np
from numpy.typing import NDArray

from benchsort.errors import Message, UserError
from benchsort.formats.analytes import G_T_PER_UNIT, read_symbol, read_unit
from benchsort.formats.certificates.columns import Reading, find_analytes
from benchsort.formats.certificates.samples import Role, read_role
from benchsort.formats.certificates.slides import find_slid_rows
from benchsort.formats.numbers import Numbers
from benchsort.formats.tables import Table

_MOST_G_T = 1.05e6
_FORMATS_UNSEEN = (".xls", ".xlsb")
_ROLE_COLUMN = re.compile(r"type|q[ac]|control|tipo|role", re.IGNORECASE)
_SECTION = re.compile(
    r"(\w+ )?(duplicates|replicates|repeats|checks|standards|blanks|reference materials)"
    r"|prep wash|samples|q[ac](/?qc)?|quality control",
    re.IGNORECASE,
)
_ROLE_REMARK = re.compile(r"blank( sample)?|(du|tri)plicate( of\b.*|\s*\(.*)?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Result:
    sample: str
    grades: dict[str, float]
    """In g/t. An element with no result is absent, never zero."""
    below: Sequence[str] = ()
    """Elements reported as <x, which count as x/2."""
    above: Sequence[str] = ()
    """Elements reported as >x, which count as x."""
    role: Role = "sample"
    reference: str = ""
    """A duplicate's original, or a standard's name."""


@dataclass(frozen=True)
class Certificate:
    results: list[Result]
    notes: list[Message] = field(default_factory=list)
    fault: Message | None = None
    """Why some rows were left out."""
    left_out: Sequence[int] = ()
    """Their indices in the table."""


def read_results(reading: Reading, *, check_slides: bool = True) -> Certificate:
    """Columns that still lack a unit are left out, so ask for those first."""
    table = reading.table
    ranked = {
        symbol: places
        for symbol, every in reading.ranked().items()
        if (places := [place for place in every if reading.analytes[place].unit])
    }
    if not ranked:
        raise UserError(
            "{path} has no column of grades. Headings such as “Au ppm” or “Cu %” are needed.",
            path=table.path,
        )
    written = {place: table.numbers(place) for places in ranked.values() for place in places}
    _refuse_new_headings(table, written)
    in_g_t = {place: _in_g_t(numbers, reading, place) for place, numbers in written.items()}
    impossible = np.any([numbers.values > _MOST_G_T for numbers in in_g_t.values()], axis=0)
    slid = _find_slid(reading, written, impossible) & check_slides
    merged = {symbol: _merge([in_g_t[at] for at in places]) for symbol, places in ranked.items()}
    left_out = slid | impossible
    return Certificate(
        list(_list_results(reading, merged, left_out)),
        list(_list_notes(reading, written, left_out)),
        _describe_fault(table, slid, impossible),
        np.flatnonzero(left_out).tolist(),
    )


def _refuse_new_headings(table: Table, written: dict[int, Numbers]) -> None:
    for place, numbers in written.items():
        for row in np.flatnonzero(numbers.unreadable)[:1000]:
            cell = table.columns[place][row]
            named = read_symbol(re.split(r"[ _(-]", cell)[0]) or read_unit(cell)
            if named and not any(np.isfinite(other.values[row]) for other in written.values()):
                if cell in table.headings[place] or cell[0] in "0123456789<>.":
                    continue
                raise UserError(
                    "{path} starts a table with other headings at line {line}. "
                    "Save each table in a file or sheet of its own.",
                    path=table.path,
                    line=table.lines[row],
                )


def _in_g_t(written: Numbers, reading: Reading, place: int) -> Numbers:
    analyte = reading.analytes[place]
    # Loss on ignition can truly be negative.
    numbers = written if analyte.symbol == "LOI" else written.as_grades()
    factor = G_T_PER_UNIT[analyte.unit or ""]
    values = np.clip(numbers.values, -1e12, 1e12)  # a stray 1e308 must not overflow
    values = values if factor == 1 else np.round(values * factor, 9)
    return Numbers(values, numbers.below, numbers.above, numbers.unreadable)


def _find_slid(
    reading: Reading,
    written: dict[int, Numbers],
    impossible: NDArray[np.bool_],
) -> NDArray[np.bool_]:
    table = reading.table
    # Columns that the user left out still show where a row has slid.
    every = replace(reading, analytes={**find_analytes(table), **reading.analytes})
    columns = every.by_element().values()
    first, last = min(map(min, columns)), max(map(min, columns))
    places = range(first, min(len(table.names), max(map(max, columns)) + 3))
    values = np.column_stack([(written.get(at) or table.numbers(at)).values for at in places])
    values[values <= -99] = np.nan
    return find_slid_rows(values, last - first, impossible)


def _merge(columns: list[Numbers]) -> Numbers:
    """The leading column, with its gaps, <x and >x filled from the others where they can."""
    lead, *others = columns
    values, below, above = lead.values.copy(), lead.below.copy(), lead.above.copy()

    def take(other: Numbers, rows: NDArray[np.bool_]) -> None:
        values[rows], below[rows], above[rows] = (
            other.values[rows],
            other.below[rows],
            other.above[rows],
        )

    for other in others:
        take(other, np.isnan(values) & ~np.isnan(other.values))
    for other in others:
        finer = np.where(other.below, other.values < values, other.values <= 2 * values)
        take(other, below & finer & (other.values > 0) & ~other.above)
    # Only the samples that need it are re-assayed, so the sparsest column is the likeliest.
    for other in sorted(others, key=lambda numbers: np.isfinite(numbers.values).sum()):
        sparse = np.isfinite(other.values).sum() < np.isfinite(lead.values).sum()
        least = np.where(sparse & ~other.above, values / 2, values)
        take(other, above & ~other.below & (other.values >= least))
    return Numbers(values, below & ~np.isnan(values), above, lead.unreadable)


def _list_results(
    reading: Reading, merged: dict[str, Numbers], left_out: NDArray[np.bool_]
) -> Iterator[Result]:
    table = reading.table
    symbols = list(merged)
    values = np.column_stack([numbers.values for numbers in merged.values()])
    gaps = _symbols_by_row(symbols, list(np.isnan(values).T))
    below = _symbols_by_row(symbols, [numbers.below for numbers in merged.values()])
    above = _symbols_by_row(symbols, [numbers.above for numbers in merged.values()])
    remarks = _find_remarks(reading)
    place = reading.sample_column
    samples = [""] * len(table) if place is None else table.columns[place]
    for row, (sample, numbers, skip) in enumerate(
        zip(samples, values.tolist(), left_out.tolist(), strict=True)
    ):
        grades = dict(zip(symbols, numbers, strict=True))
        for symbol in gaps[row]:
            del grades[symbol]
        if skip or (not grades and (not sample or _SECTION.fullmatch(sample))):
            continue
        role, reference = read_role(sample)
        if role == "sample" and row in remarks:
            role, reference = read_role(remarks[row])
        name = sample or remarks.get(row) or f"line {table.lines[row]}"
        yield Result(name, grades, below[row], above[row], role, reference)


def _symbols_by_row(symbols: list[str], flags: list[NDArray[np.bool_]]) -> list[list[str]]:
    """Rows with the same flags share one list, as there are few kinds."""
    packed = np.packbits(np.column_stack(flags), axis=1)
    keys = packed.view(f"V{packed.shape[1]}").ravel()
    _, examples, kinds = np.unique(keys, return_index=True, return_inverse=True)
    flagged = [list(compress(symbols, row)) for row in np.unpackbits(packed[examples], 1).tolist()]
    return [flagged[kind] for kind in kinds.tolist()]


def _find_remarks(reading: Reading) -> dict[int, str]:
    """By row, the fullest cell beside the sample's name that marks it as quality control."""
    table = reading.table
    remarks: dict[int, str] = {}
    for place, cells in enumerate(table.columns):
        if place == reading.sample_column or table.is_numeric(place):
            continue
        typed = _ROLE_COLUMN.search(" ".join(table.headings[place]))
        marks = {
            cell
            for cell in set(cells)
            if (read_role(cell)[0] != "sample" if typed else _ROLE_REMARK.fullmatch(cell))
        }
        for row, cell in enumerate(cells if marks else ()):
            if cell in marks and len(cell) > len(remarks.get(row, "")):
                remarks[row] = cell
    return remarks


def _list_notes(
    reading: Reading, written: dict[int, Numbers], left_out: NDArray[np.bool_]
) -> Iterator[Message]:
    table = reading.table
    if reading.sample_column is None:
        yield Message("No column names the samples, so they are named by their lines.")
    shares = [written[at].values for at in written if reading.analytes[at].unit == "%"]
    if table.path.suffix.lower() in _FORMATS_UNSEEN and shares and not (np.array(shares) > 1).any():
        yield Message(
            "No grade is above 1 %. In this kind of workbook, cells that are formatted as "
            "percentages read a hundred times too low; if there are any, save it as .xlsx."
        )
    for place, name in enumerate(table.names):
        if place in written:
            if len(rows := np.flatnonzero(written[place].unreadable & ~left_out)):
                yield Message(
                    "Column “{name}” has no result on lines {lines}: “{text}” is not a number.",
                    name=name,
                    lines=_spell_lines(table, rows),
                    text=table.columns[place][rows[0]],
                )
        elif place in reading.analytes:
            if not table.is_numeric(place) and table.numbers(place).unreadable.any():
                yield Message("Column “{name}” holds text, and is left out.", name=name)
            elif table.is_numeric(place) and reading.analytes[place].is_partial:
                yield Message("Column “{name}” is a partial assay, and is left out.", name=name)
        elif place > min(written) and not table.headings[place] and table.is_numeric(place):
            yield Message("{name} holds numbers but has no heading, and is left out.", name=name)


def _describe_fault(
    table: Table, slid: NDArray[np.bool_], impossible: NDArray[np.bool_]
) -> Message | None:
    if slid.any():
        return Message(
            "{path}: the values on lines {lines} have slid into neighbouring columns, "
            "so those rows are left out. Move them back under their headings.",
            path=table.path,
            lines=_spell_lines(table, np.flatnonzero(slid | impossible)),
        )
    if impossible.any():
        return Message(
            "{path}: lines {lines} hold grades above 100 %, so those rows are left out. "
            "Check the units, and that each value is under its heading.",
            path=table.path,
            lines=_spell_lines(table, np.flatnonzero(impossible)),
        )
    return None


def _spell_lines(table: Table, rows: NDArray[np.intp]) -> str:
    runs = [
        [table.lines[row] for _, row in run]
        for _, run in groupby(enumerate(rows), key=lambda pair: pair[1] - pair[0])
    ]
    spelled = [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs]
    return ", ".join(spelled[:12]) + ", …" * (len(runs) > 12)
