from benchsort.line.watchdog import Watchdog
from benchsort.runtime.feeds import Fetcher
from tests.benches import make_bench


def test_frames_that_waited_for_a_busy_computer_are_marked_so():
    bench, frames = make_bench(0, fps=10), []
    clock = bench.rig.clock
    fetcher = Fetcher(bench.camera, clock, Watchdog(clock()), frames.append)
    bench.camera.start()
    fetcher.fetch(1)
    clock.sleep(0.35)
    for _ in range(5):
        fetcher.fetch(1)
    assert [frame.queued for frame in frames] == [False, True, True, True, False, False]
