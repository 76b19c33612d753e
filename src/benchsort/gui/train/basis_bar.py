"""What to score against, and how many splits to evaluate."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QPushButton,
    QSpinBox,
    QWidget,
)

from benchsort.gui.latest import LatestTask
from benchsort.gui.project.form_dialog import FormDialog
from benchsort.gui.session import Session
from benchsort.gui.train.findings import Basis
from benchsort.gui.widgets.labels import Label
from benchsort.gui.widgets.number_field import DecimalBox
from benchsort.gui.wording import tr
from benchsort.learning.evaluation.marking import list_truths
from benchsort.learning.evaluation.splits import FOLDS, MOST_SPLITS
from benchsort.learning.recipe import Truth
from benchsort.progress import Progress
from benchsort.project.assay_settings import load_feed_settings, save_feed_settings
from benchsort.project.classes import list_classes
from benchsort.project.store import Project


class BasisBar(QWidget):
    changed = Signal()

    def __init__(self, session: Session, project: Project) -> None:
        super().__init__()
        self._session, self._project = session, project
        self._lister = LatestTask(session, self, self._offer_truths)
        self.truth = QComboBox()
        self.truth.addItem(tr("Against tags"), "tags")
        self.truth.setAccessibleName(tr("Score against"))
        self.truth.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.weigh = QCheckBox(tr("As in the mine's feed"))
        self.weigh.setToolTip(tr("Weight the test rocks to the share of each class in the feed."))
        self.edit_shares = QPushButton(tr("Shares…"))
        self.splits = QSpinBox(minimum=FOLDS, maximum=MOST_SPLITS, singleStep=FOLDS, value=20)
        self.splits.setAccessibleName(tr("Splits"))
        self.splits.setToolTip(tr("Each is 80/20, and five of them test every rock once."))
        self.evaluate = QPushButton(tr("&Evaluate"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (self.truth, self.weigh, self.edit_shares):
            row.addWidget(widget)
        row.addSpacing(12)
        row.addWidget(Label(tr("Splits")))
        row.addWidget(self.splits)
        row.addWidget(self.evaluate)
        self.truth.currentIndexChanged.connect(self.changed)
        self.weigh.toggled.connect(self._weigh)
        self.edit_shares.clicked.connect(self._ask_for_shares)

    def read_basis(self) -> Basis:
        shares = load_feed_settings(self._project).class_shares if self.weigh.isChecked() else {}
        return Basis(self.truth.currentData(), shares)

    def reload(self) -> None:
        self._lister.run("", partial(_list_truths, self._project))

    def _offer_truths(self, truths: list[Truth]) -> None:
        captions = {"tags": tr("Against tags"), "assays": tr("Against assays")}
        chosen = self.truth.currentData()
        with QSignalBlocker(self.truth):
            self.truth.clear()
            for truth in truths:
                self.truth.addItem(captions[truth], truth)
            self.truth.setCurrentIndex(max(self.truth.findData(chosen), 0))
        if self.truth.currentData() != chosen:
            self.changed.emit()

    def _weigh(self, wanted: bool) -> None:
        if wanted and not load_feed_settings(self._project).class_shares:
            self.weigh.setChecked(False)
            self._ask_for_shares()
        else:
            self.changed.emit()

    def _ask_for_shares(self) -> None:
        dialog = SharesDialog(self, self._project)
        dialog.accepted.connect(self._take_shares)
        dialog.open()

    def _take_shares(self) -> None:
        self.weigh.setChecked(True)
        self._session.assays_changed.emit()


def _list_truths(project: Project, _: Progress) -> list[Truth]:
    return list_truths(project) or ["tags"]


class SharesDialog(FormDialog):
    """The same shares that the Assays workspace weights its sample to."""

    def __init__(self, parent: QWidget, project: Project) -> None:
        super().__init__(parent, tr("The share of each class in the mine's feed"), tr("Save"))
        self._project = project
        self.setMinimumWidth(380)
        shares = load_feed_settings(project).class_shares
        self.fields: dict[str, DecimalBox] = {}
        for each in list_classes(project):
            field = DecimalBox(decimals=1, suffix=" %")
            field.setAccessibleName(each.name)
            field.setRange(0, 100)
            field.setValue(100 * shares.get(each.name, 0) / (sum(shares.values()) or 1))
            self.form.addRow(Label(each.name), field)
            self.fields[each.name] = field

    def submit(self) -> None:
        shares = {name: field.value() for name, field in self.fields.items()}
        if not any(shares.values()):
            self.complain(tr("Give at least one class a share."))
            return
        settings = load_feed_settings(self._project).model_copy(update={"class_shares": shares})
        save_feed_settings(self._project, settings)
        self.accept()
