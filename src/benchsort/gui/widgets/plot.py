"""A pyqtgraph plot in the window's colours."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent, QTextOption
from PySide6.QtWidgets import QGraphicsGridLayout, QSizePolicy

from benchsort.gui.theme import Colours, colours
from benchsort.gui.wording import literal_html, notation

_PAINTED_AFTER_MS = 20


class _Axis(pg.AxisItem):
    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        return list(map(notation().respell, super().tickStrings(values, scale, spacing)))

    def resizeEvent(self, event: object = None) -> None:
        """A name that is longer than its axis wraps."""
        if self.label is not None:
            upright = self.orientation == "left"
            self.label.document().setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
            self.label.setTextWidth(max(self.height() if upright else self.width(), 100) + 24)
            (self.setWidth if upright else self.setHeight)(
                self.fixedWidth if upright else self.fixedHeight
            )
        super().resizeEvent(event)


class Plot(pg.GraphicsView):
    """For reading, not for dragging about. Pass users' text in legends through `literal_html`.

    It answers to the names of `pg.PlotWidget`, whose hidden menus would double the time to make
    one and to add a curve.
    """

    restyled = Signal()
    """Light and dark were switched: redraw whatever took its colour from `colours()`."""
    _styled_in: Colours | None = None

    def __init__(self, x_label: str = "", y_label: str = "", *, legend: bool = False) -> None:
        super().__init__()
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.box = pg.ViewBox(enableMouse=False, enableMenu=False)
        self.setRange = self.box.setRange
        self.setXRange, self.setYRange = self.box.setXRange, self.box.setYRange
        self._axes = {side: _Axis(side) for side in ("bottom", "left")}
        for axis in self._axes.values():
            axis.enableAutoSIPrefix(False)
            axis.setStyle(maxTickLevel=1, maxTextLevel=1)
        self._items: list[Any] = []
        self._arriving = QTimer(self, singleShot=True, interval=_PAINTED_AFTER_MS)
        self._arriving.timeout.connect(self.viewport().update)
        self.legend: Any = pg.LegendItem(offset=(-8, 8)) if legend else None
        if self.legend is not None:
            self.legend.setParentItem(self.box)
        self.showGrid(x=False, y=True, alpha=0.2)
        self.set_labels(x_label, y_label)
        self._restyle()

        grid = QGraphicsGridLayout()
        grid.setContentsMargins(1, 1, 1, 1)
        grid.setSpacing(0)
        grid.addItem(self._axes["left"], 0, 0)
        grid.addItem(self.box, 0, 1)
        grid.addItem(self._axes["bottom"], 1, 1)
        self.centralWidget.setLayout(grid)
        for axis in self._axes.values():
            axis.linkToView(self.box)

    def getAxis(self, side: str) -> Any:
        return self._axes[side]

    def addLegend(self) -> Any:
        return self.legend

    def showGrid(self, *, x: bool, y: bool, alpha: float) -> None:
        for side, shown in (("bottom", x), ("left", y)):
            self._axes[side].setGrid(shown and round(255 * alpha))

    def addItem(self, item: Any, *, ignoreBounds: bool = False) -> None:
        self._items.append(item)
        self.box.addItem(item, ignoreBounds)
        if self.legend is not None and _is_data(item) and item.name():
            self.legend.addItem(item, item.name())

    def listDataItems(self) -> list[Any]:
        return list(filter(_is_data, self._items))

    def clear(self) -> None:
        while self._items:
            self.box.removeItem(self._items.pop())
        if self.legend is not None:
            self.legend.clear()

    def set_labels(self, x_label: str, y_label: str) -> None:
        for side, text in (("bottom", x_label), ("left", y_label)):
            self.getAxis(side).setLabel(literal_html(text) if text else "", color=colours().muted)
        self.setAccessibleName(f"{y_label} / {x_label}")

    def add_curve(self, x: Any, y: Any, colour: str, name: str = "", **options: Any) -> Any:
        """A smooth line, listed in the legend under `name`. `options` go to `PlotDataItem`."""
        options.setdefault("pen", pg.mkPen(colour, width=2))
        curve = pg.PlotDataItem(x, y, name=name and literal_html(name), antialias=True, **options)
        self.addItem(curve)
        return curve

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._arriving.start()

    def paintEvent(self, event: QPaintEvent) -> None:
        """A page comes first and its plots a moment later, as both at once make a long pause."""
        if self._arriving.isActive():
            with QPainter(self.viewport()) as painter:
                painter.fillRect(event.rect(), QColor(colours().card))
        else:
            super().paintEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self._styled_in not in (None, colours()):
            self._restyle()
            self.restyled.emit()

    def _restyle(self) -> None:
        chosen = self._styled_in = colours()
        self.setBackground(chosen.card)
        for axis in self._axes.values():
            axis.setPen(chosen.line)
            axis.setTickPen(chosen.muted)
            axis.setTextPen(chosen.muted)
        if self.legend is not None:
            self.legend.setLabelTextColor(chosen.text)
            for _, label in self.legend.items:
                label.setText(label.text)


def _is_data(item: Any) -> bool:
    return hasattr(item, "implements") and item.implements("plotData")
