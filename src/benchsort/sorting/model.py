"""A loaded model: frame in, judged rocks out."""

import copy
from collections.abc import Mapping, Sequence
from os import PathLike
from pathlib import Path
from time import perf_counter
from typing import Self

import numpy as np
from numpy.typing import NDArray

from benchsort.formats.model_file import damaged_model, read_model_file, write_model_file
from benchsort.formats.pictures import Mask, Rgb
from benchsort.sorting.exposure import find_gains
from benchsort.sorting.info import ModelInfo
from benchsort.sorting.judges import open_judge
from benchsort.sorting.rock import Evidence, Rock, SortedFrame, Verdict
from benchsort.sorting.scale import PX_PER_MM_RANGE, find_zoom, place_evidence, resample_rock
from benchsort.sorting.vote import Vote
from benchsort.vision.belt import BeltFinder, outline_pieces, outline_whole
from benchsort.vision.outline import Finder, Scene
from benchsort.vision.touching import split_scene


class Model:
    """Several threads may sort with one model at once."""

    def __init__(
        self, info: ModelInfo, graphs: Mapping[str, bytes], *, threads: int | None = None
    ) -> None:
        self.info = info
        self.graphs = graphs
        self.finder = BeltFinder(info.belt)
        self._judge = open_judge(info, graphs, threads)

    @classmethod
    def load(cls, path: str | PathLike[str], threads: int | None = None) -> Self:
        info, graphs = read_model_file(Path(path), "sorting", ModelInfo)
        try:
            with np.errstate(all="ignore"):
                model = cls(info, graphs, threads=threads)
                model._check_parts_fit()
        except MemoryError:
            raise
        except Exception as error:  # onnxruntime's errors share no base class
            raise damaged_model(Path(path)) from error
        return model

    def _check_parts_fit(self) -> None:
        """So that a model fails now, and not on the belt, where a NaN would send all to waste."""
        info, names = self.info, {each.name for each in self.info.classes}
        (rock,) = self.sort(np.full((info.tile_px, info.tile_px, 3), 128, np.uint8), whole=True)
        figures = [*rock.shares, *rock.evidence.tile_probabilities.flat, rock.evidence.novelty]
        if (
            rock.shares.shape != (len(names),)
            or not np.isfinite(figures).all()
            or (info.vote.rule == "trace" and info.vote.trace_class not in names)
            or (info.px_per_mm or 0) > PX_PER_MM_RANGE[1]
        ):
            raise ValueError("the graphs and the description do not belong together")

    def save(self, path: Path) -> None:
        write_model_file(path, "sorting", self.info, self.graphs)

    def with_vote(self, vote: Vote) -> Self:
        changed = copy.copy(self)
        changed.info = self.info.model_copy(update={"vote": vote})
        return changed

    def sort(self, rgb: Rgb, mask: Mask | None = None, whole: bool = False) -> list[Rock]:
        """The rocks in a uint8 picture of shape (height, width, 3), largest first.

        A `mask` gives the rocks' pixels; `whole` takes the whole picture as one rock.
        """
        _check_picture(rgb)
        if whole:
            return self.judge(rgb, Scene([outline_whole(rgb)]))
        if mask is None:
            return self.judge(rgb, self.finder(rgb))
        if mask.shape != rgb.shape[:2]:
            raise ValueError(f"the mask has shape {mask.shape}, but the picture {rgb.shape[:2]}")
        mask = mask.astype(bool, copy=False)
        return self.judge(rgb, Scene(outline_pieces(mask), self.finder.see_belt(rgb, mask)))

    def sort_frame(
        self, rgb: Rgb, *, px_per_mm: float | None = None, finder: Finder | None = None
    ) -> SortedFrame:
        """A frame of the live belt, where rocks may touch and the scale may be another."""
        _check_picture(rgb)
        start_s = perf_counter()
        scene = self._outline_frame(rgb, finder or self.finder)
        stage_ms = {"outline": 1e3 * (perf_counter() - start_s)}
        rocks = self.judge(rgb, scene, px_per_mm=px_per_mm, stage_ms=stage_ms)
        return SortedFrame(rocks, stage_ms, scene.belt_level)

    def _outline_frame(self, rgb: Rgb, finder: Finder) -> Scene:
        scene = finder(rgb)
        if isinstance(finder, BeltFinder):
            return split_scene(scene)
        # Learned outlines are already apart, but exposure is still evened out by the belt.
        rock = np.zeros(rgb.shape[:2], bool)
        for outline in scene.outlines:
            rock[outline.box.slices] |= outline.mask
        return Scene(scene.outlines, self.finder.see_belt(rgb, rock))

    def judge(
        self,
        rgb: Rgb,
        scene: Scene,
        *,
        px_per_mm: float | None = None,
        stage_ms: dict[str, float] | None = None,
    ) -> list[Rock]:
        """Judge rocks that are already outlined."""
        start_s = perf_counter()
        gains, zoom = find_gains(scene, self.info.belt), find_zoom(px_per_mm, self.info.px_per_mm)
        if zoom == 1:
            descriptions = [self._judge.describe(rgb, scene, gains)] if gains else []
        else:
            resampled = (resample_rock(rgb, outline, zoom) for outline in scene.outlines)
            descriptions = [
                self._judge.describe(crop, Scene([outline]), [gain])
                for (crop, outline), gain in zip(resampled, gains, strict=True)
            ]
        described_s = perf_counter()
        found = [evidence for part in descriptions for evidence in self.assess(part)]
        assessed_s = perf_counter()
        rocks = []
        for outline, evidence in zip(scene.outlines, found, strict=True):
            verdict = self.decide(evidence.shares, evidence.novelty)
            placed = evidence if zoom == 1 else place_evidence(evidence, outline.box, zoom)
            rocks.append(Rock(**vars(verdict), outline=outline, evidence=placed))
        if stage_ms is not None:
            stage_ms["features"] = 1e3 * (described_s - start_s)
            stage_ms["networks"] = 1e3 * (assessed_s - described_s)
            stage_ms["vote"] = 1e3 * (perf_counter() - assessed_s)
        return rocks

    def assess(self, description: object) -> list[Evidence]:
        """Run the graphs on features that were computed earlier, as evaluation does."""
        return self._judge.assess(description)

    def merge(self, views: Sequence[Rock]) -> Verdict:
        """One verdict from several views of a rock, each weighing as much as it shows."""
        weights = np.array([view.outline.area_px for view in views], np.float32)
        weights /= weights.sum()
        evidence: list[Evidence] = [view.evidence for view in views]
        return self.decide(
            weights @ np.array([part.shares for part in evidence]),
            float(weights @ [part.novelty for part in evidence]),
        )

    def decide(self, shares: NDArray[np.float32], novelty: float) -> Verdict:
        """Apply the vote. An unknown rock goes to ore, where a mistake costs least."""
        classes, unknown = self.info.classes, novelty > 1
        is_ore = unknown or bool(self.info.vote.is_ore(shares, classes))
        return Verdict(classes[int(shares.argmax())].name, is_ore, unknown, shares)


def _check_picture(rgb: Rgb) -> None:
    if rgb.dtype != np.uint8 or rgb.ndim != 3 or rgb.shape[2] != 3 or not rgb.size:
        raise ValueError(f"a picture must be uint8 (height, width, 3), not {rgb.dtype} {rgb.shape}")
