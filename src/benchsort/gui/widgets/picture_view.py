"""A picture that zooms and pans, with overlays drawn on top."""

from collections.abc import Sequence
from math import ceil, floor
from typing import Protocol

import cv2
import numpy as np
from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from benchsort.formats.pictures import Rgb
from benchsort.gui.theme import DARK, colours
from benchsort.gui.wording import tr

MAX_ZOOM = 32.0
_ZOOM_STEP = 1.25
_PAN_KEYS: dict[int, QPointF] = {
    Qt.Key.Key_Left: QPointF(60, 0),
    Qt.Key.Key_Right: QPointF(-60, 0),
    Qt.Key.Key_Up: QPointF(0, 60),
    Qt.Key.Key_Down: QPointF(0, -60),
}


class Overlay(Protocol):
    def paint(self, painter: QPainter, to_view: QTransform) -> None:
        """Draw in the widget's coordinates; `to_view` maps the picture's pixels to them."""


def to_qimage(rgb: Rgb) -> QImage:
    """A copy in the layout that Qt draws fastest."""
    height, width = rgb.shape[:2]
    image = QImage(width, height, QImage.Format.Format_RGB32)
    pixels = np.frombuffer(image.bits(), np.uint8).reshape(height, width, 4)
    cv2.cvtColor(rgb, cv2.COLOR_RGB2BGRA, dst=pixels)
    return image


def shrink(rgb: Rgb, width: int, height: int, *, rough: bool = False) -> Rgb:
    """Scale down by halving, then bilinearly: as smooth as area averaging, and much faster."""
    while rgb.shape[1] >= 2 * width and rgb.shape[0] >= 2 * height:
        rgb = np.asarray(cv2.resize(rgb, (rgb.shape[1] // 2, rgb.shape[0] // 2)))
    how = cv2.INTER_NEAREST if rough else cv2.INTER_LINEAR
    return np.asarray(cv2.resize(rgb, (width, height), interpolation=how))


class PictureView(QWidget):
    """The wheel, + and − zoom; 0 and a double click fit; dragging and the arrow keys pan.

    An editor overrides the mouse handlers for the left button; the middle button still pans.
    """

    clicked = Signal(QPointF)
    """A left click that was no drag, in the picture's pixels."""

    def __init__(self, placeholder: str = "") -> None:
        super().__init__()
        self.placeholder = placeholder
        self.rough = False
        """Scale in a fraction of the time, for a picture that moves too fast to show it."""
        self.rgb: Rgb | None = None
        self._overlays: Sequence[Overlay] = ()
        self._zoom: float | None = None  # None while the whole picture is fitted
        self._centre = QPointF()
        self._pressed_at = self._dragged_to = QPointF()
        self._drawn: tuple[QRect, float, QImage] | None = None
        self.setMinimumSize(200, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Picture"))

    def set_picture(self, rgb: Rgb | None, overlays: Sequence[Overlay] = ()) -> None:
        """Show a picture. The zoom is kept if it has the size of the one before."""
        if rgb is None or self.rgb is None or rgb.shape != self.rgb.shape:
            self._zoom = None
        self.rgb, self._drawn = rgb, None
        self.set_overlays(overlays)

    def set_overlays(self, overlays: Sequence[Overlay]) -> None:
        self._overlays = overlays
        self.update()

    @property
    def zoom(self) -> float:
        """Screen pixels for each of the picture's."""
        return self._zoom or self._fitting_zoom()

    def to_view(self) -> QTransform:
        centre = self._centre if self._zoom else self._bounds().center()
        shift = QRectF(self.rect()).center() - centre * self.zoom
        return QTransform(self.zoom, 0, 0, self.zoom, shift.x(), shift.y())

    def to_picture(self, point: QPointF) -> QPointF:
        return self.to_view().inverted()[0].map(point)

    def fit(self) -> None:
        self._zoom = None
        self.update()

    def zoom_in(self) -> None:
        self._zoom_about(QRectF(self.rect()).center(), _ZOOM_STEP)

    def zoom_out(self) -> None:
        self._zoom_about(QRectF(self.rect()).center(), 1 / _ZOOM_STEP)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(colours().stage))
            if self.rgb is None:
                painter.setPen(QColor(DARK.muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect().adjusted(24, 0, -24, 0), flags, self.placeholder)
            else:
                self._paint_picture(painter, self.rgb)
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for overlay in self._overlays:
                    painter.save()
                    overlay.paint(painter, self.to_view())
                    painter.restore()
            if self.hasFocus():
                painter.setPen(QColor(colours().accent))
                painter.drawRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5))

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._zoom_about(event.position(), _ZOOM_STEP ** (event.angleDelta().y() / 120))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = self._dragged_to = event.position()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & (Qt.MouseButton.LeftButton | Qt.MouseButton.MiddleButton):
            self._pan(event.position() - self._dragged_to)
            self._dragged_to = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        moved = (event.position() - self._pressed_at).manhattanLength()
        if event.button() == Qt.MouseButton.LeftButton and moved < QApplication.startDragDistance():
            self.clicked.emit(self.to_picture(event.position()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.fit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Plus, Qt.Key.Key_Equal):
            self.zoom_in()
        elif event.key() == Qt.Key.Key_Minus:
            self.zoom_out()
        elif event.key() == Qt.Key.Key_0:
            self.fit()
        elif event.key() in _PAN_KEYS and self._zoom:
            self._pan(_PAN_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def _bounds(self) -> QRectF:
        height, width = (1, 1) if self.rgb is None else self.rgb.shape[:2]
        return QRectF(0, 0, width, height)

    def _fitting_zoom(self) -> float:
        bounds = self._bounds()
        return min(self.width() / bounds.width(), self.height() / bounds.height(), MAX_ZOOM)

    def _zoom_about(self, anchor: QPointF, factor: float) -> None:
        zoom = min(self.zoom * factor, MAX_ZOOM)
        self._centre = self.to_picture(anchor) - (anchor - QRectF(self.rect()).center()) / zoom
        self._zoom = zoom if zoom > self._fitting_zoom() * 1.001 else None
        self._pan(QPointF())

    def _pan(self, shift: QPointF) -> None:
        centre, bounds = self._centre - shift / self.zoom, self._bounds()
        self._centre = QPointF(
            min(max(centre.x(), 0), bounds.width()), min(max(centre.y(), 0), bounds.height())
        )
        self.update()

    def _paint_picture(self, painter: QPainter, rgb: Rgb) -> None:
        """Scales only the part in sight, once, so that cost follows the widget's size."""
        seen = self.to_view().inverted()[0].mapRect(QRectF(self.rect())) & self._bounds()
        left, top = floor(seen.left()), floor(seen.top())
        part = rgb[top : ceil(seen.bottom()), left : ceil(seen.right())]
        source = QRect(left, top, part.shape[1], part.shape[0])
        target = self.to_view().mapRect(QRectF(source)).toRect()
        if source.isEmpty() or target.isEmpty():
            return
        if self._drawn is None or self._drawn[:2] != (source, self.zoom):
            size = target.size() * self.devicePixelRatioF()
            if size.width() < 3 * source.width():
                part = shrink(part, size.width(), size.height(), rough=self.rough)
            self._drawn = source, self.zoom, to_qimage(part)
        painter.drawImage(target, self._drawn[2])
