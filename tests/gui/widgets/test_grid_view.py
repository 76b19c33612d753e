import pytest
from PySide6.QtCore import Qt

from benchsort.gui.widgets.grid_view import GridView
from benchsort.gui.widgets.long_rows import Figures, LongRows, Words
from benchsort.reports.document import Grid, Number

MASSES, NAMES = [30, None, 4], ["basalt", "Quartz", "andesite"]
PLAIN = [(mass and Number(mass), name) for mass, name in zip(MASSES, NAMES, strict=True)]
LONG = LongRows([Figures(MASSES, Number), Words(NAMES, str)])


@pytest.fixture(params=[PLAIN, LONG], ids=["plain", "long"])
def table(request):
    table = GridView("Rocks")
    table.show_grid(Grid(["Mass", "Class"], request.param))
    return table


def sort_and_read(table, column):
    table.sortByColumn(column, Qt.SortOrder.AscendingOrder)
    return [table.cells.index(row, column).data() for row in range(3)]


def test_numbers_are_sorted_by_value_and_words_whatever_their_case(table):
    assert sort_and_read(table, 0) == ["", "4", "30"]
    assert sort_and_read(table, 1) == ["andesite", "basalt", "Quartz"]


def test_the_chosen_row_stays_chosen_when_the_table_is_sorted(table):
    table.selectRow(0)
    sort_and_read(table, 0)
    assert table.chosen_row() == 0
    assert [index.row() for index in table.selectionModel().selectedRows()] == [2]
