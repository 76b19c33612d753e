"""Equivalent grade: several metals as the amount of one that is worth the same."""

import re
from collections.abc import Mapping
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveFloat

from benchsort.errors import UserError
from benchsort.formats.analytes import G_T_PER_UNIT, read_symbol

_TERM = re.compile(r"\s*(\d*[.,]?\d+)?\s*[×x*]?\s*(\w+)\s*")
_THOUSANDS_OR_DECIMAL = re.compile(r"(?<![\d.])[1-9]\d{0,2},\d{3}(?!\d)")


class GradeSettings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    factors: dict[str, PositiveFloat] = Field(default={"Ag": 1.0, "Au": 81.0}, min_length=1)
    """What a gram of each metal is worth in grams of the first."""
    cutoff_g_t: float = Field(default=100.0, ge=0)
    """A rock above this equivalent grade is ore."""
    unit: Literal["g/t", "%"] = "g/t"
    """How equivalent grades are shown. They are always held in g/t."""

    @property
    def metal(self) -> str:
        return next(iter(self.factors))

    @property
    def name(self) -> str:
        return self.metal if len(self.factors) == 1 else f"{self.metal}Eq"

    @property
    def formula(self) -> str:
        terms = (
            metal if factor == 1 else f"{factor:.10g} × {metal}"
            for metal, factor in self.factors.items()
        )
        return " + ".join(terms)

    @property
    def g_t_per_unit(self) -> float:
        return G_T_PER_UNIT[self.unit]

    def equivalent_g_t(self, grades: Mapping[str, float]) -> float | None:
        """None unless every metal has a result: a missing assay is not a zero."""
        if not self.factors.keys() <= grades.keys():
            return None
        return sum(factor * grades[metal] for metal, factor in self.factors.items())


def parse_formula(text: str) -> dict[str, float]:
    """The factors of a formula such as "Ag + 81 × Au" or "cu + 0,35 zn"."""
    if doubtful := _THOUSANDS_OR_DECIMAL.search(text):
        raise UserError(
            "“{text}” could be a decimal or thousands. Type it like {example}.",
            text=doubtful[0],
            example=1250.5,
        )
    factors = {}
    for term in text.split("+"):
        match = _TERM.fullmatch(term)
        metal = match and read_symbol(match[2])
        factor = float((match[1] or "1").replace(",", ".")) if match else 0
        if not metal or not factor or metal in factors:
            raise UserError(
                "“{term}” is not a new metal with its factor. Write it like Ag + 81 × Au.",
                term=term.strip(),
            )
        factors[metal] = factor
    return factors
