"""The Sort workspace: the live belt, the guided set-up, the bench's settings and its runs."""

from PySide6.QtWidgets import QHBoxLayout, QTabBar, QVBoxLayout, QWidget

from benchsort.gui.session import Session
from benchsort.gui.sort.guide.page import GuidePage
from benchsort.gui.sort.live_page import LivePage
from benchsort.gui.sort.runs.page import RunsPage
from benchsort.gui.sort.settings.page import SettingsPage
from benchsort.gui.sort.source_chooser import SourceChooser
from benchsort.gui.widgets.labels import Label
from benchsort.gui.widgets.page_stack import PageStack
from benchsort.gui.wording import tr
from benchsort.gui.workspace import Workspace


class SortWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        titles = {
            "live": tr("Live"),
            "guide": tr("Set-up guide"),
            "settings": tr("Settings"),
            "runs": tr("Runs"),
        }
        self._keys = list(titles)
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setAccessibleName(tr("The pages of Sort"))
        for title in titles.values():
            self.tabs.addTab(title)
        self.source = SourceChooser(session)
        self.live = LivePage(session)
        self._pages: dict[str, QWidget] = {"live": self.live}
        self._stack = PageStack()
        self._stack.addWidget(self.live)

        row = QHBoxLayout()
        row.addWidget(self.tabs)
        row.addSpacing(24)
        row.addWidget(Label(tr("Source"), "muted"))
        row.addWidget(self.source)
        row.addStretch()
        row.addWidget(self.live.picture.tools)
        self.live.picture.tools.show()
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 6, 10, 10)
        column.addLayout(row)
        column.addWidget(self._stack, 1)
        self.tabs.currentChanged.connect(self._show_current)
        session.line_keeper.ensure_connected()

    def show_page(self, key: str) -> QWidget:
        self.tabs.setCurrentIndex(self._keys.index(key))
        return self._pages[key]

    def build_more(self) -> bool:
        missing = [key for key in self._keys if key not in self._pages]
        if missing:
            self._add_page(missing[0])
        return bool(missing)

    def _add_page(self, key: str) -> None:
        self._pages[key] = self._build_page(key)
        self._stack.addWidget(self._pages[key])

    def _show_current(self, index: int) -> None:
        key = self._keys[index]
        if key not in self._pages:
            self._add_page(key)
        self._stack.setCurrentWidget(self._pages[key])
        self.live.picture.tools.setVisible(key == "live")

    def _build_page(self, key: str) -> QWidget:
        if key == "guide":
            guide = GuidePage(self.session)
            guide.finished.connect(self._show_live)
            guide.devices.settings_wanted.connect(self._show_settings)
            return guide
        if key == "runs":
            runs = RunsPage(self.session)
            runs.replay_chosen.connect(self._show_live)
            return runs
        return SettingsPage(self.session)

    def _show_live(self) -> None:
        self.show_page("live")

    def _show_settings(self) -> None:
        self.show_page("settings")
