"""Checks of the blanks, standards and duplicates that came back from the laboratory."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from benchsort.formats.certificates.results import Result
from benchsort.formats.certificates.samples import Role, original_name, sample_key
from benchsort.metallurgy.grades import GradeSettings

STANDARD_TOLERANCE = 0.10
DUPLICATE_TOLERANCE = 0.30
"""Of the pair's mean: coarse gold makes closer agreement rare."""
NEGLIGIBLE_SHARE_OF_CUTOFF = 0.05


class ControlSettings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    every: int = Field(default=20, ge=2)
    """A blank, a standard and a duplicate go in among each this many rocks."""
    standard: str = ""
    standards_g_t: dict[str, dict[str, PositiveFloat]] = {}
    """Certified grades, by standard and metal. Old standards stay, for old certificates."""


@dataclass(frozen=True)
class Check:
    sample: str
    role: Role
    metal: str
    found_g_t: float
    expected_g_t: float | None
    """A standard's certified grade, a duplicate's original, or the most that a blank may hold."""
    passed: bool | None
    """None if there is nothing to compare with."""


def check_controls(
    results: Sequence[Result], grades: GradeSettings, controls: ControlSettings
) -> Iterator[Check]:
    """For the metals of the equivalent grade, in the order of `results`."""
    references: dict[Role, dict[str, Mapping[str, float]]] = {
        "standard": {sample_key(name): each for name, each in controls.standards_g_t.items()},
        "duplicate": {},
    }
    for result in results:
        if result.role == "certified":
            _add(references["standard"], result.reference, result)
        elif result.role == "sample":
            _add(references["duplicate"], original_name(result.sample), result)
    for result in results:
        if result.role in ("sample", "certified"):
            continue
        # A duplicate that a type column marks bears its original's name.
        reference = sample_key(result.reference or result.sample)
        known = references.get(result.role, {}).get(reference, {})
        for metal, factor in grades.factors.items():
            if metal in result.grades:
                negligible_g_t = NEGLIGIBLE_SHARE_OF_CUTOFF * grades.cutoff_g_t / factor
                expected = negligible_g_t if result.role == "blank" else known.get(metal)
                passed = _passes(result, metal, expected, negligible_g_t)
                yield Check(
                    result.sample, result.role, metal, result.grades[metal], expected, passed
                )


def _add(references: dict[str, Mapping[str, float]], name: str, result: Result) -> None:
    key = sample_key(name)
    references[key] = {**references.get(key, {}), **result.grades}


def _passes(
    result: Result, metal: str, expected: float | None, negligible_g_t: float
) -> bool | None:
    found = result.grades[metal]
    if expected is None or (metal in result.above and found <= expected):
        return None
    if result.role == "blank":
        return found <= expected or metal in result.below
    if metal in result.below and expected <= 2 * found:
        return True
    if result.role == "standard":
        return abs(found - expected) <= STANDARD_TOLERANCE * expected * (1 + 1e-9)
    return abs(found - expected) <= max(
        DUPLICATE_TOLERANCE * (found + expected) / 2, negligible_g_t
    )
