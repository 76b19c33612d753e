"""A project's runs, and the rocks of each."""

import json
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from benchsort.devices.settings import BenchSettings
from benchsort.errors import UserError
from benchsort.project.store import Project


@dataclass(frozen=True)
class Run:
    id: int
    started: datetime
    ended: datetime | None
    """None while it goes on, or if the program was killed."""
    source: str
    """As in the settings, or "replay"."""
    model_id: int | None
    model_name: str
    simulated: bool
    speed_m_s: float
    settings: BenchSettings
    recorded: bool
    replay_of: int | None
    rocks: int
    frames: int
    dropped_frames: int
    latency_ms: dict[str, float]
    """p50, p99 and max; empty until it has ended."""
    fault: str | None


@dataclass(frozen=True)
class RunRock:
    number: int
    seconds: float
    label: str | None
    """None if it was not judged."""
    is_ore: bool
    unknown: bool
    shares: dict[str, float]
    length_mm: float | None
    width_mm: float | None
    area_mm2: float | None
    views: int
    whole: bool
    latency_ms: float
    bin: str | None
    """ "ore", "waste" or "unknown"; None on a bench without an ejector."""
    reason: str | None
    picture: Path


class RunLine(NamedTuple):
    """What a list shows of a `RunRock`. A shift's worth is read ten times as fast."""

    number: int
    seconds: float
    label: str | None
    unknown: bool
    share: float | None
    """Of the likeliest class."""
    is_ore: bool
    length_mm: float | None
    bin: str | None
    reason: str | None


def run_folder(project: Project, run_id: int) -> Path:
    return project.path(f"runs/{run_id}")


def picture_path(project: Project, run_id: int, number: int) -> Path:
    return run_folder(project, run_id) / f"{number:06}.jpg"


def recording_path(project: Project, run_id: int) -> Path:
    return run_folder(project, run_id) / "frames.recording"


def begin_run(
    project: Project,
    settings: BenchSettings,
    *,
    model_id: int | None,
    model_name: str,
    simulated: bool,
    speed_m_s: float,
    recorded: bool = False,
    replay_of: int | None = None,
) -> int:
    source = settings.source if replay_of is None else "replay"
    values = (source, model_id, model_name, simulated, speed_m_s, settings.model_dump_json())
    return project.execute(
        "INSERT INTO runs (started, source, model_id, model_name, simulated, speed_m_s, settings, "
        "recorded, replay_of) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (_now(), *values, recorded, replay_of),
    )


def add_run_rock(project: Project, run_id: int, rock: RunRock) -> None:
    project.execute(
        "INSERT INTO run_rocks VALUES (:run_id, :number, :seconds, :label, :is_ore, :unknown, "
        ":shares, :length_mm, :width_mm, :area_mm2, :views, :whole, :latency_ms, :bin, :reason)",
        vars(rock) | {"run_id": run_id, "shares": json.dumps(rock.shares)},
    )


def set_bin(project: Project, run_id: int, number: int, bin: str, reason: str) -> None:
    project.execute(
        "UPDATE run_rocks SET bin = ?, reason = ? WHERE run_id = ? AND number = ?",
        (bin, reason, run_id, number),
    )


def set_fault(project: Project, run_id: int, fault: str) -> None:
    project.execute("UPDATE runs SET fault = ? WHERE id = ?", (fault, run_id))


def end_run(
    project: Project, run_id: int, frames: int, dropped: int, latency_ms: Mapping[str, float]
) -> None:
    project.execute(
        "UPDATE runs SET ended = ?, frames = ?, dropped_frames = ?, latency_ms = ? WHERE id = ?",
        (_now(), frames, dropped, json.dumps(latency_ms), run_id),
    )


def list_runs(project: Project) -> list[Run]:
    """Newest first."""
    return _select(project, "ORDER BY id DESC")


def get_run(project: Project, run_id: int) -> Run:
    if not (found := _select(project, "WHERE id = ?", run_id)):
        raise UserError("{folder} has no run {run}.", folder=project.folder, run=run_id)
    return found[0]


def list_run_rocks(project: Project, run_id: int) -> list[RunRock]:
    rocks = []
    for row in project.query("SELECT * FROM run_rocks WHERE run_id = ? ORDER BY number", (run_id,)):
        fields = _with_truths(dict(row), "is_ore", "unknown", "whole")
        picture = picture_path(project, fields.pop("run_id"), row["number"])
        fields |= {"shares": json.loads(row["shares"]), "picture": picture}
        rocks.append(RunRock(**fields))
    return rocks


def list_run_lines(project: Project, run_id: int) -> list[RunLine]:
    """In pages, so that other threads get their turn at the project."""
    lines: list[RunLine] = []
    while page := project.query(
        "SELECT number, seconds, label, unknown, (SELECT max(value) FROM json_each(shares)), "
        "is_ore, length_mm, bin, reason FROM run_rocks WHERE run_id = ? AND number > ? "
        "ORDER BY number LIMIT 1000",
        (run_id, lines[-1].number if lines else -1),
    ):
        lines += map(RunLine._make, page)
    return lines


def delete_run(project: Project, run_id: int) -> None:
    project.execute("DELETE FROM runs WHERE id = ?", (run_id,))
    shutil.rmtree(run_folder(project, run_id), ignore_errors=True)


def _select(project: Project, clause: str, *parameters: object) -> list[Run]:
    count = "SELECT count(*) FROM run_rocks WHERE run_id = runs.id"
    runs = []
    for row in project.query(f"SELECT *, ({count}) AS rocks FROM runs {clause}", parameters):
        try:
            settings = BenchSettings.model_validate_json(row["settings"])
        except ValidationError as error:
            raise UserError("The settings of run {run} are damaged.", run=row["id"]) from error
        decoded = {
            "started": datetime.fromisoformat(row["started"]),
            "ended": row["ended"] and datetime.fromisoformat(row["ended"]),
            "settings": settings,
            "latency_ms": json.loads(row["latency_ms"]),
        }
        runs.append(Run(**_with_truths(dict(row), "simulated", "recorded") | decoded))
    return runs


def _with_truths(fields: dict[str, Any], *names: str) -> dict[str, Any]:
    return fields | {name: bool(fields[name]) for name in names}


def _now() -> str:
    return datetime.now().isoformat(timespec="seconds")
