"""A project: one movable folder with a SQLite database and the files that it names."""

import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cached_property
from importlib.resources import files
from pathlib import Path
from typing import Any, Self, TypeVar

from pydantic import BaseModel, ValidationError

from benchsort.errors import UserError
from benchsort.formats.atomic import write_atomically
from benchsort.project.history import History

FORMAT = 1
MARKER_NAME = "project.benchsort"
DATABASE_NAME = "project.sqlite"
LOCK_NAME = "project.lock"
CACHE_NAME = "cache"

Settings = TypeVar("Settings", bound=BaseModel)
Parameters = Sequence[Any] | Mapping[str, Any]


class _Marker(BaseModel):
    """Kept outside the database, so that a newer project is refused before SQLite touches it."""

    format: int


def is_project(folder: Path) -> bool:
    return (folder / MARKER_NAME).is_file()


def project_folder(path: Path) -> Path:
    """A project is named by its folder, or by the file in it that a double click opens."""
    return path.parent if path.name == MARKER_NAME else path


class Project:
    """An open project. Any thread may use it; other processes open its `folder` read-only."""

    def __init__(self, folder: Path, *, read_only: bool) -> None:
        self.folder = folder.resolve()
        self._turn = threading.RLock()
        with ExitStack() as resources, self._explaining_faults():
            if not read_only:
                resources.enter_context(closing(_take_lock(self.folder)))
            self._db = resources.enter_context(closing(_connect(self.folder, read_only)))
            self._resources = resources.pop_all()

    @classmethod
    def create(cls, folder: Path) -> Self:
        if is_project(folder):
            raise UserError("{folder} already holds a project.", folder=folder)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise UserError(
                "{folder} cannot be created: {cause}.", folder=folder, cause=error.strerror
            ) from error
        project = cls(folder, read_only=False)
        write_atomically(folder / MARKER_NAME, _Marker(format=FORMAT).model_dump_json().encode())
        return project

    @classmethod
    def open(cls, folder: Path, *, read_only: bool = False) -> Self:
        """Only one program at a time may write, but any number may read meanwhile."""
        folder = project_folder(folder)
        if not is_project(folder):
            raise UserError("{folder} is not a benchsort project.", folder=folder)
        try:
            marker = _Marker.model_validate_json((folder / MARKER_NAME).read_bytes())
        except (OSError, ValidationError):
            raise UserError("{path} is damaged.", path=folder / MARKER_NAME) from None
        if marker.format > FORMAT:
            raise UserError(
                "{folder} was saved by a newer version of benchsort. Update benchsort to open it.",
                folder=folder,
            )
        if not (folder / DATABASE_NAME).is_file():
            raise UserError("{path} is missing. Open a backup.", path=folder / DATABASE_NAME)
        return cls(folder, read_only=read_only)

    @classmethod
    def open_or_create(cls, folder: Path) -> Self:
        return cls.open(folder) if is_project(project_folder(folder)) else cls.create(folder)

    @property
    def name(self) -> str:
        return self.folder.name

    @cached_property
    def history(self) -> History:
        return History(self)

    def close(self) -> None:
        with self._turn:
            self._resources.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def path(self, relative: str) -> Path:
        """Where a file that the database names lies now."""
        return self.folder / check_inside(relative)

    def query(self, sql: str, parameters: Parameters = ()) -> list[sqlite3.Row]:
        with self._turn, self._explaining_faults():
            return self._db.execute(sql, parameters).fetchall()

    def execute(self, sql: str, parameters: Parameters = ()) -> int:
        """Run one writing statement. After an INSERT, the result is the new row's id."""
        with self.transaction() as db:
            return db.execute(sql, parameters).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk when the outermost block ends.

        Other threads wait meanwhile, so do slow work before entering.
        """
        with self._turn, self._explaining_faults():
            nested = self._db.in_transaction
            self._db.execute("SAVEPOINT step" if nested else "BEGIN")
            try:
                yield self._db
                self._db.execute("RELEASE step" if nested else "COMMIT")
            except BaseException:
                if self._db.in_transaction:  # after a full disk SQLite has already rolled back
                    self._db.execute("ROLLBACK TO step" if nested else "ROLLBACK")
                    if nested:
                        self._db.execute("RELEASE step")
                raise

    def references_to(self, parent: str) -> list[tuple[str, str]]:
        """The table and column, quoted for SQL, of every foreign key to `parent` in any area."""
        rows = self.query(
            """SELECT printf('"%w"', tables.name), printf('"%w"', keys."from")
            FROM sqlite_master AS tables, pragma_foreign_key_list(tables.name) AS keys
            WHERE tables.type = 'table' AND keys."table" = ?""",
            (parent,),
        )
        return [(table, column) for table, column in rows]

    def load_settings(self, key: str, kind: type[Settings]) -> Settings:
        """The settings saved under `key`, or else `kind`'s defaults."""
        rows = self.query("SELECT json FROM settings WHERE key = ?", (key,))
        try:
            return kind.model_validate_json(rows[0]["json"] if rows else "{}")
        except ValidationError as error:
            raise UserError(
                "The {key} settings of {folder} are damaged.", key=key, folder=self.folder
            ) from error

    def save_settings(self, key: str, settings: BaseModel) -> None:
        self.execute("REPLACE INTO settings VALUES (?, ?)", (key, settings.model_dump_json()))

    @contextmanager
    def _explaining_faults(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.ProgrammingError:
            raise
        except sqlite3.DatabaseError as error:
            raise UserError(
                "{path} cannot be read or saved: {cause}.",
                path=self.folder / DATABASE_NAME,
                cause=error,
            ) from error


def check_inside(relative: str) -> str:
    if ".." in relative or ":" in relative or relative.startswith(("/", "\\")):
        raise UserError("The project names {path}, a file outside its folder.", path=relative)
    return relative


def _take_lock(folder: Path) -> sqlite3.Connection:
    """SQLite's file lock works on every system and dies with its process, so it is never stale."""
    lock = sqlite3.connect(
        folder / LOCK_NAME, timeout=0, isolation_level=None, check_same_thread=False
    )
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise UserError(
            "{folder} is open in another copy of benchsort. Close it there first.", folder=folder
        ) from None
    return lock


def _connect(folder: Path, read_only: bool) -> sqlite3.Connection:
    db = sqlite3.connect(folder / DATABASE_NAME, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    try:
        db.executescript("PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON")
        if read_only:
            db.execute("PRAGMA query_only = ON")
        else:
            db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
            db.executescript(f"BEGIN; {_read_schema()}; COMMIT")
    except sqlite3.DatabaseError:
        db.close()
        raise
    return db


def _read_schema() -> str:
    """Every area's tables. They are made only where missing, so older projects gain new ones."""
    scripts = (files("benchsort.project") / "schema").iterdir()
    return "\n".join(sorted(s.read_text("utf-8") for s in scripts if s.name.endswith(".sql")))
