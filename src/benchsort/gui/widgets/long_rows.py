"""The rows of a table too long to be made cell by cell: it is kept and sorted by columns."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from benchsort.reports.document import Cell, Number


class Figures:
    def __init__(self, values: Sequence[float | None], to_cell: Callable[[float], Number]) -> None:
        self._values, self._to_cell = np.array(values, float), to_cell

    def __len__(self) -> int:
        return len(self._values)

    def cell(self, row: int) -> Cell:
        value = float(self._values[row])
        return None if np.isnan(value) else self._to_cell(value)

    def order(self) -> list[int]:
        return list(np.argsort(np.nan_to_num(self._values, nan=-np.inf), kind="stable").tolist())


class Words:
    """A column of few distinct values, each of which is worded once."""

    def __init__(self, values: Sequence[Any], to_text: Callable[[Any], str]) -> None:
        texts = {value: "" if value is None else to_text(value) for value in set(values)}
        self._texts = sorted(set(texts.values()), key=str.casefold)
        codes = {value: self._texts.index(text) for value, text in texts.items()}
        self._codes = np.array([codes[value] for value in values], int)

    def __len__(self) -> int:
        return len(self._codes)

    def cell(self, row: int) -> Cell:
        return self._texts[self._codes[row]]

    def order(self) -> list[int]:
        return list(np.argsort(self._codes, kind="stable").tolist())


class LongRows(Sequence[Sequence[Cell]]):
    def __init__(self, columns: Sequence[Figures | Words]) -> None:
        self.columns = columns

    def __len__(self) -> int:
        return len(self.columns[0])

    def __getitem__(self, row: Any) -> Any:
        if isinstance(row, slice):
            return [self[each] for each in range(len(self))[row]]
        return [column.cell(row) for column in self.columns]
