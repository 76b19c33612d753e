"""The labelled tiles that the tile recipes train on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from benchsort.learning.novelty import fit_novelty
from benchsort.learning.recipe import UNLABELLED, Description, Example, Sample
from benchsort.sorting.novelty import summarise_tiles
from benchsort.vision.features import Features, compute_features
from benchsort.vision.outline import Scene
from benchsort.vision.tiles import describe_rocks, find_valid_tiles

TILES_PER_ROCK = 128
"""More tiles of one rock teach little, and would let large rocks drown small ones."""

_EXPOSURE_ERROR = (1.1, 1.45)


@dataclass(frozen=True)
class TileSet:
    features: Features
    labels: NDArray[np.int16]


def describe_tiles(sample: Sample, side_px: int) -> Description:
    """The tiles as sorting sees them, and for training those of the shifted grid too."""
    rng, scene = np.random.default_rng(sample.outline.area_px), Scene([sample.outline])
    seen = describe_rocks(sample.rgb, scene, side_px, [sample.gain])
    shifted, _ = find_valid_tiles(scene, sample.rgb.shape, side_px, shift_px=side_px // 2)
    extra, gains = shifted, np.full(len(shifted), sample.gain, np.float32)
    if (
        sample.evened
    ):  # the belt tells the exposure only roughly, so the networks see it a little off
        valid = np.concatenate([seen.origins[: seen.valid[0]], shifted])
        extra = np.concatenate([shifted, valid, valid])
        errors = rng.uniform(*_EXPOSURE_ERROR, len(valid))
        gains = np.concatenate(
            [gains, sample.gain * errors, sample.gain / errors], dtype=np.float32
        )
    features = np.concatenate([seen.features, compute_features(sample.rgb, extra, side_px, gains)])
    paint = read_paint(sample, np.concatenate([seen.origins, extra]), side_px)
    kept = rng.permutation(len(features))
    kept = kept[np.argsort(paint[kept] == UNLABELLED, kind="stable")][: 2 * TILES_PER_ROCK]
    return Description(seen, TileSet(features[kept], paint[kept]))


def read_paint(sample: Sample, origins: NDArray[np.int32], side_px: int) -> NDArray[np.int16]:
    """For each tile, the class painted on more than half of it, or `UNLABELLED`."""
    labels = np.full(len(origins), UNLABELLED, np.int16)
    if sample.paint is not None:
        for tile, (x, y) in enumerate(origins.clip(0)):
            counts = np.bincount(sample.paint[y : y + side_px, x : x + side_px].ravel() + 1)
            if 2 * counts.max() > counts.sum():
                labels[tile] = counts.argmax() - 1
    return labels


def find_painted_classes(sample: Sample, side_px: int) -> set[int]:
    """Those whose paint labels a tile of either grid."""
    if sample.paint is None:
        return set()
    scene, shifts = Scene([sample.outline]), (0, side_px // 2)
    grids = [find_valid_tiles(scene, sample.rgb.shape, side_px, shift_px=px)[0] for px in shifts]
    return set(read_paint(sample, np.concatenate(grids), side_px).tolist()) - {UNLABELLED}


def gather_tiles(examples: Sequence[Example], rng: np.random.Generator) -> TileSet:
    """A tile takes the class painted on it, or else its rock's."""
    by_rock: dict[int, list[TileSet]] = defaultdict(list)
    for example in examples:
        tiles: TileSet = example.description.for_training
        labels = np.where(tiles.labels == UNLABELLED, np.int16(example.label), tiles.labels)
        by_rock[example.view.rock.id].append(TileSet(tiles.features, labels))
    parts = []
    for views in by_rock.values():
        rock = _join(views)
        kept = rng.permutation(np.flatnonzero(rock.labels != UNLABELLED))[:TILES_PER_ROCK]
        parts.append(TileSet(rock.features[kept], rock.labels[kept]))
    return _join(parts)


def fit_tile_novelty(examples: Sequence[Example]) -> dict[str, Any]:
    """The parameters with which the tile judge flags unknown rocks."""
    views = [summarise_tiles(example.description.seen.features) for example in examples]
    return {"novelty": fit_novelty(views, [example.group for example in examples]).model_dump()}


def _join(sets: Sequence[TileSet]) -> TileSet:
    return TileSet(
        np.concatenate([each.features for each in sets]),
        np.concatenate([each.labels for each in sets]),
    )
