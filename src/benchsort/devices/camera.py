"""What the line needs from a camera, real or not."""

from dataclasses import dataclass
from typing import Protocol

from benchsort.formats.pictures import Mask, Rgb


@dataclass(frozen=True)
class Frame:
    rgb: Rgb
    """The frame owns its pixels: the camera never writes to them again."""
    number: int
    """The exposure's number since `start`, from 0. A gap means that frames were lost."""
    arrived_s: float
    """On the bench's `Clock`, when the frame reached the computer: some time after exposure."""
    cutout: Mask | None = None
    """The rock's outline, where a photograph brings its own."""
    queued: bool = False
    """It was already waiting when it was fetched, so it arrived before `arrived_s`."""


class Camera(Protocol):
    """A source of frames. One thread at a time uses it. Faults raise `UserError`."""

    @property
    def name(self) -> str:
        """What the status bar calls it."""

    @property
    def failed_grabs(self) -> int:
        """How many frames since `start` arrived damaged."""

    def start(self) -> None:
        """Open the camera and begin exposing."""

    def grab(self, timeout_s: float) -> Frame | None:
        """The next frame, or None if none came in time."""

    def stop(self) -> None:
        """Stop exposing and release the camera. Safe to call at any time, and twice."""
