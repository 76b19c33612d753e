"""Importing, opening and tagging a large project: `python -m benchmarks.project [--rocks N]`."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from time import perf_counter, thread_time

import numpy as np
from PIL import Image
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from benchsort.gui.application import start_application
from benchsort.gui.main_window import MainWindow
from benchsort.gui.session import Session
from benchsort.gui.shell.collector import Collector
from benchsort.learning.training import TrainingSettings, train_model
from benchsort.project.models import add_model
from benchsort.project.rocks import add_rock
from benchsort.project.store import Project
from benchsort.project.views import add_view, list_views
from benchsort.simulator.rock_types import ROCK_TYPES
from benchsort.simulator.specimens import generate_rock

KEY_PAUSE_MS = 100


def write_photographs(folder, count):
    """JPEG files of simulated rocks on a dark belt, in class folders."""
    rng = np.random.default_rng(0)
    for number in range(count):
        kind = ROCK_TYPES[number % len(ROCK_TYPES)]
        rgba = generate_rock(rng, kind, 0.5, sides=1)[0].rgba
        rgba = np.pad(rgba, ((48, 48), (48, 48), (0, 0)))
        rgb = rgba[..., :3] + (22 * (1 - rgba[..., 3:] / 255)).astype(np.uint8)
        path = folder / kind.rock_class.name / f"{number}.jpg"
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(rgb).save(path, quality=92)


def time_import(project, photographs):
    """The whole command, start-up included."""
    start_s = perf_counter()
    command = [Path(sys.executable).with_name("benchsort"), "import", project, photographs]
    command += ["--ore", ROCK_TYPES[0].rock_class.name]
    subprocess.run(command, check=True, capture_output=True)
    return perf_counter() - start_s


def add_untagged_rocks(project, count):
    """Of two sides each. Their files are links to the pictures that are there already."""
    originals = list_views(project)
    with project.transaction():
        for number in range(2 * count):
            if number % 2 == 0:
                rock_id = add_rock(project, sample_id=f"S{number // 2:05}", mass_g=100)
            original, path = originals[number % len(originals)], f"pictures/{number}.jpg"
            project.path(path).hardlink_to(original.path)
            picture_id = project.execute(
                "INSERT INTO pictures VALUES (NULL, ?, ?, '', ?, ?)",
                (path, number, *original.shape[::-1]),
            )
            add_view(project, rock_id, picture_id)


def grow(folder, rocks):
    """A model trained on the imported rocks makes suggestions in the background all the while."""
    with Project.open(folder) as project:
        add_model(project, train_model(project, TrainingSettings(recipe="tiles")))
        add_untagged_rocks(project, rocks)
        project.execute("DELETE FROM rocks WHERE class_id NOT NULL")


def pause(ms):
    """Unlike QTest.qWait, an event loop lets the other threads run."""
    loop = QEventLoop()
    QTimer.singleShot(ms, loop.quit)
    loop.exec()


def time_ms(action, done=lambda: True):
    """Until the action's effect is painted."""
    start_s = perf_counter()
    action()
    QApplication.processEvents()
    while not done():
        pause(1)
    QApplication.processEvents()
    return 1000 * (perf_counter() - start_s)


def measure_window(folder, keys):
    session = Session()
    Collector(session)
    window = MainWindow(session, "annotate")
    window.show()
    window.activateWindow()
    QTest.qWaitForWindowActive(window)

    def tagging_page():
        return window.show_workspace("annotate").tagging

    open_ms = time_ms(lambda: session.open_project(folder), lambda: tagging_page().gallery.rock_ids)
    figures, page = {"open_ms": open_ms}, tagging_page()
    gallery, browser = page.gallery, page.browser

    def thumbnails_shown():
        first = gallery.indexAt(gallery.viewport().rect().topLeft()).row()
        in_sight = gallery.rock_ids[first : first + 15]
        return all(gallery.thumbnails.get(page.catalogue.views[each][0]) for each in in_sight)

    def time_keys(key, modifier=Qt.KeyboardModifier.NoModifier):
        times_ms, start_s = [], thread_time()
        for _ in range(keys):
            pause(KEY_PAUSE_MS)
            times_ms.append(
                time_ms(
                    lambda: QTest.keyClick(gallery, key, modifier),
                    lambda: page.editor.canvas.rgb is not None,
                )
            )
        p50, p99 = np.percentile(times_ms, (50, 99)).round(1)
        cpu_ms = round(1000 * (thread_time() - start_s) / keys, 1)
        return {"p50": p50, "p99": p99, "window_thread_cpu": cpu_ms}

    figures["first_thumbnails_ms"] = time_ms(gallery.update, thumbnails_shown)
    time_ms(gallery.update, lambda: page.suggester.get(gallery.current))
    figures["tag_and_next_ms"] = time_keys(Qt.Key.Key_1)
    assert page.catalogue.tag_counts[None] == len(gallery.rock_ids) - keys
    figures["undo_ms"] = time_keys(Qt.Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    figures["far_thumbnails_ms"] = time_ms(gallery.scrollToBottom, thumbnails_shown)
    figures["search_ms"] = time_ms(lambda: browser.search.setText("S001"))
    figures["show_all_ms"] = time_ms(browser.search.clear)
    gallery.selectAll()
    figures["tag_all_ms"] = time_ms(
        lambda: QTest.keyClick(gallery, Qt.Key.Key_2), gallery.isEnabled
    )
    window.close()
    return {name: round(ms) if isinstance(ms, float) else ms for name, ms in figures.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rocks", type=int, default=10_000)
    parser.add_argument("--photographs", type=int, default=400)
    parser.add_argument("--keys", type=int, default=100)
    options = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    start_application()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = scratch  # keeps it out of the recent projects
        project, photographs = Path(scratch, "project"), Path(scratch, "photographs")
        write_photographs(photographs, options.photographs)
        import_s = round(time_import(project, photographs), 2)
        grow(project, options.rocks)
        figures = measure_window(project, options.keys)
    print(json.dumps(vars(options) | {"import_s": import_s} | figures, indent=2))


if __name__ == "__main__":
    main()
