"""The project's classes: name, stream, colour and key. Every change is saved at once."""

from itertools import count

from PySide6.QtCore import QRegularExpression, Signal
from PySide6.QtGui import QColor, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QColorDialog,
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from benchsort.errors import Message, UserError
from benchsort.gui.project.form_dialog import FormDialog
from benchsort.gui.session import Session
from benchsort.gui.theme import with_role
from benchsort.gui.widgets.labels import Label, swatch
from benchsort.gui.wording import tr
from benchsort.project.classes import list_classes, propose_class, remove_class, save_class
from benchsort.project.rocks import count_tags
from benchsort.sorting.classes import RockClass


class ClassRow(QWidget):
    edited = Signal(object)
    removed = Signal(object)

    def __init__(self, rock_class: RockClass, rock_count: int) -> None:
        super().__init__()
        self.saved = rock_class
        self._colour = rock_class.colour
        self.colour = QPushButton(autoDefault=False)
        self.colour.setToolTip(tr("Colour"))
        self.name = QLineEdit(maxLength=60)
        self.stream = QComboBox()
        self.stream.addItem(tr("Ore"), "ore")
        self.stream.addItem(tr("Waste"), "waste")
        self.key = QLineEdit(maxLength=1, placeholderText=tr("Key"))
        self.key.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9A-Za-z]"), self))
        self.key.setFixedWidth(48)
        self.key.setToolTip(tr("The key that tags a rock with this class"))
        self.remove = QPushButton(tr("Remove"), autoDefault=False)
        self.remove.setToolTip(tr("Its rocks become untagged. Undo brings it all back."))
        rocks = Label(tr("{count} rock(s)", count=rock_count), "muted")
        rocks.setMinimumWidth(80)

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        names = tr("Colour"), tr("Name"), tr("Stream"), tr("Key")
        for widget, name in zip(
            (self.colour, self.name, self.stream, self.key), names, strict=True
        ):
            widget.setAccessibleName(name)
            row.addWidget(widget)
        row.addWidget(rocks)
        row.addWidget(with_role(self.remove, "quiet"))

        self.show_saved()
        self.name.editingFinished.connect(self._announce)
        self.key.textEdited.connect(self._announce)
        self.stream.activated.connect(self._announce)
        self.colour.clicked.connect(self._choose_colour)
        self.remove.clicked.connect(self._ask_removal)

    @property
    def typed(self) -> RockClass:
        return RockClass(
            name=self.name.text().strip() or self.saved.name,
            stream=self.stream.currentData(),
            colour=self._colour,
            key=self.key.text().upper(),
        )

    def show_saved(self) -> None:
        self._colour = self.saved.colour
        self.colour.setIcon(swatch(self._colour))
        self.name.setText(self.saved.name)
        self.stream.setCurrentIndex(self.stream.findData(self.saved.stream))
        self.key.setText(self.saved.key)

    def _announce(self) -> None:
        if self.typed != self.saved:
            self.edited.emit(self)

    def _ask_removal(self) -> None:
        self.removed.emit(self)

    def _choose_colour(self) -> None:
        if (chosen := QColorDialog.getColor(QColor(self._colour), self)).isValid():
            self._colour = chosen.name().upper()
            self._announce()


class ClassesDialog(FormDialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Classes"), tr("Done"), cancel=False)
        assert session.project is not None
        self._session, self._project = session, session.project
        self.rows: list[ClassRow] = []
        advice = tr(
            "Name each type of rock, say whether it is ore or waste, and give it a tagging key. "
            "Models that are already trained keep the classes that they were trained with."
        )
        sheet = with_role(QWidget(), "clear")
        self._column = QVBoxLayout(sheet)
        self._column.setContentsMargins(0, 6, 4, 0)
        self._column.addStretch()
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setWidget(sheet)
        self._scroll.setMinimumHeight(270)
        self.form.addRow(Label(advice, "muted", wrap=True))
        self.form.addRow(self._scroll)
        self.add = self.buttons.addButton(tr("&Add a class"), QDialogButtonBox.ButtonRole.ResetRole)
        self.add.setAutoDefault(False)
        self.add.clicked.connect(self._add_class)
        session.project_closing.connect(self.reject)

        counts = count_tags(self._project)
        for rock_class in list_classes(self._project):
            self._add_row(rock_class, counts[rock_class.name])
        self._check_streams()

    def submit(self) -> None:
        if all(self._save(row) for row in self.rows if row.typed != row.saved):
            self.accept()

    def _add_row(self, rock_class: RockClass, rock_count: int) -> None:
        row = ClassRow(rock_class, rock_count)
        row.edited.connect(self._save)
        row.removed.connect(self._remove)
        self._column.insertWidget(len(self.rows), row)
        self.rows.append(row)

    def _add_class(self) -> None:
        existing = list_classes(self._project)
        taken = {each.name.casefold() for each in existing}
        names = (tr("Class {number}", number=number) for number in count(len(existing) + 1))
        name = next(name for name in names if name.casefold() not in taken)
        rock_class = propose_class(existing, name, "waste" if existing else "ore")
        try:
            with self._project.history.edit(Message("Add a class")):
                save_class(self._project, rock_class)
        except UserError as error:
            self.complain(error)
            return
        self._add_row(rock_class, 0)
        self.rows[-1].name.setFocus()
        self.rows[-1].name.selectAll()
        self._announce()

    def _save(self, row: ClassRow) -> bool:
        try:
            with self._project.history.edit(Message("Change {name}", name=row.saved.name)):
                save_class(self._project, row.typed, replacing=row.saved.name)
        except UserError as error:
            row.show_saved()
            self.complain(error)
            return False
        row.saved = row.typed
        row.show_saved()
        self._announce()
        return True

    def _remove(self, row: ClassRow) -> None:
        with self._project.history.edit(Message("Remove {name}", name=row.saved.name)):
            remove_class(self._project, row.saved.name)
        self.rows.remove(row)
        row.deleteLater()
        self._announce()

    def _check_streams(self) -> None:
        all_waste = {row.saved.stream for row in self.rows} == {"waste"}
        self.problem.setText(tr("No class is ore yet. Choose Ore for those that are.") * all_waste)

    def _announce(self) -> None:
        self._check_streams()
        self._session.classes_changed.emit()
        self._session.rocks_changed.emit()
