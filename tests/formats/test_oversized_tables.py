"""Small files that stand for huge tables are refused before the memory is spent on them."""

import struct
import tracemalloc
import zipfile

import pytest
import xlsxwriter

from benchsort.errors import UserError
from benchsort.formats import cells
from benchsort.formats.certificates.columns import open_certificate
from benchsort.formats.tables import read_table

SHEET = "xl/worksheets/sheet1.xml"


def refuse(path, cause, most_mb=40):
    if most_mb is not None:
        tracemalloc.start()
    try:
        with pytest.raises(UserError, match=cause):
            open_certificate(path)
        assert most_mb is None or tracemalloc.get_traced_memory()[1] < most_mb * 1e6
    finally:
        tracemalloc.stop()


def write_workbook(path, stray="x", place="XFD1048576"):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, ["Au", 1, 2])
        sheet.write(place, stray, book.add_format({"bold": True}))
    return path


def edit_sheet(path, edit):
    with zipfile.ZipFile(path) as old:
        parts = {name: old.read(name) for name in old.namelist()}
    parts[SHEET] = edit(parts.pop(SHEET))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
        for name, part in parts.items():
            new.writestr(name, part)
    return path


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" + ",b" * 20_000 + "\n1\n", "the limits are 16,384 columns"),
        ("a" + ",b" * 4999 + "\n" + "1\n" * 10_001, "the limits are 16,384 columns"),
        ("a\n" * 1_100_001, "more than 1,100,000 rows"),
        ("Sample,Au\n" + "x" * 200_000, "a line of more than 131,072 characters"),
        (
            "Sample,Element,Result\n" + "".join(f"R{at},E{at},1\n" for at in range(7_100)),
            "spans 7,100 rows and 7,101 columns",
        ),
    ],
    ids=["wide", "wide and long", "long", "one long cell", "a column for each row"],
)
def test_a_text_file_past_a_limit_is_refused(tmp_path, text, cause):
    (tmp_path / "lab.csv").write_text(text)
    refuse(tmp_path / "lab.csv", cause, most_mb=None)


def test_too_many_cells_are_refused_before_they_are_split(tmp_path, monkeypatch):
    monkeypatch.setattr(cells, "MAX_CELLS", 10_000)
    (tmp_path / "lab.csv").write_text(("10," * 99 + "10\n") * 10_000)
    refuse(tmp_path / "lab.csv", "spans 10,000 rows and 100 columns", most_mb=20)


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "lab.csv").open("wb") as stream:
        stream.truncate(200_000_001)
    refuse(tmp_path / "lab.csv", "limit of 200 MB")


def test_a_far_corner_of_a_sheet_matters_only_if_it_holds_something(tmp_path):
    refuse(write_workbook(tmp_path / "a.xlsx"), "spans 1,048,576 rows and 16,384 columns")
    assert len(read_table(write_workbook(tmp_path / "b.xlsx", None))) == 2


def test_a_sheet_that_understates_its_extent_is_refused_too(tmp_path):
    path = write_workbook(tmp_path / "book.xlsx")
    edit_sheet(path, lambda sheet: sheet.replace(b"A1:XFD1048576", b"A1:A3"))
    refuse(path, "Delete any stray cells")


def test_a_zip_bomb_is_refused_whether_or_not_it_owns_up(tmp_path):
    path = write_workbook(tmp_path / "book.xlsx", place="B1")
    edit_sheet(path, lambda sheet: sheet + b" " * 101_000_000)
    refuse(path, "unpacks to more than 100 MB")
    content = bytearray(path.read_bytes())
    struct.pack_into("<I", content, content.rindex(b"PK\1\2") + 24, 5000)  # the sheet's size
    path.write_bytes(content)
    refuse(path, "is damaged")
