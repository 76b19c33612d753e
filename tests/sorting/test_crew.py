import gc
import threading

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchsort.sorting.crew import Crew


@given(st.integers(1, 5), st.integers(0, 200), st.integers(1, 40))
def test_every_item_is_done_exactly_once(threads, count, least):
    done = np.zeros(count, int)

    def work(some):
        done[some] += 1

    Crew(threads).share(work, count, least=least)
    assert (done == 1).all()


def test_a_helper_works_beside_the_caller_and_its_error_reaches_it():
    both_working = threading.Barrier(2, timeout=60)

    def work(some):
        both_working.wait()
        if some.start:
            raise ValueError("from the helper")

    with pytest.raises(ValueError, match="from the helper"):
        Crew(2).share(work, 100, least=1)


def test_helpers_end_with_their_crew():
    before = set(threading.enumerate())
    crew = Crew(3)
    helpers = set(threading.enumerate()) - before
    del crew
    gc.collect()
    for helper in helpers:
        helper.join(60)
    assert [helper.is_alive() for helper in helpers] == [False, False]
