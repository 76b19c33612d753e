"""What a column's headings say: the element or oxide, its unit and the laboratory's method."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

G_T_PER_UNIT = {"g/t": 1.0, "ppm": 1.0, "ppb": 1e-3, "%": 1e4, "oz/t": 34.285714285714285}
"""oz/t is troy ounces a short ton, as laboratories use it."""

_SYMBOLS = """Li Be B C F Na Mg Al Si P S Cl K Ca Sc Ti V Cr Mn Fe Co Ni Cu Zn Ga Ge As Se Br Rb
Sr Y Zr Nb Mo Ru Rh Pd Ag Cd In Sn Sb Te I Cs Ba La Ce Pr Nd Sm Eu Gd Tb Dy Ho Er Tm Yb Lu Hf Ta W
Re Os Ir Pt Au Hg Tl Pb Bi Th U SiO2 TiO2 Al2O3 Fe2O3 Fe3O4 FeO MnO MgO CaO Na2O K2O P2O5 Cr2O3 BaO
SrO SO3 V2O5 NiO ZrO2 Nb2O5 Ta2O5 WO3 U3O8 Li2O B2O3 CeO2 La2O3 Nd2O3 Pr2O3 Y2O3 CaF2 CO2 H2O LOI
TFe MFe FeOT Fe2O3T"""
_NAMES = """gold:Au oro:Au ouro:Au 金:Au silver:Ag plata:Ag prata:Ag argent:Ag silber:Ag 银:Ag
copper:Cu cobre:Cu cuivre:Cu kupfer:Cu 铜:Cu lead:Pb plomo:Pb 铅:Pb zinc:Zn 锌:Zn iron:Fe hierro:Fe
铁:Fe nickel:Ni cobalt:Co tin:Sn tungsten:W molybdenum:Mo platinum:Pt palladium:Pd uranium:U
lithium:Li arsenic:As antimony:Sb sulphur:S sulfur:S manganese:Mn"""
SYMBOLS = tuple(_SYMBOLS.split())
_ANALYTES = {symbol.casefold(): symbol for symbol in SYMBOLS} | dict(
    pair.split(":") for pair in _NAMES.split()
)
_UNITS = {
    "g/t": r"gr?m?s? ?[/_ ]? ?(m?t|ton(ne)?)|gpt",
    "ppm": r"ppm|10\^?[-−]6|mg ?[/_]? ?kg|[μu]g ?[/_] ?g",
    "ppb": r"ppb|10\^?[-−]9|[μu]g ?[/_]? ?kg|ng ?[/_] ?g|mg ?[/_] ?t",
    "oz/t": r"oz ?[/_]? ?s?t(on)?|opt",
    "%": r"(wt|mass)?\.? ?(%|pct|per ?cent|perc)|10\^?[-−]2",
}
_UNIT_PATTERNS = {
    unit: re.compile(rf"(?<![a-z])(?:{pattern})(?![a-z])", re.IGNORECASE)
    for unit, pattern in _UNITS.items()
}
_GLUED_UNIT = re.compile(r"^([a-z]{1,2})(ppm|ppb|pct|gpt|opt)\b", re.IGNORECASE)
_MASS_FRACTION = re.compile(r"^[wω] ?\(([A-Z]\w*)\)")
"""Chinese laboratories head a grade w(Zn)/10-2."""
_TOTAL_COPPER = re.compile(r"(?<![A-Za-z])(CuT|TCu)(?![A-Za-z])")
_PART = re.compile(
    r"(?<![a-z])(sol|soluble|cn|cyanide|leach\w*|ox|oxide|resid\w*|tails?|tailings?|conc|plus|minus"
    r"|coarse|fines?|oversize|undersize)(?![a-z])|\([+-]\)",
    re.IGNORECASE,
)
_WHOLE = re.compile(r"total|combined", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_LEAD_INS = {"total", "head", "final", "best", "avg", "average", "grade", "assay", "ley", "fa"}
_NOT_A_GRADE = re.compile(
    r"(?<![a-z])(eq|equiv\w*|rec|recov\w*|price|ratio|dist\w*|weight|wt|mass|date|id|no|number|sd"
    r"|err(or)?|[12]?sigma|method|flag|code|units?|dl|lod|limit|type|name|ordinates?|received"
    r"|coord\w*|utm|m|mm|ft|kg|g)(?![a-z])|^[a-z]{1,2}\d* ?/ ?[a-z]",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Analyte:
    symbol: str
    """As chemists write it: Au, SiO2."""
    unit: str | None
    """A key of `G_T_PER_UNIT`, if the headings give one."""
    method: str
    """Whatever else the headings say: FA-ICP, Au-AA23, Check."""

    @property
    def is_partial(self) -> bool:
        """Of a part of the sample only: its soluble copper, or the gold on a screen."""
        return bool(_PART.search(self.method)) and not _WHOLE.search(self.method)


def read_unit(text: str) -> str | None:
    text = unicodedata.normalize("NFKC", text)
    return next((unit for unit, pattern in _UNIT_PATTERNS.items() if pattern.search(text)), None)


def read_symbol(text: str) -> str | None:
    """The usual spelling of an element or oxide: Au for "AU" or "gold"."""
    return _ANALYTES.get(unicodedata.normalize("NFKC", text).strip().casefold())


def read_analyte(headings: Sequence[str]) -> Analyte | None:
    """From one column's heading cells, such as ["Au_ppm"] or ["Au-AA23", "Au", "ppm"]."""
    cells = [_GLUED_UNIT.sub(r"\1 \2", unicodedata.normalize("NFKC", cell)) for cell in headings]
    cells = [_TOTAL_COPPER.sub("Cu", _MASS_FRACTION.sub(r"\1", cell)) for cell in cells]
    unit = next(filter(None, map(read_unit, reversed(cells))), None)
    bare = [_without_units(cell) for cell in cells]
    # A cell that is a symbol alone outranks a method's code, as in Pb-OG46 above Zn.
    for cell in sorted(bare, key=lambda cell: read_symbol(cell) is None):
        words = [word for word in _WORD.findall(cell) if word.casefold() not in _LEAD_INS]
        if not words or _NOT_A_GRADE.search(cell):
            continue
        found = [symbol for word in words if (symbol := read_symbol(word))]
        # A symbol late in a name, as in "ME-ICP41 Ag", counts only beside a unit.
        if found and (unit or read_symbol(words[0])):
            rest = [other for other in bare if other and read_symbol(other) != found[0]]
            return Analyte(found[0], unit, " ".join(rest))
    return None


def _without_units(cell: str) -> str:
    for pattern in _UNIT_PATTERNS.values():
        cell = pattern.sub("", cell)
    return re.sub(r"\.\d+$|[(\[] *[)\]]", "", cell).strip(" _,;-/")
