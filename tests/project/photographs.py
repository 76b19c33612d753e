"""Small photographs of round rocks on a dark belt, and projects of them."""

import numpy as np

from benchsort.formats.pictures import encode_png
from benchsort.project.classes import list_classes, propose_class, save_class
from benchsort.project.pictures import store_pixels
from benchsort.project.rocks import add_rock, list_rocks
from benchsort.project.store import Project
from benchsort.project.views import add_view, list_views, load_outline, load_paint, spread

SHAPE = (120, 160)
COLOURS = {"quartz": (215, 205, 190), "andesite": (70, 120, 85)}


def disc(x=80, y=60, radius=40):
    rows, columns = np.indices(SHAPE)
    return (columns - x) ** 2 + (rows - y) ** 2 <= radius**2


def photograph(seed, kind="quartz", mask=None):
    rng = np.random.default_rng(seed)
    mask = disc() if mask is None else mask
    rgb = np.where(mask[..., None], COLOURS[kind], 12) + rng.integers(-3, 4, (*SHAPE, 3))
    return rgb.astype(np.uint8)


def write(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(encode_png(pixels))
    return path


def write_class_folders(folder, count=3):
    for offset, kind in enumerate(COLOURS):
        for number in range(count):
            write(folder / kind / f"{kind}{number}.png", photograph(100 * offset + number, kind))
    return folder


def make_project(folder, rocks=6, *, tagged=False, sides=1):
    """Rocks S1, S2 and so on, of quartz (ore, key 1) and andesite (waste, key 2) in turn."""
    project = Project.create(folder)
    for name, stream in zip(COLOURS, ("ore", "waste"), strict=True):
        save_class(project, propose_class(list_classes(project), name, stream))
    for number in range(rocks):
        kind = list(COLOURS)[number % 2]
        rock_id = add_rock(project, sample_id=f"S{number + 1}", tag=kind if tagged else None)
        for side in range(sides):
            add_view(project, rock_id, store_pixels(project, photograph([number, side], kind)))
    return project


def load_mask(project, view):
    """The stored outline at the size of the picture, if there is one."""
    outline = load_outline(project, view)
    return None if outline is None else spread(outline, view.shape)


def tags(project):
    return [rock.tag for rock in list_rocks(project)]


def everything(project):
    """All that undo must restore, in a form that can be compared."""
    views = [
        (
            view,
            None if (mask := load_mask(project, view)) is None else mask.tobytes(),
            {name: mask.tobytes() for name, mask in load_paint(project, view).items()},
        )
        for view in list_views(project)
    ]
    return list_classes(project), list_rocks(project), views
