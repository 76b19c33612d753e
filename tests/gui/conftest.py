"""The real window for tests, which fail if they leave a thread or a widget behind."""

import gc
import threading

import pytest
from PySide6.QtCore import QEvent, QThread
from PySide6.QtWidgets import QApplication, QTabWidget

from benchsort.gui.main_window import MainWindow
from benchsort.gui.session import Session
from benchsort.gui.theme import Theme

PATIENCE_MS = 120_000


@pytest.fixture(scope="session")
def theme(qapp):
    return Theme(qapp)


@pytest.fixture(autouse=True)
def nothing_leaks(theme):
    threads_before = set(threading.enumerate())
    # As in the application, garbage is collected on the GUI thread alone: it may hold widgets.
    gc.disable()
    yield
    gc.enable()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    shown = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    for widget in shown:
        widget.close()
    assert not shown, "widgets were left on the screen"
    threads = [
        thread
        for thread in set(threading.enumerate()) - threads_before
        if not isinstance(thread, threading._DummyThread)  # how Python remembers a QThread
    ]
    assert not threads, "threads were left running"


@pytest.fixture(autouse=True)
def nothing_remembered(tmp_path_factory, monkeypatch):
    """No test inherits the layout, the recent projects or the devices of another."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.mktemp("config")))


@pytest.fixture
def session(theme):
    session = Session()
    yield session
    session.set_project(None)
    running = [thread for thread in session.findChildren(QThread) if thread.isRunning()]
    assert not running, "tasks were left running"


@pytest.fixture
def told(session):
    """Every (text, level) that the user was told."""
    notices = []
    session.told.connect(lambda text, level: notices.append((text, level)))
    return notices


@pytest.fixture
def settle(qtbot, session):
    """Call it to wait until all background tasks have ended and their results are shown."""

    def wait():
        for _ in range(2):
            qtbot.wait(1)
            qtbot.waitUntil(lambda: not session.tasks, timeout=PATIENCE_MS)

    return wait


@pytest.fixture
def window(qtbot, session):
    """The main window, shown, with no project."""
    window = MainWindow(session)
    window.show()
    window.activateWindow()
    qtbot.waitExposed(window)
    yield window
    session.set_project(None)
    running = [thread for thread in window.findChildren(QThread) if thread.isRunning()]
    window.close()
    window.deleteLater()
    assert not running, "a workspace left threads running"


@pytest.fixture
def open_workspace(window, session, settle):
    """`open_workspace("train", project)` shows an open `Project`, which the session then owns."""

    def show(key, project):
        window.show_workspace(key)
        session.set_project(project)
        workspace = window.show_workspace(key)
        settle()
        return workspace

    return show


@pytest.fixture
def show(window, settle):
    """`show(page)` turns to that tab of the workspace, and waits for what it works out."""

    def show_page(page):
        (tabs,) = (tabs for tabs in window.findChildren(QTabWidget) if tabs.indexOf(page) >= 0)
        tabs.setCurrentWidget(page)
        settle()
        return page

    return show_page
