"""The rocks that have an assay, each with one mass and one size however many views it has."""

from collections import defaultdict
from dataclasses import dataclass
from statistics import fmean, median
from typing import Literal

from benchsort.formats.certificates.results import Result
from benchsort.progress import Progress
from benchsort.project.assays import current_results, list_assays
from benchsort.project.rocks import StoredRock, list_rocks
from benchsort.project.sizes import load_size_settings
from benchsort.project.store import Project
from benchsort.project.view_sizes import measure_views
from benchsort.project.views import list_views

MassSource = Literal["weighed", "estimated", "assumed"]
"""Estimated from its size; or, with no size either, assumed to be the others' median."""
_ASSUMED_MASS_G = 100.0


@dataclass(frozen=True, slots=True)
class AssayedRock:
    rock: StoredRock
    result: Result
    mass_g: float
    mass_source: MassSource
    size_mm: float | None


def list_assayed_rocks(
    project: Project, progress: Progress, *, size_all: bool = True
) -> list[AssayedRock]:
    """Without `size_all`, only the rocks that need it for their mass are measured."""
    results = current_results(list_assays(project))
    rocks = [rock for rock in list_rocks(project) if rock.id in results]
    wanted = {rock.id for rock in rocks if size_all or not rock.mass_g}
    views = [view for view in list_views(project) if view.rock.id in wanted]
    sizes = defaultdict(list)
    for view, size in zip(views, measure_views(project, views, progress), strict=True):
        if size:
            sizes[view.rock.id].append(size)
    estimate_g = load_size_settings(project).estimate_mass_g
    masses_g = {rock_id: fmean(map(estimate_g, own)) for rock_id, own in sizes.items()}
    masses_g |= {rock.id: rock.mass_g for rock in rocks if rock.mass_g}
    assumed_g = median(masses_g.values()) if masses_g else _ASSUMED_MASS_G
    return [
        AssayedRock(
            rock,
            results[rock.id],
            masses_g.get(rock.id, assumed_g),
            "weighed" if rock.mass_g else "estimated" if rock.id in sizes else "assumed",
            fmean(size.size_mm for size in sizes[rock.id]) if rock.id in sizes else None,
        )
        for rock in rocks
    ]
