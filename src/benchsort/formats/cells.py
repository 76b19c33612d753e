"""A CSV file or a workbook as sheets of text cells, before any row is given a meaning."""

import csv
import io
import math
import re
import unicodedata
import zipfile
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from benchsort.errors import UserError
from benchsort.formats.workbook_parts import list_extents, spell_percentages

if TYPE_CHECKING:
    from _csv import Reader

MAX_FILE_MB = 200
MAX_UNPACKED_MB = 1500
MAX_PACKING = 100
"""Real sheets unpack to 5 to 30 times their size. Any file may unpack to this many MB."""
MAX_ROWS = 1_100_000
MAX_COLUMNS = 16_384
MAX_CELLS = 50_000_000
_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DAMAGED_ARCHIVE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    RuntimeError,
    SyntaxError,
    ValueError,
)
_SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)
_SEPARATED_NUMBER = re.compile(r"[;\t] ?[<>]?\d")
_INVISIBLE = re.compile("[\0\u200b\ufeff]")


@dataclass(frozen=True)
class Sheet:
    name: str
    """Empty for a CSV file."""
    rows: list[list[str]]
    lines: list[int]
    """Each row's line in the file, or its number in the sheet, from 1."""
    separator: str
    """Empty for a workbook."""


def read_sheets(path: Path) -> Iterator[Sheet]:
    """The visible sheets in order, each read only when it is reached."""
    try:
        if path.stat().st_size > MAX_FILE_MB * 1e6:
            raise UserError(
                "{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_FILE_MB
            )
        content = path.read_bytes()
    except OSError as error:
        raise UserError(
            "{path} cannot be read: {cause}.", path=path, cause=error.strerror
        ) from error
    if not content.strip():
        raise UserError("{path} is an empty file.", path=path)
    if content.startswith(_WORKBOOK_SIGNATURES):
        yield from _workbook_sheets(path, content)
    else:
        yield _csv_sheet(path, content)


