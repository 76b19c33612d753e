"""The Annotate workspace: its two pages, and undo and redo for both."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QTabBar, QVBoxLayout

from benchsort.gui.annotate.capture_page import CapturePage
from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.rock_menu import RockMenu
from benchsort.gui.annotate.tagging_page import TaggingPage
from benchsort.gui.project.classes_dialog import ClassesDialog
from benchsort.gui.project.import_dialog import ImportDialog
from benchsort.gui.session import Session
from benchsort.gui.widgets.empty_view import EmptyView
from benchsort.gui.widgets.page_stack import PageStack
from benchsort.gui.wording import literal_html, tr, word
from benchsort.gui.workspace import Workspace


class AnnotateWorkspace(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.catalogue = Catalogue(session, self)
        self.tagging, self.capture = TaggingPage(self.catalogue), CapturePage(session)
        self.rock_menu = RockMenu(self.tagging)
        self.empty = EmptyView(
            tr("No rocks yet"),
            tr("Drop photographs or folders on this window, or capture rocks from the belt."),
        )
        self.empty.add_button(tr("Import photographs…"), self._ask_import)
        self.empty.add_button(tr("Capture from the belt"), self.show_capture)
        self.tabs = QTabBar(drawBase=False)
        self.tabs.addTab(tr("&Tag rocks"))
        self.tabs.addTab(tr("&Capture"))
        self.undo, self.redo = QPushButton(tr("Undo")), QPushButton(tr("Redo"))
        self._rock_button = QPushButton(tr("&Rock"))
        self._rock_button.setMenu(self.rock_menu)
        self._pages = PageStack()
        self._outdated = False
        self._lay_out()

        QShortcut(QKeySequence("Ctrl+Z"), self).activated.connect(self._undo)
        for keys in ("Ctrl+Y", "Ctrl+Shift+Z"):
            QShortcut(QKeySequence(keys), self).activated.connect(self._redo)
        self.undo.clicked.connect(self._undo)
        self.redo.clicked.connect(self._redo)
        self.tabs.currentChanged.connect(self._change_page)
        self.tagging.define_classes.clicked.connect(self._edit_classes)
        self.catalogue.reloaded.connect(self._show_page)
        self.catalogue.busy_changed.connect(self._hold)
        session.rocks_changed.connect(self._show_history)
        self.refresh_on(self.catalogue.outdated)

    def refresh(self) -> None:
        self._outdated = True
        self._show_history()  # first, or it would wait for the project while the rocks are read
        self._show_page()

    def show_capture(self) -> None:
        self.tabs.setCurrentIndex(1)

    def may_close(self) -> bool:
        self.tagging.details.save()
        return True

    def shut_down(self) -> None:
        self.tagging.stop()
        self.capture.feed.shut_down()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._change_page()

    def _show_page(self) -> None:
        # Not during capture, where reading a large project again for each rock would hold it up.
        if self._outdated and not self.tabs.currentIndex():
            self._outdated = False
            self.catalogue.reload()
        rocks = self.tagging if self.catalogue.views or self.catalogue.loading else self.empty
        page = self.capture if self.tabs.currentIndex() else rocks
        self._rock_button.setEnabled(page is self.tagging)
        if page is not self._pages.currentWidget():
            self._pages.setCurrentWidget(page)
            self._focus_page()

    def _change_page(self) -> None:
        self._show_page()
        self._focus_page()

    def _focus_page(self) -> None:
        # Not by focus proxies, which make Tab skip whatever lies before their target.
        if (page := self._pages.currentWidget()) is self.capture:
            self.capture.take_focus()
        elif page:
            (self.tagging.gallery if page is self.tagging else page).setFocus()

    def _undo(self) -> None:
        self._reverse(redo=False)

    def _redo(self) -> None:
        self._reverse(redo=True)

    def _reverse(self, *, redo: bool) -> None:
        self.tagging.details.save()
        self.catalogue.reverse(self.tagging.go_to, redo=redo)

    def _hold(self, busy: bool) -> None:
        self.setEnabled(not busy)
        if not busy and self.isVisible():
            self._focus_page()

    def _show_history(self) -> None:
        history = self.project.history
        for button, edit, keys in (
            (self.undo, history.next_undo, "Ctrl+Z"),
            (self.redo, history.next_redo, "Ctrl+Y"),
        ):
            button.setEnabled(edit is not None)
            button.setToolTip(literal_html(f"{word(edit.title)} ({keys})") if edit else "")

    def _ask_import(self) -> None:
        ImportDialog(self.session, self).open()

    def _edit_classes(self) -> None:
        ClassesDialog(self.session, self.window()).open()

    def _lay_out(self) -> None:
        import_button, classes = QPushButton(tr("Import…")), QPushButton(tr("Classes…"))
        import_button.clicked.connect(self._ask_import)
        classes.clicked.connect(self._edit_classes)
        row = QHBoxLayout()
        row.setSpacing(6)
        row.addWidget(self.tabs)
        row.addStretch()
        for button in (import_button, classes, self._rock_button, self.undo, self.redo):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the class keys working
            row.addWidget(button)
        for page in (self.empty, self.tagging, self.capture):
            self._pages.addWidget(page)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 8, 12, 8)
        column.setSpacing(0)
        column.addLayout(row)
        column.addWidget(self._pages, 1)
