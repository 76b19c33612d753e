"""How long each action holds up the window: `python -m benchmarks.pauses [--rocks N]`.

The project is the demo with many more rocks and a long run. For each action it gives the longest
time between two turns of the event loop, until all that the action set off is on the screen: by
the clock, and in processor time of the window's thread. It takes four minutes, and needs a display
or QT_QPA_PLATFORM=offscreen.
"""

import argparse
import json
import shutil
import tempfile
from functools import partial
from pathlib import Path
from time import perf_counter, thread_time

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QDialog, QTabBar, QTableView

from benchmarks.window import Driver, in_new_process, keep_user_files_in
from benchsort.gui.shell.early_builder import EarlyBuilder

_SHOWN = 12


def make_projects(folder, rocks, run_rocks):
    from benchmarks.project import add_untagged_rocks
    from benchsort.learning.training import TrainingSettings, train_model
    from benchsort.progress import ignore_progress
    from benchsort.project.models import activate_model, active_model, add_model
    from benchsort.project.store import Project
    from benchsort.reports.inputs import evaluate_active_model
    from benchsort.simulator.demo import make_demo

    evaluate_active_model(make_demo(folder / "demo"), ignore_progress)
    with Project.open(shutil.copytree(folder / "demo", folder / "large")) as project:
        stored = active_model(project)
        for recipe in ("selected-svm", "sparse-bayes"):  # they have pages of details
            add_model(project, train_model(project, TrainingSettings(recipe=recipe)))
        activate_model(project, stored.id)
        add_untagged_rocks(project, rocks)
        _add_run(project, stored, run_rocks)
    lines = (f"S{number:05},{number % 97 / 8},{number % 13 / 10}\n" for number in range(rocks))
    (folder / "lab.csv").write_text("Sample,Ag ppm,Au ppm\n" + "".join(lines))


def _add_run(project, stored, count):
    from benchsort.devices.settings import BenchSettings
    from benchsort.project import runs
    from benchsort.project.classes import list_classes

    model = {"model_id": stored.id, "model_name": stored.name}
    run_id = runs.begin_run(project, BenchSettings(), **model, simulated=True, speed_m_s=1)
    classes, rng = list_classes(project), np.random.default_rng(0)
    with project.transaction():
        for number in range(1, count + 1):
            kind, length_mm = classes[rng.integers(len(classes))], rng.uniform(20, 90)
            shares = {each.name: 0.8 if each is kind else 0.05 for each in classes}
            verdict = kind.name, kind.stream == "ore", False, shares
            sizes = length_mm, 0.7 * length_mm, 0.5 * length_mm**2
            fate = 3, True, 5.0, kind.stream, "judged", Path()
            rock = runs.RunRock(number, number / 3, *verdict, *sizes, *fate)
            runs.add_run_rock(project, run_id, rock)
    runs.end_run(project, run_id, 10 * count, 0, {"p50": 3, "p99": 8, "max": 20})


class Stopwatch:
    def __init__(self, driver):
        self.pauses_ms = {}
        self._driver = driver

    def measure(self, name, action):
        beats_s, timer = [], QTimer()
        timer.timeout.connect(lambda: beats_s.append((perf_counter(), thread_time())))
        timer.start(2)
        self._driver.wait(0.01)
        action()
        for _ in range(2):  # a result may set off further work
            self._driver.wait(0.1)
            self._driver.wait_for_tasks()
        self._driver.wait(0.1)
        timer.stop()
        clock_ms, cpu_ms = np.rint(1000 * np.diff(beats_s, axis=0).max(axis=0)).tolist()
        self.pauses_ms[name] = {"clock": clock_ms, "cpu": cpu_ms}


