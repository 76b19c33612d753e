import io
import random
import struct
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image

from benchsort.errors import UserError
from benchsort.formats.pictures import encode_png, list_pictures, read_labels, read_picture

RGB = np.zeros((32, 48, 3), np.uint8)
RGB[:16, :16], RGB[16:, 32:] = (200, 40, 10), (20, 90, 230)
GREY = RGB[..., 0]


@pytest.mark.parametrize("suffix", ["png", "tif", "bmp", "jpg"])
@pytest.mark.parametrize("mode", ["RGB", "L", "P"])
def test_every_format_and_mode_reads_as_rgb(tmp_path, suffix, mode):
    image = Image.fromarray(RGB).quantize() if mode == "P" else Image.fromarray(RGB).convert(mode)
    path = tmp_path / f"矿石 é.{suffix.upper()}"
    (image.convert("RGB") if (suffix, mode) == ("jpg", "P") else image).save(
        path, **({"quality": 100, "subsampling": 0} if suffix == "jpg" else {})
    )
    picture = read_picture(path)
    np.testing.assert_allclose(
        picture.rgb, np.asarray(image.convert("RGB")), atol=2 * (suffix == "jpg")
    )
    assert picture.cutout is None


@pytest.mark.parametrize("suffix", ["png", "tif"])
@pytest.mark.parametrize("pixels", [RGB, GREY], ids=["colour", "grey"])
def test_sixteen_bits_are_scaled_and_not_clipped(tmp_path, suffix, pixels):
    path = tmp_path / f"deep.{suffix}"
    cv2.imwrite(
        str(path), (pixels[..., ::-1] if pixels.ndim == 3 else pixels).astype(np.uint16) * 257
    )
    assert (read_picture(path).rgb == np.atleast_3d(pixels)).all()


@pytest.mark.parametrize("suffix", ["jpg", "png", "tif"])
def test_a_turned_camera_gives_an_upright_picture(tmp_path, suffix):
    exif = Image.Exif()
    exif[274] = 6
    Image.fromarray(np.rot90(RGB)).save(tmp_path / f"turned.{suffix}", exif=exif)
    rgb = read_picture(tmp_path / f"turned.{suffix}").rgb
    assert rgb.shape == RGB.shape
    np.testing.assert_allclose(rgb[8, 8], RGB[8, 8], atol=6)


def test_alpha_is_an_outline_only_where_it_cuts_something_out(tmp_path):
    path = tmp_path / "cut.png"
    path.write_bytes(encode_png(np.dstack([RGB, (GREY > 100) * np.uint8(255)])))
    assert (read_picture(path).cutout == (GREY > 100)).all()
    path.write_bytes(encode_png(np.dstack([RGB, np.full_like(GREY, 255)])))
    assert read_picture(path).cutout is None


def test_labels_keep_their_numbers(tmp_path):
    labels = GREY.astype(np.uint16) * 300
    assert (read_labels(tmp_path / "mask.png", encode_png(labels)) == labels).all()
    assert len(np.unique(read_labels(tmp_path / "mask.png", encode_png(RGB)))) == 3


@pytest.mark.parametrize("suffix", ["png", "bmp"])
def test_black_is_the_background_wherever_a_palette_puts_it(tmp_path, suffix):
    mask = Image.fromarray((GREY < 100).astype(np.uint8))
    mask.putpalette([255, 255, 255, 0, 0, 0])
    mask.save(tmp_path / f"mask.{suffix}")
    assert ((read_labels(tmp_path / f"mask.{suffix}") != 0) == (GREY > 100)).all()


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "stack.png").open("wb") as stream:
        stream.write(encode_png(RGB))
        stream.truncate(10**9 + 1)
    with pytest.raises(UserError, match="limit of 1000 MB"):
        read_picture(tmp_path / "stack.png")


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "TIFF", "BMP"])
def test_a_damaged_picture_is_read_or_named(tmp_path, kind):
    exif, stream, chance, refused = Image.Exif(), io.BytesIO(), random.Random(0), 0
    exif[274], exif[271], exif[282] = 6, "Camera", 72.0
    Image.fromarray(RGB).save(stream, kind, exif=exif)
    for _ in range(150):
        content = bytearray(stream.getvalue())
        for _ in range(chance.randint(1, 3)):
            content[chance.randrange(180)] = chance.choice(b"\0\1\2\3\5\7\x0b\x10")
        try:
            assert read_picture(tmp_path / "bad", bytes(content)).rgb.shape[2] == 3
        except UserError:
            refused += 1
    assert 0 < refused < 150


def claim_size(side):
    png = bytearray(encode_png(RGB))
    png[16:24] = struct.pack(">II", side, side)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    return bytes(png)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"sample,grade", "not a JPEG"),
        (encode_png(RGB)[:70], "cannot be read"),
        (claim_size(12_000), "megapixels"),
        (claim_size(90_000), "megapixels"),
        (None, "cannot be read"),
    ],
    ids=["empty", "text", "cut short", "large", "huge", "missing"],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "bad.png").write_bytes(content)
    with pytest.raises(UserError, match=f"bad.png.*{cause}"):
        read_picture(tmp_path / "bad.png")


def test_listing_skips_hidden_and_other_files(tmp_path):
    for name in ["b.JPG", "a/c.png", "._b.JPG", ".cache/d.png", "Thumbs.db"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
    assert list_pictures(tmp_path) == [tmp_path / "a/c.png", tmp_path / "b.JPG"]
