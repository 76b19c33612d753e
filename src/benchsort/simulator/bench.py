"""The virtual bench as a whole: belt, camera and controller, wired together."""

import weakref
from functools import partial
from math import ceil, isinf

from benchsort.devices.clock import Clock
from benchsort.devices.settings import BenchSettings, ControllerSettings
from benchsort.line.safe_speed import needed_fps
from benchsort.simulator.belt import VirtualBelt
from benchsort.simulator.camera import VirtualCamera
from benchsort.simulator.clock import SteppedClock
from benchsort.simulator.controller import COUNTS_PER_MM, FULL_SPEED_M_S, VirtualController
from benchsort.simulator.settings import FRAME_HEIGHT, FRAME_WIDTH, PX_PER_MM, VirtualSettings
from benchsort.simulator.specimens import Supply

USUAL_FPS = 14
_FPS_RESERVE = 1.12  # the line goes by the rate that it measures, through the jitter


class VirtualBench:
    def __init__(
        self, settings: VirtualSettings, fps: float, rocks: int | None, supply: Supply | None
    ) -> None:
        self.clock = SteppedClock() if settings.stepped else Clock()
        self.belt = VirtualBelt(settings, rocks, supply, self.clock)
        self.camera = VirtualCamera(self.belt, fps, self.clock)
        self.controller = VirtualController(self.belt, self.camera.exposure_s, self.clock)
        # Weakly, or the two would keep each other and the belt's pictures after the bench is gone.
        controller = weakref.proxy(self.controller)
        self.camera.before_exposure = partial(VirtualController.catch_up, controller)


def describe_virtual_bench(settings: BenchSettings, virtual: VirtualSettings) -> BenchSettings:
    """The settings with the virtual bench's wiring and shutter, and its scale if none is set."""
    wiring = ControllerSettings(
        port="Virtual controller", counts_per_mm=COUNTS_PER_MM, full_speed_m_s=FULL_SPEED_M_S
    )
    optics = {
        "px_per_mm": settings.geometry.px_per_mm or PX_PER_MM,
        "row_time_us": virtual.row_time_us,
    }
    geometry = settings.geometry.model_copy(update=optics)
    return settings.model_copy(
        update={
            "source": "virtual",
            "drive": "controller",
            "controller": wiring,
            "geometry": geometry,
        }
    )


def choose_fps(settings: BenchSettings) -> float:
    """The paper's rate, or more if the speed in the settings needs it."""
    fps = needed_fps(settings, (FRAME_HEIGHT, FRAME_WIDTH), settings.speed_m_s)
    return USUAL_FPS if isinf(fps) else min(max(ceil(_FPS_RESERVE * fps), USUAL_FPS), 100)
