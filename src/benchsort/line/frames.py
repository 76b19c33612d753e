"""What a worker makes of one frame."""

from dataclasses import dataclass, field, replace
from time import perf_counter

import cv2
import numpy as np

from benchsort.devices.camera import Frame
from benchsort.devices.clock import Clock
from benchsort.devices.settings import BenchSettings
from benchsort.sorting.model import Model
from benchsort.sorting.rock import Rock
from benchsort.vision.belt import outline_pieces
from benchsort.vision.outline import Finder, Outline, Scene
from benchsort.vision.touching import split_scene

_FULL_FRAME_TRIALS = 40  # the rocks of the trial picture, as often as they fit in such a frame


@dataclass(frozen=True)
class FrameResult:
    frame: Frame
    """With the flat field applied."""
    outlines: list[Outline]
    rocks: list[Rock]
    """One for each outline, or none without a model."""
    stage_ms: dict[str, float]
    belt_level: float | None
    latency_ms: float
    """From the frame's arrival to this result, with the wait for a worker."""
    model: Model | None = None
    """The one that judged it, which may since have been replaced."""


@dataclass(frozen=True)
class FrameJudge:
    """Several threads may call it at once."""

    settings: BenchSettings
    model: Model | None
    finder: Finder | None
    """A learned outline model, which takes the place of the belt rule."""
    belt_finder: Finder
    """The belt rule for when there is no model to bring its own."""
    clock: Clock = field(default_factory=Clock)

    def __call__(self, frame: Frame) -> FrameResult:
        waited_s, start_s = self.clock() - frame.arrived_s, perf_counter()
        frame = replace(frame, rgb=self.settings.flat_field.apply(frame.rgb))
        rgb = frame.rgb
        rocks: list[Rock] = []
        if self.model and frame.cutout is not None:
            rocks, stage_ms, level = self.model.sort(rgb, frame.cutout), {}, None
        elif self.model:
            scale = self.settings.geometry.px_per_mm
            found = self.model.sort_frame(rgb, px_per_mm=scale, finder=self.finder)
            rocks, stage_ms, level = found.rocks, found.stage_ms, found.belt_level
        else:
            scene = self._outline(frame)
            stage_ms, level = {"outline": 1e3 * (perf_counter() - start_s)}, scene.belt_level
        outlines = [rock.outline for rock in rocks] if self.model else scene.outlines
        latency_ms = 1e3 * (waited_s + perf_counter() - start_s)
        return FrameResult(frame, outlines, rocks, stage_ms, level, latency_ms, self.model)

    def warm_up(self) -> float:
        """Compile and load what rocks will need, which an empty belt never calls on.

        The result is how many seconds a large frame that is full of rocks may take.
        """
        rgb = np.full((480, 640, 3), 25, np.uint8)
        for centre, radius_px in (((200, 240), 110), ((400, 240), 100), ((580, 60), 9)):
            cv2.circle(rgb, centre, radius_px, (190, 170, 150), cv2.FILLED)
        moments_s = []
        for _ in range(3):
            self(Frame(rgb, 0, self.clock()))
            moments_s.append(self.clock())
        return _FULL_FRAME_TRIALS * float(np.diff(moments_s).min())

    def _outline(self, frame: Frame) -> Scene:
        if frame.cutout is not None:
            return Scene(outline_pieces(frame.cutout))
        return self.finder(frame.rgb) if self.finder else split_scene(self.belt_finder(frame.rgb))