class Tour:
    """Each method yields names and actions. An action is done before the next is asked for."""

    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder
        self.window, self.session = driver.window, driver.session

    def actions(self):
        yield "idle after the start", self._idle
        yield from self.sort()
        yield from self.annotate()
        for key in ("train", "assays", "sizes", "report"):
            yield key, partial(self.window.show_workspace, key)
            yield from self.turn_pages(key, self.window.show_workspace(key))
        yield from self.train()
        yield from self.assays()
        yield from self.menus()
        for name in ("demo", "large"):
            yield f"open {name}", partial(self.window.project_menu.open, self.folder / name)
            yield f"idle after opening {name}", self._idle

    def sort(self):
        sort, controls = self.driver.sort, self.driver.controls
        for name in ("arm", "start"):
            yield name, getattr(controls, name).click
        yield "sorting", partial(self.driver.wait, 3)
        for name in ("stop", "finish"):
            yield name, getattr(controls, name).click
        yield "reconnect", self.session.line_keeper.reconnect
        yield from self.turn_pages("sort", sort)
        guide = sort.show_page("guide")
        for row, step in enumerate(guide.steps):
            yield f"guide/{step.key}", partial(guide.contents.setCurrentRow, row)
        runs = sort.show_page("runs")
        yield "long run", partial(runs.table.selectRow, 1)
        yield from self.sort_tables("long run", runs.rocks)
        yield "long run/scroll", runs.rocks.table.scrollToBottom
        for turn in ("on", "off"):
            yield f"long run/only unknown {turn}", runs.rocks.only_unknown.click
        yield "short run", partial(runs.table.selectRow, 0)
        sort.show_page("live")

    def annotate(self):
        yield "annotate", partial(self.window.show_workspace, "annotate")
        workspace = self.window.show_workspace("annotate")
        browser, gallery = workspace.tagging.browser, workspace.tagging.gallery
        yield from self.turn_pages("annotate", workspace)
        workspace.tabs.setCurrentIndex(0)
        yield from self.choose_each("annotate/filter", browser.filter)
        yield "search", partial(browser.search.setText, "S001")
        yield "clear the search", browser.search.clear
        yield "scroll", gallery.scrollToBottom
        first = gallery.rock_ids[-200]
        for scope, select in (("one", partial(gallery.select, first)), ("all", gallery.selectAll)):
            yield f"select {scope}", select
            for name, action in {
                "tag": next(iter(workspace.tagging.class_bar.buttons.values())).click,
                "accept": workspace.tagging.accept_suggestions,
                "remove": workspace.rock_menu.remove.trigger,
            }.items():
                yield f"{name} {scope}", action
                assert workspace.undo.isEnabled() or name == "accept", f"{name} did nothing"
                for step in ("undo", "redo", "undone again"):
                    button = workspace.redo if step == "redo" else workspace.undo
                    yield f"{name} {scope}/{step}", button.click
                yield f"{name} {scope}/select again", select
        gallery.select(first, gallery.rock_ids[-199:-198])
        yield "merge", workspace.rock_menu.merge.trigger
        yield "detach", workspace.rock_menu.detach.trigger
        yield "propose outlines", workspace.rock_menu.propose.trigger
        details = workspace.tagging.details
        yield "type an ID", partial(QTest.keyClicks, details.sample_id, "x\r")

    def train(self):
        train = self.window.show_workspace("train")
        for row in range(train.models.list.count()):
            yield f"model {row}", partial(train.models.list.setCurrentRow, row)
            yield f"model {row}/details", partial(train.tabs.setCurrentWidget, train.details)
            yield from self.turn_pages(f"model {row}/details", train.details)
        yield "train a model", train.form.train.click

    def assays(self):
        assays = self.window.show_workspace("assays")
        yield "dispatch", assays.rocks.check_dispatch
        self._dialog().reject()
        yield "certificate", partial(assays.importer.preview_certificate, self.folder / "lab.csv")
        yield "import the certificate", self._dialog().confirm.click
        yield from self.turn_pages("assayed", assays)
        yield "assayed/report", partial(self.window.show_workspace, "report")

    def menus(self):
        project, manual = self.window.project_menu, self.window.help_menu
        for action in (project.ask_new, project.edit_classes, project.ask_import):
            yield action.__name__, action
            self._dialog().reject()
        for page in ("first-sort.md", "operating.md", "figures.md"):
            yield f"manual/{page}", partial(manual.open, page)
        yield "manual/search", partial(manual.manual.query.setText, "belt")
        manual.manual.close()

    def turn_pages(self, name, holder, turned=()):
        """Every page of the outermost tabs in view, with the tabs and tables that it holds."""
        bars = [bar for bar in holder.findChildren(QTabBar) if bar.isVisible()]
        bar = min((bar for bar in bars if bar not in turned), key=_depth, default=None)
        if bar is None:
            yield from self.sort_tables(name, holder)
        for index in range(bar.count() if bar else 0):
            title = f"{name}/{bar.tabText(index).replace('&', '')}"
            yield title, partial(bar.setCurrentIndex, index)
            yield from self.turn_pages(title, holder, (*turned, bar))

    def sort_tables(self, name, holder):
        for table in holder.findChildren(QTableView):
            if table.isVisible() and table.isSortingEnabled() and table.model().rowCount() > 500:
                for column in range(table.model().columnCount()):
                    action = partial(table.sortByColumn, column, Qt.SortOrder.DescendingOrder)
                    yield f"{name}/order {table.accessibleName()} by {column}", action

    def choose_each(self, name, box: QComboBox):
        def choose(index):
            box.setCurrentIndex(index)
            box.activated.emit(index)

        for index in reversed(range(box.count())):
            yield f"{name}/{box.itemText(index)}", partial(choose, index)

    def _idle(self):
        self.driver.wait_until(lambda: not self.window.findChild(EarlyBuilder).busy)

    def _dialog(self):
        (dialog,) = (w for w in QApplication.topLevelWidgets() if _is_open_dialog(w))
        return dialog


def _is_open_dialog(widget):
    return isinstance(widget, QDialog) and widget.isVisible()


def _depth(widget):
    return 1 + _depth(parent) if (parent := widget.parentWidget()) else 0


def measure(folder):
    driver = Driver(folder / "large")
    stopwatch = Stopwatch(driver)
    for name, action in Tour(driver, folder).actions():
        stopwatch.measure(name, action)
    driver.window.close()
    return stopwatch.pauses_ms


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rocks", type=int, default=10_000, help="beside the demo's")
    parser.add_argument("--run-rocks", type=int, default=100_000, help="a shift's")
    parser.add_argument("--all", action="store_true", help=f"not only the longest {_SHOWN}")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        keep_user_files_in(folder)
        in_new_process(make_projects, Path(folder), options.rocks, options.run_rocks)
        pauses_ms = in_new_process(measure, Path(folder))
    ranked = sorted(pauses_ms.items(), key=lambda item: -item[1]["clock"])
    longest = dict(ranked if options.all else ranked[:_SHOWN])
    print(json.dumps(vars(options) | {"actions": len(ranked), "pause_ms": longest}, indent=2))


if __name__ == "__main__":
    main()
