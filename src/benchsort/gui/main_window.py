"""The one window, which builds each workspace when it is first needed."""

from importlib import import_module

import shiboken6
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDragMoveEvent,
    QDropEvent,
    QIcon,
    QKeySequence,
    QShortcut,
)
from PySide6.QtWidgets import QApplication, QMainWindow, QVBoxLayout, QWidget

from benchsort.gui.help.menu import HelpMenu
from benchsort.gui.project.menu import ProjectMenu
from benchsort.gui.session import Session
from benchsort.gui.shell.demo_opener import DemoOpener
from benchsort.gui.shell.device_bar import DeviceBar
from benchsort.gui.shell.language_menu import LanguageMenu
from benchsort.gui.shell.notices import Notices
from benchsort.gui.shell.stop_key import StopKey
from benchsort.gui.shell.task_row import TaskRow
from benchsort.gui.shell.top_bar import TopBar
from benchsort.gui.tasks import Task
from benchsort.gui.theme import RESOURCES, dress
from benchsort.gui.widgets.empty_view import EmptyView
from benchsort.gui.widgets.page_stack import PageStack
from benchsort.gui.wording import tr
from benchsort.gui.workspace import Workspace

_BUILT_AFTER_MS = 20


class MainWindow(QMainWindow):
    """The workspace of key "sort" is `SortWorkspace` in gui/sort/workspace.py, and so on."""

    def __init__(self, session: Session, first_workspace: str = "sort") -> None:
        super().__init__()
        dress(self)
        self.session = session
        titles = {
            "sort": tr("Sort"),
            "annotate": tr("Annotate"),
            "train": tr("Train"),
            "assays": tr("Assays"),
            "sizes": tr("Sizes"),
            "report": tr("Report"),
        }
        self.workspace_keys = list(titles)
        self._workspaces: dict[str, Workspace] = {}
        self.top_bar = TopBar(session, titles.values())
        self.top_bar.tabs.setCurrentIndex(self.workspace_keys.index(first_workspace))
        self.notices = Notices()
        self.welcome = EmptyView()
        self.device_bar = DeviceBar(session)
        self._pages = PageStack()
        self._pages.addWidget(self.welcome)
        # On a short screen, notices squeeze the page rather than push the window off the screen.
        self._pages.setMinimumHeight(450)

        central = QWidget()
        self.setCentralWidget(central)
        self._column = QVBoxLayout(central)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(self.top_bar)
        self._column.addWidget(self.notices)
        self._column.addWidget(self._pages, 1)
        self.setStatusBar(self.device_bar)
        self.setWindowIcon(QIcon(str(RESOURCES / "icon.svg")))
        self.setAcceptDrops(True)
        self.resize(1366, 768)

        self.project_menu = ProjectMenu(self)
        self.help_menu = HelpMenu(self)
        self.demo = DemoOpener(self)
        menu = self.top_bar.project_menu
        menu.addSeparator()
        menu.addAction(tr("Open the &demo"), self.demo.open)
        menu.addMenu(LanguageMenu(session, menu))
        self.addAction(menu.addAction(tr("&Quit"), QKeySequence("Ctrl+Q"), self.close))

        self._stop_key = StopKey(self)
        self._stop_key.pressed.connect(session.stop_requested)
        for index in range(len(titles)):
            shortcut = QShortcut(QKeySequence(f"Ctrl+{index + 1}"), self)
            shortcut.setProperty("workspace", self.workspace_keys[index])
            shortcut.activated.connect(self._follow_shortcut)

        self.top_bar.tabs.currentChanged.connect(self._show_current)
        session.project_closing.connect(self._drop_workspaces)
        session.project_changed.connect(self._follow_project)
        session.workspace_requested.connect(self.show_workspace)
        session.told.connect(self.notices.add)
        session.retracted.connect(self.notices.remove)
        session.task_started.connect(self._add_task_row)
        session.belt_running_changed.connect(self._keep_dialogs_stoppable)
        self._follow_project()

    @property
    def workspace_key(self) -> str:
        return self.workspace_keys[self.top_bar.tabs.currentIndex()]

    def show_workspace(self, key: str) -> Workspace | None:
        """None while no project is open."""
        self.top_bar.tabs.setCurrentIndex(self.workspace_keys.index(key))
        self._show_current()
        return self._workspaces.get(key)

    def build_more(self) -> bool:
        """Build or place one workspace or page that is not shown yet; False if none is left."""
        for key in self.workspace_keys:
            if key not in self._workspaces and key != "sort":  # it would connect the devices
                self._build(key)
                return True
            if key in self._workspaces and self._place(key):
                return True
        return any(workspace.build_more() for workspace in self._workspaces.values())

    def may_close_project(self) -> bool:
        return all(workspace.may_close() for workspace in self._workspaces.values())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.session.stop_requested.emit()
        if self.may_close_project():
            self.session.set_project(None)
        else:
            event.ignore()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        self.project_menu.consider_drop(event)

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self.project_menu.consider_drop(event)

    def dropEvent(self, event: QDropEvent) -> None:
        self.project_menu.consider_drop(event)

    def _follow_shortcut(self) -> None:
        self.show_workspace(self.sender().property("workspace"))

    def _follow_project(self) -> None:
        """Closing one project and building the next one's workspace at once is a long pause."""
        project = self.session.project
        self.setWindowTitle(tr("{name} – benchsort", name=project.name) if project else "benchsort")
        self._pages.setUpdatesEnabled(project is None)  # or the welcome would flash up
        QTimer.singleShot(_BUILT_AFTER_MS, self, self._show_current)

    def _show_current(self) -> None:
        self._pages.setUpdatesEnabled(True)
        if self.session.project is None:
            return
        key = self.workspace_key
        if key not in self._workspaces:
            self._build(key)
        self._place(key)
        self._pages.setCurrentWidget(self._workspaces[key])

    def _build(self, key: str) -> None:
        module = import_module(f"benchsort.gui.{key}.workspace")
        self._workspaces[key] = getattr(module, f"{key.title()}Workspace")(self.session)

    def _place(self, key: str) -> bool:
        """Whether it was still to be done. Styling a workspace takes nearly as long as building."""
        if unplaced := self._pages.indexOf(self._workspaces[key]) < 0:
            self._pages.addWidget(self._workspaces[key])
        return unplaced

    def _drop_workspaces(self) -> None:
        self._pages.setCurrentWidget(self.welcome)
        self.notices.clear()
        while self._workspaces:
            _, workspace = self._workspaces.popitem()
            workspace.shut_down()
            # At once, not later: it must not hear the signals of the next project.
            shiboken6.delete(workspace)

    def _add_task_row(self, task: Task) -> None:
        if task.title:
            self._column.addWidget(TaskRow(task, self))

    def _keep_dialogs_stoppable(self, belt_running: bool) -> None:
        # The system's own file dialogs keep their keys from us, the Stop key included.
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, belt_running)
