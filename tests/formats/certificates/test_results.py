import numpy as np
import pytest

from benchsort.errors import UserError
from benchsort.formats.analytes import read_analyte
from benchsort.formats.certificates.columns import open_certificate
from benchsort.formats.certificates.results import read_results
from benchsort.formats.certificates.samples import read_role

ALS = """TB27001234 - Finalized
CLIENT : "ACME - Acme Mining"
# of SAMPLES : 4
DATE RECEIVED : 2027-01-02  DATE FINALIZED : 2027-01-20
,WEI-21,ME-ICP41,ME-ICP41,ME-ICP41,Ag-OG46,Au-AA23,Au-GRA21
SAMPLE,Recvd Wt.,Au,Ag,Cu,Ag,Au,Au
DESCRIPTION,kg,ppm,ppm,%,ppm,ppb,oz/t
R1,1.2,1.1,12,0.5,,1420,
R2,0.8,11,>100,0.7,350,>10000,0.5
R3,0.9,<0.1,<0.2,NSS,,<5,
R4,0.9,0.3,>100,0.6,,,
"""


@pytest.fixture
def certificate_of(tmp_path):
    def read(text):
        path = tmp_path / "certificate.csv"
        path.write_text(text, encoding="utf-8")
        return read_results(open_certificate(path)[0])

    return read


def test_fire_assay_leads_and_a_reassay_replaces_its_over_limit_value(certificate_of):
    first, rich, poor, capped = certificate_of(ALS).results
    assert (first.sample, first.grades) == ("R1", {"Au": 1.42, "Ag": 12, "Cu": 5000})
    assert rich.grades == pytest.approx({"Au": 17.142857, "Ag": 350, "Cu": 7000})
    assert not rich.above
    assert (poor.grades, poor.below) == ({"Au": 0.0025, "Ag": 0.1}, ["Au", "Ag"])
    assert (capped.grades, capped.above) == ({"Au": 0.3, "Ag": 100, "Cu": 6000}, ["Ag"])


@pytest.mark.parametrize(
    "text",
    [
        "ANALYTE,WtKg,Au,Ag\nMETHOD,G_WGH79,GE_FAA313,GE_ICP14B\nDETECTION,0.01,5,2\n"
        "UNITS,kg,ppb,ppm\n1001,2.1,1420,12\n1002,2.2,30,3\n",
        "Lab\n,Method,WGHT,FA430,AQ200\n,Analyte,Wgt,Au,Ag\n,Unit,KG,PPM,PPM\n,MDL,0.01,0.005,0.1\n"
        "Sample,Type,,,\n1001,Rock,2.1,1.42,12\n1002,Rock,2.2,0.03,3\n",
        "ELEMENTS,Au,Ag\nUNITS,g/t,g/t\nDETECTION,0.01,1\nMETHOD,FA50/AA,4A/OE\nSAMPLE NUMBERS,,\n"
        "1001,1.42,12\n1002,0.03,3\n",
        "Muestra;Oro (g/t);Plata (g/t)\n1001;1,42;12\n1002;0,03;3\n",
        "Hole ID,SampleID,X,Y,AUPPB,AG_GPT,AgEq g/t,Au rec %\nH1,1001,5,6,1420,12,127,90\n"
        "H1,1002,5,6,30,3,5,80\n",
        "Sample,Element,Result,Unit\n1001,Au,1420,ppb\n1001,Ag,12,ppm\n1002,Au,30,ppb\n"
        "1002,Ag,3,ppm\n",
    ],
)
def test_laboratories_layouts_give_the_same_grades(certificate_of, text):
    assert [(each.sample, each.grades) for each in certificate_of(text).results] == [
        ("1001", {"Au": 1.42, "Ag": 12}),
        ("1002", {"Au": 0.03, "Ag": 3}),
    ]


@pytest.mark.parametrize("heading", ["Sample No", "Depth (m)", "Lump (%)", "Cu/Zn", "Au eq ppm"])
def test_other_columns_are_not_taken_for_grades(heading):
    assert read_analyte([heading]) is None


@pytest.mark.parametrize(
    ("name", "role"),
    [
        ("Method Blank", ("blank", "")),
        ("Blanket-7", ("sample", "")),
        ("OREAS 45h Meas", ("standard", "OREAS 45h")),
        ("OREAS 45h Cert", ("certified", "OREAS 45h")),
        ("Duplicate of (T5-004)", ("duplicate", "T5-004")),
        ("R12 Dup", ("duplicate", "R12")),
    ],
)
def test_controls_are_known_by_their_names(name, role):
    assert read_role(name) == role


def wide_rows(count):
    usual = {"Au ppm": 0.05, "Ag ppm": 3, "Al %": 1.5, "As ppm": 40, "Ba ppm": 300, "Bi ppm": 0.5}
    usual |= {"Cu ppm": 90, "Fe %": 4, "Mn ppm": 900, "Na %": 0.05, "P ppm": 400, "Zn ppm": 60}
    grades = np.random.default_rng(0).lognormal(np.log([*usual.values()]), 0.5, (count, 12))
    rows = [[f"R{at}", *(f"{x:.3g}" for x in row), ""] for at, row in enumerate(grades)]
    return [["Sample", *usual, ""], *rows]


def joined(rows):
    return "\n".join(",".join(row) for row in rows)


def test_slid_rows_are_named_and_rich_or_incomplete_ones_are_kept(certificate_of):
    rows = wide_rows(30)
    del rows[3][2]
    rows[7].insert(1, "")
    rows[10][1:3] = ["45", "2100"]
    rows[12][-2] = ""
    certificate = certificate_of(joined(rows))
    assert "lines 4, 8 have slid" in str(certificate.fault)
    assert {f"R{at}" for at in range(30)} - {r.sample for r in certificate.results} == {"R2", "R6"}


