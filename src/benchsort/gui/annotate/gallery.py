"""A grid of rocks. It draws only those in sight, so its speed does not depend on their number."""

from collections.abc import Sequence
from itertools import chain
from pathlib import PurePosixPath

from PySide6.QtCore import (
    QItemSelection,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QRect,
    QRectF,
    QSize,
    QStringListModel,
    Qt,
    Signal,
)
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.suggester import Suggester
from benchsort.gui.annotate.thumbnails import Thumbnails
from benchsort.gui.theme import DARK, colours, ink_on
from benchsort.gui.wording import tr

_NARROWEST_CELL_PX = 112
_CAPTION_PX = 20
_Index = QModelIndex | QPersistentModelIndex
_Select = QItemSelectionModel.SelectionFlag


class Gallery(QListView):
    chosen = Signal()
    """The current rock or the selection has changed."""

    def __init__(self, catalogue: Catalogue, suggester: Suggester, thumbnails: Thumbnails) -> None:
        super().__init__()
        self.catalogue, self.suggester, self.thumbnails = catalogue, suggester, thumbnails
        self.rock_ids: list[int] = []
        self.placeholder = ""
        self._rows: dict[int, int] = {}
        self._names = QStringListModel(self)
        self._arranging = False
        self.cell = QSize(_NARROWEST_CELL_PX, _NARROWEST_CELL_PX)
        self.setModel(self._names)
        self.setItemDelegate(_Cell(self))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setUniformItemSizes(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().setSingleStep(self.cell.height() // 3)
        self.setAccessibleName(tr("Rocks"))
        self.selectionModel().selectionChanged.connect(self._announce)
        self.selectionModel().currentChanged.connect(self._announce)
        for signal in (thumbnails.arrived, catalogue.changed, suggester.arrived):
            signal.connect(self._redraw)

    @property
    def current(self) -> int | None:
        row = self.currentIndex().row()
        return self.rock_ids[row] if row >= 0 else None

    @property
    def selected(self) -> list[int]:
        """In the gallery's order; the current rock if nothing is selected."""
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        rows = {row for span in spans for row in range(span.top(), span.bottom() + 1)}
        alone = [] if self.current is None else [self.current]
        return [self.rock_ids[row] for row in sorted(rows)] or alone

    def following(self, count: int) -> list[int]:
        row = self.currentIndex().row() + 1
        return self.rock_ids[row : row + count]

    def arrange(self, rock_ids: list[int], *, from_start: bool = False) -> None:
        """Show these rocks, and stay on the same ones, or else in the same place."""
        if rock_ids != self.rock_ids or from_start:
            current, selected, row = self.current, self.selected, self.currentIndex().row()
            scrolled = 0 if from_start else self.verticalScrollBar().value()
            self._arranging = True
            self.rock_ids, self._rows = rock_ids, {each: at for at, each in enumerate(rock_ids)}
            self._names.setStringList([self.catalogue.rock(each).name for each in rock_ids])
            if from_start or current not in self._rows:
                row = 0 if from_start else max(min(row, len(rock_ids) - 1), 0)
                selected = rock_ids[row : row + 1]
                current = next(iter(selected), None)
            if current is not None:
                self.select(current, selected)
            self.doItemsLayout()
            self.verticalScrollBar().setValue(scrolled)
            self._arranging = False
        self._redraw()
        self.chosen.emit()

    def select(self, current: int, others: Sequence[int] = ()) -> bool:
        """Whether the gallery shows the rock."""
        if current not in self._rows:
            return False
        rows = sorted(self._rows[each] for each in {current, *others} if each in self._rows)
        selection, first = QItemSelection(), 0
        for at, row in enumerate(rows):
            if at + 1 == len(rows) or rows[at + 1] != row + 1:
                selection.select(self._names.index(rows[first]), self._names.index(row))
                first = at + 1
        was_arranging, self._arranging = self._arranging, True
        index = self._names.index(self._rows[current])
        self.selectionModel().reset()  # unannounced, or Qt would visit each deselected rock
        self._redraw()
        self.selectionModel().setCurrentIndex(index, _Select.NoUpdate)
        self.selectionModel().select(selection, _Select.ClearAndSelect)
        self._arranging = was_arranging
        self._announce()
        return True

    def keyboardSearch(self, search: str) -> None:
        """A mistyped class key must not jump to another rock."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        room = self.viewport().width() - 4
        width = room // max(room // _NARROWEST_CELL_PX, 1)
        self.cell = QSize(width, width + 6)
        super().resizeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        columns = max(self.viewport().width() // self.cell.width(), 1)
        first = max(self.verticalScrollBar().value() // self.cell.height(), 0) * columns
        count = (self.viewport().height() // self.cell.height() + 4) * columns
        views = self.catalogue.views
        in_sight = (views[each][0] for each in self.rock_ids[first : first + count])
        in_hand = (views.get(each or 0, []) for each in (self.current, *self.following(1)))
        self.thumbnails.want(chain(*in_hand, in_sight))
        super().paintEvent(event)
        if not self.rock_ids:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.viewport().rect().adjusted(20, 0, -20, 0), flags, self.placeholder
                )

    def _announce(self) -> None:
        if not self._arranging:
            self.chosen.emit()

    def _redraw(self) -> None:
        self.viewport().update()


class _Cell(QStyledItemDelegate):
    def __init__(self, gallery: Gallery) -> None:
        super().__init__(gallery)
        self._gallery = gallery

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        return self._gallery.cell

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        gallery, theme = self._gallery, colours()
        views = gallery.catalogue.views[gallery.rock_ids[index.row()]]
        rock, cell = views[0].rock, option.rect.adjusted(2, 2, -2, -2)
        stage = cell.adjusted(3, 3, -3, -_CAPTION_PX)
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setPen(QPen(QColor(theme.accent), 3 if rock.id == gallery.current else 1))
            painter.setBrush(QColor(theme.accent_wash))
            painter.drawRoundedRect(cell, 5, 5)
        painter.fillRect(stage, QColor(theme.stage))
        image = gallery.thumbnails.get(views[0])
        if image is not None and image.isNull():
            painter.setPen(QColor(DARK.danger))
            painter.drawText(stage, Qt.AlignmentFlag.AlignCenter, tr("Unreadable"))
        elif image is not None:
            target = QRect(
                stage.topLeft(),
                image.size().scaled(stage.size(), Qt.AspectRatioMode.KeepAspectRatio),
            )
            target.moveCenter(stage.center())
            painter.drawImage(target, image)

        suggestion = gallery.suggester.get(rock.id)
        if rock.tag in gallery.catalogue.classes:
            _paint_chip(
                painter, stage, rock.tag, gallery.catalogue.classes[rock.tag].colour, top=True
            )
        if suggestion and (rock.tag is None or suggestion.disputes(rock.tag)):
            text = tr("Unknown") if suggestion.unknown else tr("{name}?", name=suggestion.label)
            _paint_chip(painter, stage, text, DARK.hover, top=False)

        caption = QRect(stage.left() + 1, stage.bottom() + 1, stage.width() - 2, _CAPTION_PX)
        count = f" ×{len(views)}" if len(views) > 1 else ""
        metrics, middle = painter.fontMetrics(), Qt.AlignmentFlag.AlignVCenter
        room = caption.width() - metrics.horizontalAdvance(count)
        painter.setPen(QColor(theme.text))
        name = rock.sample_id or PurePosixPath(views[0].source).stem or rock.name
        painter.drawText(
            caption, middle, metrics.elidedText(name, Qt.TextElideMode.ElideLeft, room)
        )
        painter.setPen(QColor(theme.muted))
        painter.drawText(caption, middle | Qt.AlignmentFlag.AlignRight, count)
        painter.restore()


def _paint_chip(painter: QPainter, stage: QRect, text: str, colour: str, *, top: bool) -> None:
    metrics = painter.fontMetrics()
    text = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, stage.width() - 14)
    chip = QRectF(
        stage.left() + 2,
        stage.top() + 2,
        metrics.horizontalAdvance(text) + 10,
        metrics.height() + 2,
    )
    if not top:
        chip.moveBottom(stage.bottom() - 1)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawRoundedRect(chip, 4, 4)
    painter.setPen(ink_on(QColor(colour)))
    painter.drawText(chip, Qt.AlignmentFlag.AlignCenter, text)
