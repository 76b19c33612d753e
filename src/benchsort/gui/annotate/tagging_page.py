"""Gallery, large view and details side by side, and the keys that tag."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QFormLayout,
    QHBoxLayout,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from benchsort.errors import Message
from benchsort.gui.annotate.browser import Browser
from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.class_bar import ClassBar
from benchsort.gui.annotate.details import Details
from benchsort.gui.annotate.editor import Editor
from benchsort.gui.annotate.suggester import Suggester
from benchsort.gui.annotate.suggestion_card import SuggestionCard
from benchsort.gui.annotate.thumbnails import Thumbnails
from benchsort.gui.theme import with_role
from benchsort.gui.widgets.card import Card
from benchsort.gui.widgets.labels import ElidedLabel, Label
from benchsort.gui.widgets.splitter import Splitter
from benchsort.gui.wording import tr
from benchsort.project.rocks import update_rocks
from benchsort.project.store import Project
from benchsort.project.views import View, find_rock_id


class TaggingPage(QWidget):
    def __init__(self, catalogue: Catalogue) -> None:
        super().__init__()
        self.catalogue = catalogue
        self.suggester = Suggester(catalogue, self)
        self._thumbnails = Thumbnails(catalogue.project, self)
        self.browser = Browser(catalogue, self.suggester, self._thumbnails)
        self.gallery = self.browser.gallery
        self.editor, self.class_bar = Editor(catalogue), ClassBar(self)
        self.details, self.suggestion = Details(catalogue, self._thumbnails), SuggestionCard()
        self.define_classes = with_role(
            QPushButton(tr("&Define the classes to tag with…")), "primary"
        )
        self._view_id: int | None = None
        self._awaited_view_id: int | None = None
        self._lay_out()

        for keys, slot in {
            "Space": self.accept_suggestions,
            ",": self._turn_back,
            ".": self._turn_over,
            "[": self.editor.tools.width_px.stepDown,
            "]": self.editor.tools.width_px.stepUp,
            "Esc": self._escape,
            "Ctrl+F": self.browser.search.setFocus,
        }.items():
            self._bind(keys, slot)
        catalogue.reloaded.connect(self._take_classes)
        catalogue.reloaded.connect(self._go_to_awaited)
        catalogue.changed.connect(self._show_current)
        self.gallery.chosen.connect(self._show_current)
        self.suggester.arrived.connect(self._show_suggestion)
        self.class_bar.pressed.connect(self._take_class)
        self.editor.tools.changed.connect(self._mark_class)
        self.editor.rock_picked.connect(self._pick_rock)
        self.details.sides.chosen.connect(self._show_side)
        self.details.finished.connect(self.gallery.setFocus)
        self.suggestion.accept.clicked.connect(self.accept_suggestions)
        self.suggestion.train.clicked.connect(self._ask_training)
        catalogue.session.model_changed.connect(self._show_suggestion)

    @property
    def view(self) -> View | None:
        views = self.catalogue.views.get(self.gallery.current or 0, [])
        return next((view for view in views if view.id == self._view_id), next(iter(views), None))

    def go_to(self, view_id: int) -> None:
        if self.catalogue.loading:
            self._awaited_view_id = view_id
        elif (rock_id := find_rock_id(self.catalogue.project, view_id)) in self.catalogue.views:
            self._view_id = view_id
            self.browser.show_rock(rock_id)

    def tag(self, name: str) -> None:
        self._save_tags(
            Message("Tag as {name}", name=name), dict.fromkeys(self.gallery.selected, name)
        )

    def untag(self) -> None:
        self._save_tags(Message("Clear the tag"), dict.fromkeys(self.gallery.selected))

    def accept_suggestions(self) -> None:
        """Among several selected rocks, those that are already tagged keep their tags."""
        selected = self.gallery.selected
        tags: dict[int, str | None] = {
            rock_id: label
            for rock_id in selected
            if (label := self._acceptable_label(rock_id))
            and (len(selected) == 1 or self.catalogue.rock(rock_id).tag is None)
        }
        self._save_tags(Message("Accept the suggestion"), tags)

    def stop(self) -> None:
        for worker in (self.suggester, self._thumbnails, self.editor):
            worker.stop()

    def _save_tags(self, title: Message, tags: dict[int, str | None]) -> None:
        if self.view and tags:
            self.browser.keep(list(tags))
            change = partial(_store_tags, self.catalogue.project, tags)
            then = partial(self._move_on, *next(reversed(tags.items())))
            self.catalogue.edit_many(title, self.view, tags, change, then)

    def _move_on(self, rock_id: int, tag: str | None) -> None:
        if tag and rock_id in self.catalogue.views and self.catalogue.rock(rock_id).tag == tag:
            self.browser.move_on(rock_id)

    def _go_to_awaited(self) -> None:
        view_id, self._awaited_view_id = self._awaited_view_id, None
        if view_id is not None:
            self.go_to(view_id)

    def _acceptable_label(self, rock_id: int) -> str | None:
        suggestion = self.suggester.get(rock_id)
        known = suggestion and not suggestion.unknown and suggestion.label in self.catalogue.classes
        return suggestion.label if suggestion and known else None

    def _take_class(self, name: str) -> None:
        if self.editor.tools.tool == "paint":
            self.editor.choose_class(name)
        else:
            self.tag(name)
        self._mark_class()

    def _take_classes(self) -> None:
        classes = self.catalogue.classes
        self.class_bar.set_classes(classes.values())
        self.class_bar.show_counts(self.catalogue.tag_counts)
        self.define_classes.setVisible(not classes)
        if self.editor.paint_class not in classes:
            self.editor.choose_class(next(iter(classes), None))
        self._mark_class()

    def _mark_class(self) -> None:
        tag = view.rock.tag if (view := self.view) else None
        self.class_bar.mark(self.editor.paint_class if self.editor.tools.tool == "paint" else tag)

    def _show_current(self) -> None:
        view, selected = self.view, self.gallery.selected
        ahead = [self.catalogue.views[rock_id][0] for rock_id in self.gallery.following(2)]
        self.class_bar.show_counts(self.catalogue.tag_counts)
        self.details.show_view(view, selected)
        self.editor.show_view(view, selected, ahead)
        self._mark_class()
        self._show_suggestion()

    def _show_suggestion(self) -> None:
        view, card = self.view, self.suggestion
        if self.catalogue.session.model is None:
            card.show_no_model()
        elif view is None or self.suggester.is_pending(view.rock.id):
            card.show_nothing("")
        elif suggestion := self.suggester.get(view.rock.id):
            acceptable = self._acceptable_label(view.rock.id) is not None
            card.show_suggestion(suggestion, view.rock.tag, acceptable=acceptable)
        else:
            card.show_nothing(tr("It finds no rock to judge."))

    def _ask_training(self) -> None:
        self.catalogue.session.workspace_requested.emit("train")

    def _pick_rock(self, rock_id: int, joins: bool) -> None:
        if rock_id in self.catalogue.views and (shown := self.view):
            views = self.catalogue.views[rock_id]
            self._view_id = next(view.id for view in views if view.picture_id == shown.picture_id)
            self.browser.show_rock(rock_id, self.gallery.selected if joins else ())

    def _show_side(self, place: int) -> None:
        if view := self.view:
            views = self.catalogue.views[view.rock.id]
            self._view_id = views[place % len(views)].id
            self._show_current()

    def _turn_over(self) -> None:
        self._turn(1)

    def _turn_back(self) -> None:
        self._turn(-1)

    def _turn(self, step: int) -> None:
        if view := self.view:
            self._show_side(self.catalogue.views[view.rock.id].index(view) + step)

    def _escape(self) -> None:
        if not self.editor.canvas.abandon_stroke():
            self.editor.tools.buttons["tag"].setChecked(True)
            self.gallery.setFocus()

    def _bind(self, keys: str, slot: Callable[[], object]) -> None:
        shortcut = QShortcut(QKeySequence(keys), self)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(keys in ("[", "]"))
        shortcut.activated.connect(slot)

    def _lay_out(self) -> None:
        middle, side = QWidget(), QWidget()
        for holder, widgets in (
            (middle, (self.editor, self.class_bar, self.define_classes)),
            (side, (self.suggestion, self.details)),
        ):
            column = QVBoxLayout(holder)
            column.setContentsMargins(0, 0, 0, 0)
            for widget in widgets:
                column.addWidget(widget, int(widget is self.editor))
        column.addStretch()
        column.addWidget(_key_card())
        side_scroll = QScrollArea(widgetResizable=True)
        side_scroll.setWidget(with_role(side, "clear"))
        side_scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        side_scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        side_scroll.setFixedWidth(280)
        splitter = Splitter("tagging", self.browser, middle, [372, 680])
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 8, 0, 0)
        row.setSpacing(10)
        row.addWidget(splitter, 1)
        row.addWidget(side_scroll)


def _store_tags(project: Project, tags: dict[int, str | None]) -> None:
    for name in set(tags.values()):
        update_rocks(project, (rock_id for rock_id in tags if tags[rock_id] == name), tag=name)


def _key_card() -> Card:
    card, form = Card(), QFormLayout()
    form.setVerticalSpacing(2)
    for keys, effect in (
        (tr("Shift+arrows"), tr("Select several")),
        (tr("Comma, full stop"), tr("Turn it over")),
        (tr("Backspace"), tr("Clear the tag")),
        (tr("F2 to F6"), tr("The tools")),
    ):
        form.addRow(Label(keys), ElidedLabel(effect, "muted"))
    card.body.addLayout(form)
    return card
