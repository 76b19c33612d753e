"""Things that go wrong at a bench, done on purpose to the virtual one. `undo` is an ExitStack."""

import threading
from types import SimpleNamespace
from unittest.mock import patch

from benchsort.runtime.workers import WorkerPool


def pull_the_cable(virtual, model, undo):
    virtual.controller.unplug()


def silence_the_camera(virtual, model, undo):
    virtual.camera.stop()


def break_a_worker(virtual, model, undo):
    undo.enter_context(patch.object(model, "sort_frame", _fail))


def hang_the_workers(virtual, model, undo):
    released, sort_frame = threading.Event(), model.sort_frame

    def hang(*arguments, **options):
        released.wait()
        return sort_frame(*arguments, **options)

    undo.callback(released.set)
    undo.enter_context(patch.object(WorkerPool, "wait_for_all"))  # as a stepped clock would
    undo.enter_context(patch.object(model, "sort_frame", hang))


def fill_the_disk(virtual, model, undo):
    undo.enter_context(patch("shutil.disk_usage", return_value=SimpleNamespace(free=0)))


def press_the_emergency_stop(virtual, model, undo):
    virtual.controller.press_emergency_stop()
    undo.callback(virtual.controller.press_emergency_stop, False)


def hang_the_line(virtual, model, undo):
    """To the controller, this is the same as the program being killed."""
    read = virtual.controller.read

    def hang(size):
        del virtual.controller.read
        virtual.clock.sleep(0.6)
        return read(size)

    virtual.controller.read = hang


def _fail(*arguments, **options):
    raise RuntimeError("broken on purpose")


# Each with some words of what the operator is to be told.
FAULTS = {
    pull_the_cable: "link to the controller is lost",
    silence_the_camera: "camera has fallen silent",
    break_a_worker: "broken on purpose",
    hang_the_workers: "not being judged",
    fill_the_disk: "MB free",
    press_the_emergency_stop: "emergency stop was pressed",
    hang_the_line: "computer fell silent",
}
