import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from benchsort.formats.cells import read_sheets
from benchsort.project.store import Project
from tests.assayed import AWKWARD_NAMES, copy_assayed_project


@pytest.fixture
def folder(tmp_path_factory):
    return copy_assayed_project(tmp_path_factory)


def text_of(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("poppler's pdftotext is not installed")
    text = subprocess.run(["pdftotext", "-raw", pdf, "-"], capture_output=True, check=True).stdout
    return " ".join(text.decode().split())


def test_the_pdf_needs_no_display_gives_the_answer_first_and_keeps_names_as_text(folder, tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-m", "benchsort", "report", folder, "--out", tmp_path / "r.PDF"]
    subprocess.run(command, env=environment, check=True)
    text = text_of(tmp_path / "r.PDF")
    assert "Yes, on this sample only. As the sorter is set now, the gain is 22.00 USD" in text[:250]
    assert "No other threshold would have gained more" in text
    assert "=1+1" in text
    assert "<b>x" in text
    assert "Cut-off 100 g/t AgEq" in text
    assert "SIMULATED" not in text


def test_the_workbook_holds_real_numbers_and_no_formula(benchsort, folder, tmp_path):
    assert benchsort("report", folder, "--out", tmp_path / "r.xlsx")[0] == 0
    sheets = {sheet.name: sheet.rows for sheet in read_sheets(tmp_path / "r.xlsx")}
    rocks = {row[0]: row for row in sheets["Rocks"]}
    assert rocks.keys() >= set(AWKWARD_NAMES.values())
    assert rocks["=1+1"][1:7] == ["quartz", "100", "weighed", "219", "1", "300"]
    product = next(row for row in sheets["Mass balance"] if row[0] == "Product")
    figures = [float(cell.removesuffix(" %")) for cell in product[1:4]]
    assert figures == pytest.approx([100 / 3, 300, 100 * 300 / 328])
    with zipfile.ZipFile(tmp_path / "r.xlsx") as book:
        assert not any(b"<f>" in book.read(name) for name in book.namelist() if "sheets/" in name)
        assert any(b"<v>0.333333" in book.read(name) for name in book.namelist())


def test_an_empty_project_is_told_what_it_needs(benchsort, qapp, tmp_path):
    Project.create(tmp_path / "new").close()
    status, _, err = benchsort("report", tmp_path / "new", "--out", tmp_path / "r.pdf")
    assert status == 0
    assert "No rock has an assay yet" in err
    assert "cannot be answered. No rock has an assay" in text_of(tmp_path / "r.pdf")


def test_another_kind_of_file_is_refused(benchsort, tmp_path):
    status, _, err = benchsort("report", tmp_path, "--out", "r.docx")
    assert (status, err) == (1, "r.docx must end in .pdf or .xlsx.\n")
