from contextlib import contextmanager
from unittest.mock import Mock

from benchsort.errors import Message
from benchsort.runtime.status import read_status


def test_a_fault_that_comes_while_the_status_is_read_is_in_it():
    thread = Mock(fault=None)
    thread.line.running = False

    @contextmanager
    def lock_held_by_a_failing_step():
        thread.fault = Message("The belt does not move.")
        yield

    thread.lock = lock_held_by_a_failing_step()
    status = read_status(thread, "sort", 1, False)
    assert (status.state, status.fault) == ("fault", thread.fault)
