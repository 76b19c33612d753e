"""However a table is mangled, its readers give a result or a message, and never another fault."""

import io
import random
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from benchsort.errors import UserError
from benchsort.formats.certificates.columns import open_certificate
from benchsort.formats.certificates.results import read_results
from benchsort.formats.tables import read_table

ROWS = [
    ["Job 7"],
    ["", "Au-AA23", "ME-ICP41", "ME-ICP41", "Ag-OG46"],
    ["Sample", "Au", "Ag", "Cu", "Ag"],
    ["Units", "ppb", "ppm", "%", "ppm"],
    ["Detection limit", "5", "0.2", "0.01", "1"],
    *([f"R{at}", str(40 * at), "<0.2", f"0.{at}", ""] for at in range(1, 7)),
    ["Blank", "<5", ">100", "NSS", "350"],
]
ODD_CELLS = [
    *("", " ", '"', ",", ";", "\n", "\0", "-", "<", ">1e308", "1e999", "-99", "1,234", "1.2.3"),
    *("nan", "=1+1", "Au", "ppm", "%", "5 %", "Sample", "Element", "Result", "Total", "٣", "²"),
    *("{0}", "9" * 400, "Duplicate of", "sep=;"),
]


def read_every_way(path):
    """The number of results, 0 if the file is refused."""
    with suppress(UserError):
        table = read_table(path)
        assert {len(cells) for cells in table.columns} <= {len(table)}
        for place in range(len(table.names)):
            table.numbers(place)
    try:
        certificate = read_results(open_certificate(path)[0].with_unit("ppm"))
    except UserError as error:
        assert path.name in str(error)
        return 0
    grades = [grade for each in certificate.results for grade in each.grades.values()]
    assert all(0 <= grade <= 1.05e6 for grade in grades)
    return len(certificate.results)


def mangle_rows(chance):
    rows = [list(row) for row in ROWS]
    for _ in range(chance.randint(1, 12)):
        row = chance.choice(rows)
        at = chance.randint(0, len(row))
        row[at : at + chance.randint(0, 2)] = chance.sample(ODD_CELLS, chance.randint(0, 2))
    return [row for row in rows if chance.random() > 0.15]


def test_mangled_cells_give_results_or_a_message(tmp_path):
    chance, read = random.Random(0), 0
    for _ in range(250):
        text = "\n".join(map(chance.choice(",;\t").join, mangle_rows(chance)))
        (tmp_path / "lab.csv").write_text(text, encoding="utf-8")
        read += read_every_way(tmp_path / "lab.csv") > 0
    assert 25 < read < 250


@given(st.binary(max_size=60) | st.text(',;"\n\r 1.<Au%', max_size=40).map(str.encode))
def test_any_bytes_give_results_or_a_message(tmp_path_factory, content):
    path = tmp_path_factory.getbasetemp() / "noise.csv"
    path.write_bytes(content)
    read_every_way(path)


@pytest.mark.parametrize("unpacked", [False, True])
def test_a_damaged_workbook_gives_results_or_a_message(tmp_path, unpacked):
    path, chance = tmp_path / "lab.xlsx", random.Random(0)
    with xlsxwriter.Workbook(path, {"strings_to_numbers": True}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate(ROWS):
            sheet.write_row(number, 0, row)
    sound = path.read_bytes()
    assert read_every_way(path) == 7

    def damage(content):
        content = bytearray(content)
        for _ in range(chance.randint(1, 3)):
            content[chance.randrange(len(content))] = chance.choice(b'09AZ<>"\0\xff')
        return bytes(content)

    for _ in range(150):
        if unpacked:
            with zipfile.ZipFile(io.BytesIO(sound)) as old, zipfile.ZipFile(path, "w") as new:
                for name in old.namelist():
                    new.writestr(name, (damage if "sheet1" in name else bytes)(old.read(name)))
        else:
            path.write_bytes(damage(sound))
        read_every_way(path)


def test_a_binary_workbook_that_is_cut_short_is_named(tmp_path):
    sound = Path(__file__).with_name("workbooks") / "lab.xlsb"
    with zipfile.ZipFile(sound) as old, zipfile.ZipFile(tmp_path / "lab.xlsb", "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name)[: 400 if name.endswith("sheet1.bin") else None])
    with pytest.raises(UserError, match="is damaged"):
        read_table(tmp_path / "lab.xlsb")
