"""A chart as vector strokes."""

import math
from collections.abc import Iterable
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from benchsort.errors import Message
from benchsort.reports.document import Chart, Series, Wording
from benchsort.reports.ink import CENTRE, RIGHT, Type
from benchsort.reports.palette import MUTED, RULE

_TITLE, _LABEL = Type(12, bold=True), Type(10, MUTED)
_PLOT_HEIGHT = 205
_DOT_RADIUS = 2.5
_KEY_WIDTH, _KEY_HEIGHT = 24, 15
_DASHES = {"dashed": Qt.PenStyle.DashLine, "dotted": Qt.PenStyle.DotLine}

Place = TypeVar("Place", float, NDArray[np.float64])


class ChartPainter:
    def __init__(self, chart: Chart, width: float, word: Wording) -> None:
        self._chart, self._word = chart, word
        self._plot = QRectF(50, 26, width - 62, _PLOT_HEIGHT)
        self._x_ticks = _ticks(chart.x_range or _extent(each.x for each in chart.series))
        self._x_range = chart.x_range or (self._x_ticks[0], self._x_ticks[-1])
        ys = (y for each in chart.series for y in (each.y, *(each.band or ())))
        low, high = chart.y_range or _extent(map(self._scaled, ys))
        self._y_ticks = (
            np.arange(math.floor(low), math.ceil(high) + 1.0)
            if chart.log_y
            else _ticks((low, high))
        )
        self._keys: list[tuple[Series, str, QPointF]] = []
        at = QPointF(self._plot.left(), self._plot.bottom() + 40)
        for series in chart.series:
            if name := _LABEL.elided(word(series.name), self._plot.width() - _KEY_WIDTH):
                needed = _KEY_WIDTH + _LABEL.width(name)
                if at.x() + needed > width:
                    at = QPointF(self._plot.left(), at.y() + _KEY_HEIGHT)
                self._keys.append((series, name, at))
                at = at + QPointF(needed + 12, 0)
        self.height = at.y() + _KEY_HEIGHT * bool(self._keys)

    def paint(self, painter: QPainter) -> None:
        self._paint_axes(painter)
        for series in self._chart.series:
            painter.save()
            if series.style not in ("circle", "diamond"):
                painter.setClipRect(self._plot.adjusted(-1, -1, 1, 1))
            if series.band is not None:
                low, high = (self._points(series.x, y) for y in series.band)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(_faint(series.colour, 0.18))
                painter.drawPolygon(QPolygonF(low + high[::-1]))
            points = self._points(series.x, series.y, thinned=series.style == "dots")
            _stroke(painter, series, points)
            painter.restore()
        for series, name, at in self._keys:
            ends = (0, 18) if series.style in ("line", *_DASHES) else (9,)
            _stroke(painter, series, [at + QPointF(x, 6) for x in ends])
            _LABEL.draw(painter, QRectF(at.x() + _KEY_WIDTH, at.y(), 900, _KEY_HEIGHT), name)

    def _paint_axes(self, painter: QPainter) -> None:
        chart, plot = self._chart, self._plot
        _TITLE.draw(painter, QRectF(0, 0, plot.right(), 18), self._word(chart.title))
        for tick in self._y_ticks:
            y = self._place_y(tick)
            painter.setPen(QPen(QColor(RULE if tick or chart.log_y else MUTED), 0.6))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            text = self._spell(10**tick if chart.log_y else tick)
            _LABEL.draw(painter, QRectF(plot.left() - 65, y - 6, 60, 12), text, RIGHT)
        names = list(enumerate(chart.categories)) or [(x, self._spell(x)) for x in self._x_ticks]
        room = plot.width() / len(names)
        for x, name in names:
            box = QRectF(self._place_x(x) - room / 2, plot.bottom() + 5, room, 12)
            _LABEL.draw(painter, box, _LABEL.elided(name, room), CENTRE)
        box = QRectF(plot.left(), plot.bottom() + 20, plot.width(), 12)
        _LABEL.draw(painter, box, self._word(chart.x_name), CENTRE)
        painter.save()
        painter.translate(0, plot.center().y())
        painter.rotate(-90)
        _LABEL.draw(painter, QRectF(-150, 0, 300, 12), self._word(chart.y_name), CENTRE)
        painter.restore()

    def _spell(self, tick: float) -> str:
        return self._word(Message("{tick:z,.10g}", tick=tick)).replace("-", "−")

    def _scaled(self, y: ArrayLike) -> NDArray[np.float64]:
        values = np.asarray(y, float)
        return np.log10(np.where(values > 0, values, np.nan)) if self._chart.log_y else values

    def _place_x(self, x: Place) -> Place:
        low, high = map(float, self._x_range)
        return self._plot.left() + self._plot.width() * (x - low) / (high - low)

    def _place_y(self, y: Place) -> Place:
        low, high = map(float, self._y_ticks[[0, -1]])
        return self._plot.bottom() - self._plot.height() * (y - low) / (high - low)

    def _points(self, xs: ArrayLike, ys: ArrayLike, *, thinned: bool = False) -> list[QPointF]:
        """`thinned` leaves out each dot that another would all but cover."""
        points = np.c_[self._place_x(np.asarray(xs, float)), self._place_y(self._scaled(ys))]
        points = points[np.isfinite(points).all(axis=1)]
        if thinned:
            points = points[np.unique(points // _DOT_RADIUS @ (1, 1e6), return_index=True)[1]]
        return [QPointF(x, y) for x, y in points.tolist()]


def _stroke(painter: QPainter, series: Series, points: list[QPointF]) -> None:
    if series.style == "line" or series.style in _DASHES:
        dashes = _DASHES.get(series.style, Qt.PenStyle.SolidLine)
        pen = QPen(QColor(series.colour), 2 if series.style == "line" else 1.3, dashes)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(points))
        return
    dots = series.style == "dots"
    painter.setPen(Qt.PenStyle.NoPen if dots else QPen(QColor("white"), 1))
    painter.setBrush(_faint(series.colour, 0.7 if dots else 1))
    for point in points:
        if series.style == "diamond":
            corners = ((0, -6), (6, 0), (0, 6), (-6, 0))
            painter.drawPolygon(QPolygonF([point + QPointF(*corner) for corner in corners]))
        else:
            painter.drawEllipse(point, *[_DOT_RADIUS if dots else 5] * 2)


def _faint(colour: str, opacity: float) -> QColor:
    faint = QColor(colour)
    faint.setAlphaF(opacity)
    return faint


def _extent(columns: Iterable[ArrayLike]) -> tuple[float, float]:
    values = np.concatenate([np.asarray(column, float) for column in columns])
    values = values[np.isfinite(values)]
    low, high = (values.min(), values.max()) if len(values) else (0, 1)
    return (low, high) if high > low + 1e-12 else (low - 1, high + 1)


def _ticks(extent: tuple[float, float]) -> NDArray[np.float64]:
    """About five round values that enclose the extent."""
    low, high = extent
    decade = 10 ** math.floor(math.log10((high - low) / 6))
    step = next(decade * size for size in (1, 2, 5, 10) if decade * size >= (high - low) / 6)
    return np.arange(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1) * float(step)
