"""Starting the program's window."""

import logging
import os
import sys
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication

from benchsort.errors import UserError
from benchsort.gui.desktop import explain_failed_start
from benchsort.gui.language_choice import load_language_choice
from benchsort.gui.main_window import MainWindow
from benchsort.gui.project.recent import recent_projects
from benchsort.gui.session import Session
from benchsort.gui.shell.early_builder import EarlyBuilder
from benchsort.gui.shell.guard import Guard
from benchsort.gui.shell.placement import remember_placement, show_as_left
from benchsort.gui.theme import Theme
from benchsort.language.fonts import has_font
from benchsort.language.language import Language
from benchsort.reports.ink import CHINESE_FAMILIES
from benchsort.runtime.alert import alert


def run_window(folder: Path | None) -> int:
    logging.getLogger(__name__).info("benchsort %s starts", version("benchsort"))
    application = start_application()
    window = open_window(folder)
    status = application.exec()
    remember_placement(window)
    window.session.set_project(None)
    return status


def start_application() -> QApplication:
    qInstallMessageHandler(_refuse_instead_of_aborting)
    application = QApplication(["benchsort"])
    qInstallMessageHandler(None)
    if application.platformName() in ("xcb", "wayland") and not QFontDatabase.families():
        raise UserError(
            "The window needs a font. On Debian or Ubuntu, run: sudo apt install fonts-dejavu-core"
        )
    speak(application, Language(load_language_choice()))
    Theme(application)
    # A worker needs the interpreter back after every kernel, and must not wait 5 ms for it.
    sys.setswitchinterval(0.0001)
    return application


def speak(application: QApplication, language: Language) -> None:
    """In English, if the language's characters could not be drawn."""
    (language if has_font(language) else Language("en")).install(application)
    if language.code == "zh_CN":
        font = application.font()
        font.setFamilies([*font.families(), *CHINESE_FAMILIES])
        application.setFont(font)


def open_window(folder: Path | None) -> MainWindow:
    """Show the window on this project, or else on the last one, or else on the demo."""
    window = MainWindow(Session())
    Guard(window)
    EarlyBuilder(window)
    show_as_left(window)
    folder = folder or next(iter(recent_projects()), None)
    if folder is None:
        window.demo.open()
    else:
        window.project_menu.open(folder)
    return window


def _refuse_instead_of_aborting(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        alert(explain_failed_start(plugins, text))
        os._exit(1)  # Qt aborts as soon as this handler returns
