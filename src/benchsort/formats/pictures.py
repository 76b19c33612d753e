"""The one picture reader: any ordinary photograph in, upright 8-bit RGB out."""

import io
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from benchsort.errors import UserError

Rgb = NDArray[np.uint8]
"""Shape (height, width, 3)."""
Mask = NDArray[np.bool_]

PICTURE_SUFFIXES = frozenset({".bmp", ".jpeg", ".jpg", ".png", ".tif", ".tiff"})
MAX_MEGAPIXELS = 120
MAX_FILE_MB = 1000
_FORMATS = ("BMP", "JPEG", "PNG", "TIFF")
_UPRIGHTING = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


@dataclass(frozen=True)
class Picture:
    rgb: Rgb
    cutout: Mask | None
    """True where opaque, if an alpha channel cuts something out."""


def read_picture(path: Path, content: bytes | None = None) -> Picture:
    """With `content`, those bytes are the picture and `path` only names them in messages."""
    image = _decode(path, content)
    if image.mode.startswith(("I", "F")):
        image = Image.fromarray(_to_eight_bits(np.asarray(image)))
    cutout = None
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        opaque = np.asarray(image.getchannel("A")) >= 128
        cutout = opaque if opaque.any() and not opaque.all() else None
    image = image if image.mode == "RGB" else image.convert("RGB")
    return Picture(np.asarray(image), cutout)


def read_labels(path: Path, content: bytes | None = None) -> NDArray[np.int32]:
    """A mask or instance image as one number for each pixel, 0 for the background."""
    image = _decode(path, content)
    if len(image.getbands()) == 1 and not _has_black_out_of_place(image):
        return np.asarray(image).astype(np.int32)
    red, green, blue, alpha = np.moveaxis(np.asarray(image.convert("RGBA")), 2, 0)
    labels = red.astype(np.int32)
    if (red != green).any() or (green != blue).any():
        for channel in (green, blue):
            labels <<= 8
            labels |= channel
    if not alpha.all():
        np.maximum(labels, 1, out=labels)
        labels[alpha == 0] = 0
    return labels


def encode_png(pixels: NDArray[np.uint8] | NDArray[np.uint16] | Mask) -> bytes:
    """Grey, 16-bit grey, RGB, RGBA or a mask as a PNG file, compressed for speed."""
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "PNG", compress_level=1)
    return stream.getvalue()


def list_pictures(folder: Path) -> list[Path]:
    """The pictures in a folder and below it, by name, without hidden files and folders."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in PICTURE_SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    )


def expand_folders(names: Iterable[str]) -> Iterator[str]:
    """The names as given, with each folder replaced by the pictures in it."""
    for name in names:
        inside = list_pictures(Path(name)) if Path(name).is_dir() else []
        yield from map(str, inside) if inside else [name]


def _decode(path: Path, content: bytes | None) -> Image.Image:
    too_large = UserError(
        "{path} is larger than the limit of {limit} megapixels.", path=path, limit=MAX_MEGAPIXELS
    )
    try:
        if (size := path.stat().st_size if content is None else len(content)) == 0:
            raise UserError("{path} is an empty file.", path=path)
        if size > MAX_FILE_MB * 1e6:
            raise UserError(
                "{path} is larger than the limit of {limit} MB.", path=path, limit=MAX_FILE_MB
            )
        # Pillow warns of sizes below our limit and of odd EXIF blocks; neither concerns the user.
        with (
            warnings.catch_warnings(action="ignore"),
            path.open("rb") if content is None else io.BytesIO(content) as stream,
        ):
            image = Image.open(stream, formats=_FORMATS)
            if image.width * image.height > MAX_MEGAPIXELS * 1e6:
                raise too_large
            image.load()
            # ImageOps.exif_transpose would also write the EXIF again, and fails on an odd one.
            turn = _UPRIGHTING.get(image.getexif().get(ExifTags.Base.Orientation, 1))
            return image if turn is None else image.transpose(turn)
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        raise UserError("{path} is not a JPEG, PNG, TIFF or BMP picture.", path=path) from None
    except (OSError, SyntaxError, TypeError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise UserError("{path} cannot be read: {cause}.", path=path, cause=cause) from error


def _has_black_out_of_place(image: Image.Image) -> bool:
    """Editors order a palette as they like, and then the background is black but not number 0."""
    if image.mode != "P":
        return False
    black = np.flatnonzero(~np.reshape(image.getpalette() or [], (-1, 3)).any(axis=1))
    return 0 not in black and bool(np.take(image.histogram(), black).any())


def _to_eight_bits(grey: NDArray) -> NDArray[np.uint8]:
    if grey.dtype.kind == "f":
        return np.rint(np.clip(np.nan_to_num(grey), 0, 1) * 255).astype(np.uint8)
    return (np.clip(grey, 0, 65535) >> 8).astype(np.uint8)
