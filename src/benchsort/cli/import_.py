"""`benchsort import`: add photographs to a project."""

from pathlib import Path
from typing import Annotated

import typer

from benchsort.cli.output import JsonFlag, ProgressLines, new_app, print_json, tell
from benchsort.errors import Message, UserError
from benchsort.project.classes import list_classes, save_class, tidy_name
from benchsort.project.exchange.annotations import Details
from benchsort.project.exchange.importing import import_batch
from benchsort.project.exchange.sources import gather
from benchsort.project.store import Project, is_project
from benchsort.sorting.scale import PX_PER_MM_RANGE

app = new_app()


@app.command()
def import_(
    project: Annotated[Path, typer.Argument(help="The project; created if need be.")],
    folder: Annotated[
        Path, typer.Argument(help="One subfolder per class, or Labelme files, or a COCO file.")
    ],
    ore: Annotated[
        str, typer.Option(metavar="CLASS,...", help="The classes that are ore; new ones are waste.")
    ] = "",
    masks: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Masks of the same stem; non-zero is rock.")
    ] = None,
    groups: Annotated[
        Path | None,
        typer.Option(metavar="TABLE", help="Columns file and group: views that no split parts."),
    ] = None,
    samples: Annotated[
        Path | None,
        typer.Option(metavar="TABLE", help="Columns file and sample_id: the views of each rock."),
    ] = None,
    whole: Annotated[bool, typer.Option("--whole", help="Each whole picture is one rock.")] = False,
    wet: Annotated[
        bool | None, typer.Option("--wet/--dry", help="How the rocks were photographed.")
    ] = None,
    px_per_mm: Annotated[float | None, typer.Option(help="The pictures' scale.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Add photographs to a project. Bad files are named and left out, and the rest go in."""
    least, most = PX_PER_MM_RANGE
    if px_per_mm is not None and not least <= px_per_mm <= most:
        raise UserError("--px-per-mm must be from {least:g} to {most:g}.", least=least, most=most)
    batch = gather([folder], masks=masks, groups=groups, samples=samples)
    ore_names = {tidy_name(name).casefold() for name in ore.split(",") if name.strip()}
    _check_ore_names(ore_names, batch.labels | _existing_class_names(project), folder)
    defaults = Details(whole=whole, wet=wet, px_per_mm=px_per_mm)
    with Project.open_or_create(project) as opened:
        report = import_batch(opened, batch, defaults, ProgressLines())
        for each in list_classes(opened):
            if each.name.casefold() in ore_names:
                save_class(opened, each.model_copy(update={"stream": "ore"}), replacing=each.name)
        streams = {each.stream for each in list_classes(opened)}
    if streams == {"waste"}:
        report.notes.append(Message("No class is ore yet. Name those that are with --ore."))
    for message in (*report.problems, *report.notes):
        tell(message)
    if as_json:
        counts = {"views": report.views, "rocks": report.rocks, "duplicates": report.duplicates}
        print_json(counts | {"problems": list(map(str, report.problems))})
    else:
        print(report.summary)
    if report.problems:
        raise typer.Exit(1)


def _existing_class_names(folder: Path) -> set[str]:
    if not is_project(folder):
        return set()
    with Project.open(folder, read_only=True) as project:
        return {each.name for each in list_classes(project)}


def _check_ore_names(ore_names: set[str], classes: set[str], folder: Path) -> None:
    if unknown := ore_names - {name.casefold() for name in classes}:
        raise UserError(
            "--ore names “{name}”, but {folder} has no pictures of such a class. Classes: {names}.",
            name=min(unknown),
            folder=folder,
            names=", ".join(sorted(classes)) or "-",
        )
