"""A project's physical rocks."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict, Unpack

from benchsort.formats.certificates.samples import original_name, sample_key
from benchsort.project.classes import find_class_id
from benchsort.project.store import Project


@dataclass(frozen=True, slots=True)
class StoredRock:
    id: int
    sample_id: str
    """Empty until it is given one; not necessarily unique."""
    mass_g: float | None
    """The weighed dry mass, never an estimate."""
    notes: str
    tag: str | None
    """The name of the class that the geologist gave it."""
    group: str
    """Rocks that share a group stay on one side of every split. Empty for none."""
    simulated: bool

    @property
    def name(self) -> str:
        return self.sample_id or f"#{self.id}"


class RockFields(TypedDict, total=False):
    sample_id: str
    mass_g: float | None
    notes: str
    tag: str | None
    group: str
    simulated: bool


def list_rocks(project: Project) -> list[StoredRock]:
    return _select(project, "ORDER BY rocks.id")


def count_tags(project: Project) -> Counter[str]:
    rows = project.query(
        "SELECT name, count(*) FROM rocks JOIN classes ON classes.id = class_id GROUP BY name"
    )
    return Counter({row[0]: row[1] for row in rows})


def get_rock(project: Project, rock_id: int) -> StoredRock:
    return _select(project, "WHERE rocks.id = ?", rock_id)[0]


def add_rock(project: Project, **fields: Unpack[RockFields]) -> int:
    with project.transaction():
        rock_id = project.execute("INSERT INTO rocks DEFAULT VALUES")
        update_rocks(project, [rock_id], **fields)
    return rock_id


def update_rocks(project: Project, rock_ids: Iterable[int], **fields: Unpack[RockFields]) -> None:
    """Give each of these rocks the same values."""
    rock_ids = list(rock_ids)
    with project.transaction() as db:
        if "sample_id" in fields:
            for rock_id in rock_ids:
                _release_assays(project, rock_id, fields["sample_id"])
        columns = dict(fields)
        if "tag" in fields:
            del columns["tag"]
            columns["class_id"] = find_class_id(project, fields["tag"])
        if "group" in fields:
            columns["group_name"] = columns.pop("group")
        if columns:
            db.executemany(
                f"UPDATE rocks SET {' = ?, '.join(columns)} = ? WHERE id = ?",
                [(*columns.values(), rock_id) for rock_id in rock_ids],
            )


def remove_rocks(project: Project, rock_ids: Iterable[int]) -> None:
    """Their views go too. The pictures stay, as a captured one exists nowhere else."""
    with project.transaction() as db:
        db.executemany("DELETE FROM rocks WHERE id = ?", [(rock_id,) for rock_id in rock_ids])


def _release_assays(project: Project, rock_id: int, new_id: str) -> None:
    """A result that found its rock by ID follows that ID. One that was matched by hand stays."""
    for assay_id, sample, old_id in project.query(
        "SELECT assays.id, sample, sample_id FROM assays JOIN rocks ON rocks.id = rock_id "
        "WHERE rock_id = ?",
        (rock_id,),
    ):
        keys = sample_key(sample), sample_key(original_name(sample))
        if sample_key(old_id) in keys and sample_key(new_id) not in keys:
            project.execute("UPDATE assays SET rock_id = NULL WHERE id = ?", (assay_id,))


def _select(project: Project, clause: str, *parameters: object) -> list[StoredRock]:
    rows = project.query(
        "SELECT rocks.id, sample_id, mass_g, notes, name, group_name, simulated "
        f"FROM rocks LEFT JOIN classes ON classes.id = class_id {clause}",
        parameters,
    )
    return [
        StoredRock(rock_id, sample_id, mass_g, notes, tag, group, bool(simulated))
        for rock_id, sample_id, mass_g, notes, tag, group, simulated in rows
    ]
