"""How fast the line works: frames, latency, stages, and time against tiles."""

from math import ceil

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from benchsort.gui.sort.bars import Bar, Bars
from benchsort.gui.theme import colours
from benchsort.gui.widgets.card import Card
from benchsort.gui.widgets.labels import ElidedLabel, Label
from benchsort.gui.widgets.plot import Plot
from benchsort.gui.wording import tr
from benchsort.line.statistics import Statistics

_BINS = 50
_MOST_POINTS = 200


class Timing(Card):
    def __init__(self) -> None:
        super().__init__()
        self.fps, self.dropped, self.failed = (Label(role="figure") for _ in range(3))
        figures = QGridLayout()
        figures.setVerticalSpacing(0)
        for column, (figure, name) in enumerate(
            ((self.fps, tr("frames/s")), (self.dropped, tr("dropped")), (self.failed, tr("failed")))
        ):
            figures.addWidget(figure, 0, column)
            figures.addWidget(Label(name, "muted"), 1, column)
        self.dropped.setToolTip(tr("Frames that the camera took and nobody judged"))
        self.failed.setToolTip(tr("Frames that arrived damaged, and files that cannot be read"))

        self.percentiles = ElidedLabel(role="muted")
        self.histogram = Plot(tr("ms from a frame's arrival to its result"))
        self.histogram.getAxis("left").hide()
        self._bars = pg.BarGraphItem(x0=[0], width=1, height=[0], pen=pg.mkPen(None))
        self.histogram.addItem(self._bars)
        self._marks = {
            "p50": pg.InfiniteLine(label=tr("p50"), labelOpts={"position": 0.93}),
            "p99": pg.InfiniteLine(label=tr("p99"), labelOpts={"position": 0.76}),
            "budget": pg.InfiniteLine(label=tr("budget"), labelOpts={"position": 0.93}),
        }
        for mark in self._marks.values():
            mark.hide()
            self.histogram.addItem(mark, ignoreBounds=True)
        self.stages = Bars()
        self.fit = ElidedLabel(role="muted")
        self.scatter = Plot(tr("valid tiles in the frame"), tr("ms"))
        self._points = pg.ScatterPlotItem(size=4, pen=None)
        self.scatter.addItem(self._points)
        self._fitted = self.scatter.add_curve([], [], colours().ore)

        self.body.addLayout(figures)
        self.body.setSpacing(3)
        sections: dict[str, list[QWidget]] = {
            tr("Latency"): [self.percentiles, self.histogram],
            tr("Time in each stage"): [self.stages],
            tr("Time against tiles"): [self.fit, self.scatter],
        }
        for heading, widgets in sections.items():
            self.body.addSpacing(8)
            self.body.addWidget(Label(heading, "heading"))
            for widget in widgets:
                self.body.addWidget(widget, int(isinstance(widget, Plot)))
        self.histogram.restyled.connect(self._restyle)
        self._restyle()
        self.begin_run()

    def show_frames(self, statistics: Statistics, fps: float) -> None:
        self.fps.setText(tr("{fps:.1f}", fps=fps))
        for label, count in (
            (self.dropped, statistics.dropped_frames),
            (self.failed, statistics.failed_grabs),
        ):
            label.say(tr("{count:,}", count=count), "figure-bad" if count else "figure")

    def show_a_plot(self, statistics: Statistics, fps: float) -> None:
        """Painting holds up the workers, so each call draws only the plot that lags most."""
        plot = min(self._frames_plotted, key=self._frames_plotted.__getitem__)
        if self._frames_plotted[plot] == statistics.frames:
            return
        self._frames_plotted[plot] = statistics.frames
        if plot == "latency":
            self._show_latency(statistics, 1000 / fps if fps else None)
            self._show_stages(statistics.stage_ms)
        else:
            self._show_fit(statistics.tiles, statistics.latency_ms)

    def begin_run(self) -> None:
        self._frames_plotted = {"latency": -1, "tiles": -1}

    def _show_latency(self, statistics: Statistics, budget_ms: float | None) -> None:
        places: dict[str, float | None] = {"budget": budget_ms}
        if len(statistics.latency_ms):
            places |= statistics.percentiles()
            self.percentiles.setText(
                tr("p50 {p50:.1f} · p99 {p99:.1f} · budget {budget:.0f} ms", **places)
                if budget_ms
                else tr("p50 {p50:.1f} · p99 {p99:.1f} ms", **places)
            )
        else:
            self.percentiles.setText(tr("Press Start to measure it."))
        end_ms = _round_up(1.1 * max(budget_ms or 50, places.get("p99") or 0), 10)
        counts, edges = np.histogram(np.minimum(statistics.latency_ms, end_ms), _BINS, (0, end_ms))
        self._bars.setOpts(x0=edges[:-1], width=0.85 * end_ms / _BINS, height=counts)
        self.histogram.setRange(
            xRange=(0, end_ms), yRange=(0, 1.35 * max(counts.max(), 1)), padding=0.01
        )
        for name, mark in self._marks.items():
            mark.setVisible(places.get(name) is not None)
            mark.setValue(places.get(name) or 0)

    def _show_stages(self, stage_ms: dict[str, float]) -> None:
        names = {
            "outline": tr("Outline"),
            "features": tr("Features"),
            "networks": tr("Networks"),
            "vote": tr("Vote"),
        }
        times = [stage_ms.get(stage, 0.0) for stage in names]
        self.stages.show_rows(
            [
                Bar(name, tr("{ms:.1f} ms", ms=ms), ms / (sum(times) or 1), colours().accent)
                for name, ms in zip(names.values(), times, strict=True)
            ]
        )

    def _show_fit(self, tiles: np.ndarray, times_ms: np.ndarray) -> None:
        self._points.setData(x=tiles[-_MOST_POINTS:], y=times_ms[-_MOST_POINTS:])
        if len(tiles) < 5 or tiles.min() == tiles.max():
            self._fitted.setData([], [])
            self.fit.setText(tr("A line is fitted once rocks have passed."))
            self.scatter.setRange(xRange=(0, 500), yRange=(0, 20))
            return
        slope, base = np.polyfit(tiles, times_ms, 1)
        ends = np.array([0, tiles.max()])
        self._fitted.setData(ends, base + slope * ends)
        self.fit.setText(tr("t = {slope:.4f} n {base:+.2f} ms", slope=slope, base=base))
        top_ms = _round_up(1.2 * np.percentile(times_ms, 99), 5)
        self.scatter.setRange(xRange=(0, _round_up(tiles.max(), 100)), yRange=(0, top_ms))

    def _restyle(self) -> None:
        chosen = colours()
        self._bars.setOpts(brush=chosen.accent)
        self._points.setBrush(chosen.accent + "90")
        self._fitted.setPen(chosen.ore, width=2)
        for name, mark in self._marks.items():
            colour = chosen.danger if name == "budget" else chosen.text
            mark.setPen(pg.mkPen(colour, style=Qt.PenStyle.DashLine))
            mark.label.setColor(colour)


def _round_up(value: float, step: int) -> int:
    """So that an axis holds still, and need not be drawn again, while the figures wander."""
    return step * ceil(value / step)
