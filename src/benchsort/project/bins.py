"""The ore and waste bins of a run, each weighed and assayed as a whole."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from benchsort.errors import UserError
from benchsort.formats.certificates.results import Result
from benchsort.formats.certificates.samples import sample_key
from benchsort.project.assays import StoredAssay, rock_ids_by_key, supersede
from benchsort.project.store import Project
from benchsort.sorting.classes import Stream

STREAMS: tuple[Stream, ...] = ("ore", "waste")


@dataclass(frozen=True)
class Bin:
    run_id: int
    stream: Stream
    sample: str
    """The ID under which it goes to the laboratory."""
    mass_kg: float | None


def list_bins(project: Project) -> list[Bin]:
    rows = project.query("SELECT run_id, stream, sample, mass_kg FROM bins ORDER BY run_id, stream")
    return [Bin(*row) for row in rows]


def bins_of_run(project: Project, run_id: int) -> list[Bin]:
    """The ore bin and the waste bin, each with a ready sample ID if it was never saved."""
    stored = {each.stream: each for each in list_bins(project) if each.run_id == run_id}
    return [
        stored.get(stream) or Bin(run_id, stream, f"RUN{run_id}-{stream.upper()}", None)
        for stream in STREAMS
    ]


def save_bin(project: Project, saved: Bin) -> None:
    key = sample_key(saved.sample)
    if not key:
        raise UserError("A bin needs a sample ID, by which its assay finds it.")
    others = {
        sample_key(other.sample)
        for other in list_bins(project)
        if (other.run_id, other.stream) != (saved.run_id, saved.stream)
    }
    if key in others or key in rock_ids_by_key(project):
        raise UserError("A rock or another bin already has the ID {name}.", name=saved.sample)
    project.execute(
        "REPLACE INTO bins VALUES (NULL, ?, ?, ?, ?)",
        (saved.run_id, saved.stream, saved.sample, saved.mass_kg),
    )


def bin_results(bins: Iterable[Bin], assays: Iterable[StoredAssay]) -> dict[Bin, Result]:
    """The newest result of each bin that has one."""
    by_key = {sample_key(each.sample): each for each in bins}
    results: dict[Bin, Result] = {}
    for assay in assays:
        found = by_key.get(sample_key(assay.result.sample))
        if found and assay.rock_id is None and assay.result.role == "sample":
            results[found] = supersede(results.get(found), assay.result)
    return results


def seen_mass_pull(project: Project, run_id: int) -> float:
    """By the bin that each rock was sent to, or by its verdict on a bench without an ejector."""
    rows = project.query(
        "SELECT area_mm2, coalesce(bin != 'waste', is_ore) FROM run_rocks "
        "WHERE run_id = ? AND area_mm2 > 0",
        (run_id,),
    )
    total = sum(area**1.5 for area, _ in rows)
    return sum(area**1.5 for area, kept in rows if kept) / total if total else math.nan
