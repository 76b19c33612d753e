"""A verified copy of a project, which opens like any other."""

import hashlib
import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path

from benchsort.errors import Message, UserError
from benchsort.progress import Progress, Step, ignore_progress
from benchsort.project.store import CACHE_NAME, DATABASE_NAME, LOCK_NAME, MARKER_NAME, Project

_CHUNK_BYTES = 1 << 20
_NAMING_FILES = ("pictures", "models", "outline_models")


@dataclass(frozen=True)
class Backup:
    folder: Path
    files: int
    missing: list[str]
    """Files that the project names but had itself already lost."""


def back_up(project: Project, parent: Path, progress: Progress = ignore_progress) -> Backup:
    """Copy the project into a new, dated folder, and read it all back. Work may go on meanwhile."""
    if parent.resolve().is_relative_to(project.folder):
        raise UserError("A backup cannot lie inside the project. Choose another folder or disk.")
    name = f"{project.name} backup {datetime.now():%Y-%m-%d %H.%M}"
    names = (name if number == 1 else f"{name} ({number})" for number in count(1))
    folder = next(parent / each for each in names if not (parent / each).exists())
    try:
        folder.mkdir(parents=True)
        try:
            return _fill(project, folder, progress)
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise
    except (OSError, sqlite3.Error) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError(
            "The backup in {folder} failed: {cause}.", folder=parent, cause=cause
        ) from error


def _fill(project: Project, folder: Path, progress: Progress) -> Backup:
    # The database goes first, as every file is written before a row names it.
    named = _copy_database(project.folder / DATABASE_NAME, folder / DATABASE_NAME)
    # The marker goes last: a backup cut short is no project, and cannot pass for a whole one.
    files = [*_list_files(project.folder), Path(MARKER_NAME)]
    needed = sum((project.folder / file).stat().st_size for file in files)
    if needed > (free := shutil.disk_usage(folder).free):
        raise UserError(
            "The backup needs {needed:,.0f} MB, but {folder} has only {free:,.0f} MB free.",
            needed=needed / 1e6,
            folder=folder.parent,
            free=free / 1e6,
        )
    for done, file in enumerate(files):
        progress(Step(done / len(files), Message("Copying and checking {name}", name=file.name)))
        _copy_verified(project.folder / file, folder / file)
    return Backup(folder, len(files) + 1, [name for name in named if not (folder / name).is_file()])


def _copy_database(source: Path, target: Path) -> list[str]:
    """Gives the files that the copy names."""
    with closing(sqlite3.connect(source)) as original, closing(sqlite3.connect(target)) as copy:
        original.backup(copy)
    with closing(sqlite3.connect(target)) as copy:
        (verdict,) = copy.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(verdict)
        rows = copy.execute(" UNION ".join(f"SELECT path FROM {name}" for name in _NAMING_FILES))
        return [path for (path,) in rows]


def _list_files(folder: Path) -> list[Path]:
    return [
        path.relative_to(folder)
        for entry in sorted(folder.iterdir())
        if entry.name not in (CACHE_NAME, LOCK_NAME, MARKER_NAME)
        and not entry.name.startswith(DATABASE_NAME)
        for path in (sorted(entry.rglob("*")) if entry.is_dir() else [entry])
        if not path.name.startswith(".") and path.is_file()
    ]


def _copy_verified(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    with source.open("rb") as reader, target.open("wb") as writer:
        while chunk := reader.read(_CHUNK_BYTES):
            digest.update(chunk)
            writer.write(chunk)
        writer.flush()
        os.fsync(writer.fileno())
    with target.open("rb") as reader:
        if hashlib.file_digest(reader, "sha256").digest() != digest.digest():
            raise UserError("The backup failed: {path} reads back changed.", path=target)
