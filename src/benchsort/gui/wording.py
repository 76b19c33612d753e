"""Every sentence on the screen passes through here, and so through one translation context."""

from html import escape
from typing import Any

from PySide6.QtCore import QCoreApplication, QLocale

from benchsort.errors import Message, UserError
from benchsort.language.language import CONTEXT, put_in_words
from benchsort.language.notation import Notation, notation_of


def tr(template: str, /, **values: Any) -> str:
    """Translate a literal template and fill in its named placeholders."""
    return word(Message(template, **values))


def word(message: Message | UserError | str) -> str:
    """A message from below the window in the user's language. A string is already worded."""
    if isinstance(message, str):
        return message
    if isinstance(message, UserError):
        message = message.message
    return put_in_words(message, _translate, notation())


def notation() -> Notation:
    """How numbers and dates are written on this screen, and read from its fields."""
    return notation_of(QLocale())


def _translate(template: str) -> str:
    return QCoreApplication.translate(CONTEXT, template)


def literal_html(text: str) -> str:
    """Users' text for a place that Qt reads as rich text: tooltips, and pyqtgraph's labels."""
    return f"<span style='white-space: pre-wrap'>{escape(text)}</span>"


def literal_caption(text: str) -> str:
    """Users' text for a button, tab or menu entry, where & would mark a shortcut."""
    return text.replace("&", "&&")
