"""Laboratory databases export a row for each result. This makes it a row for each sample."""

from collections import Counter
from dataclasses import replace

from benchsort.formats.cells import check_size
from benchsort.formats.tables import Table

_ELEMENT = ("element", "analyte", "parameter", "determinand", "elemento")
_RESULT = ("result", "value", "grade", "concentration", "resultado", "valor")
_QUALIFIER = ("qualifier", "prefix", "operator", "sign", "flag")
_DETAILS = (("unit", "units", "uom", "unidad"), ("method", "scheme", "method code"))


def widen(table: Table, sample_column: int) -> Table | None:
    """The samples are then column 0. None if the table is not in the long form."""
    element, result = table.find(_ELEMENT), table.find(_RESULT)
    if element is None or result is None:
        return None
    results = table.columns[result]
    if (qualifier := table.find(_QUALIFIER)) is not None:
        results = [
            sign + cell if sign in ("<", ">") and cell[:1] not in "<>" else cell
            for sign, cell in zip(table.columns[qualifier], results, strict=True)
        ]
    details = [place for names in _DETAILS if (place := table.find(names)) is not None]
    kinds = zip(*(table.columns[place] for place in (element, *details)), strict=True)
    lines: dict[tuple[str, int], int] = {}
    columns: dict[tuple[str, ...], dict[tuple[str, int], str]] = {}
    repeats: Counter[tuple[str, tuple[str, ...]]] = Counter()
    for sample, kind, cell, line in zip(
        table.columns[sample_column], kinds, results, table.lines, strict=True
    ):
        repeats[sample, kind] += 1
        row = sample, repeats[sample, kind]
        lines.setdefault(row, line)
        columns.setdefault(kind, {})[row] = cell
    check_size(table.path, len(lines), len(columns) + 1)
    headings = [table.headings[sample_column], *columns]
    return replace(
        table,
        names=[table.names[sample_column], *map(" ".join, columns)],
        columns=[
            [sample for sample, _ in lines],
            *([cells.get(row, "") for row in lines] for cells in columns.values()),
        ],
        lines=list(lines.values()),
        headings=headings,
        units=[""] * len(headings),
        limits=[""] * len(headings),
    )
