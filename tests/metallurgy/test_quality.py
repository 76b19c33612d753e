import pytest

from benchsort.formats.certificates.results import Result
from benchsort.metallurgy.grades import GradeSettings
from benchsort.metallurgy.quality import ControlSettings, check_controls


@pytest.mark.parametrize(
    ("role", "reference", "silver", "passed"),
    [
        ("blank", "", 4, True),
        ("blank", "", 6, False),
        ("standard", "crm 1", 54, True),
        ("standard", "CRM1", 56, False),
        ("standard", "OREAS 7", 205, True),
        ("standard", "unheard of", 50, None),
        ("duplicate", "r1", 125, True),
        ("duplicate", "R1", 150, False),
    ],
)
def test_a_control_passes_within_its_tolerance(role, reference, silver, passed):
    results = [
        Result("R1 Orig", {"Ag": 100}),
        Result("Q1", {"Ag": silver, "Cu": 1e5}, role=role, reference=reference),
        Result("OREAS 7 Cert", {"Ag": 200}, role="certified", reference="OREAS 7"),
    ]
    controls = ControlSettings(standards_g_t={"CRM 1": {"Ag": 50}})
    (check,) = check_controls(results, GradeSettings(), controls)
    assert (check.sample, check.metal, check.passed) == ("Q1", "Ag", passed)


def test_a_duplicate_that_bears_its_originals_name_is_compared_with_it():
    results = [Result("R1", {"Ag": 100}), Result("R1", {"Ag": 300}, role="duplicate")]
    (check,) = check_controls(results, GradeSettings(), ControlSettings())
    assert (check.expected_g_t, check.passed) == (100, False)