def test_a_file_that_has_slid_throughout_gives_no_grades(certificate_of):
    names, *rows = wide_rows(10)
    certificate = certificate_of(joined([names, *([row[0], *row[2:]] for row in rows)]))
    assert not certificate.results
    assert "lines 2-11" in str(certificate.fault)


def test_a_second_table_with_other_columns_is_refused(certificate_of):
    with pytest.raises(UserError, match="other headings at line 5"):
        certificate_of("Sample,Au ppm,Ag ppm\nR1,1,2\nR2,1,2\n\nSample,Cu %,Zn %\nR1,3,4\nR2,3,4\n")


def test_section_headings_are_no_samples_and_a_type_column_marks_controls(certificate_of):
    certificate = certificate_of(
        ",Method,FA430\n,Analyte,Au\n,Unit,PPM\n,MDL,0.005\nSample,Type,\n"
        "1001,Rock,0.4\n1002,Rock,2\nPulp Duplicates,,\n1002,REP,2.1\n"
    )
    assert [(each.sample, each.role) for each in certificate.results] == [
        *(("1001", "sample"), ("1002", "sample"), ("1002", "duplicate"))
    ]


def test_chinese_mass_fractions_are_read(certificate_of):
    certificate = certificate_of("样品编号,Au(10-6),w(Zn)/10-2,W/%\nZ1,1.2,1,2\nZ2,0.2,2,3\n")
    assert certificate.results[0].grades == {"Au": 1.2, "Zn": 10_000, "W": 20_000}


def test_text_among_grades_is_named_and_is_no_zero(certificate_of):
    certificate = certificate_of("Sample,Au ppm\nR1,1\nR2,see note\nR3,2\n")
    assert certificate.results[1].grades == {}
    assert "lines 3: “see note” is not a number" in str(certificate.notes[0])


@pytest.mark.parametrize(
    ("name", "count", "row", "sample", "grades", "slid"),
    [
        ("actlabs/A25-15568-Final2.xlsx", 8, 0, "OREAS L14 Meas", {"Au": 3.14}, None),
        ("actlabs/A25-15568FINAL.xlsx", 30, 0, "OREAS 922 (AQUA REGIA) Meas", {"S": 4900}, None),
        ("als/An6-Grap.csv", 43, 2, "G/003", {"Au": 10.25, "Ag": 1.71, "Al": 600}, None),
        ("als/An6-Trenchs Result.csv", 210, -1, "T2-TR7-019", {"Ag": 0.27}, "215-711"),
        ("als/An6_Chip.csv", 192, 3, "Q004", {"Au": 0.001, "Ag": 4.5, "Zn": 11}, None),
        ("als/An7_Grap.csv", 18, 3, "G/054", {"Au": 0.005, "Ag": 0.04}, None),
        ("other/Geochem_dataset_P2.csv", 82, 0, "line 3", {"Au": 0.019, "Ag": 1.6}, "85-88"),
    ],
)
def test_real_certificates_read_as_a_person_would(
    real_data, name, count, row, sample, grades, slid
):
    reading = open_certificate(real_data / "certificates" / name)[0]
    certificate = read_results(reading)
    assert not reading.lacking_units()
    assert len(certificate.results) == count
    assert certificate.results[row].sample == sample
    assert grades.items() <= certificate.results[row].grades.items()
    assert f"lines {slid} have slid" in str(certificate.fault) if slid else not certificate.fault


def test_percentages_that_an_old_workbook_may_hide_are_warned_of(tmp_path):
    def notes(name, grade):
        (tmp_path / name).write_text(f"Sample,Cu %\nR1,0.005\nR2,{grade}\n")
        return " ".join(map(str, read_results(open_certificate(tmp_path / name)[0]).notes))

    assert "a hundred times too low" in notes("lab.xls", 0.02)
    assert notes("lab.xls", 2) == notes("lab.csv", 0.02) == ""


@pytest.mark.parametrize(
    "headings",
    [
        "Cu soluble %,Cu total %",
        "Cu Sol (%),CuT (%)",
        "Cu_CN_pct,Cu_pct",
        "Cu (+) fraction %,Cu total (+)(-) combined %",
    ],
)
def test_a_partial_assay_never_stands_in_for_the_whole(certificate_of, headings):
    certificate = certificate_of(f"Sample,{headings}\nR1,0.4,1.5\nR2,0.3,\nR3,0.2,1\n")
    assert [each.grades.get("Cu") for each in certificate.results] == [15_000, None, 10_000]
    assert "is a partial assay" in str(certificate.notes[0])


def test_a_finer_method_replaces_a_result_below_detection(certificate_of):
    rows = "R1,<1,0.3\nR2,<1,<0.2\nR3,<1,4\nR4,2,0.3\nR5,<1,<5\n"
    results = certificate_of("Sample,Ag ppm,Ag ppm\n" + rows).results
    assert [each.grades["Ag"] for each in results] == [0.3, 0.1, 0.5, 2, 0.5]
    assert [bool(each.below) for each in results] == [False, True, True, False, True]


def test_limits_may_stand_in_a_column_of_qualifiers(certificate_of):
    rows = "R1,Au,<,0.02,ppm\nR2,Au,,1.5,ppm\nR3,Au,>,10,ppm\n"
    low, _, high = certificate_of("Sample,Element,Qualifier,Result,Unit\n" + rows).results
    assert (low.grades, low.below, high.above) == ({"Au": 0.01}, ["Au"], ["Au"])
