"""A report's table in the window: literal text, sortable, with columns that may be edited."""

import math
from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from benchsort.errors import Message
from benchsort.gui.theme import colours
from benchsort.gui.widgets.long_rows import LongRows
from benchsort.gui.wording import notation, word
from benchsort.reports.document import Cell, Grid, Number

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_Role = Qt.ItemDataRole
_ROWS_SAMPLED = 60
_MARGIN_PX = 4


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
        if role not in (_Role.DisplayRole, _Role.EditRole):
            return None
        cell = self.grid.rows[self.order[index.row()]][index.column()]
        if role == _Role.EditRole and isinstance(cell, Number):
            return notation().spell(cell.value, ".6g")
        return _spell(cell)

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


class _Cell(QStyledItemDelegate):
    """Qt's own painting asks the model seven questions a cell, which is slow in Python."""

    def __init__(self, cells: GridModel) -> None:
        super().__init__(cells)
        self._cells = cells

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cells, theme, state, area = self._cells, colours(), option.state, option.rect
        row, column = cells.order[index.row()], index.column()
        if state & QStyle.StateFlag.State_Selected:
            painter.fillRect(area, QColor(theme.accent_wash))
        elif row in cells.marked:
            painter.fillRect(area, QColor(theme.danger_wash))
        if state & QStyle.StateFlag.State_HasFocus:
            painter.setPen(QColor(theme.accent))
            painter.drawRect(area.adjusted(0, 0, -1, -1))
        font = option.font
        font.setBold(cells.grid.total and row == len(cells.order) - 1)
        painter.setFont(font)
        painter.setPen(
            QColor(theme.text if state & QStyle.StateFlag.State_Enabled else theme.muted)
        )
        room = area.adjusted(_MARGIN_PX, 0, -_MARGIN_PX, 0)
        text = _spell(cells.grid.rows[row][column]).replace("\n", " ")
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room.width())
        painter.drawText(room, cells.sides[column], text)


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
        self.setItemDelegate(_Cell(self.cells))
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
        grid, bold = self.cells.grid, self.font()
        bold.setBold(grid.total)
        rows, width_of = _sample(grid), self.fontMetrics().horizontalAdvance
        needed = []
        for at, name in enumerate(grid.names if rows else []):
            last_px = QFontMetrics(bold).horizontalAdvance(_spell(rows[-1][at]))
            widths = last_px, width_of(word(name)), *(width_of(_spell(row[at])) for row in rows)
            needed.append(min(max(widths) + 18, 320))
        return needed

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
    rows = _sample(grid)
    for column in range(len(grid.names)):
        numeric = any(isinstance(row[column], Number) for row in rows)
        sides.append((flag.AlignRight if numeric else words) | flag.AlignVCenter)
        words = flag.AlignHCenter if numeric else words
    return sides


def _sample(grid: Grid) -> Sequence[Sequence[Cell]]:
    """Of a long table, rows from all over it."""
    return [*grid.rows[:: len(grid.rows) // _ROWS_SAMPLED + 1], *grid.rows[-1:]]


def _spell(cell: Cell) -> str:
    return notation().respell(str(cell)) if isinstance(cell, Number) else word(cell or "")


def _order_by(grid: Grid, column: int) -> list[int]:
    if isinstance(grid.rows, LongRows):
        return grid.rows.columns[column].order()
    texts: dict[str, str] = {}  # wording is slow, and a column repeats a few sentences

    def key_of(cell: Cell) -> tuple[float, str]:
        if isinstance(cell, Number):
            return -math.inf if math.isnan(cell.value) else cell.value, ""
        if isinstance(cell, Message) and not cell.values:
            return -math.inf, texts.get(cell.kind) or texts.setdefault(
                cell.kind, word(cell).casefold()
            )
        return -math.inf, _spell(cell).casefold()

    keys = [key_of(row[column]) for row in grid.rows]
    return sorted(range(len(keys)), key=keys.__getitem__)
