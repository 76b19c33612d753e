"""The bar across the top: the project, the workspaces, Help and Stop."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFrame, QHBoxLayout, QMenu, QPushButton, QTabBar, QToolButton

from benchsort.gui.session import Session
from benchsort.gui.theme import with_role
from benchsort.gui.widgets.labels import ElidedLabel, Label
from benchsort.gui.wording import tr


class TopBar(QFrame):
    def __init__(self, session: Session, workspace_titles: Iterable[str]) -> None:
        super().__init__()
        self._session = session
        self._bench_simulated = False
        self.setProperty("role", "top-bar")

        self.project_menu, self.help_menu = QMenu(self), QMenu(self)
        self.project_name = ElidedLabel(role="muted")
        self.project_name.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)

        self.tabs = with_role(QTabBar(), "workspaces")
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setAccessibleName(tr("Workspaces"))
        for index, title in enumerate(workspace_titles):
            self.tabs.addTab(title)
            keys = QKeySequence(f"Ctrl+{index + 1}")
            self.tabs.setTabToolTip(index, keys.toString(QKeySequence.SequenceFormat.NativeText))

        self.simulated = Label(tr("SIMULATED"), "badge")
        self.simulated.setToolTip(tr("Simulated rocks prove nothing about accuracy on real ones."))
        self.running = Label(tr("▶ Belt running"), "good")
        self.stop = with_role(QPushButton(tr("■ STOP   F12")), "stop")
        self.stop.setToolTip(tr("Stop the belt and shut the valves. F12 works in dialogs too."))
        self.stop.setMinimumWidth(150)
        self.stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)

        row = QHBoxLayout(self)
        row.setContentsMargins(10, 0, 10, 0)
        row.setSpacing(14)
        row.addWidget(_menu_button(tr("&Project"), self.project_menu))
        row.addWidget(self.tabs, 0, Qt.AlignmentFlag.AlignBottom)
        row.addWidget(_menu_button(tr("&Help"), self.help_menu))
        row.addWidget(self.project_name, 1)
        row.addWidget(self.simulated, 0, Qt.AlignmentFlag.AlignVCenter)
        row.addWidget(self.running)
        row.addWidget(self.stop)

        self.running.hide()
        self.stop.pressed.connect(session.stop_requested)
        session.belt_running_changed.connect(self.running.setVisible)
        session.bench_simulated.connect(self._note_bench)
        session.project_closing.connect(self._note_bench)
        for signal in (session.project_changed, session.model_changed, session.rocks_changed):
            signal.connect(self._describe_project)
        self._describe_project()

    def _note_bench(self, simulated: bool = False) -> None:
        self._bench_simulated = simulated
        self._describe_project()

    def _describe_project(self) -> None:
        project, model = self._session.project, self._session.model
        self.project_name.setText(project.name if project else "")
        self.tabs.setEnabled(project is not None)
        self.simulated.setVisible(
            self._bench_simulated
            or (model is not None and model.info.simulated)
            or bool(project and project.query("SELECT 1 FROM rocks WHERE simulated LIMIT 1"))
        )


def _menu_button(text: str, menu: QMenu) -> QToolButton:
    button = with_role(QToolButton(), "quiet")
    button.setText(text)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    button.setMenu(menu)
    return button
