import numpy as np
import pytest

from benchsort.gui.widgets.chart_view import ChartView
from benchsort.reports.document import Chart, Series


def test_a_crowd_of_dots_is_thinned_but_keeps_its_extremes_on_a_logarithmic_axis():
    grades = np.random.default_rng(0).permutation(np.logspace(-1, 3, 10_000))
    dots = Series("", np.zeros(10_001), [0, *grades], "#000000", "dots")
    view = ChartView()
    view.show_chart(Chart("Grades", "Class", "g/t", [dots], log_y=True))
    shown = view.listDataItems()[0].getData()[1]
    assert len(shown) == 1000
    assert (shown.min(), np.median(shown), shown.max()) == pytest.approx((-1, 1, 3), abs=0.01)
