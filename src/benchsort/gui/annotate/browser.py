"""The gallery with its filter and search."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.gallery import Gallery
from benchsort.gui.annotate.suggester import Suggester
from benchsort.gui.annotate.thumbnails import Thumbnails
from benchsort.gui.widgets.labels import ElidedLabel, swatch
from benchsort.gui.wording import tr
from benchsort.project.views import View

_CLASS_FILTER = "class:"
_MODEL_FILTERS = ("informative", "disputed")
_LOOK_AHEAD = 60


class Browser(QWidget):
    """A rock that is tagged stays in sight until the filter is chosen again, so slips are seen."""

    def __init__(self, catalogue: Catalogue, suggester: Suggester, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._catalogue, self._suggester = catalogue, suggester
        self.filter = QComboBox(maxVisibleItems=20)
        self.filter.setAccessibleName(tr("Which rocks to show"))
        self.filter.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.search = QLineEdit(placeholderText=tr("Search (Ctrl+F)"), clearButtonEnabled=True)
        self.search.setToolTip(tr("Sample ID, group, notes or file name"))
        self.gallery = Gallery(catalogue, suggester, thumbnails)
        self.count = ElidedLabel(role="muted")
        self._rank_soon = QTimer(self, singleShot=True, interval=700)
        self._ask_soon = QTimer(self, singleShot=True, interval=20)
        self._kept: set[int] = set()

        row = QHBoxLayout()
        row.addWidget(self.filter, 4)
        row.addWidget(self.search, 3)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(row)
        column.addWidget(self.gallery, 1)
        column.addWidget(self.count)

        self.filter.activated.connect(self._take_filter)
        self.search.textChanged.connect(self._start_over)
        self.search.returnPressed.connect(self.gallery.setFocus)
        self._rank_soon.timeout.connect(self._arrange)
        self._ask_soon.timeout.connect(self._ask_model)
        catalogue.reloaded.connect(self._reload)
        catalogue.changed.connect(self._count)
        catalogue.session.model_changed.connect(self._follow_model)
        suggester.arrived.connect(self._note_suggestion)
        self.gallery.chosen.connect(self._look_ahead)
        self.gallery.verticalScrollBar().valueChanged.connect(self._look_ahead)

    def show_rock(self, rock_id: int, others: Sequence[int] = ()) -> None:
        """Go to a rock, even one that the filter hides."""
        if not self.gallery.select(rock_id, others):
            self._kept |= {rock_id, *others}
            self._arrange()
            self.gallery.select(rock_id, others)
        self.gallery.scrollTo(self.gallery.currentIndex())

    def move_on(self, done: int) -> None:
        """To the rock after this one; in the queue, to the most informative that is left."""
        rock_ids = self.gallery.rock_ids
        if self.filter.currentData() == "informative":
            upcoming = (each for each in rock_ids if self._catalogue.rock(each).tag is None)
        else:
            upcoming = (each for each in rock_ids[rock_ids.index(done) + 1 :][:1])
        if (rock_id := next(upcoming, None)) is not None:
            self.gallery.select(rock_id)

    def keep(self, rock_ids: Sequence[int]) -> None:
        self._kept.update(rock_ids)

    def showEvent(self, event: QShowEvent) -> None:
        self._ask_model()

    def hideEvent(self, event: QHideEvent) -> None:
        self._suggester.want([])  # the cores belong to whatever is now in front

    def _reload(self) -> None:
        chosen = self.filter.currentData()
        self.filter.clear()
        self.filter.addItem(tr("All rocks"), "all")
        self.filter.addItem(tr("Untagged"), "untagged")
        self.filter.addItem(tr("Most informative first"), "informative")
        self.filter.addItem(tr("Tags the model disputes"), "disputed")
        self.filter.addItem(tr("Painted"), "painted")
        for each in self._catalogue.classes.values():
            self.filter.addItem(swatch(each.colour), each.name, _CLASS_FILTER + each.name)
        self.filter.setCurrentIndex(max(self.filter.findData(chosen), 0))
        self._follow_model()

    def _follow_model(self) -> None:
        self._arrange()
        self._ask_soon.start()

    def _take_filter(self) -> None:
        self._start_over()
        if not self.filter.hasFocus() or self.filter.underMouse():
            self.gallery.setFocus()

    def _start_over(self) -> None:
        self._kept.clear()
        self._suggester.want([])
        self._arrange(from_start=True)
        self._ask_soon.start()

    def _arrange(self, *, from_start: bool = False) -> None:
        kind, text = self.filter.currentData(), self.search.text().strip().casefold()
        rock_ids = [
            rock_id
            for rock_id, views in self._catalogue.views.items()
            if rock_id in self._kept
            or (
                (kind == "all" or self._passes(kind, views))
                and (not text or _mentions(views, text))
            )
        ]
        if kind in _MODEL_FILTERS:
            rock_ids.sort(key=partial(self._urgency, kind), reverse=True)
        if self._catalogue.loading and not rock_ids:
            self.gallery.placeholder = ""
        elif kind in _MODEL_FILTERS and self._catalogue.session.model is None:
            self.gallery.placeholder = tr("Tag some rocks and train a model first.")
            rock_ids = []
        elif any(self._to_be_judged()):
            self.gallery.placeholder = tr("The model is going through the rocks…")
        elif kind == "disputed" and not text:
            self.gallery.placeholder = tr("The model disputes no tag.")
        elif kind in ("untagged", "informative") and not text:
            self.gallery.placeholder = tr("Every rock is tagged. Train a model next.")
        else:
            self.gallery.placeholder = tr("No rocks match. Choose another filter or search.")
        self.gallery.arrange(rock_ids, from_start=from_start)
        self._count()

    def _passes(self, kind: str, views: list[View]) -> bool:
        rock = views[0].rock
        match kind:
            case "untagged" | "informative":
                return rock.tag is None
            case "painted":
                return any(view.painted for view in views)
            case "disputed":
                suggestion = self._suggester.get(rock.id)
                return suggestion is not None and suggestion.disputes(rock.tag)
        return rock.tag == kind.removeprefix(_CLASS_FILTER)

    def _urgency(self, kind: str, rock_id: int) -> float:
        if (suggestion := self._suggester.get(rock_id)) is None:
            return -1
        if kind == "informative":
            return suggestion.doubt
        return suggestion.lead_over(self._catalogue.rock(rock_id).tag)

    def _to_be_judged(self) -> Iterator[int]:
        """What a filter by the model needs: the tagged rocks or the untagged ones."""
        kind = self.filter.currentData()
        for rock_id, views in self._catalogue.views.items() if kind in _MODEL_FILTERS else ():
            untagged = views[0].rock.tag is None
            if untagged == (kind == "informative") and self._suggester.is_pending(rock_id):
                yield rock_id

    def _ask_model(self) -> None:
        if self.isVisible():
            self._suggester.want(self._to_be_judged())
            self._look_ahead()
            self._count()

    def _look_ahead(self) -> None:
        gallery = self.gallery
        if self.filter.currentData() not in _MODEL_FILTERS and self.isVisible():
            first = max(gallery.indexAt(gallery.viewport().rect().topLeft()).row(), 0)
            in_sight = gallery.rock_ids[first : first + _LOOK_AHEAD]
            self._suggester.want(
                dict.fromkeys([*gallery.selected[:1], *gallery.following(2), *in_sight])
            )

    def _note_suggestion(self) -> None:
        if self.filter.currentData() in _MODEL_FILTERS and not self._rank_soon.isActive():
            self._rank_soon.start()

    def _count(self) -> None:
        views = self._catalogue.views
        tagged = len(views) - self._catalogue.tag_counts[None]
        text = tr("{tagged} of {total} rock(s) tagged", tagged=tagged, total=len(views))
        if self.filter.currentData() in _MODEL_FILTERS and (left := self._suggester.waiting):
            text += " · " + tr("{count} still to judge", count=left)
        elif len(self.gallery.rock_ids) != len(views):
            text += " · " + tr("{count} shown", count=len(self.gallery.rock_ids))
        self.count.setText(text)


def _mentions(views: list[View], text: str) -> bool:
    rock = views[0].rock
    return any(
        text in each.casefold()
        for each in (rock.name, rock.group, rock.notes, *(view.source for view in views))
    )
