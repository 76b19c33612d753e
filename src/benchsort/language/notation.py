"""How a region writes numbers and dates."""

import re
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from PySide6.QtCore import QLocale

from benchsort.errors import UserError

_ISO_DATE = "%Y-%m-%d"


@dataclass(frozen=True)
class Notation:
    decimal: str = "."
    thousands: str = ","
    date_format: str = _ISO_DATE

    def spell(self, value: Any, form: str = "") -> str:
        """`format`, but that numbers and an ISO date are written the region's way."""
        if isinstance(value, date):
            return format(value, (form or _ISO_DATE).replace(_ISO_DATE, self.date_format))
        text = format(value, form)
        return self.respell(text) if hasattr(value, "__float__") else text

    def respell(self, text: str) -> str:
        """From text whose every point and comma is part of a number as Python writes it."""
        return text.translate({ord("."): self.decimal, ord(","): self.thousands})

    def with_decimal_points(self, typed: str) -> str:
        """Typed numbers as Python reads them. Either decimal mark will do, where it is clear."""
        other_mark = "," if self.decimal == "." else "."
        if doubtful := re.search(rf"(?<![\d.,])[1-9]\d{{0,2}}[{other_mark}]\d{{3}}(?!\d)", typed):
            raise UserError(
                "“{text}” could be a decimal or thousands. Type it like {example}.",
                text=doubtful[0],
                example=1250.5,
            )
        return typed.replace(",", ".")


@cache
def notation_of(locale: QLocale) -> Notation:
    if locale.language() == QLocale.Language.C:
        return Notation()
    fields = re.findall("[dMy]+|[./-]", locale.dateFormat(QLocale.FormatType.ShortFormat))
    order = [{"d": "%d", "M": "%m", "y": "%Y"}[field[0]] for field in fields if field.isalpha()]
    separator = next((field for field in fields if not field.isalpha()), "-")
    if locale.decimalPoint() == ",":
        # A space, as the SI asks: 1.250 would be misread beside a laboratory's decimal points.
        return Notation(",", "\N{NO-BREAK SPACE}", separator.join(order))
    return Notation(date_format=separator.join(order))
