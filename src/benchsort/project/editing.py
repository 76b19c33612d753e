"""Edits that change which views belong to which rock."""

from collections.abc import Sequence

from benchsort.errors import UserError
from benchsort.formats.certificates.samples import sample_key
from benchsort.project.assays import assign_assay, list_assays
from benchsort.project.regions import unite
from benchsort.project.rocks import (
    StoredRock,
    add_rock,
    get_rock,
    remove_rocks,
    update_rocks,
)
from benchsort.project.store import Project
from benchsort.project.views import (
    OutlineOrigin,
    View,
    add_view,
    list_picture_views,
    list_rock_views,
    load_outline,
    load_paint,
    save_outline,
    save_paint,
    spread,
)
from benchsort.vision.outline import Outline


def merge_rocks(project: Project, rock_ids: Sequence[int]) -> int:
    """Make them views of the first, which gains what it lacks. Gives its id.

    Pieces of one picture become one outline.
    """
    kept, *others = rock_ids
    with project.transaction() as db:
        rocks = [get_rock(project, rock_id) for rock_id in rock_ids]
        _tie_assays(project, rocks)
        names = list({sample_key(r.sample_id): r.sample_id for r in rocks if r.sample_id}.values())
        groups = [rock.group for rock in rocks if rock.group]
        for group in groups[1:]:
            join_groups(project, groups[0], group)
        notes = [*(rock.notes for rock in rocks), *(f"= {name}" for name in names[1:])]
        update_rocks(
            project,
            [kept],
            sample_id=next((rock.sample_id for rock in rocks if rock.sample_id), ""),
            mass_g=next((rock.mass_g for rock in rocks if rock.mass_g), None),
            notes="\n".join(dict.fromkeys(filter(None, notes))),
            tag=next((rock.tag for rock in rocks if rock.tag), None),
            group=groups[0] if groups else "",
            simulated=any(rock.simulated for rock in rocks),
        )
        for table, column in project.references_to("rocks"):
            db.executemany(
                f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?",
                [(kept, other) for other in others],
            )
        remove_rocks(project, others)
        _unite_pieces(project, kept)
    return kept


def join_groups(project: Project, kept: str, other: str) -> None:
    """Two groups that share a rock must become one, or it would leak across a split."""
    project.execute("UPDATE rocks SET group_name = ? WHERE group_name = ?", (kept, other))


def detach_view(project: Project, view: View) -> int:
    """Give a view that was put on the wrong rock a rock of its own. Gives that rock's id."""
    with project.transaction():
        if len(list_rock_views(project, view.rock.id)) == 1:
            raise UserError("{rock} has only this view.", rock=view.rock.name)
        rock_id = _add_sibling(project, view.rock, view.rock.tag)
        project.execute("UPDATE views SET rock_id = ? WHERE id = ?", (rock_id, view.id))
    return rock_id


def add_neighbour(
    project: Project, view: View, outline: Outline, origin: OutlineOrigin, *, tag: str | None
) -> tuple[int, int]:
    """Another rock in a view's picture. Gives the ids of the rock and of its view."""
    with project.transaction():
        rock_id = _add_sibling(project, view.rock, tag)
        return rock_id, add_view(
            project,
            rock_id,
            view.picture_id,
            outline=outline,
            outline_origin=origin,
            px_per_mm=view.px_per_mm,
            captured=view.captured,
            wet=view.wet,
        )


def split_view(project: Project, view: View, pieces: Sequence[Outline]) -> None:
    """The first piece stays the view's rock; each other becomes a rock with its tag and paint."""
    with project.transaction():
        paint = load_paint(project, view)
        save_outline(project, view.id, pieces[0])
        added = [add_neighbour(project, view, p, "drawn", tag=view.rock.tag) for p in pieces[1:]]
        view_ids = [view.id, *(view_id for _, view_id in added)]
        for view_id, piece in zip(view_ids, pieces, strict=True) if paint else ():
            inside = spread(piece, view.shape)
            save_paint(project, view_id, {name: mask & inside for name, mask in paint.items()})


def reset_outline(project: Project, view: View) -> None:
    if len(list_picture_views(project, view.picture_id)) > 1:
        raise UserError("This picture holds several rocks, so each needs an outline of its own.")
    save_outline(project, view.id, None)


def remove_view(project: Project, view: View) -> None:
    """A rock's last view takes the rock with it."""
    with project.transaction():
        project.execute("DELETE FROM views WHERE id = ?", (view.id,))
        if not list_rock_views(project, view.rock.id):
            remove_rocks(project, [view.rock.id])


def _tie_assays(project: Project, rocks: Sequence[StoredRock]) -> None:
    """Before a merge, which may drop the ID by which a result finds its rock."""
    if not any(
        rock.sample_id or project.query("SELECT 1 FROM assays WHERE rock_id = ?", (rock.id,))
        for rock in rocks[1:]
    ):
        return  # spares an import that merges thousands of rocks from reading every assay each time
    merged, assayed = {rock.id for rock in rocks}, set()
    for assay in list_assays(project):
        if assay.rock_id is not None and assay.rock_id in merged:
            assign_assay(project, assay.id, assay.rock_id)
            assayed.add(assay.rock_id)
    if len(both := [rock.name for rock in rocks if rock.id in assayed]) > 1:
        raise UserError(
            "{first} and {second} each have an assay, so they cannot be one rock.",
            first=both[0],
            second=both[1],
        )


def _add_sibling(project: Project, rock: StoredRock, tag: str | None) -> int:
    return add_rock(project, tag=tag, group=rock.group, simulated=rock.simulated)


def _unite_pieces(project: Project, rock_id: int) -> None:
    first_views: dict[int, View] = {}
    for view in list_rock_views(project, rock_id):
        first = first_views.setdefault(view.picture_id, view)
        if first is not view:
            pieces = (load_outline(project, first), load_outline(project, view))
            if any(pieces):
                save_outline(project, first.id, unite(filter(None, pieces)))
            paint = load_paint(project, first)
            for name, mask in load_paint(project, view).items():
                paint = {other: region & ~mask for other, region in paint.items()}
                paint[name] = paint.get(name, mask) | mask
            save_paint(project, first.id, paint)
            remove_view(project, view)
