"""How each column of a certificate is understood, for the user to check and change."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from benchsort.formats.analytes import G_T_PER_UNIT, SYMBOLS, Analyte
from benchsort.formats.certificates.columns import Reading
from benchsort.gui.theme import colours
from benchsort.gui.wording import tr

_HEADING, _EXAMPLES, _MEANING, _UNIT, _USE = range(5)
_SAMPLE = "sample"


class ColumnChooser(QTableWidget):
    changed = Signal(object)
    """The new `Reading`."""

    def __init__(self) -> None:
        super().__init__(0, 5)
        self._reading: Reading | None = None
        self.setHorizontalHeaderLabels(
            [tr("Column"), tr("First values"), tr("Read as"), tr("Unit"), tr("Use")]
        )
        self.setAccessibleName(tr("Columns"))
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableWidget.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.verticalHeader().hide()
        for column, width in enumerate((130, 130, 115, 90)):
            self.setColumnWidth(column, width)
        self.horizontalHeader().setSectionResizeMode(_USE, QHeaderView.ResizeMode.Stretch)

    def show_reading(self, reading: Reading) -> None:
        if self._reading is None or self._reading.table is not reading.table:
            self._build_rows(reading)
        self._reading = reading
        uses = {
            place: tr("Fills gaps") if rank else tr("Leads") if len(places) > 1 else tr("Used")
            for places in reading.ranked().values()
            for rank, place in enumerate(places)
        }
        for place in range(self.rowCount()):
            analyte = reading.analytes.get(place)
            meaning = (
                _SAMPLE if place == reading.sample_column else analyte.symbol if analyte else ""
            )
            for column, data in ((_MEANING, meaning), (_UNIT, (analyte and analyte.unit) or "")):
                self.box(place, column).setCurrentIndex(self.box(place, column).findData(data))
            self.box(place, _UNIT).setEnabled(analyte is not None)
            unused = tr("Left out") if reading.table.is_numeric(place) else tr("No numbers")
            use = QTableWidgetItem(uses.get(place, unused if analyte else ""))
            if place in uses and analyte and analyte.unit is None:
                use.setText(tr("Needs a unit"))
                use.setForeground(QColor(colours().danger))
            self.setItem(place, _USE, use)

    def box(self, place: int, column: int) -> QComboBox:
        box = self.cellWidget(place, column)
        assert isinstance(box, QComboBox)
        return box

    def _build_rows(self, reading: Reading) -> None:
        table = reading.table
        self.setRowCount(len(table.names))
        meanings = {"": tr("Left out"), _SAMPLE: tr("Sample ID")} | {s: s for s in sorted(SYMBOLS)}
        units = {"": "?"} | {unit: unit for unit in G_T_PER_UNIT}
        lists = {_MEANING: self._list(meanings), _UNIT: self._list(units)}
        for place, name in enumerate(table.names):
            examples = [cell for cell in table.columns[place][:2000] if cell][:3]
            self.setItem(place, _HEADING, QTableWidgetItem(" ".join(table.headings[place]) or name))
            self.setItem(place, _EXAMPLES, QTableWidgetItem(" · ".join(examples)))
            for column, choices in lists.items():
                box = QComboBox(maxVisibleItems=20)
                box.setModel(choices)
                box.setAccessibleName(name)
                box.setProperty("place", place)
                box.activated.connect(self._take_choice)
                self.setCellWidget(place, column, box)

    def _list(self, choices: dict[str, str]) -> QStandardItemModel:
        """One for all the rows' boxes, of which a wide table has hundreds."""
        model = QStandardItemModel(self)
        for data, text in choices.items():
            item = QStandardItem(text)
            item.setData(data, Qt.ItemDataRole.UserRole)
            model.appendRow(item)
        return model

    def _take_choice(self) -> None:
        assert self._reading is not None
        reading, place = self._reading, self.sender().property("place")
        meaning, unit = (self.box(place, column).currentData() for column in (_MEANING, _UNIT))
        if meaning == _SAMPLE:
            self.changed.emit(reading.with_sample_column(place))
            return
        if reading.sample_column == place:
            reading = reading.with_sample_column(None)
        known = reading.analytes.get(place, Analyte("", None, ""))
        analyte = replace(known, symbol=meaning, unit=unit or None) if meaning else None
        self.changed.emit(reading.with_column(place, analyte))
