"""The choice of what a stroke does, and with which pen."""

from typing import Literal

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QButtonGroup, QComboBox, QHBoxLayout, QSpinBox, QToolButton, QWidget

from benchsort.gui.wording import tr
from benchsort.project.strokes import Pen

Tool = Literal["tag", "paint", "outline", "add", "split"]


class ToolBar(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.buttons: dict[Tool, QToolButton] = {}
        group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        tools: dict[Tool, tuple[str, str]] = {
            "tag": (tr("Tag"), tr("Look at the rock and tag it")),
            "paint": (tr("Paint"), tr("Mark the classes within a mixed rock")),
            "outline": (tr("Outline"), tr("Add to the rock's outline, or take from it")),
            "add": (tr("Add rock"), tr("Outline another rock in this picture")),
            "split": (tr("Split"), tr("Cut two touching rocks apart")),
        }
        for number, (tool, (text, purpose)) in enumerate(tools.items(), start=2):
            button = QToolButton()
            button.setText(text)
            button.setCheckable(True)
            button.setChecked(tool == "tag")
            # The button's own shortcut would act only after its animation, behind the next key.
            QShortcut(QKeySequence(f"F{number}"), button).activated.connect(button.click)
            button.setToolTip(f"{purpose} (F{number})")
            button.toggled.connect(self._follow)
            group.addButton(button)
            row.addWidget(button)
            self.buttons[tool] = button
        self.propose = QToolButton()
        self.propose.setText(tr("Propose outlines"))
        self.propose.setToolTip(tr("Outline every rock in this picture (Ctrl+L)"))
        self.pens = QComboBox()
        self.pens.setAccessibleName(tr("Pen"))
        for text, pen in (
            (tr("Brush"), "brush"),
            (tr("Polygon"), "polygon"),
            (tr("Tiles"), "tiles"),
        ):
            self.pens.addItem(text, pen)
        self.width_px = QSpinBox(minimum=1, maximum=500, value=24, singleStep=4, suffix=tr(" px"))
        self.width_px.setToolTip(tr("The brush's width; [ and ] change it"))
        row.addStretch()
        row.addWidget(self.propose)
        row.addWidget(self.pens)
        row.addWidget(self.width_px)
        self.pens.currentIndexChanged.connect(self._follow)
        self.width_px.valueChanged.connect(self._follow)
        self._follow()

    @property
    def tool(self) -> Tool:
        return next(tool for tool, button in self.buttons.items() if button.isChecked())

    @property
    def pen(self) -> Pen | None:
        fixed: dict[Tool, Pen | None] = {"tag": None, "add": "polygon", "split": "brush"}
        return fixed.get(self.tool, self.pens.currentData())

    @property
    def advice(self) -> str:
        if self.pen == "polygon":
            how = tr("Click the corners, and double-click to close.")
        else:
            how = tr("Drag to draw.")
        erasing = tr("The right button or Shift erases.")
        return {
            "tag": tr("Press a class's key to tag the rock and move on. The wheel zooms."),
            "paint": " ".join((tr("Choose a class below."), how, erasing)),
            "outline": f"{how} {erasing}",
            "add": how,
            "split": tr("Drag a line right across the rock."),
        }[self.tool]

    def showEvent(self, event: QShowEvent) -> None:
        tallest_px = max(
            each.sizeHint().height() for each in (self.propose, self.pens, self.width_px)
        )
        self.setFixedHeight(tallest_px)  # or the picture jumps with the tool

    def _follow(self) -> None:
        chooses_pen = self.tool in ("paint", "outline")
        self.propose.setVisible(not chooses_pen)
        self.pens.setVisible(chooses_pen)
        self.width_px.setVisible(chooses_pen)
        self.width_px.setEnabled(self.pen == "brush")
        self.changed.emit()
