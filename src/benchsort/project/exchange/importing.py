"""Adds a batch of pictures to a project. A bad file is named, and the rest go on."""

import os
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from benchsort.errors import Message, UserError
from benchsort.formats.certificates.samples import sample_key
from benchsort.progress import Progress, Step, ignore_progress
from benchsort.project.classes import ensure_class
from benchsort.project.editing import join_groups, merge_rocks
from benchsort.project.exchange.annotations import Details
from benchsort.project.exchange.loading import Arrival, load_source
from benchsort.project.exchange.sources import Batch
from benchsort.project.regions import meeting, overlap
from benchsort.project.rocks import add_rock, get_rock, list_rocks, update_rocks
from benchsort.project.store import Project
from benchsort.project.views import (
    View,
    add_view,
    list_picture_views,
    load_outline,
    save_outline,
    save_paint,
    spread,
)
from benchsort.vision.outline import Outline

_MAX_THREADS = 4


@dataclass
class ImportReport:
    views: int = 0
    rocks: int = 0
    duplicates: int = 0
    problems: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def summary(self) -> Message:
        return Message(
            "Imported {views} view(s) and {rocks} new rock(s); "
            "skipped {duplicates} duplicate(s) and {problems} bad input(s).",
            views=self.views,
            rocks=self.rocks,
            duplicates=self.duplicates,
            problems=len(self.problems),
        )


def import_batch(
    project: Project,
    batch: Batch,
    defaults: Details | None = None,
    progress: Progress = ignore_progress,
) -> ImportReport:
    """Each picture is saved as it arrives, so a cancelled import can simply be run again."""
    report = ImportReport(problems=list(batch.problems), notes=list(batch.notes))
    registrar = _Registrar(project, report)
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MAX_THREADS))
    try:
        loads = [pool.submit(load_source, project, s, defaults or Details()) for s in batch.sources]
        loads.reverse()
        for done, source in enumerate(batch.sources):
            progress(Step(done / len(batch.sources), Message("Importing {name}", name=source.name)))
            try:
                arrivals = loads.pop().result()
            except UserError as error:
                report.problems.append(error.message)
            except MemoryError:
                report.problems.append(
                    Message("The memory ran out on {name}. Import it alone.", name=source.name)
                )
            else:
                registrar.register(arrivals)
    finally:
        pool.shutdown(cancel_futures=True)
    return report


class _Registrar:
    """Puts each view on the right rock: a new one, its sample's, or that of its duplicate."""

    def __init__(self, project: Project, report: ImportReport) -> None:
        self._project = project
        self._report = report
        self._rock_ids = {sample_key(r.sample_id): r.id for r in list_rocks(project) if r.sample_id}
        self._joined_groups: dict[str, str] = {}

    def register(self, arrivals: list[Arrival]) -> None:
        """Add the views of one picture."""
        first = arrivals[0]
        with self._project.transaction() as db:
            earlier = list_picture_views(self._project, first.picture_id)
            if not earlier:
                db.execute(
                    "UPDATE pictures SET source = ? WHERE id = ?", (first.source, first.picture_id)
                )
            twins = self._find_twins(arrivals, earlier)
            for arrival, twin in zip(arrivals, twins, strict=True):
                if twin is None:
                    self._add(arrival)
                elif len(earlier) == 1 or arrival.outline:
                    self._complete_view(twin, arrival)
        if any(twins):
            self._report.duplicates += 1
            if earlier[0].source != first.source:
                self._report.notes.append(
                    Message(
                        "{name} is the same picture as {other}, and is not added twice.",
                        name=first.source,
                        other=earlier[0].source or earlier[0].rock.name,
                    )
                )

    def _find_twins(self, arrivals: list[Arrival], earlier: list[View]) -> list[View | None]:
        """For each arrival, the view of the same picture that already shows its rock."""
        outlines = [arrival.outline for arrival in arrivals if arrival.outline]
        if not outlines:
            return [earlier[0] if earlier else None for _ in arrivals]
        largest = max(outlines, key=lambda outline: outline.area_px)
        known = [(view, load_outline(self._project, view) or largest) for view in earlier]
        boxes = np.array([own.box for _, own in known]).reshape(-1, 4)

        def find(outline: Outline) -> View | None:
            near = (known[at] for at in meeting(boxes, outline.box))
            return next((view for view, own in near if overlap(own, outline) > 0.5), None)

        unoutlined = earlier[0] if earlier else None
        return [find(each.outline) if each.outline else unoutlined for each in arrivals]

    def _complete_view(self, view: View, arrival: Arrival) -> None:
        """Importing again with masks or a table adds them to the pictures already there."""
        rock_id = view.rock.id
        namesake = self._rock_ids.get(sample_key(arrival.details.sample_id))
        if namesake and not view.rock.sample_id:
            rock_id = merge_rocks(self._project, [namesake, rock_id])
        self._complete_rock(rock_id, arrival)
        details = arrival.details
        self._project.execute(
            "UPDATE views SET wet = coalesce(wet, ?), px_per_mm = coalesce(px_per_mm, ?), "
            "captured = coalesce(captured, ?), whole = whole OR (? AND bits IS NULL) WHERE id = ?",
            (
                details.wet,
                details.px_per_mm,
                details.captured and details.captured.isoformat(),
                details.whole,
                view.id,
            ),
        )
        if arrival.outline and view.box is None:
            save_outline(self._project, view.id, arrival.outline, "given")

    def _add(self, arrival: Arrival) -> None:
        details = arrival.details
        rock_id = self._rock_ids.get(sample_key(details.sample_id))
        if rock_id is None:
            rock_id = add_rock(self._project, simulated=details.simulated)
            self._report.rocks += 1
        self._complete_rock(rock_id, arrival)
        view_id = add_view(
            self._project,
            rock_id,
            arrival.picture_id,
            outline=arrival.outline,
            whole=details.whole,
            px_per_mm=details.px_per_mm,
            captured=details.captured,
            wet=details.wet,
        )
        if arrival.paint:
            paint = {
                ensure_class(self._project, name): spread(region, arrival.shape)
                for name, region in arrival.paint.items()
            }
            save_paint(self._project, view_id, paint)
        self._report.views += 1

    def _complete_rock(self, rock_id: int, arrival: Arrival) -> None:
        """Fill in what the rock lacks. What it already has is never overwritten."""
        project, details = self._project, arrival.details
        rock = get_rock(project, rock_id)
        tag = arrival.tag and ensure_class(project, arrival.tag)
        if rock.tag and tag and tag != rock.tag:
            self._report.notes.append(
                Message(
                    "{name} is filed as {tag}, but its rock {rock} keeps the tag {kept}.",
                    name=arrival.source,
                    tag=tag,
                    rock=rock.name,
                    kept=rock.tag,
                )
            )
        group = self._joined_groups.get(details.group, details.group)
        if rock.group and group and group != rock.group:
            join_groups(project, rock.group, group)
            for name, target in [*self._joined_groups.items(), (group, group)]:
                self._joined_groups[name] = rock.group if target == group else target
            self._report.notes.append(
                Message(
                    "Group {group} joins group {kept}, as both hold the rock of {name}.",
                    group=group,
                    kept=rock.group,
                    name=arrival.source,
                )
            )
        update_rocks(
            project,
            [rock_id],
            sample_id=rock.sample_id or details.sample_id,
            mass_g=rock.mass_g or details.mass_g,
            notes=rock.notes or details.notes,
            tag=rock.tag or tag,
            group=rock.group or group,
        )
        if details.sample_id:
            self._rock_ids.setdefault(sample_key(details.sample_id), rock_id)
