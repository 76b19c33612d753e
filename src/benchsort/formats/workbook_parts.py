"""What the workbook library does not tell, read from the XML inside .xlsx and .ods files."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

_EXTENT = re.compile(rb'dimension ref="[A-Z]+\d+:([A-Z]{1,3})(\d{1,9})"')
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,9})"[^>/]*><(?!/)')
_BUILT_IN_PERCENTS = ("9", "10")
_LITERALS = re.compile(r'"[^"]*"|[\\_*].')
_NUMBER = rb"(?P<value>-?\d+\.?\d*(?:[eE][-+]?\d+)?)"
_ODS_PERCENTAGE = re.compile(rb'office:value-type="percentage" office:value="%s"' % _NUMBER)


def list_extents(archive: zipfile.ZipFile, trusted_cells: int) -> Iterator[tuple[int, int]]:
    """The rows and columns of each sheet that does not state at most `trusted_cells`."""
    for name in filter(_is_sheet, archive.namelist()):
        with archive.open(name) as part:
            rows, columns = _extent(_EXTENT.findall(part.read(4096)))
        # The stated extent takes in cells that are only formatted, and those cost nothing.
        if not 0 < rows * columns <= trusted_cells:
            yield _extent((cell[1], cell[2]) for cell in _FILLED_CELL.finditer(archive.read(name)))


def spell_percentages(archive: zipfile.ZipFile) -> bytes | None:
    """The workbook with the text "0.5 %" for each cell that shows that but holds 0.005.

    `None` if it has no percentages.
    """
    names = archive.namelist()
    if "content.xml" in names:
        sheets, pattern = ["content.xml"], _ODS_PERCENTAGE
        spelled = b'office:value-type="string" office:string-value="%.15g %%"'
    elif "xl/styles.xml" in names and (styles := _percent_styles(archive.read("xl/styles.xml"))):
        sheets = list(filter(_is_sheet, names))
        pattern = re.compile(
            rb' s="(?:%s)"(?: t="n")?>(?:<f[^<]*(?:</f>)?)?<v>%s</v>'
            % ("|".join(styles).encode(), _NUMBER)
        )
        spelled = b' t="str"><v>%.15g %%</v>'
    else:
        return None

    def spell(cell: re.Match[bytes]) -> bytes:
        return spelled % (100 * float(cell["value"]))

    changed = {name: pattern.subn(spell, archive.read(name)) for name in sheets}
    if not any(count for _, count in changed.values()):
        return None
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as copy:
        for name in dict.fromkeys(names):
            copy.writestr(name, changed[name][0] if name in changed else archive.read(name))
    return stream.getvalue()


def _percent_styles(part: bytes) -> list[str]:
    root = ElementTree.fromstring(part)
    codes = dict.fromkeys(_BUILT_IN_PERCENTS, "%") | {
        each.get("numFmtId", ""): _LITERALS.sub("", each.get("formatCode", ""))
        for each in root.iterfind("{*}numFmts/*")
    }
    styles = enumerate(root.iterfind("{*}cellXfs/*"))
    return [str(at) for at, style in styles if "%" in codes.get(style.get("numFmtId", ""), "")]


def _is_sheet(name: str) -> bool:
    return name.startswith("xl/worksheets/") and name.endswith(".xml")


def _extent(cells: Iterable[tuple[bytes, bytes]]) -> tuple[int, int]:
    """The rows and columns that it takes to hold cells such as (b"AB", b"12")."""
    rows, last = 0, b""
    for letters, row in cells:
        rows, last = max(rows, int(row)), max(last, letters.rjust(3, b"@"))
    return rows, sum((letter - ord("@")) * 26**place for place, letter in enumerate(last[::-1]))
