import gc
import weakref

from benchsort.gui.shell import collector
from benchsort.gui.shell.collector import Collector


class Cycle:
    def __init__(self):
        self.itself = self


def test_a_burst_of_objects_waits_for_a_full_collection_with_the_belt_at_rest(session, monkeypatch):
    collecting = Collector(session)
    garbage = [weakref.ref(Cycle()) for _ in range(20_000)]
    collecting.collect()
    monkeypatch.setattr(collector, "_FULL_INTERVAL_S", -1)
    session.set_belt_running(True)
    collecting.collect()
    assert garbage[0]() is not None
    session.set_belt_running(False)
    collecting.collect()
    assert garbage[0]() is None and not gc.get_freeze_count()
    collecting.deleteLater()
