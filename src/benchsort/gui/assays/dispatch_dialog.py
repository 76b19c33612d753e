"""The last look at rocks before the laboratory crushes them, and their sample sheet."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFileDialog, QLineEdit, QSpinBox, QWidget

from benchsort.errors import UserError
from benchsort.formats.certificates.samples import sample_key
from benchsort.gui.project.form_dialog import FormDialog
from benchsort.gui.session import Session
from benchsort.gui.widgets.grid_view import GridView
from benchsort.gui.widgets.labels import Label
from benchsort.gui.widgets.number_field import NumberField
from benchsort.gui.wording import tr, word
from benchsort.metallurgy.quality import ControlSettings
from benchsort.project.assay_settings import load_control_settings, save_control_settings
from benchsort.project.assays import load_grade_settings
from benchsort.project.dispatch import Readiness, choose_rocks, write_sample_sheet
from benchsort.reports.document import Grid


class DispatchDialog(FormDialog):
    def __init__(self, parent: QWidget, session: Session, checked: list[Readiness]) -> None:
        super().__init__(parent, tr("Send to the laboratory"), "")
        assert session.project is not None
        self._session, self._project, self._checked = session, session.project, checked
        self._settings = load_control_settings(self._project)
        lacking = [each for each in checked if each.lacks]
        summary = tr(
            "Assaying destroys a rock. Of {count} without an assay, {ready} (is|are) ready to go.",
            count=len(checked),
            ready=len(checked) - len(lacking),
        )
        self.form.addRow(Label(summary, wrap=True))
        self.table = GridView(
            tr("Rocks that are not ready"),
            tr("Each has a sharp view, a tag, a mass and a unique ID."),
        )
        kinds = {lack.kind: lack for each in lacking for lack in each.lacks}
        words = {kind: word(lack) for kind, lack in kinds.items()}  # once, not for every rock
        rows = [
            [each.rock.name, ", ".join(words[lack.kind] for lack in each.lacks)] for each in lacking
        ]
        self.table.show_grid(Grid([tr("Rock"), tr("Still lacks")], rows))
        self.form.addRow(self.table)
        self.unready = QCheckBox(tr("Send these too, if they have a unique ID"))
        self.unready.setEnabled(bool(lacking))
        self.form.addRow(self.unready)

        self.every = QSpinBox(minimum=2, maximum=1000, value=self._settings.every)
        self.form.addRow(tr("Rocks to each blank, standard and duplicate"), self.every)
        self.standard = QLineEdit(self._settings.standard, placeholderText=tr("Such as OREAS 602"))
        self.form.addRow(tr("Standard"), self.standard)
        self.certified = {
            metal: NumberField("g/t", unset=tr("not known"))
            for metal in load_grade_settings(self._project).factors
        }
        for metal, field in self.certified.items():
            self.form.addRow(tr("Its certified {metal}", metal=metal), field)
        self.standard.textChanged.connect(self._show_certified)
        self.unready.toggled.connect(self._count_rocks)
        self._show_certified()
        self._count_rocks()

    def submit(self) -> None:
        chosen, _ = QFileDialog.getSaveFileName(
            self, tr("Save the sample sheet"), "sample-sheet.csv", tr("CSV files (*.csv)")
        )
        if chosen:
            self.save(Path(chosen))

    def save(self, path: Path) -> None:
        name = self.standard.text().strip()
        certified = {
            metal: field.value() for metal, field in self.certified.items() if field.value()
        }
        settings = ControlSettings(
            every=self.every.value(),
            standard=name,
            standards_g_t=self._settings.standards_g_t | {sample_key(name): certified},
        )
        rocks = choose_rocks(self._checked, unready_too=self.unready.isChecked())
        try:
            save_control_settings(self._project, settings)
            controls = write_sample_sheet(self._project, path, rocks, settings)
        except UserError as error:
            self.complain(error)
            return
        self._session.assays_changed.emit()
        self._session.tell(
            tr(
                "{path}: {rocks} rock(s), {controls} control(s).",
                path=path,
                rocks=len(rocks),
                controls=controls,
            )
        )
        self.accept()

    def _show_certified(self) -> None:
        known = self._settings.standards_g_t.get(sample_key(self.standard.text()), {})
        for metal, field in self.certified.items():
            field.setValue(known.get(metal, 0))

    def _count_rocks(self) -> None:
        count = len(choose_rocks(self._checked, unready_too=self.unready.isChecked()))
        self.confirm.setText(tr("Save a sheet of {count} rock(s)…", count=count))
        self.confirm.setEnabled(count > 0)
