"""Light and dark looks, following the system.

A widget asks for a look by its `role` property (see `with_role` and resources/gui/style.qss).
"""

from dataclasses import asdict, dataclass
from importlib.resources import files
from string import Template
from typing import TypeVar

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QWidget

RESOURCES = files("benchsort") / "resources" / "gui"
AnyWidget = TypeVar("AnyWidget", bound=QWidget)


@dataclass(frozen=True)
class Colours:
    window: str
    card: str
    field: str
    hover: str
    line: str
    text: str
    muted: str
    accent: str
    on_accent: str
    accent_wash: str
    good: str
    warning: str
    warning_wash: str
    danger: str
    danger_wash: str
    stage: str
    """Behind pictures: dark in both looks, so that the rocks' colours read the same."""
    ore: str = "#F2B233"
    waste: str = "#8FA3B8"


LIGHT = Colours(
    window="#EEF0F3",
    card="#FFFFFF",
    field="#F8F9FB",
    hover="#E6E9EE",
    line="#D3D8DF",
    text="#1A2029",
    muted="#5C6675",
    accent="#1565C8",
    on_accent="#FFFFFF",
    accent_wash="#DDEAFB",
    good="#0B7A55",
    warning="#8A5A00",
    warning_wash="#FFF1CF",
    danger="#C22424",
    danger_wash="#FDE3E1",
    stage="#1B1E23",
)
DARK = Colours(
    window="#14171C",
    card="#1E232A",
    field="#272D36",
    hover="#323A45",
    line="#38404C",
    text="#E8EBF0",
    muted="#9AA5B4",
    accent="#5AA7FF",
    on_accent="#0B1624",
    accent_wash="#203956",
    good="#43CF9A",
    warning="#F5C04E",
    warning_wash="#403418",
    danger="#FF7B72",
    danger_wash="#4A2122",
    stage="#0C0E11",
)


def colours() -> Colours:
    """The colours in force. Read them when painting, as the system may switch at any time."""
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def with_role(widget: AnyWidget, role: str) -> AnyWidget:
    """Give a widget one of the style sheet's looks, such as "primary" for the main button."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
    return widget


def ink_on(background: QColor) -> QColor:
    """Black or white, whichever reads better on this colour."""
    luma = 0.299 * background.redF() + 0.587 * background.greenF() + 0.114 * background.blueF()
    return QColor("#10141A" if luma > 0.5 else "#FFFFFF")


class Theme(QObject):
    """Colours the application, and again whenever the system changes between light and dark."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application)
        self._application = application
        application.setStyle("Fusion")
        application.styleHints().colorSchemeChanged.connect(self.apply)
        self.apply(application.styleHints().colorScheme())

    def apply(self, scheme: Qt.ColorScheme) -> None:
        self._application.setPalette(_palette(DARK if scheme == Qt.ColorScheme.Dark else LIGHT))
        for window in self._application.topLevelWidgets():
            if window.styleSheet():
                dress(window)


def dress(window: QWidget) -> None:
    """Give the style sheet to a window, and so to its dialogs and menus.

    On the application, it would restyle each widget at every step of being laid out, and a
    workspace would take twice as long to build.
    """
    sheet = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    folder = str(RESOURCES).replace("\\", "/")
    window.setStyleSheet(sheet.substitute(asdict(colours()), folder=folder))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.field), QColor(chosen.window))
    texts = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
    for roles, colour in (
        (texts, chosen.text),
        ((role.Base, role.ToolTipBase), chosen.card),
        ((role.AlternateBase,), chosen.field),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight, role.Accent, role.Link), chosen.accent),
        ((role.HighlightedText,), chosen.on_accent),
        ((role.Mid,), chosen.line),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    faded = QColor(chosen.muted)
    faded.setAlpha(150)
    for each in texts:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded)
    return palette
