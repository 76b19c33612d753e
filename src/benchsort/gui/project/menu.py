"""The Project menu, the welcome page's buttons, and files dropped on the window."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, QUrl
from PySide6.QtGui import QAction, QDesktopServices, QDropEvent, QKeySequence
from PySide6.QtWidgets import QFileDialog

from benchsort.errors import Message, UserError
from benchsort.gui.project.new_dialog import NewProjectDialog
from benchsort.gui.project.recent import Places, recent_projects, remember_project
from benchsort.gui.wording import literal_caption, tr
from benchsort.project.backup import Backup, back_up
from benchsort.project.store import MARKER_NAME, is_project, project_folder

if TYPE_CHECKING:
    from benchsort.gui.main_window import MainWindow


class ProjectMenu(QObject):
    """What needs the compiled kernels is imported on first use, to keep the start quick."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._menu = menu = window.top_bar.project_menu
        self._dropped: list[Path] = []
        self._add(tr("&New…"), self.ask_new, "Ctrl+N")
        self._add(tr("&Open…"), self.ask_open, "Ctrl+O")
        self.recent = menu.addMenu(tr("Open &recent"))
        menu.addSeparator()
        self._needing_project = [
            self._add(tr("&Classes…"), self.edit_classes, "Ctrl+K"),
            self._add(tr("&Import photographs…"), self.ask_import, "Ctrl+I"),
        ]
        self.export = menu.addMenu(tr("&Export"))
        for kind, text in {
            "folders": tr("Class &folders with masks…"),
            "labelme": tr("&Labelme…"),
            "coco": tr("&COCO…"),
            "tags": tr("&Tags as CSV…"),
            "features": tr("Tile f&eatures as CSV…"),
        }.items():
            self.export.addAction(text).setData(kind)
        menu.addSeparator()
        self._needing_project += [
            self.export.menuAction(),
            self._add(tr("&Back up now"), self.back_up, "Ctrl+B"),
            self._add(tr("Back up &to…"), self.ask_backup_place),
            self._add(tr("Show the project's &folder"), self._show_folder),
        ]
        window.welcome.add_button(tr("New project…"), self.ask_new)
        window.welcome.add_button(tr("Open…"), self.ask_open)
        self.recent.triggered.connect(self._open_recent)
        self.export.triggered.connect(self._export)
        self._session.project_changed.connect(self._follow_project)
        self._follow_project()

    def ask_new(self) -> None:
        if self._window.may_close_project():
            NewProjectDialog(self._session, self._window).open()

    def ask_open(self) -> None:
        start = str(next(iter(recent_projects()), Path()).parent)
        kinds = tr("benchsort projects ({pattern})", pattern=MARKER_NAME)
        if file := QFileDialog.getOpenFileName(self._window, tr("Open a project"), start, kinds)[0]:
            self.open(Path(file))

    def open(self, path: Path) -> None:
        if self._window.may_close_project():
            try:
                self._session.open_project(project_folder(path))
            except UserError as error:
                self._session.complain(error)

    def edit_classes(self) -> None:
        from benchsort.gui.project.classes_dialog import ClassesDialog

        ClassesDialog(self._session, self._window).open()

    def ask_import(self) -> None:
        self._open_import([])

    def back_up(self) -> None:
        """The place is asked for once, and again if its disk is not there."""
        place = Places.load().backups
        if place is None or not place.is_dir():
            self.ask_backup_place()
        else:
            self._back_up_to(place)

    def ask_backup_place(self) -> None:
        if folder := QFileDialog.getExistingDirectory(self._window, tr("Where to keep backups")):
            self._back_up_to(Path(folder))

    def consider_drop(self, event: QDropEvent) -> None:
        """For a drag over the window, and for its drop."""
        urls = event.mimeData().urls()
        if paths := [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the sender deletes them
            event.accept()
            if event.type() == QEvent.Type.Drop:
                self._dropped = paths
                QTimer.singleShot(0, self._take_drop)  # the file manager waits until we return

    def _add(self, text: str, slot: Callable[[], None], keys: str = "") -> QAction:
        action = self._menu.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(slot)
        self._window.addAction(action)
        return action

    def _follow_project(self) -> None:
        project = self._session.project
        for action in self._needing_project:
            action.setEnabled(project is not None)
        if project:
            with suppress(UserError):  # a profile that cannot be written only loses this list
                remember_project(project.folder)
        for action in self.recent.actions():
            self.recent.removeAction(action)
            action.deleteLater()  # not at once: it may be what opened this project
        for folder in recent_projects():
            self.recent.addAction(literal_caption(str(folder))).setData(str(folder))
        self.recent.setEnabled(not self.recent.isEmpty())

    def _open_recent(self, action: QAction) -> None:
        self.open(Path(action.data()))

    def _take_drop(self) -> None:
        folder = project_folder(self._dropped[0])
        if is_project(folder):
            self.open(folder)
        elif self._session.project is None:
            self._session.tell(tr("Open or create a project first."), "warning")
        else:
            self._open_import(self._dropped)

    def _open_import(self, paths: Sequence[Path]) -> None:
        from benchsort.gui.project.import_dialog import ImportDialog

        ImportDialog(self._session, self._window, paths).open()

    def _export(self, action: QAction) -> None:
        from benchsort.project.exchange.exporting import EXPORTERS

        project, kind = self._session.project, action.data()
        assert project is not None
        is_table = kind in ("tags", "features")
        name, _ = QFileDialog.getSaveFileName(
            self._window,
            tr("Export to a file") if is_table else tr("Export to a new folder"),
            str(project.folder.parent / f"{project.name} {kind}") + ".csv" * is_table,
            tr("CSV (*.csv)") if is_table else "",
        )
        if name:
            self._session.run(
                tr("Exporting"), partial(EXPORTERS[kind], project, Path(name)), self._exported
            )

    def _exported(self, problems: list[Message]) -> None:
        from benchsort.gui.project.import_dialog import MessagesDialog

        if problems:
            summary = tr("Exported, except for these:")
            MessagesDialog(self._window, tr("Export"), summary, problems).open()
        else:
            self._session.tell(tr("Exported."))

    def _back_up_to(self, place: Path) -> None:
        if project := self._session.project:
            self._session.run(tr("Backing up"), partial(back_up, project, place), self._backed_up)

    def _backed_up(self, backup: Backup) -> None:
        if backup.missing:
            text = tr(
                "Backed up to {folder}, but the project has lost {count} file(s), such as {name}.",
                folder=backup.folder,
                count=len(backup.missing),
                name=backup.missing[0],
            )
            self._session.tell(text, "warning")
        else:
            self._session.tell(
                tr(
                    "Backed up and verified {count} files in {folder}.",
                    count=backup.files,
                    folder=backup.folder,
                )
            )
        Places.load().model_copy(update={"backups": backup.folder.parent}).save()

    def _show_folder(self) -> None:
        if project := self._session.project:
            QDesktopServices.openUrl(QUrl.fromLocalFile(project.folder))