def check_size(path: Path, rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        raise UserError(
            "{path} spans {rows:,} rows and {columns:,} columns; the limits are {most_columns:,} "
            "columns and {most_cells:,} cells. Delete any stray cells far from the table.",
            path=path,
            rows=rows,
            columns=columns,
            most_columns=MAX_COLUMNS,
            most_cells=MAX_CELLS,
        )


def _csv_sheet(path: Path, content: bytes) -> Sheet:
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise UserError(
            "{path} is not UTF-8 text (line {line}). Save it as “CSV UTF-8” or as a workbook.",
            path=path,
            line=len(content[: error.start + 1].splitlines()),
        ) from None
    if (line_ends := max(text.count("\n"), text.count("\r"), 1)) > MAX_ROWS:
        raise UserError("{path} has more than {limit:,} rows.", path=path, limit=MAX_ROWS)
    if "\0" in text or not text.isascii():
        text = _clean(text)
    declared = _SEPARATOR_LINE.match(text)
    rows: list[list[str]] = []
    lines = [1]
    try:
        separator = declared[1] if declared else _find_separator(text[:400_000])
        if (cells := text.count(separator)) > MAX_CELLS:
            check_size(path, line_ends, cells // line_ends + 1)
        reader = _split(text, separator)
        for row in reader:
            spanned = reader.line_num - lines[-1]
            if spanned and _swallows_rows(row, rows, separator, spanned):
                raise csv.Error
            rows.append(row)
            lines.append(reader.line_num + 1)
    except csv.Error:
        if '"' not in text:
            raise UserError(
                "{path} has a line of more than {limit:,} characters.",
                path=path,
                limit=csv.field_size_limit(),
            ) from None
        raise UserError(
            "{path} has a quotation mark that is never closed, from line {line} on.",
            path=path,
            line=lines[-1],
        ) from None
    check_size(path, 1, max(map(len, rows), default=0))
    if declared:
        rows[0] = []
    return Sheet("", rows, lines[:-1], separator)


def _split(text: str, separator: str) -> "Reader":
    return csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)


def _swallows_rows(row: list[str], above: list[list[str]], separator: str, spanned: int) -> bool:
    """Whether a cell of several lines holds whole rows, and not just a note with line breaks."""
    separators_per_row = max(len(above[-1]) - 1, 1) if above else 2
    return any(cell.count(separator) >= separators_per_row * spanned for cell in row)


def _find_separator(head: str) -> str:
    """The one that gives most rows the same width. Commas lose ties: they may be decimal."""

    def regular_rows(separator: str) -> int:
        widths = Counter(
            len(row)
            for row in islice(_split(head, separator), 200)
            if len(row) > 1 and not (separator == "," and _SEPARATED_NUMBER.search(row[0]))
        )
        return max(widths.values(), default=0)

    best = max(_SEPARATORS, key=regular_rows)
    return best if regular_rows(best) else ","


def _workbook_sheets(path: Path, content: bytes) -> Iterator[Sheet]:
    import python_calamine as calamine

    try:
        if content.startswith(b"PK"):
            archive = zipfile.ZipFile(io.BytesIO(content))
            _check_packed_size(path, archive, len(content))
            content = spell_percentages(archive) or content
        workbook = calamine.CalamineWorkbook.from_filelike(io.BytesIO(content))
        for about in workbook.sheets_metadata:
            if (
                about.visible == calamine.SheetVisibleEnum.Visible
                and about.typ == calamine.SheetTypeEnum.WorkSheet
            ):
                sheet = workbook.get_sheet_by_name(about.name, load_merged_cells=False)
                last_row, last_column = sheet.end or (0, 0)
                check_size(path, last_row + 1, last_column + 1)
                spell = _Spellings().__getitem__
                blank = [""] * (last_column + 1)  # empty columns on the left are not given
                rows = [
                    blank if row == blank[: len(row)] else blank[len(row) :] + list(map(spell, row))
                    for row in (sheet.iter_rows() if sheet.end else ())
                ]
                yield Sheet(about.name, rows, list(range(1, len(rows) + 1)), "")
    except calamine.PasswordError:
        raise UserError("{path} is protected by a password.", path=path) from None
    except (calamine.CalamineError, *_DAMAGED_ARCHIVE) as error:
        # The library has a limit of its own. An .ods file past it fails to open, with no cause.
        if "Cell limit" in str(error) or (
            path.suffix.lower() == ".ods" and isinstance(error, calamine.CalamineError)
        ):
            raise UserError(
                "{path} is damaged, or spans more than {limit:,} cells. "
                "Delete any stray cells far from the table.",
                path=path,
                limit=MAX_CELLS,
            ) from error
        raise UserError(
            "{path} is damaged, or is not an Excel workbook: {cause}.", path=path, cause=error
        ) from error


def _check_packed_size(path: Path, archive: zipfile.ZipFile, packed_bytes: int) -> None:
    """A sheet is loaded as one block, so a lone cell in its far corner would exhaust the memory."""
    limit_mb = min(MAX_PACKING * math.ceil(packed_bytes / 1e6), MAX_UNPACKED_MB)
    if sum(part.file_size for part in archive.infolist()) > limit_mb * 1e6:
        raise UserError("{path} unpacks to more than {limit} MB.", path=path, limit=limit_mb)
    if damaged := archive.testzip():  # also a part that is larger than it says
        raise zipfile.BadZipFile(damaged)
    for rows, columns in list_extents(archive, MAX_CELLS):
        check_size(path, rows, columns)


class _Spellings(dict[object, str]):
    """A cell as a spreadsheet shows it. Values recur, so each is spelled once."""

    def __missing__(self, value: object) -> str:
        # TRUE and 1 are one key, so both must be spelled alike.
        text = f"{value:.15g}" if isinstance(value, int | float) else _clean(str(value))
        self[value] = text
        return text


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
