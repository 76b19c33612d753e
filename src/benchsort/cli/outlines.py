"""`benchsort outlines`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from benchsort.cli.output import JsonFlag, ProgressLines, new_app, print_json, tell
from benchsort.errors import Message, UserError
from benchsort.formats.atomic import write_atomically
from benchsort.formats.pictures import encode_png, expand_folders, read_picture
from benchsort.learning.outlines.examples import open_examples
from benchsort.learning.outlines.scoring import describe_scores
from benchsort.learning.outlines.settings import FOCAL_WEIGHT, OutlineTraining, check_deep_extra
from benchsort.learning.outlines.training import score_model, train_on_folder
from benchsort.learning.outlines.video import MOST_FRAMES, USUAL_FRAMES, sample_video
from benchsort.project.outline_models import add_outline_model, use_outline_model
from benchsort.project.store import Project
from benchsort.sorting.outline_info import Network
from benchsort.sorting.outline_model import OutlineModel
from benchsort.vision.instances import number_outlines

app = new_app()

Folder = Annotated[
    Path, typer.Argument(help="A project, or Labelme, COCO or <stem>_mask files and pictures.")
]
Ignore = Annotated[str, typer.Option(metavar="LABEL,...", help="Labels that are not rocks.")]


@app.command()
def train(
    folder: Folder,
    out: Annotated[Path, typer.Option(metavar="MODEL")],
    ignore: Ignore = "",
    groups: Annotated[
        Path | None, typer.Option(metavar="TABLE", help="Pictures that show the same rocks.")
    ] = None,
    network: Network = "light",
    steps: Annotated[int | None, typer.Option(min=1, help="Train for longer or shorter.")] = None,
    from_scratch: Annotated[
        bool, typer.Option("--from-scratch", help="Do without pretrained weights.")
    ] = False,
    focal_weight: Annotated[float, typer.Option(min=0, max=1000)] = FOCAL_WEIGHT,
    seed: Annotated[int, typer.Option(min=0, max=2**32)] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Train a model on pictures in which the rocks are outlined, and score it."""
    check_deep_extra()
    _check_writable(out)
    settings = OutlineTraining(network, steps, from_scratch, focal_weight, seed)
    model = train_on_folder(folder, ignore, groups, settings, ProgressLines())
    model.save(out)
    if as_json:
        print_json({"model": str(out), **model.info.model_dump()})
    else:
        print(describe_scores(model.info.scores))


@app.command()
def apply(
    model: Path,
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Pictures or folders.")],
    out: Annotated[Path, typer.Option(metavar="DIR")],
) -> None:
    """Write DIR/<stem>.png for each picture: 16-bit, 0 or the rock's number, the largest first."""
    loaded, failed = OutlineModel.load(model), False
    for image, target in _name_targets([Path(each) for each in expand_folders(images)], out):
        try:
            rgb = read_picture(image).rgb
            outlines = loaded(rgb).outlines
            if len(outlines) > np.iinfo(np.uint16).max:
                raise UserError("{path} holds more rocks than 16 bits can number.", path=image)
        except UserError as error:
            tell(error.message)
            failed = True
            continue
        labels = number_outlines(outlines, rgb.shape[:2])
        write_atomically(target, encode_png(labels.astype(np.uint16)))
        print(f"{target}: {len(outlines)} rocks")
    raise typer.Exit(failed)


@app.command()
def score(model: Path, folder: Folder, ignore: Ignore = "", as_json: JsonFlag = False) -> None:
    """Score a model against outlined pictures, which it must not have been trained on."""
    with open_examples(folder, ignore) as examples:
        if not examples:
            raise UserError("{path} has no picture with drawn or imported outlines.", path=folder)
        scores = score_model(OutlineModel.load(model), examples, ProgressLines())
    if as_json:
        print_json(scores.model_dump())
    else:
        print(describe_scores(scores))


@app.command()
def sample(
    project: Path,
    video: Path,
    frames: Annotated[int, typer.Option(min=1, max=MOST_FRAMES)] = USUAL_FRAMES,
) -> None:
    """Add frames from a video to a project, with proposed outlines to correct in Annotate."""
    with Project.open_or_create(project) as opened:
        added = sample_video(opened, video, frames, ProgressLines())
    tell(Message("Added {count} frame(s).", count=added))


@app.command()
def use(
    project: Path,
    model: Annotated[Path | None, typer.Argument(help="Without it, the belt rule.")] = None,
) -> None:
    """Outline the project's rocks with this model, on the line and in the window."""
    with Project.open(project) as opened:
        added = add_outline_model(opened, OutlineModel.load(model)) if model else None
        use_outline_model(opened, added)


def _check_writable(out: Path) -> None:
    """Before training, so that its minutes are not lost."""
    if out.is_dir():
        raise UserError("{path} is a folder; --out names the model's file.", path=out)
    if not out.exists():
        write_atomically(out, b"")
        out.unlink()


def _name_targets(images: Sequence[Path], folder: Path) -> list[tuple[Path, Path]]:
    sources = {image.resolve(): image for image in images}
    taken: dict[str, Path] = {}
    for image in sources.values():
        if (other := taken.setdefault(image.stem.casefold(), image)) != image:
            raise UserError(
                "{first} and {second} would be written to the same file.", first=other, second=image
            )
        if (folder / f"{image.stem}.png").resolve() in sources:
            raise UserError("{path} would be overwritten; choose another --out.", path=image)
    return [(image, folder / f"{image.stem}.png") for image in sources.values()]
