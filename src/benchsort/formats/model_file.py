"""The model container: a ZIP file of one JSON description and its ONNX graphs."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal, TypeVar, get_args

from pydantic import BaseModel

from benchsort.errors import UserError
from benchsort.formats.atomic import write_atomically

FORMAT_VERSION = 1
MODEL_SUFFIX = ".model"
MAX_MODEL_MB = 1000
MAX_DESCRIPTION_MB = 2
"""A learned empty belt, its largest part, takes 0.4 MB. Parsed, JSON can grow a hundredfold."""
MAX_GRAPH_PACKING = 10
"""How many times the file's size its graphs may unpack to. Weights hardly pack at all."""
_DESCRIPTION = "model.json"
_GRAPH_SUFFIX = ".onnx"

Kind = Literal["sorting", "outlines", "rules"]
Info = TypeVar("Info", bound=BaseModel)


def write_model_file(path: Path, kind: Kind, info: BaseModel, graphs: Mapping[str, bytes]) -> None:
    description = {"format": FORMAT_VERSION, "kind": kind, "info": info.model_dump(mode="json")}
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr(
            zipfile.ZipInfo(_DESCRIPTION), json.dumps(description), zipfile.ZIP_DEFLATED
        )
        for name, graph in graphs.items():
            archive.writestr(zipfile.ZipInfo(name + _GRAPH_SUFFIX), graph)
    write_atomically(path, stream.getvalue())


def read_model_kind(path: Path) -> Kind:
    with _open(path) as archive:
        return _read_description(path, archive)["kind"]


def read_model_info(path: Path, kind: Kind, info_type: type[Info]) -> Info:
    """The description alone, which spares reading the graphs."""
    with _open(path) as archive:
        return info_type.model_validate(_read_description(path, archive, kind)["info"])


def read_model_file(path: Path, kind: Kind, info_type: type[Info]) -> tuple[Info, dict[str, bytes]]:
    """The description and the graphs by name."""
    with _open(path) as archive:
        info = info_type.model_validate(_read_description(path, archive, kind)["info"])
        graphs = [each for each in archive.infolist() if each.filename.endswith(_GRAPH_SUFFIX)]
        if sum(each.file_size for each in graphs) > MAX_GRAPH_PACKING * path.stat().st_size:
            raise damaged_model(path)
        return info, {
            each.filename.removesuffix(_GRAPH_SUFFIX): _unpack(archive, each) for each in graphs
        }


def damaged_model(path: Path) -> UserError:
    return UserError("{path} is not a benchsort model, or it is damaged.", path=path)


@contextmanager
def _open(path: Path) -> Iterator[zipfile.ZipFile]:
    """Whatever then goes wrong in reading it is taken for damage."""
    try:
        stream = path.open("rb")
    except OSError as error:
        raise UserError(
            "{path} cannot be read: {cause}.", path=path, cause=error.strerror
        ) from error
    try:
        with stream:
            _check_size(path, path.stat().st_size)
            with zipfile.ZipFile(stream) as archive:
                _check_size(path, sum(member.file_size for member in archive.infolist()))
                yield archive
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        OSError,
        OverflowError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        raise damaged_model(path) from error


def _check_size(path: Path, size: int) -> None:
    if size > MAX_MODEL_MB * 1e6:
        raise UserError(
            "{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_MODEL_MB
        )


def _read_description(
    path: Path, archive: zipfile.ZipFile, wanted: Kind | None = None
) -> dict[str, Any]:
    member = archive.getinfo(_DESCRIPTION)
    if member.file_size > MAX_DESCRIPTION_MB * 1e6:
        raise damaged_model(path)
    description = json.loads(_unpack(archive, member))
    if description["format"] > FORMAT_VERSION:
        raise UserError("{path} was made by a newer benchsort; please upgrade.", path=path)
    if description["kind"] not in get_args(Kind):
        raise damaged_model(path)
    if wanted not in (None, description["kind"]):
        raise UserError(
            "{path} is a model for {found}, but one for {wanted} is needed here.",
            path=path,
            found=description["kind"],
            wanted=wanted,
        )
    return description


def _unpack(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than its declared size. `zipfile` keeps to that only if asked, and only for these."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile("an unusual compression")
    with archive.open(member) as stream:
        return stream.read(member.file_size)
