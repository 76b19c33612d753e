"""A report's chart in the window, with a cursor that can move without redrawing the curves."""

from collections.abc import Callable

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from benchsort.gui.theme import colours
from benchsort.gui.widgets.plot import Plot
from benchsort.gui.wording import notation, word
from benchsort.reports.document import Chart, Series

_PENS = {
    "line": (2, Qt.PenStyle.SolidLine),
    "dashed": (1.5, Qt.PenStyle.DashLine),
    "dotted": (1.5, Qt.PenStyle.DotLine),
}
_SYMBOLS = {"dots": ("o", 6), "circle": ("o", 10), "diamond": ("d", 15)}
_MOST_DOTS = 1000


class ChartView(Plot):
    def __init__(self, *, legend: bool = False) -> None:
        super().__init__(legend=legend)
        if self.legend is not None:
            self.legend.setOffset((-4, -4))
            self.legend.layout.setVerticalSpacing(-4)
        self.cursor_mark = pg.ScatterPlotItem(size=16, brush=None)
        self.cursor_mark.setZValue(10)
        self.setMinimumSize(180, 180)

    def show_chart(self, chart: Chart) -> None:
        self.box.disableAutoRange()  # or it is worked out again after every curve
        self.clear()
        self.set_labels(word(chart.x_name), word(chart.y_name))
        self.setAccessibleName(word(chart.title))
        self.getAxis("left").setLogMode(chart.log_y)
        self.getAxis("bottom").setTicks(
            [list(enumerate(chart.categories))] if chart.categories else None
        )
        for series in chart.series:
            self._add_series(series, _log if chart.log_y else np.asarray)
        self.addItem(self.cursor_mark, ignoreBounds=True)
        self.box.enableAutoRange()
        if chart.x_range:
            self.setXRange(*chart.x_range, padding=0.06)
        if chart.y_range:
            self.setYRange(*chart.y_range, padding=0.04)
        if chart.log_y:
            values = np.concatenate([np.asarray(each.y, float) for each in chart.series])
            decades = np.log10(values[values > 0]) if (values > 0).any() else np.zeros(1)
            powers = range(int(np.floor(decades.min())), int(np.ceil(decades.max())) + 1)
            self.getAxis("left").setTicks(
                [[(power, notation().spell(10.0**power, ",.10g")) for power in powers]]
            )

    def move_cursor(self, x: float, y: float) -> None:
        shown = [(x, y)] if np.isfinite(x + y) else []
        self.cursor_mark.setData(pos=shown, pen=pg.mkPen(colours().text, width=2))

    def _add_series(self, series: Series, scale: Callable[[NDArray], NDArray]) -> None:
        x, y = np.asarray(series.x, float), scale(np.asarray(series.y, float))
        name, faint = word(series.name), QColor(series.colour)
        if series.band is not None:
            low, high = scale(np.asarray(series.band, float))
            known = np.isfinite(x + low + high)
            faint.setAlphaF(0.2)
            edges = (pg.PlotCurveItem(x[known], edge[known]) for edge in (low, high))
            self.addItem(pg.FillBetweenItem(*edges, brush=faint))
        if series.style in _PENS:
            width, dashes = _PENS[series.style]
            pen = pg.mkPen(series.colour, width=width, style=dashes)
            self.add_curve(x, y, series.colour, name, pen=pen, connect="finite")
        else:
            symbol, size = _SYMBOLS[series.style]
            faint.setAlphaF(0.75 if series.style == "dots" else 1)
            marks = {"symbol": symbol, "symbolSize": size, "symbolBrush": faint, "symbolPen": None}
            kept = _thin(y)
            self.add_curve(x[kept], y[kept], series.colour, name, pen=None, **marks)


def _log(values: NDArray) -> NDArray:
    return np.asarray(np.log10(np.where(values > 0, values, np.nan)))


def _thin(y: NDArray) -> NDArray:
    """Of more dots than the eye can part, those at even ranks, the lowest and highest included."""
    known = np.flatnonzero(np.isfinite(y))
    ranks = np.linspace(0, len(known) - 1, min(len(known), _MOST_DOTS)).round().astype(int)
    return known[np.argsort(y[known])][ranks]
