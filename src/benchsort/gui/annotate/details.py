"""The current rock's sample ID, mass, group and notes, and its views."""

from collections.abc import Sequence
from functools import partial
from typing import Unpack

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit

from benchsort.errors import Message, UserError
from benchsort.formats.certificates.samples import sample_key
from benchsort.gui.annotate.catalogue import Catalogue
from benchsort.gui.annotate.mass_field import MassField
from benchsort.gui.annotate.side_buttons import SideButtons
from benchsort.gui.annotate.thumbnails import Thumbnails
from benchsort.gui.widgets.card import Card
from benchsort.gui.widgets.labels import ElidedLabel
from benchsort.gui.wording import tr
from benchsort.project.rocks import RockFields, update_rocks
from benchsort.project.views import View, set_wet


class Details(Card):
    """With several rocks selected, the group and the surface apply to all of them."""

    finished = Signal()
    """Enter was pressed in a field."""

    def __init__(self, catalogue: Catalogue, thumbnails: Thumbnails) -> None:
        super().__init__()
        self._catalogue = catalogue
        self._view: View | None = None
        self._selected: Sequence[int] = ()
        self.heading = ElidedLabel(role="heading")
        self.header.addWidget(self.heading, 1)
        self.sample_id, self.mass = QLineEdit(), MassField()
        self.group, self.notes = QLineEdit(), QLineEdit()
        self.group.setToolTip(tr("A group is never split between training and testing."))
        self.wet = QComboBox()
        for text, wet in ((tr("Not known"), None), (tr("Dry"), False), (tr("Wet"), True)):
            self.wet.addItem(text, wet)
        self.origin, self.captured = ElidedLabel(role="muted"), ElidedLabel(role="muted")
        self.sides = SideButtons(thumbnails)

        form = QFormLayout()
        form.addRow(tr("Sample &ID"), self.sample_id)
        form.addRow(tr("&Mass, g"), self.mass)
        form.addRow(tr("&Group"), self.group)
        form.addRow(tr("&Notes"), self.notes)
        form.addRow(tr("&Surface"), self.wet)
        self.body.addWidget(self.sides)
        self.body.addLayout(form)
        for label in (self.captured, self.origin):
            self.body.addWidget(label)

        self._fields = (self.sample_id, self.mass, self.group, self.notes)
        for field in self._fields:
            field.editingFinished.connect(self.save)
            field.returnPressed.connect(self.finished)
        self.wet.activated.connect(self._save_wet)

    def show_view(self, view: View | None, selected: Sequence[int]) -> None:
        moved = (view and view.rock.id) != (self._view and self._view.rock.id)
        if moved:
            self.save()
        self._view, self._selected = view, selected
        self.setEnabled(view is not None)
        rock = view and view.rock
        texts = (
            (rock.sample_id, self.mass.spell(rock.mass_g), rock.group, rock.notes)
            if rock
            else [""] * 4
        )
        for field, text in zip(self._fields, texts, strict=True):
            if moved or not field.isModified():  # what is being typed survives a refresh
                field.setText(text)
                field.setCursorPosition(0)
        for field in (self.sample_id, self.mass, self.notes):
            field.setEnabled(len(selected) == 1)
        many = tr("{count} rocks selected", count=len(selected))
        self.heading.setText(rock.name if rock and len(selected) == 1 else many)
        views = self._catalogue.views[view.rock.id] if view else []
        self.sides.show_sides(views, [each.id for each in views].index(view.id) if view else 0)
        self.origin.setVisible(view is not None)
        self.captured.setVisible(bool(view and view.captured))
        if view:
            self._describe(view)

    def save(self) -> None:
        """Store whatever has been typed."""
        changed = [field for field in self._fields if field.isModified()]
        view = self._view
        if not changed or view is None or view.rock.id not in self._catalogue.views:
            return
        fields: RockFields = {}
        for field in changed:
            field.setModified(False)
        if self.sample_id in changed:
            fields["sample_id"] = self.sample_id.text().strip()
        if self.notes in changed:
            fields["notes"] = self.notes.text().strip()
        if self.group in changed:
            fields["group"] = self.group.text().strip()
        if self.mass in changed:
            try:
                fields["mass_g"] = self.mass.read()
            except UserError as error:
                self._catalogue.session.complain(error)
        self._update(view, **fields)

    def _update(self, view: View, **fields: Unpack[RockFields]) -> None:
        rock_ids = self._selected if list(fields) == ["group"] else [view.rock.id]
        change = partial(update_rocks, self._catalogue.project, rock_ids, **fields)
        self._catalogue.edit_many(
            Message("Describe {name}", name=view.rock.name), view, rock_ids, change
        )
        if key := sample_key(fields.get("sample_id", "")):
            rocks = (views[0].rock for views in self._catalogue.views.values())
            if sum(sample_key(rock.sample_id) == key for rock in rocks) > 1:
                text = tr("Another rock has this ID. If they are one rock, select both and merge.")
                self._catalogue.session.tell(text, "warning")

    def _describe(self, view: View) -> None:
        self.wet.setCurrentIndex((None, False, True).index(view.wet))
        self.origin.setText(
            view.source or (tr("Simulated") if view.rock.simulated else tr("From the camera"))
        )
        if view.captured:
            self.captured.setText(tr("Taken {time:%Y-%m-%d %H:%M}", time=view.captured))

    def _save_wet(self) -> None:
        if view := self._view:
            many = [
                each.id for rock_id in self._selected for each in self._catalogue.views[rock_id]
            ]
            view_ids = many if len(self._selected) > 1 else [view.id]
            change = partial(set_wet, self._catalogue.project, view_ids, self.wet.currentData())
            self._catalogue.edit_many(Message("Mark as wet or dry"), view, self._selected, change)
