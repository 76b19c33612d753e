"""The question of a photograph's scale."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from benchsort.gui.project.form_dialog import FormDialog
from benchsort.gui.widgets.number_field import NumberField
from benchsort.gui.wording import tr
from benchsort.sorting.scale import PX_PER_MM_RANGE


def ask_for_scale(parent: QWidget, title: str, px_per_mm: float) -> float | None:
    dialog = FormDialog(parent, title, tr("Measure"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
    scale = NumberField(tr("px/mm"))
    scale.setRange(*PX_PER_MM_RANGE)
    scale.setValue(round(px_per_mm, 3))
    dialog.form.addRow(tr("How many pixels make one millimetre in these photographs?"), scale)
    scale.setFocus()
    accepted = dialog.exec()
    dialog.deleteLater()
    return scale.value() if accepted else None
