"""The runs and their rocks as tables."""

from collections.abc import Sequence
from functools import partial

from benchsort.gui.sort.words import name_bin, name_reason
from benchsort.gui.widgets.long_rows import Figures, LongRows, Words
from benchsort.gui.widgets.overlays import stream_name
from benchsort.gui.wording import tr, word
from benchsort.project.runs import Run, RunLine
from benchsort.reports.document import Cell, Grid, Number
from benchsort.sorting.classes import class_title


def tabulate_runs(runs: Sequence[Run], current_id: int | None) -> Grid:
    names = (
        tr("Run"),
        tr("Started"),
        tr("Source"),
        tr("Model"),
        tr("Rocks"),
        tr("Dropped frames"),
        tr("Latency p99, ms"),
        tr("Recorded"),
        tr("State"),
    )
    rows: list[Sequence[Cell]] = [
        (
            Number(run.id),
            tr("{time:%Y-%m-%d %H:%M}", time=run.started),
            _name_source(run),
            run.model_name,
            Number(run.rocks),
            Number(run.dropped_frames) if run.ended else None,
            Number(run.latency_ms["p99"], 1) if run.latency_ms else None,
            tr("Yes") if run.recorded else tr("No"),
            _name_state(run, current_id),
        )
        for run in runs
    ]
    return Grid(names, rows)


def tabulate_rocks(rocks: Sequence[RunLine]) -> Grid:
    names = (
        tr("Rock"),
        tr("Time, s"),
        tr("Class"),
        tr("Share"),
        tr("Verdict"),
        tr("Length, mm"),
        tr("Bin"),
        tr("Reason"),
    )
    columns = (
        Figures([rock.number for rock in rocks], Number),
        Figures([rock.seconds for rock in rocks], partial(Number, decimals=1)),
        Words([(rock.label, rock.unknown) for rock in rocks], _name_class),
        Figures([rock.share for rock in rocks], partial(Number, percent=True)),
        Words([rock.is_ore for rock in rocks], stream_name),
        Figures([rock.length_mm for rock in rocks], Number),
        Words([rock.bin for rock in rocks], name_bin),
        Words([rock.reason for rock in rocks], name_reason),
    )
    return Grid(names, LongRows(columns))


def _name_class(verdict: tuple[str | None, bool]) -> str:
    label, unknown = verdict
    if label is None:
        return tr("Not judged")
    title = word(class_title(label))
    return tr("Unknown ({label}?)", label=title) if unknown else title


def _name_source(run: Run) -> str:
    if run.replay_of is not None:
        return tr("Replay of run {number}", number=run.replay_of)
    if run.settings.path:
        return run.settings.path.name
    return tr("Virtual bench") if run.simulated else tr("Basler camera")


def _name_state(run: Run, current_id: int | None) -> str:
    if run.id == current_id:
        return tr("In progress")
    if run.fault:
        return tr("Had a fault")
    return tr("Finished") if run.ended else tr("Cut short")
