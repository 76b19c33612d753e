"""The choices before training."""

from typing import get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QHBoxLayout, QPushButton, QSpinBox

from benchsort.gui.project.path_field import PathField
from benchsort.gui.theme import with_role
from benchsort.gui.widgets.card import Card
from benchsort.gui.widgets.labels import Label
from benchsort.gui.wording import tr, word
from benchsort.learning.recipes import RECIPES
from benchsort.learning.settings import TrainingSettings
from benchsort.sorting.info import TileSide
from benchsort.vision.belt_settings import BeltSettings

_WITH_BACKBONE = "best"


class SettingsForm(Card):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__(tr("Train a model"))
        self._seed = 0
        self.recipe = QComboBox()
        self.recipe.addItems(list(RECIPES))
        self._about = Label(role="muted", wrap=True)
        self.tile = QComboBox()
        for side_px in get_args(TileSide):
            self.tile.addItem(tr("{side} px", side=side_px), side_px)
        self.belt = QComboBox()
        self.belt.addItems(
            [tr("As set for the project"), tr("Find it in each picture"), tr("R+G+B up to")]
        )
        self.threshold = QSpinBox(maximum=764, value=100)
        self.threshold.setAccessibleName(tr("Belt threshold"))
        self.backbone = PathField(tr("Folder of the pretrained backbone"), tr("Download once"))
        self.train = with_role(QPushButton(tr("&Train")), "primary")
        self.cancel = QPushButton(tr("Cancel"))
        self.cancel.setEnabled(False)

        belt = QHBoxLayout()
        belt.addWidget(self.belt, 1)
        belt.addWidget(self.threshold)
        self.belt.setAccessibleName(tr("Belt"))
        self.belt.setMinimumWidth(120)
        self._form = QFormLayout()
        self._form.addRow(tr("&Recipe"), self.recipe)
        self._form.addRow(self._about)
        self._form.addRow(tr("Tile"), self.tile)
        self._form.addRow(tr("Belt"), belt)
        self._form.addRow(tr("Backbone"), self.backbone)
        buttons = QHBoxLayout()
        buttons.addWidget(self.train, 1)
        buttons.addWidget(self.cancel)
        self.body.addLayout(self._form)
        self.body.addLayout(buttons)
        self.recipe.currentIndexChanged.connect(self._adapt)
        self.belt.currentIndexChanged.connect(self._adapt)
        for signal in (
            self.tile.currentIndexChanged,
            self.belt.currentIndexChanged,
            self.threshold.valueChanged,
        ):
            signal.connect(self.changed)
        self.show_settings(TrainingSettings())

    def read_settings(self, recipe: str = "") -> TrainingSettings:
        """For the chosen recipe, or for another with the same choices."""
        recipe, folder = recipe or self.recipe.currentText(), self.backbone.path
        belts = [None, BeltSettings(), BeltSettings(threshold=self.threshold.value())]
        return TrainingSettings(
            recipe=recipe,
            tile_px=self.tile.currentData(),
            belt=belts[self.belt.currentIndex()],
            backbone_folder=str(folder) if folder and recipe == _WITH_BACKBONE else None,
            seed=self._seed,
        )

    def show_settings(self, settings: TrainingSettings) -> None:
        self._seed = settings.seed
        self.recipe.setCurrentText(settings.recipe)
        self.tile.setCurrentIndex(self.tile.findData(settings.tile_px))
        if settings.belt is None or settings.belt.threshold is None:
            self.belt.setCurrentIndex(0 if settings.belt is None else 1)
        else:
            self.belt.setCurrentIndex(2)
            self.threshold.setValue(settings.belt.threshold)
        if settings.backbone_folder:
            self.backbone.edit.setText(settings.backbone_folder)
        self._adapt()

    def set_busy(self, busy: bool) -> None:
        had_focus = self.train.hasFocus() or self.cancel.hasFocus()
        self.train.setEnabled(not busy)
        self.cancel.setEnabled(busy)
        if had_focus:
            self.recipe.setFocus()

    def _adapt(self) -> None:
        self._about.setText(word(RECIPES[self.recipe.currentText()]))
        self.threshold.setVisible(self.belt.currentIndex() == 2)
        self._form.setRowVisible(self.backbone, self.recipe.currentText() == _WITH_BACKBONE)
