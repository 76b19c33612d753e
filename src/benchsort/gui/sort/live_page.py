"""Sorting: controls on the left, the belt in the middle, timing on the right."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from benchsort.gui.session import Session
from benchsort.gui.sort.controls import Controls
from benchsort.gui.sort.counts import Counts
from benchsort.gui.sort.latest_rocks import LastDecision, RockStrip, make_thumbnail
from benchsort.gui.sort.live_picture import LivePicture
from benchsort.gui.sort.timing import Timing
from benchsort.line.passing import Outcome, PassingRock

_SIDE_WIDTH_EM, _LEAST_SIDE_PX = 19, 266
_FIGURES_INTERVAL_MS = 250
_PLOTS_EVERY = 4


class LivePage(QWidget):
    """It pulls from the line on timers, so a slow screen never holds up an ejection."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.keeper = session.line_keeper
        self.controls = Controls(session)
        self.decision = LastDecision()
        self.counts = Counts()
        self.picture = LivePicture(self.keeper)
        self.strip = RockStrip()
        self.timing = Timing()
        self._run_id: int | None = None
        self._ticks = 0

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(10)
        side_width = max(_SIDE_WIDTH_EM * self.fontMetrics().height(), _LEAST_SIDE_PX)
        row.addWidget(
            _column(self.controls, self.decision, self.counts, stretched=2, width=side_width)
        )
        row.addWidget(_column(self.picture, self.strip, stretched=0), 1)
        row.addWidget(_column(self.timing, stretched=0, width=side_width))

        self._timer = QTimer(self)
        self._timer.timeout.connect(self._show_figures)
        self.keeper.changed.connect(self._follow_run)
        self.keeper.model_changed.connect(self._show_classes)
        self.keeper.line.rock_passed.connect(self._show_rock)
        self.keeper.line.rock_binned.connect(self._show_outcome)
        self._show_classes()

    def showEvent(self, event: QShowEvent) -> None:
        self._show_figures()
        self._timer.start(_FIGURES_INTERVAL_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _show_classes(self) -> None:
        classes = self.keeper.model.info.classes if self.keeper.model else []
        self.counts.set_classes(classes)
        self.strip.set_classes(classes)

    def _follow_run(self) -> None:
        run_id = self.keeper.line.status().run_id
        if run_id is not None and run_id != self._run_id:
            self._run_id = run_id
            self.counts.begin_run(run_id)
            self.timing.begin_run()
            self.strip.clear()
            self.decision.clear()

    def _show_rock(self, rock: PassingRock) -> None:
        self._follow_run()
        thumbnail = make_thumbnail(rock)
        self.counts.note_rock(rock, thumbnail)
        self.counts.show_statistics(self.keeper.line.statistics())  # never behind the decision
        self.decision.show_rock(rock)
        self.strip.add(rock, thumbnail)

    def _show_outcome(self, outcome: Outcome) -> None:
        self.counts.note_outcome(outcome)
        self.strip.note_outcome(outcome)
        if outcome.reason == "interrupted" and self.keeper.line.status().fault:
            self.counts.show_unknown()

    def _show_figures(self) -> None:
        status, statistics = self.keeper.line.status(), self.keeper.line.statistics()
        self.controls.show_status()
        self.counts.show_statistics(statistics)
        self.timing.show_frames(statistics, status.fps)
        if self._ticks % _PLOTS_EVERY == 0 or status.state != "running":
            self.timing.show_a_plot(statistics, status.fps)
        self._ticks += 1


def _column(*widgets: QWidget, stretched: int, width: int | None = None) -> QWidget:
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.setSpacing(8)
    for index, widget in enumerate(widgets):
        column.addWidget(widget, int(index == stretched))
    if width:
        holder.setFixedWidth(width)
    return holder
