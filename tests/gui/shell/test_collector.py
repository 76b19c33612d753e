import gc
import weakref

from benchsort.gui.shell import collector
from benchsort.gui.shell.collector import Collector


class Cycle:
    def __init__(self):
        self.itself = self


def test_a_burst_of_objects_waits_for_a_lull_with_the_belt_at_rest(session, monkeypatch):
    def collect_at(seconds):
        monkeypatch.setattr(collector, "monotonic", lambda: seconds)
        collecting.collect()

    monkeypatch.setattr(collector, "monotonic", lambda: 0)
    collecting = Collector(session)
    garbage = [weakref.ref(Cycle()) for _ in range(20_000)]
    collect_at(100)
    session.set_belt_running(True)
    collect_at(1000)
    session.set_belt_running(False)
    collect_at(1015)
    session.rocks_changed.emit()
    collect_at(1030)
    assert garbage[0]() is not None
    collect_at(1040)
    assert garbage[0]() is None and not gc.get_freeze_count()
    collecting.deleteLater()
