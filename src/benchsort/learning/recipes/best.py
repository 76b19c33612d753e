"""Ours: a pretrained backbone's view of the rock at two scales, fused with its tiles."""

import threading
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from benchsort.errors import Message
from benchsort.learning.fused.augmentation import vary
from benchsort.learning.fused.backbone import Backbone, build_backbone
from benchsort.learning.fused.classifier import Floats
from benchsort.learning.fused.rock_head import Lesson, count_copies, fit_rock_head
from benchsort.learning.fused.tile_head import export_tile_head, fit_tile_head
from benchsort.learning.fused.weights import find_weights
from benchsort.learning.recipe import UNLABELLED, Description, Example, Fitted, Sample, Truth
from benchsort.learning.settings import TrainingSettings
from benchsort.learning.tile_sets import describe_tiles, fit_tile_novelty, gather_tiles
from benchsort.progress import Progress, Step, part_of
from benchsort.sorting.classes import RockClass
from benchsort.sorting.judges.fused import SeenRocks, embed
from benchsort.sorting.sessions import Session, open_session
from benchsort.vision.looks import recast_tiles, sum_up
from benchsort.vision.outline import Scene
from benchsort.vision.portraits import cut_portraits
from benchsort.vision.tiles import describe_rocks

_MOST_OFFSET = 0.12


@dataclass(frozen=True)
class Teaching:
    """What one view has to teach."""

    traits: dict[str, Floats]
    """As in `Lesson`."""
    tiles: Description
    backbone: Backbone
    """Shared by all views. The model must hold the very one that described them."""


class Recipe:
    truth: ClassVar[Truth] = "tags"

    def __init__(self, settings: TrainingSettings) -> None:
        self.settings = settings
        self._opening = threading.Lock()
        self._opened: tuple[Backbone, Session] | None = None

    def describe(self, sample: Sample) -> Description:
        backbone, session = self._open_backbone()
        side_px = self.settings.tile_px
        rng = np.random.default_rng([self.settings.seed, sample.outline.area_px])
        tiles = describe_tiles(sample, side_px)
        portraits = [cut_portraits(sample.rgb, sample.outline, sample.gain)]
        features = [tiles.seen.features]
        for number in range(1, count_copies(sample.fewest_taught)):
            copy, (x, y) = vary(sample, number, rng), rng.uniform(-_MOST_OFFSET, _MOST_OFFSET, 2)
            portraits.append(cut_portraits(copy.rgb, copy.outline, copy.gain, (x, y)))
            features.append(
                describe_rocks(copy.rgb, Scene([copy.outline]), side_px, [copy.gain]).features
            )
        embeddings = embed(session, portraits)
        looks = np.array([sum_up(recast_tiles(each)) for each in features])
        return Description(
            SeenRocks(tiles.seen, {name: rows[:1] for name, rows in embeddings.items()}),
            Teaching(embeddings | {"looks": looks}, tiles, backbone),
        )

    def fit(
        self, examples: Sequence[Example], classes: Sequence[RockClass], progress: Progress
    ) -> Fitted:
        rng = np.random.default_rng(self.settings.seed)
        backbone: Backbone = examples[0].description.for_training.backbone
        progress(Step(0, Message("Learning the class map")))
        tiled = [
            replace(each, description=each.description.for_training.tiles) for each in examples
        ]
        tiles = gather_tiles(tiled, rng)
        tile_graph = export_tile_head(fit_tile_head(tiles, len(classes), rng))
        tagged = [each for each in examples if each.label != UNLABELLED]
        # Where every rock is only painted the map alone decides, and any lesson will do.
        lessons = [_to_lesson(each) for each in tagged or [replace(examples[0], label=0)]]
        rock_head = fit_rock_head(
            lessons, backbone.layer_widths, len(classes), rng, part_of(progress, 0.1, 1)
        )
        painted_only = set(tiles.labels.tolist()) - {each.label for each in tagged}
        parameters = fit_tile_novelty(tiled) | {
            "backbone": backbone.name,
            "painted_only": [label in painted_only for label in range(len(classes))],
        }
        without_backbone = Message(
            "The pretrained backbone could not be downloaded, so this model was trained without "
            "it and will make more errors. Connect to the internet or choose the backbone's "
            "folder, and train again."
        )
        return Fitted(
            "fused",
            {"backbone": backbone.graph, "rocks": rock_head.export(), "tiles": tile_graph},
            parameters,
            notes=[] if backbone.name else [without_backbone],
        )

    def _open_backbone(self) -> tuple[Backbone, Session]:
        with self._opening:
            if self._opened is None:
                backbone = build_backbone(find_weights(self.settings.backbone_folder))
                self._opened = backbone, open_session(backbone.graph, threads=1)
            return self._opened


def _to_lesson(example: Example) -> Lesson:
    teaching: Teaching = example.description.for_training
    return Lesson(teaching.traits, example.label, example.view.rock.id, example.group)
