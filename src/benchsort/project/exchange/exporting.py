"""Writes a project's rocks out for other programs. What is exported can be imported again."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchsort.errors import Message, UserError
from benchsort.formats.atomic import write_atomically
from benchsort.formats.pictures import Rgb, encode_png
from benchsort.formats.tables import write_csv
from benchsort.progress import Progress, Step
from benchsort.project.campaign import Sighting
from benchsort.project.classes import list_classes
from benchsort.project.exchange.annotations import UNTAGGED_LABEL, Details
from benchsort.project.exchange.coco import CocoWriter
from benchsort.project.exchange.labelme import format_labelme
from benchsort.project.exchange.run_lengths import RunLengths
from benchsort.project.outlining import current_outline
from benchsort.project.rocks import list_rocks
from benchsort.project.store import Project
from benchsort.project.views import View, list_views, load_paint, load_rgb, spread
from benchsort.vision.features import FEATURE_NAMES
from benchsort.vision.outline import Outline, Scene
from benchsort.vision.tiles import describe_rocks

_TABLE_FIELDS = [name for name in Details.model_fields if name != "paint"]
_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)", re.IGNORECASE)

Exporter = Callable[[Project, Path, Progress], list[Message]]
"""Gives a message for each view that had to be left out."""


@dataclass(frozen=True)
class _Rock:
    view: View
    outline: Outline
    details: Details

    @property
    def labelled(self) -> tuple[str, Outline, Details]:
        return self.view.rock.tag or UNTAGGED_LABEL, self.outline, self.details

    @property
    def stem(self) -> str:
        return f"{_file_name(self.view.rock.sample_id or 'rock')}_{self.view.id}"


def export_folders(project: Project, out: Path, progress: Progress) -> list[Message]:
    """photos/CLASS/, masks/CLASS/ and samples.csv. A picture of several rocks is cut up."""
    _require_empty(out)
    problems: list[Message] = []
    folders = {None: ""} | _folder_names([each.name for each in list_classes(project)])
    rows: list[Sequence[object]] = [["file", *_TABLE_FIELDS]]
    for rgb, rocks in _read_pictures(project, progress, problems):
        for rock in rocks:
            if len(rocks) == 1:
                piece, suffix = Sighting(rgb, rock.outline), rock.view.path.suffix
                content = rock.view.path.read_bytes()
            else:
                piece, suffix = Sighting(rgb, rock.outline).cropped(), ".png"
                content = encode_png(piece.rgb)
            name = Path(folders[rock.view.rock.tag], rock.stem + suffix)
            write_atomically(out / "photos" / name, content)
            mask = spread(piece.outline, (piece.rgb.shape[0], piece.rgb.shape[1]))
            write_atomically(out / "masks" / name.with_suffix(".png"), encode_png(mask))
            rows.append([name.as_posix(), *(getattr(rock.details, f) for f in _TABLE_FIELDS)])
    write_csv(out / "samples.csv", rows)
    return problems


def export_labelme(project: Project, out: Path, progress: Progress) -> list[Message]:
    _require_empty(out)
    problems: list[Message] = []
    for _, rocks in _read_pictures(project, progress, problems):
        picture = _copy_picture(rocks[0], out)
        content = format_labelme(picture.name, rocks[0].view.shape, [r.labelled for r in rocks])
        _write_json(picture.with_suffix(".json"), content)
    return problems


def export_coco(project: Project, out: Path, progress: Progress) -> list[Message]:
    _require_empty(out)
    problems: list[Message] = []
    writer = CocoWriter()
    for _, rocks in _read_pictures(project, progress, problems):
        picture = _copy_picture(rocks[0], out / "images")
        writer.add(picture.name, rocks[0].view.shape, [rock.labelled for rock in rocks])
    _write_json(out / "annotations.json", writer.content())
    return problems


def export_tags(project: Project, out: Path, progress: Progress) -> list[Message]:
    """One row for each rock."""
    streams = {each.name: each.stream for each in list_classes(project)}
    sources = defaultdict(list)
    for view in list_views(project):
        sources[view.rock.id].append(view.source)
    names = "rock", "sample_id", "tag", "stream", "mass_g", "group", "simulated", "notes"
    rows = [
        (
            *(rock.id, rock.sample_id, rock.tag, streams.get(rock.tag or ""), rock.mass_g),
            *(rock.group, rock.simulated, rock.notes, len(sources[rock.id])),
            "; ".join(filter(None, sources[rock.id])),
        )
        for rock in list_rocks(project)
    ]
    write_csv(out, [(*names, "views", "files"), *rows])
    return []


def export_features(
    project: Project, out: Path, progress: Progress, tile_px: int = 32
) -> list[Message]:
    """One row for each valid tile, as photographed: exposure is not evened out."""
    problems: list[Message] = []

    def rows() -> Iterator[Sequence[object]]:
        yield "rock", "sample_id", "group", "view", "tag", "painted", "x", "y", *FEATURE_NAMES
        for rgb, rocks in _read_pictures(project, progress, problems):
            for each in rocks:
                view, rock = each.view, each.view.rock
                tiles = describe_rocks(rgb, Scene([each.outline]), tile_px, [1.0])
                paint = load_paint(project, view) if view.painted else {}
                for (x, y), features in zip(
                    tiles.origins, tiles.features[: tiles.valid[0]], strict=False
                ):
                    tile = slice(y, y + tile_px), slice(x, x + tile_px)
                    painted = next(
                        (n for n, mask in paint.items() if mask[tile].mean() > 0.5), None
                    )
                    yield (
                        rock.id,
                        rock.sample_id,
                        rock.group,
                        view.id,
                        rock.tag,
                        painted,
                        x,
                        y,
                        *features,
                    )

    write_csv(out, rows())
    return problems


EXPORTERS: dict[str, Exporter] = {
    "folders": export_folders,
    "labelme": export_labelme,
    "coco": export_coco,
    "tags": export_tags,
    "features": export_features,
}


def _read_pictures(
    project: Project, progress: Progress, problems: list[Message]
) -> Iterator[tuple[Rgb, list[_Rock]]]:
    views = list_views(project)
    if not views:
        raise UserError("{folder} has no rocks to export.", folder=project.folder)
    view_counts = Counter(view.rock.id for view in views)
    pictures = defaultdict(list)
    for view in views:
        pictures[view.picture_id].append(view)
    for done, shared in enumerate(pictures.values()):
        progress(Step(done / len(pictures), Message("Exporting {name}", name=shared[0].rock.name)))
        try:
            rgb = load_rgb(shared[0])
        except UserError as error:
            problems.append(error.message)
            continue
        rocks = []
        for view in shared:
            if outline := current_outline(project, view, rgb):
                rocks.append(
                    _Rock(view, outline, _details(project, view, view_counts[view.rock.id]))
                )
            else:
                name = view.source or view.rock.name
                problems.append(Message("No rock is found in {name}; draw its outline.", name=name))
        if rocks:
            yield rgb, rocks


def _details(project: Project, view: View, view_count: int) -> Details:
    rock = view.rock
    paint = load_paint(project, view) if view.painted else {}
    return Details.model_construct(
        # Without an ID, the views of one rock would come back as several rocks.
        sample_id=rock.sample_id or (f"{project.name} {rock.name}" if view_count > 1 else ""),
        mass_g=rock.mass_g,
        notes=rock.notes,
        group=rock.group,
        simulated=rock.simulated,
        whole=view.whole,
        px_per_mm=view.px_per_mm,
        captured=view.captured,
        wet=view.wet,
        paint={
            name: RunLengths.encode(Outline.from_mask(mask), view.shape)
            for name, mask in paint.items()
        },
    )


def _require_empty(out: Path) -> None:
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise UserError("{path} is not an empty folder. Choose a new one.", path=out)


def _copy_picture(rock: _Rock, folder: Path) -> Path:
    path = folder / (rock.stem + rock.view.path.suffix)
    write_atomically(path, rock.view.path.read_bytes())
    return path


def _write_json(path: Path, content: object) -> None:
    write_atomically(path, json.dumps(content).encode())


def _file_name(text: str) -> str:
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*.]', "_", text)[:60].strip()
    return f"{name}_" if not name or _RESERVED_ON_WINDOWS.fullmatch(name) else name


def _folder_names(class_names: list[str]) -> dict[str | None, str]:
    folders: dict[str | None, str] = {}
    for name in class_names:
        folder = _file_name(name)
        while folder.casefold() in map(str.casefold, folders.values()):
            folder += "_"
        folders[name] = folder
    return folders
