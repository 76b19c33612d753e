"""Opens a JSON file as Labelme or COCO, whichever it is."""

import json
from pathlib import Path

from pydantic import ValidationError

from benchsort.errors import UserError
from benchsort.project.exchange.annotations import AnnotatedPicture
from benchsort.project.exchange.coco import parse_coco
from benchsort.project.exchange.labelme import parse_labelme

MAX_MEGABYTES = 200
MAX_ENTRIES = 5_000_000
"""Lists and objects, each of which takes fifty times its two brackets in memory."""


def read_annotations(path: Path) -> list[AnnotatedPicture]:
    """One picture for Labelme, many for COCO, and none for some other program's JSON."""
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1e6:
            raise UserError(
                "{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_MEGABYTES
            )
        text = path.read_bytes()
        if text.count(b"[") + text.count(b"{") > MAX_ENTRIES:
            raise UserError(
                "{path} has more than {limit:,} shapes and points.", path=path, limit=MAX_ENTRIES
            )
        content = json.loads(text)
        if isinstance(content, dict) and "shapes" in content:
            return [parse_labelme(path, content)]
        if isinstance(content, dict) and "annotations" in content:
            return parse_coco(path, content)
    except ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(str(key) for key in fault["loc"] if "[" not in str(key))  # not the types
        cause = f"{place}: {fault['msg']}"
        raise UserError("{path} cannot be read: {cause}.", path=path, cause=cause) from error
    except (OSError, ValueError, RecursionError) as error:
        reason = getattr(error, "strerror", None) or error
        raise UserError("{path} cannot be read: {cause}.", path=path, cause=reason) from error
    return []
