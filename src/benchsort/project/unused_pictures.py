"""Frees the pictures of removed rocks. In any doubt a picture stays."""

import re
import sqlite3
from contextlib import suppress
from pathlib import Path

_UNUSED = """
    SELECT id, path, digest FROM pictures
    WHERE NOT EXISTS (SELECT 1 FROM views WHERE picture_id = pictures.id)
"""
_OWN_NAME = re.compile(r"pictures/[0-9a-f]{2}/(?P<digest>[0-9a-f]{32})(\.\w*)?")


def free_unused_pictures(db: sqlite3.Connection, folder: Path) -> None:
    """Only for the writer as it closes, when no undo and no import can still want one."""
    with suppress(sqlite3.DatabaseError):  # the next close tries again
        unused = [] if db.in_transaction else db.execute(_UNUSED).fetchall()
        if unused and _is_sound(db):
            # Files go first: a row that outlives its file is freed next time, and no view shows it.
            freed = [(number,) for number, path, digest in unused if _delete(folder, path, digest)]
            with db:
                db.execute("BEGIN")
                db.executemany("DELETE FROM pictures WHERE id = ?", freed)


def _is_sound(db: sqlite3.Connection) -> bool:
    """A damaged index could hide a picture's views."""
    checks = (db.execute(f"PRAGMA integrity_check({table})") for table in ("views", "pictures"))
    return all(verdict == "ok" for check in checks for (verdict,) in check.fetchall())


def _delete(folder: Path, relative: str, digest: str) -> bool:
    """Only a file that bears the row's own digest, and not through a link to a shared folder."""
    path, name = folder / relative, _OWN_NAME.fullmatch(relative)
    with suppress(OSError):  # such as open in a viewer
        if name and name["digest"] == digest and path.parent.resolve() == path.parent:
            path.unlink(missing_ok=True)
            return True
    return False
