"""The newest frame from the line, with its overlays."""

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QToolButton, QWidget

from benchsort.gui.line_keeper import LineKeeper
from benchsort.gui.widgets.overlay_chooser import OverlayChooser
from benchsort.gui.widgets.overlays import Outlines
from benchsort.gui.widgets.picture_view import Overlay, PictureView
from benchsort.gui.wording import tr
from benchsort.line.frames import FrameResult

_PULL_INTERVAL_MS = 34
_FAST_FPS = 45


class LivePicture(PictureView):
    """`tools` holds its overlay and zoom controls, for the caller to place."""

    shown = Signal(object)
    """A `FrameResult`."""

    def __init__(self, keeper: LineKeeper, *, plain: bool = False) -> None:
        """A `plain` picture has outlines and nothing more."""
        super().__init__()
        self._keeper, self._plain = keeper, plain
        self.result: FrameResult | None = None
        self.chooser = OverlayChooser()
        self.tools = QWidget(self)
        self.tools.hide()
        row = QHBoxLayout(self.tools)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        row.addWidget(self.chooser)
        for text, name, slot in (
            ("−", tr("Zoom out (−)"), self.zoom_out),
            ("+", tr("Zoom in (+)"), self.zoom_in),
            (tr("Fit"), tr("Show the whole picture (0)"), self.fit),
        ):
            button = QToolButton()
            button.setText(text)
            button.setToolTip(name)
            button.setAccessibleName(name)
            button.clicked.connect(slot)
            row.addWidget(button)

        self._timer = QTimer(self)
        self._timer.timeout.connect(self._pull)
        self._passed_over: FrameResult | None = None
        self._lookout = QTimer(self, interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._lookout.timeout.connect(self._look_out)
        self.chooser.changed.connect(self._redraw)
        keeper.model_changed.connect(self._follow_model)
        keeper.changed.connect(self._explain_emptiness)
        self._follow_model()
        self._explain_emptiness()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start(_PULL_INTERVAL_MS)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()
        self._lookout.stop()

    def _follow_model(self) -> None:
        self.chooser.set_classes(self._keeper.model.info.classes if self._keeper.model else [])
        self._redraw()

    def _explain_emptiness(self) -> None:
        if self._keeper.connecting:
            self.placeholder = tr("Connecting…")
        elif self._keeper.line.status().connected:
            self.placeholder = tr("Press Start to see the pictures.")
        else:
            self.placeholder = tr("There is no picture. Choose a source above, or press Reconnect.")
        self.update()

    def _pull(self) -> None:
        """Of a fast camera it waits for the next result, so as to paint while the workers rest."""
        line = self._keeper.line
        self.rough = line.status().fps > _FAST_FPS
        if self.rough and line.newest() is not self.result and not self._lookout.isActive():
            self._passed_over = line.newest()
            self._lookout.start()
        else:
            self._show_newest()

    def _look_out(self) -> None:
        if self._keeper.line.newest() is not self._passed_over:
            self._show_newest()

    def _show_newest(self) -> None:
        self._lookout.stop()
        result, self._passed_over = self._keeper.line.newest(), None
        if result is not self.result:
            self.result = result
            self.set_picture(result.frame.rgb if result else None, self._choose_overlays())
            if result:
                self.shown.emit(result)

    def _redraw(self) -> None:
        self.set_overlays(self._choose_overlays())

    def _choose_overlays(self) -> list[Overlay]:
        if self.result is None:
            return []
        if self.result.rocks and self.result.model is self._keeper.model and not self._plain:
            return self.chooser.overlays(self.result.rocks)
        layer = self.chooser.layer.currentData()
        return [] if layer == "none" else [Outlines(self.result.outlines, filled=layer == "mask")]
