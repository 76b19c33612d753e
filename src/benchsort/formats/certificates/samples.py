"""Sample names: when two are the same, and which belong to quality control."""

import re
import unicodedata
from typing import Literal

Role = Literal["sample", "blank", "standard", "certified", "duplicate"]
"""A "certified" row gives a standard's true grades, and is no measurement."""

_EDGE = r"(?<![a-z])(?:{})(?![a-z])"
_CERTIFIED = re.compile(r"(.*\S)\s+(?:cert(?:ified)?|expected)(?: value)?", re.IGNORECASE)
_BLANK = re.compile(_EDGE.format("blank|blk|blanco"), re.IGNORECASE)
_STANDARD = re.compile(_EDGE.format("standard|std|crm|oreas|cdn|amis|meas"), re.IGNORECASE)
_DUPLICATE = re.compile(
    _EDGE.format("(?:(?:field|pulp|lab|prep) )?(?:(?:du|tri|re)plicate|duplicado|dup|rep|repeat)")
    + r"(?:\s+of(?![a-z]))?",
    re.IGNORECASE,
)
_ANY_CONTROL = re.compile("bl|st|crm|oreas|cdn|amis|meas|pl|dup|rep|cert|expected|orig")
_SUFFIX = re.compile(r"(?<!\s)\s+(orig|meas)$", re.IGNORECASE)
_DASHES = str.maketrans("\u2010\u2011–—−", "-----")


def sample_key(sample: str) -> str:
    """Forgives case and spaces, and a whole number that a spreadsheet wrote as 12.0."""
    if not sample.isascii():
        sample = unicodedata.normalize("NFKC", sample).translate(_DASHES)
    key = "".join(sample.split()).casefold()
    return key[:-2] if key.endswith(".0") and key[:-2].isdigit() else key


def read_role(text: str) -> tuple[Role, str]:
    """The role that a name or remark gives, and the standard or original that it refers to."""
    if not _ANY_CONTROL.search(text.lower()):
        return "sample", ""
    if certified := _CERTIFIED.fullmatch(text):
        return "certified", certified[1]
    if _BLANK.search(text):
        return "blank", ""
    if _STANDARD.search(text):
        return "standard", _SUFFIX.sub("", text)
    if _DUPLICATE.search(text):
        return "duplicate", _DUPLICATE.sub("", text).strip(" ()-_:.")
    return "sample", ""


def original_name(sample: str) -> str:
    """Laboratories list a repeated sample as "R-12 Orig" and "R-12 Dup"."""
    return _SUFFIX.sub("", sample)
