"""What can be done to the selected rocks beyond tagging and drawing."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from benchsort.errors import Message
from benchsort.gui.annotate.bag_labels import print_labels
from benchsort.gui.annotate.tagging_page import TaggingPage
from benchsort.gui.wording import tr
from benchsort.project import editing
from benchsort.project.rocks import remove_rocks
from benchsort.project.views import View, save_paint
from benchsort.vision.outline import Outline


class RockMenu(QMenu):
    """Nothing here asks "are you sure", as all of it can be undone."""

    def __init__(self, page: TaggingPage) -> None:
        super().__init__(page)
        self._page, self._catalogue, self._project = page, page.catalogue, page.catalogue.project
        self.merge = self._add(tr("&Merge into one rock"), self._merge, "Ctrl+M")
        self.detach = self._add(tr("Make this view a &rock of its own"), self._detach)
        self.addSeparator()
        self.propose = self._add(
            tr("Propose out&lines for all rocks in the picture"), self._propose, "Ctrl+L"
        )
        self.reset = self._add(tr("Go back to the automatic &outline"), self._reset_outline)
        self.wipe = self._add(tr("&Wipe the paint"), self._wipe_paint)
        self.untag = self._add(tr("&Clear the tag"), page.untag, "Backspace")
        self.addSeparator()
        self.labels = self._add(tr("&Print bag labels…"), self._print_labels, "Ctrl+P")
        self.addSeparator()
        self.remove_view = self._add(tr("Remove this &view"), self._remove_view)
        self.remove = self._add(tr("Remove the &selected rocks"), self._remove_rocks, "Del")
        page.gallery.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        page.gallery.addActions(self.actions())
        page.gallery.chosen.connect(self._enable)
        page.catalogue.changed.connect(self._enable)
        page.editor.tools.propose.clicked.connect(self.propose.trigger)
        self.aboutToShow.connect(self._enable)

    @property
    def _view(self) -> View:
        assert self._page.view is not None
        return self._page.view

    def _add(self, text: str, slot: Callable[[], None], keys: str = "") -> QAction:
        action = self.addAction(text)
        action.setShortcut(QKeySequence(keys))
        action.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        action.setAutoRepeat(False)
        action.triggered.connect(slot)
        self._page.addAction(action)
        return action

    def _enable(self) -> None:
        view = self._page.view
        several_views = view is not None and len(self._catalogue.views[view.rock.id]) > 1
        conditions = {
            self.merge: len(self._page.gallery.selected) > 1,
            self.detach: several_views,
            self.remove_view: several_views,
            self.reset: view is not None and (view.box is not None or view.whole),
            self.wipe: view is not None and view.painted,
        }
        for action in self.actions():
            action.setEnabled(conditions.get(action, view is not None))

    def _merge(self) -> None:
        catalogue, rock_ids = self._catalogue, self._page.gallery.selected
        catalogue.edit_many(
            Message("Merge {count} rocks", count=len(rock_ids)),
            self._view,
            list(catalogue.views),  # it joins their groups, to which any rock may belong
            partial(editing.merge_rocks, self._project, rock_ids),
            partial(self._page.browser.show_rock, rock_ids[0]),
        )

    def _detach(self) -> None:
        view = self._view
        with self._catalogue.edit(Message("Detach a view"), view, [view.rock.id]):
            editing.detach_view(self._project, view)
        self._page.go_to(view.id)

    def _propose(self) -> None:
        from benchsort.project.proposals import propose_outlines  # slow to load

        selected = self._page.gallery.selected
        views = [view for rock_id in selected for view in self._catalogue.views[rock_id]]
        work = partial(propose_outlines, self._project, views if selected[1:] else [self._view])
        self._catalogue.session.run(tr("Proposing outlines"), work, self._adopt)

    def _adopt(self, proposals: dict[int, list[Outline]]) -> None:
        from benchsort.project.proposals import adopt_outlines

        counts: list[int] = []

        def adopt() -> None:
            counts.extend([adopt_outlines(self._project, *each) for each in proposals.items()])

        def tell() -> None:
            if counts:
                self._catalogue.session.tell(
                    tr("Outlined {count} more rock(s).", count=sum(counts))
                )

        views = chain.from_iterable(self._catalogue.views.values())
        rock_ids = {view.rock.id for view in views if view.picture_id in proposals}
        self._catalogue.edit_many(
            Message("Propose outlines"), self._page.view, rock_ids, adopt, tell
        )

    def _reset_outline(self) -> None:
        view = self._view
        with self._catalogue.edit(Message("Reset the outline"), view, [view.rock.id]):
            editing.reset_outline(self._project, view)

    def _wipe_paint(self) -> None:
        view = self._view
        with self._catalogue.edit(Message("Wipe the paint"), view, [view.rock.id]):
            save_paint(self._project, view.id, {})

    def _print_labels(self) -> None:
        rocks = list(map(self._catalogue.rock, self._page.gallery.selected))
        print_labels(self._page, rocks, self._project.name)

    def _remove_view(self) -> None:
        view = self._view
        with self._catalogue.edit(Message("Remove a view"), view, [view.rock.id]):
            editing.remove_view(self._project, view)

    def _remove_rocks(self) -> None:
        rock_ids = self._page.gallery.selected
        self._catalogue.edit_many(
            Message("Remove {count} rock(s)", count=len(rock_ids)),
            self._view,
            rock_ids,
            partial(remove_rocks, self._project, rock_ids),
            partial(self._tell_of_removal, rock_ids),
        )

    def _tell_of_removal(self, rock_ids: list[int]) -> None:
        if rock_ids[0] not in self._catalogue.views:
            text = tr("Removed {count} rock(s). Undo brings (it|them) back.", count=len(rock_ids))
            self._catalogue.session.tell(text)
