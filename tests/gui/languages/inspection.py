"""What is wrong with a window as it stands: clipped text, and what the keyboard cannot reach."""

from collections import Counter
from itertools import combinations

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QMenu,
    QScrollArea,
    QSlider,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QWidget,
)

from benchsort.gui.widgets.labels import ElidedLabel

_INPUTS = (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLineEdit,
    QSlider,
    QTabBar,
)
_SLACK_PX = 2


def list_visible(top, kinds=QWidget):
    return [
        each
        for each in top.findChildren(QWidget)
        if isinstance(each, kinds) and each.isVisible() and each.window() is top
    ]


def describe(widget):
    text = next(
        (getattr(widget, name)() for name in ("text", "currentText") if hasattr(widget, name)), ""
    )
    owner = widget
    while (
        not type(owner).__module__.startswith("benchsort") or ".widgets." in type(owner).__module__
    ):
        owner = owner.parentWidget()
    name = text[:40] or widget.accessibleName()
    return f"{type(widget).__name__} {name!r} in {type(owner).__name__}"


def find_clipping(top, room):
    top.resize(top.size().boundedTo(room))
    QApplication.processEvents()
    for _ in range(10):  # the belt may just have changed a label, and each layout asks the next
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    if top.width() > room.width() or top.height() > room.height():
        yield f"the window needs {top.width()} x {top.height()}"
    for widget in list_visible(top):
        if (short_px := _measure_shortfall(widget)) > _SLACK_PX:
            yield f"{describe(widget)} lacks {short_px} px"
    placed = {
        each: each.rect().translated(each.mapTo(top, each.rect().topLeft()))
        for each in list_visible(top, (QLabel, *_INPUTS))
    }
    for (first, box), (second, other) in combinations(placed.items(), 2):
        shared = box & other
        if first.parent() is second.parent() and min(shared.width(), shared.height()) > _SLACK_PX:
            yield f"{describe(first)} overlaps {describe(second)}"


def _measure_shortfall(widget):
    width_of = widget.fontMetrics().horizontalAdvance
    lacking = widget.sizeHint() - widget.size()
    match widget:
        case ElidedLabel():
            return 0
        case QLabel() if widget.wordWrap() and widget.text():
            narrow_px = widget.minimumSizeHint().width() - widget.width()
            return max(widget.heightForWidth(widget.width()) - widget.height(), narrow_px)
        case QLabel() | QAbstractButton() if widget.text():
            return max(lacking.width(), lacking.height())
        case QTabBar():
            return lacking.width()
        case QComboBox() if not widget.isEditable():
            option = QStyleOptionComboBox()
            widget.initStyleOption(option)
            field = widget.style().subControlRect(
                QStyle.ComplexControl.CC_ComboBox,
                option,
                QStyle.SubControl.SC_ComboBoxEditField,
                widget,
            )
            return width_of(widget.currentText()) - field.width()
        case QLineEdit() if isinstance(widget.parent(), QAbstractSpinBox):
            return width_of(widget.text()) + 4 - widget.width()
        case QLineEdit() if not widget.text():
            return width_of(widget.placeholderText()) + 12 - widget.width()
        case QHeaderView() if widget.orientation() == Qt.Orientation.Horizontal:
            names = [
                widget.model().headerData(at, widget.orientation()) for at in range(widget.count())
            ]
            shortfalls = (
                width_of(line) + 6 - widget.sectionSize(at)
                for at, name in enumerate(names)
                for line in str(name or "").splitlines()
                if not widget.isSectionHidden(at)
            )
            return max(shortfalls, default=0)
        case QScrollArea() if widget.widget().layout():
            return widget.widget().width() - widget.viewport().width()
    return 0


def find_unreachable(top):
    """Presses Tab until the focus has been everywhere that it can go."""
    inputs = [
        each
        for each in list_visible(top, _INPUTS)
        if each.isEnabled() and not isinstance(each.parent(), _INPUTS)
    ]
    reached = set()
    for _ in range(len(list_visible(top))):
        QTest.keyClick(QApplication.focusWidget() or top, Qt.Key.Key_Tab)
        if top.focusWidget() in reached:
            break
        reached.add(top.focusWidget())
    for widget in inputs:
        # Arrow keys move among buttons of which only one can be down.
        peers = (
            widget.group().buttons()
            if isinstance(widget, QAbstractButton) and widget.group()
            else []
        )
        if isinstance(widget, QAbstractButton) and widget.autoExclusive():
            peers += [each for each in inputs if each.parent() is widget.parent()]
        if reached.isdisjoint([widget, *peers]):
            yield f"Tab misses {describe(widget)}"


def find_shared_mnemonics(top):
    captions = [each.text() for each in list_visible(top, QAbstractButton)]
    captions += [each.text() for each in list_visible(top, QLabel) if each.buddy()]
    captions += [bar.tabText(at) for bar in list_visible(top, QTabBar) for at in range(bar.count())]
    menus = [[action.text() for action in menu.actions()] for menu in top.findChildren(QMenu)]
    for scope in (captions, *menus):
        keys = {text: QKeySequence.mnemonic(text).toString() for text in scope}
        for key, count in Counter(keys.values()).items():
            if key and count > 1:
                yield f"{key} is shared by {[text for text in keys if keys[text] == key]}"
