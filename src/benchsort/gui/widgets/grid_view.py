"""A report's table in the window: literal text, sortable, with columns that may be edited."""

import math
from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QTableView

from benchsort.gui.theme import colours
from benchsort.gui.widgets.long_rows import LongRows
from benchsort.gui.wording import notation, word
from benchsort.reports.document import Cell, Grid, Number, spell

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ANSWERED_ROLES = {
    _Role.DisplayRole,
    _Role.EditRole,
    _Role.TextAlignmentRole,
    _Role.BackgroundRole,
    _Role.FontRole,
}
_ROWS_SAMPLED = 200


class GridModel(QAbstractTableModel):
    edited = Signal(int, int, str)
    """The row in the grid, the column and what was typed. The owner then shows a new grid."""

    def __init__(self, parent: QTableView, editable: Collection[int]) -> None:
        super().__init__(parent)
        self.grid = Grid([], [])
        self.order: list[int] = []
        self.marked: Collection[int] = ()
        self.sides: list[Qt.AlignmentFlag] = []
        self._editable = editable

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.grid.names)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.grid.names):
            return None
        if role == _Role.TextAlignmentRole:
            return self.sides[section]
        return word(self.grid.names[section]) if role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role not in _ANSWERED_ROLES:  # Qt asks for seven roles of every cell that it paints
            return None
        if role == _Role.TextAlignmentRole:
            return self.sides[index.column()]
        row = self.order[index.row()]
        if role == _Role.BackgroundRole:
            return QColor(colours().danger_wash) if row in self.marked else None
        if role == _Role.FontRole:
            return _bold() if self.grid.total and row == len(self.order) - 1 else None
        cell = self.grid.rows[row][index.column()]
        if role == _Role.EditRole and isinstance(cell, Number):
            return notation().spell(cell.value, ".6g")
        return spell(cell, word)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() in self._editable else flags

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if value != self.data(index, _Role.EditRole):
            self.edited.emit(self.order[index.row()], index.column(), value.strip())
        return True

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.layoutAboutToBeChanged.emit()
        held = self.persistentIndexList()
        held_rows = [self.order[index.row()] for index in held]
        self.order = list(range(len(self.grid.rows)))
        if 0 <= column < len(self.grid.names):
            self.order = _order_by(self.grid, column)
            if order == Qt.SortOrder.DescendingOrder:
                self.order.reverse()
        # The selection follows its row.
        for index, row in zip(held, held_rows, strict=True):
            self.changePersistentIndex(index, self.index(self.order.index(row), index.column()))
        self.layoutChanged.emit()


class GridView(QTableView):
    def __init__(
        self, name: str, placeholder: str = "", *, editable: Collection[int] = (), fit: bool = False
    ) -> None:
        """With `fit` it is as tall as its few rows, and is not sorted."""
        super().__init__()
        self.placeholder, self._fit = placeholder, fit
        self._needed_px: list[int] = []
        self.cells = GridModel(self, editable)
        self.setModel(self.cells)
        self.setAccessibleName(name)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        if not editable:
            self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 8)
        header = self.horizontalHeader()
        header.setResizeContentsPrecision(40)
        header.setHighlightSections(False)
        header.setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        self.setSortingEnabled(not fit)

    def show_grid(self, grid: Grid, marked: Collection[int] = ()) -> None:
        """A grid of the same shape keeps the place, the selection and any editor."""
        old, header = self.cells.grid, self.horizontalHeader()
        reshaped = (len(old.rows), old.names) != (len(grid.rows), grid.names)
        if reshaped:
            self.cells.beginResetModel()
            self.cells.order = list(range(len(grid.rows)))
        self._needed_px = []
        self.cells.grid, self.cells.marked, self.cells.sides = grid, marked, _align(grid)
        if reshaped:
            self.cells.endResetModel()
            self.cells.sort(header.sortIndicatorSection(), header.sortIndicatorOrder())
            header.setVisible(bool(grid.rows))
            self._share_width()
        if self._fit:
            height = header.sizeHint().height() + self.verticalHeader().length()
            self.setFixedHeight(height + 2 * self.frameWidth() + 12)
        self.viewport().update()

    def chosen_row(self) -> int | None:
        """In the grid, however the view is sorted."""
        index = self.currentIndex()
        return self.cells.order[index.row()] if index.isValid() else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def _measure_columns(self) -> list[int]:
        names = self.cells.grid.names if self.cells.order else []
        headings_px = [self.fontMetrics().horizontalAdvance(word(name)) + 10 for name in names]
        return [
            min(max(self.sizeHintForColumn(at), heading_px) + 8, 320)
            for at, heading_px in enumerate(headings_px)
        ]

    def _share_width(self) -> None:
        """Each column gets what it needs, and an equal part of what is left."""
        needed = self._needed_px = self._needed_px or self._measure_columns()
        spare = max(self.viewport().width() - sum(needed), 0) // max(len(needed), 1)
        for column in range(self.cells.columnCount()):
            self.setColumnWidth(column, needed[column] + spare if needed else 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.cells.order:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(16, 0, -16, 0), flags, self.placeholder
                )


def _align(grid: Grid) -> list[Qt.AlignmentFlag]:
    """Numbers go to the right, and words after them to the middle, so that the two never touch."""
    flag, sides = Qt.AlignmentFlag, []
    words = flag.AlignLeft
    sample = grid.rows[:: len(grid.rows) // _ROWS_SAMPLED + 1]
    for column in range(len(grid.names)):
        numeric = any(isinstance(row[column], Number) for row in sample)
        sides.append((flag.AlignRight if numeric else words) | flag.AlignVCenter)
        words = flag.AlignHCenter if numeric else words
    return sides


def _bold() -> QFont:
    font = QFont()
    font.setBold(True)
    return font


def _order_by(grid: Grid, column: int) -> list[int]:
    if isinstance(grid.rows, LongRows):
        return grid.rows.columns[column].order()
    texts: dict[str, str] = {}  # wording is slow, and a column repeats a few sentences

    def key_of(cell: Cell) -> tuple[float, str]:
        if isinstance(cell, Number) and not math.isnan(cell.value):
            return cell.value, ""
        if (name := repr(cell)) not in texts:
            texts[name] = spell(cell, word).casefold()
        return -math.inf, texts[name]

    keys = [key_of(row[column]) for row in grid.rows]
    return sorted(range(len(keys)), key=keys.__getitem__)
