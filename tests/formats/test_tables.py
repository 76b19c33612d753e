import math
from pathlib import Path

import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from benchsort.errors import UserError
from benchsort.formats.numbers import parse_numbers
from benchsort.formats.tables import format_csv, read_table, write_csv

CLEAN = "Sample,Au ppm,Ag ppm\nR-1,1.42,1250.5\nRé 2,0.05,12\n"


@pytest.fixture
def table_of(tmp_path):
    def read(text, *required):
        path = tmp_path / "化验 é.csv"
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return read_table(path, *required)

    return read


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", "\t").replace("é", "e\u0301"),
        CLEAN.replace(",", " , ").upper().replace("RÉ", "Ré"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Acme, Inc.\nLima, Peru\n\nSample;Au ppm;Ag ppm\nR-1;1,42;1.250,5\nRé 2;0,05;12\n",
        "Sample;Au ppm;Ag ppm\nR-1;1,42;1\xa0250,5\nRé 2;5,0E-2;12\n",
        'Sample,Au ppm,Ag ppm\nR-1,1.42,"1,250.5"\n,,\nRé 2,.05,\uff11\uff12\n,,\n',
        "Job:,77\nSamples:,2\n" + CLEAN + "Total,1.47,1262.5\n\nChecked by the chief chemist\n",
        "Sample,Au,Ag ppm\nR-1,1.42 ppm,1250.5ppm\nRé 2,0.05 ppm,12\n",
        ",Gold,Silver\n" + CLEAN,
        "Sample,Au,Ag\n,ppm,ppm\nR-1,1.42,1250.5\nSample,Au,Ag\n,ppm,ppm\nRé 2,0.05,12\n",
        "Sample,Au,Ag\nUnits,ppm,ppm\nDetection limit,0.01,1\nR-1,1.42,1250.5\nRé 2,0.05,12",
    ],
)
def test_a_table_reads_alike_however_it_was_saved(table_of, text):
    table = table_of(text)
    assert table.texts("sample") == ["R-1", "Ré 2"]
    assert table.numbers("au_ppm").values.tolist() == [1.42, 0.05]
    assert table.numbers("Ag (ppm)").values.tolist() == [1250.5, 12]


@pytest.mark.parametrize("group", ["m", "left", "-", "total", "7"])
def test_the_first_row_of_a_plain_table_is_never_taken_for_a_heading(table_of, group):
    table = table_of(f"My list\nGroup,File\n{group},a.png\n2,b.png\n3,c.png\n", "file", "group")
    assert table.texts("file") == ["a.png", "b.png", "c.png"]


def test_limits_and_missing_results_are_told_apart(table_of):
    rows = ["<0.02", "> 100", "n/a", "#VALUE!", "ca. 3", "bdl", "1.5*", "inf", "1_2", "4"]
    table = table_of("id,Au\nLOD,0.1\n" + "".join(f"R,{cell}\n" for cell in rows))
    numbers = table.numbers("Au")
    nan = math.nan
    assert numbers.values == pytest.approx(
        [0.01, 100, nan, nan, nan, 0.05, 1.5, nan, nan, 4], nan_ok=True
    )
    assert numbers.below.nonzero()[0].tolist() == [0, 5]
    assert numbers.above.nonzero()[0].tolist() == [1]
    assert numbers.unreadable.nonzero()[0].tolist() == [4, 7, 8]
    with pytest.raises(UserError, match=r"line 7: “ca\. 3” in column “Au”"):
        table.numbers("Au", strict=True)


def test_negative_grades_are_database_codes(table_of):
    grades = table_of("id,Cu\na,-99\nb,-0.01\nc,2\n").numbers("Cu").as_grades()
    assert grades.values == pytest.approx([math.nan, 0.005, 2], nan_ok=True)
    assert grades.below.tolist() == [False, True, False]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("id;a;b\nx;1,250;0,5\n", 1.25),
        ("id;a;b\nx;1.250;0,5\n", 1250),
        ("id;a;b\nx;1.250;0.5\n", 1.25),
        ('id,a,b\nx,"1,250",0.5\n', 1250),
        ('id,a,b\nx,"1,250",0.5\ny,"2,5",0.5\n', 1.25),
    ],
)
def test_other_cells_settle_whether_a_mark_is_decimal(table_of, text, value):
    assert table_of(text).numbers("a").values[0] == value


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is an empty file"),
        ("id,a\n", "no rows of data"),
        ("id,b\nx,1\n", "no column “a”. Its columns are: id, b"),
        ("id;a\nx;1,250\n", "line 2: “1,250” in column “a” could be a decimal or thousands"),
        ("id,a\nx,1.5\ny,1,5\n", "line 3 has more cells than the headings"),
        ('id,a\n"x,1\ny,2\nz,3\n', "never closed, from line 2"),
        ("id,a\nRé,1\n".encode("cp1252"), r"not UTF-8 text \(line 2\)"),
        (b"PK\x03\x04 cut short", "is damaged"),
    ],
)
def test_a_bad_table_gets_a_message_that_names_the_cause(table_of, text, cause):
    with pytest.raises(UserError, match=cause):
        table_of(text, "a").numbers("a")


