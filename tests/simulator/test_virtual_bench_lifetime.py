import gc
import weakref

from benchsort.simulator.bench import VirtualBench
from benchsort.simulator.settings import VirtualSettings


def test_a_bench_is_freed_without_the_garbage_collector(request):
    if gc.isenabled():
        request.addfinalizer(gc.enable)
    gc.disable()
    camera = weakref.ref(VirtualBench(VirtualSettings(), 14, None, None).camera)
    assert camera() is None
