"""`benchsort run`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import typer
from pydantic import BaseModel, ValidationError

from benchsort.cli.output import JsonFlag, ProgressLines, new_app, print_json, tell
from benchsort.devices.file_cameras import FolderCamera, VideoCamera
from benchsort.devices.settings import Source
from benchsort.errors import UserError
from benchsort.project.models import active_model
from benchsort.project.outline_models import live_outline_path
from benchsort.project.store import Project
from benchsort.runtime.bench import (
    Bench,
    build_bench,
    build_virtual_bench,
    load_bench_settings,
    replay_bench,
)
from benchsort.runtime.empty_belt import learned_belt_finder
from benchsort.runtime.live_line import LiveLine
from benchsort.runtime.unattended import Ending, Goal, UnattendedRun, qt_core
from benchsort.simulator.settings import VirtualSettings
from benchsort.sorting.model import Model
from benchsort.sorting.outline_model import OutlineModel

app = new_app()

Settings = TypeVar("Settings", bound=BaseModel)
Option = typer.Option


@app.command()
def run(
    folder: Annotated[Path, typer.Argument(metavar="PROJECT")],
    camera: Annotated[Source | None, Option(help="Default: the project's choice.")] = None,
    path: Annotated[Path | None, Option(help="For the cameras folder and video.")] = None,
    replay: Annotated[int | None, Option(metavar="RUN", help="Play a recorded run.")] = None,
    model: Annotated[Path | None, Option(help="Default: the project's active model.")] = None,
    rocks: Annotated[int | None, Option(min=1, help="Stop after this many.")] = None,
    seconds: Annotated[float | None, Option(min=0.1, help="Stop after this long.")] = None,
    speed: Annotated[float | None, Option(help="Of the belt, in m/s.")] = None,
    fps: Annotated[float | None, Option(min=1, max=500, help="The camera's frame rate.")] = None,
    arm: Annotated[bool, Option("--arm", help="Let a real bench fire its valves.")] = False,
    eject: Annotated[Literal["waste", "ore"] | None, Option(help="What is ejected.")] = None,
    record: Annotated[bool, Option("--record", help="Keep the frames for --replay.")] = False,
    feed_rate: Annotated[float | None, Option(help="Virtual: rocks a second.")] = None,
    touching: Annotated[
        float | None, Option(help="Virtual: the share of rocks that touch.")
    ] = None,
    row_time_us: Annotated[float | None, Option(help="Virtual: a rolling shutter's.")] = None,
    seed: Annotated[int | None, Option(help="Virtual: picks the rocks.")] = None,
    stepped: Annotated[
        bool, Option("--stepped", help="Virtual: keep its own time, however busy the computer.")
    ] = False,
    as_json: JsonFlag = False,
) -> None:
    """Run the line in real time without a window, until done or Ctrl+C."""
    with Project.open(folder) as project, qt_core():
        settings = load_bench_settings(project, camera)
        settings = _override(
            settings,
            path=path,
            speed_m_s=speed,
            basler=_override(settings.basler, fps=fps),
            ejector=_override(settings.ejector, eject=eject),
        )
        line = LiveLine(project)
        _load_models(line, project, model, settings.source)
        line.set_recording(record)
        if replay is not None:
            bench = replay_bench(project, replay, paced=False)
        elif settings.source == "virtual":
            virtual = _override(
                project.load_settings("virtual", VirtualSettings),
                feed_rate_per_s=feed_rate,
                touching_share=touching,
                row_time_us=row_time_us,
                seed=seed,
                stepped=stepped or None,
            )
            bench = build_virtual_bench(project, settings, virtual, rocks=rocks, fps=fps)
        else:
            bench = build_bench(project, settings)
        armed = arm or bench.virtual is not None
        if bench.rig.controller and not armed:
            tell("The valves stay disarmed. Add --arm to eject.")
        ending = UnattendedRun(line, bench, tell).run(
            Goal(rocks, seconds), ProgressLines(), arm=armed
        )
        summary = _summarise(bench, ending)
    if as_json:
        print_json(summary)
    else:
        print("\n".join(f"{key:<16}{_spell(value)}" for key, value in summary.items()))
    _tell_of_trouble(bench, ending)


def _override(settings: Settings, **values: object) -> Settings:
    given = {name: value for name, value in values.items() if value is not None}
    try:
        return settings.model_validate(dict(settings) | given)
    except ValidationError as error:
        problem = error.errors()[0]
        raise UserError(
            "{name} cannot be {value}: {cause}.",
            name=problem["loc"][0],
            value=problem["input"],
            cause=problem["msg"].lower(),
        ) from None


def _load_models(line: LiveLine, project: Project, path: Path | None, source: Source) -> None:
    if path:
        line.set_model(model := Model.load(path, threads=1), path.name)
    elif stored := active_model(project):
        line.set_model(model := Model.load(stored.path, threads=1), stored.name, stored.id)
    else:
        raise UserError("{folder} has no model. Train one first.", folder=project.folder)
    if outlines := live_outline_path(project):
        line.set_finder(OutlineModel.load(outlines, threads=1))
    else:
        line.set_finder(learned_belt_finder(project, source, model))


def _summarise(bench: Bench, ending: Ending) -> dict[str, Any]:
    statistics = ending.statistics
    summary = {
        "fed": None,
        "counted": statistics.counted,
        "ejected": statistics.ejected,
        "correct_bin": None,
        "misrouted": None,
        "spared": statistics.by_reason["spared"],
        "late": statistics.by_reason["late"],
        "dropped_frames": statistics.dropped_frames,
        "latency_ms": statistics.percentiles(),
        "unjudged": statistics.counted - statistics.by_class.total(),
        "bin_unknown": statistics.by_bin["unknown"],
        "classes": dict(statistics.by_class),
        "frames": statistics.frames,
        "failed_grabs": statistics.failed_grabs,
        "fps": round(ending.fps, 2) if bench.rig.live else None,
        "seconds": round(ending.seconds, 1),
        "run": ending.run_id,
        "simulated": bench.simulated,
        "fault": str(ending.fault) if ending.fault else None,
    }
    return summary | (asdict(ending.tally) if ending.tally else {})


def _spell(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key} {each}" for key, each in value.items())
    return "-" if value is None else str(value)


def _tell_of_trouble(bench: Bench, ending: Ending) -> None:
    camera = bench.camera
    problems = camera.problems if isinstance(camera, FolderCamera | VideoCamera) else []
    for problem in problems:
        tell(problem)
    if ending.fault:
        if bench.rig.live and not bench.rig.conveyor.stops_belt:
            tell("benchsort cannot stop this belt. Stop it by hand.")
        raise UserError.from_message(ending.fault)
    raise typer.Exit(bool(problems))