def test_a_workbook_gives_its_first_sheet_with_the_columns(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        book.add_worksheet("Cover").write_column(0, 0, ["Job 7", "For the mine"])
        sheet = book.add_worksheet("Data")
        for row, values in enumerate([["Sample", "Au"], [1001, 1.234], [1002, "0,5"]]):
            sheet.write_row(row + 2, 1, values)
    table = read_table(tmp_path / "book.xlsx", "sample")
    assert (table.sheet, table.lines, table.texts("sample")) == ("Data", [4, 5], ["1001", "1002"])
    assert table.numbers("au").values.tolist() == [1.234, 0.5]
    with pytest.raises(UserError, match=r"no sheet “QC”\. Its sheets are: Cover, Data"):
        read_table(tmp_path / "book.xlsx", sheet="QC")


@given(st.floats(0, 1e7), st.sampled_from(["{:.2f}", "{:,.2f}", "{:.4e}"]), st.booleans())
def test_a_number_reads_back_with_either_decimal_mark(value, form, commas):
    text = form.format(value)
    written = text.translate(str.maketrans(".,", ",.")) if commas else text
    numbers = parse_numbers([written, "", f"<{written}", "7"], decimal="," if commas else ".")
    value = float(text.replace(",", ""))
    assert numbers.values.tolist() == pytest.approx([value, math.nan, value / 2, 7], nan_ok=True)


def test_a_cover_sheet_is_passed_over(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        book.add_worksheet("Cover").write_column(0, 0, ["Job 7", "For the mine", "Page"])
        book.add_worksheet("Data").write_column(0, 0, ["Au", 1, 2])
    assert read_table(tmp_path / "book.xlsx").sheet == "Data"


def test_points_part_the_thousands_once_one_cell_shows_it(table_of):
    table = table_of('id,mass\na,"2.410,75"\nb,1.340\n')
    assert table.numbers("mass").values.tolist() == [2410.75, 1340]
    with pytest.raises(UserError, match="could be a decimal or thousands"):
        table_of('id,mass\na,"2.410,75"\nb,1.340\nc,12.5\n').numbers("mass")


@pytest.mark.parametrize("heading", ["Cu %", "Cu_pct"])
def test_cells_formatted_as_percentages_read_as_they_show(tmp_path, heading):
    with xlsxwriter.Workbook(tmp_path / "book.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_column(0, 0, [heading, "<0.02"])
        for row, code in enumerate(["0.00%", "0.000\xa0%", '0.000"%"', "0.000\\%", "0.000"], 2):
            sheet.write(row, 0, 0.005, book.add_format({"num_format": code}))
        sheet.write_formula(7, 0, "=A3*2", book.add_format({"num_format": 9}), 0.01)
    values = read_table(tmp_path / "book.xlsx").numbers(0).values
    assert values.tolist() == [0.01, 0.5, 0.5, 0.005, 0.005, 0.005, 1]


@pytest.mark.parametrize("suffix", ["ods", "xls", "xlsb"])
def test_other_kinds_of_workbook_are_read(suffix):
    """Written by LibreOffice, and the .xlsb by pyxlsbwriter. In the .ods, Cu is a percentage."""
    table = read_table(Path(__file__).with_name("workbooks") / f"lab.{suffix}")
    assert table.texts("sample") == ["R-1", "1002", "Ré 3"]
    assert table.numbers("Au ppm").values.tolist() == [1.42, 0.005, 0.3]
    assert table.numbers("Cu %").values.tolist() == [0.5, 1.25, 2]
    assert table.texts("date") == ["2026-03-04", "", ""]


def test_a_formula_is_written_as_text_but_a_negative_number_is_not():
    assert format_csv([["=1+1", "@x", "-2.5", -2.5, None, math.nan, True]]) == (
        "'=1+1,'@x,-2.5,-2.5,,,1\n"
    )


@given(st.lists(st.tuples(st.text("aé=+-@'\";,<>1", min_size=1), st.floats(0, 1e9)), min_size=1))
def test_what_is_written_reads_back(tmp_path_factory, rows):
    path = tmp_path_factory.getbasetemp() / "round.csv"
    write_csv(path, [("row", "name", "value"), *((at, *row) for at, row in enumerate(rows))])
    table = read_table(path, "name")
    assert table.texts("name") == [name for name, _ in rows]
    assert table.numbers("value").values == pytest.approx([value for _, value in rows])


@pytest.mark.parametrize(
    ("name", "rows", "column", "last"),
    [
        ("A072391_met", 702, "From (m)", None),
        ("copper_creek_assay", 48865, "Cu_pct", 0.0518),
        ("georoc_kaapvaal_ppm", 2573, "Si", None),
        ("georoc_zimbabwe", 426, "SIO2(WT%)", None),
        ("iron_drillholes", 876, "Fe (%)", -99),
        ("phosphate_drillholes", 11640, "TO", 164.25),
        ("tom_zone", 4399, "Zn_pct", 0.31),
    ],
)
def test_real_assay_tables_load(real_data, name, rows, column, last):
    table = read_table(real_data / "assay-tables" / f"{name}.csv")
    assert len(table) == rows
    values = table.numbers(column, strict=True).values
    assert last is None or values[-1] == last
