"""Undo and redo for anything that changes classes, rocks, views or what hangs on them.

Temporary triggers note the SQL that would reverse each change. So no edit needs an inverse written
for it, and the rows that a deletion takes along, such as a rock's assays, come back with it.
"""

import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from typing import TYPE_CHECKING

from benchsort.errors import Message

if TYPE_CHECKING:
    from benchsort.project.store import Project


@dataclass(frozen=True)
class Edit:
    number: int
    title: Message
    view_id: int | None
    """The view to show when it is undone or redone."""
    rock_ids: Collection[int] | None
    """The only rocks that it changes, if that is known."""


class History:
    """`Project.history`. It lasts until the project is closed."""

    def __init__(self, project: "Project") -> None:
        self._project = project
        self._numbers = count(1)
        self._recording = threading.local()
        self._done: list[Edit] = []
        self._undone: list[Edit] = []
        with project.transaction() as db:
            db.create_function("recorded_edit", 0, self._recorded_edit)
            db.execute("CREATE TEMP TABLE reversals (edit INTEGER, sql TEXT)")
            db.execute("CREATE INDEX temp.reversals_by_edit ON reversals (edit)")
            for table in _watched_tables(project):
                columns = [row["name"] for row in db.execute(f"PRAGMA table_info({table})")]
                for trigger in _triggers(table, columns):
                    db.execute(trigger)

    @property
    def next_undo(self) -> Edit | None:
        return self._done[-1] if self._done else None

    @property
    def next_redo(self) -> Edit | None:
        return self._undone[-1] if self._undone else None

    @contextmanager
    def edit(
        self, title: Message, view_id: int | None = None, rock_ids: Collection[int] | None = None
    ) -> Iterator[None]:
        """Whatever this thread saves inside the block is undone as one step."""
        edit = Edit(next(self._numbers), title, view_id, rock_ids)
        try:
            with self._recording_as(edit.number):
                yield
        finally:
            if self._project.query("SELECT 1 FROM reversals WHERE edit = ? LIMIT 1", [edit.number]):
                self._done.append(edit)
                self._undone.clear()

    def count_changes(self, edit: Edit) -> int:
        """How many rows and fields it would take to undo or redo it."""
        rows = self._project.query("SELECT count(*) FROM reversals WHERE edit = ?", [edit.number])
        return int(rows[0][0])

    def undo(self) -> Edit | None:
        return self._reverse(self._done, self._undone)

    def redo(self) -> Edit | None:
        return self._reverse(self._undone, self._done)

    def _reverse(self, source: list[Edit], target: list[Edit]) -> Edit | None:
        """Reversing is itself recorded, and that record is what the opposite action runs."""
        if not source:
            return None
        edit = source[-1]
        with self._recording_as(edit.number), self._project.transaction() as db:
            db.execute("PRAGMA defer_foreign_keys = ON")
            steps = db.execute(
                "SELECT sql FROM reversals WHERE edit = ? ORDER BY rowid DESC", [edit.number]
            ).fetchall()
            db.execute("DELETE FROM reversals WHERE edit = ?", [edit.number])
            for (sql,) in steps:
                db.execute(sql)
        target.append(source.pop())
        return edit

    @contextmanager
    def _recording_as(self, number: int) -> Iterator[None]:
        self._recording.number = number
        try:
            yield
        finally:
            self._recording.number = None

    def _recorded_edit(self) -> int | None:
        return getattr(self._recording, "number", None)


def _watched_tables(project: "Project") -> list[str]:
    tables = ['"classes"', '"rocks"']
    for table in tables:  # grows as it is walked
        children = {child for child, _ in project.references_to(table.strip('"'))}
        tables += sorted(children - set(tables))
    return tables


def _triggers(table: str, names: list[str]) -> Iterator[str]:
    columns = [_quote(name, '"') for name in names]

    def trigger(event: str, condition: str, *pieces: str) -> str:
        name = _quote(f"{event} ON {table}", '"')
        return (
            f"CREATE TEMP TRIGGER {name} AFTER {event} ON main.{table} "
            f"WHEN {condition} AND recorded_edit() NOT NULL BEGIN "
            f"INSERT INTO reversals VALUES (recorded_edit(), {' || '.join(pieces)}); END"
        )

    yield trigger("INSERT", "1", _quote(f"DELETE FROM {table} WHERE rowid = "), "new.rowid")
    insert = _quote(f"INSERT INTO {table} (rowid, {', '.join(columns)}) VALUES (")
    values = (f"', ' || quote(old.{column})" for column in columns)
    yield trigger("DELETE", "1", insert, "old.rowid", *values, "')'")
    # Column by column, so that undoing a tag leaves alone a mass that was imported since.
    for column in columns:
        update = _quote(f"UPDATE {table} SET {column} = ")
        changed = f"old.{column} IS NOT new.{column}"
        pieces = update, f"quote(old.{column})", "' WHERE rowid = '", "new.rowid"
        yield trigger(f"UPDATE OF {column}", changed, *pieces)


def _quote(text: str, mark: str = "'") -> str:
    return mark + text.replace(mark, mark * 2) + mark
