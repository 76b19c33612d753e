"""Putting a run into the project as it proceeds, so that a crash loses no more than a moment."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import fmean
from typing import BinaryIO

import cv2
from numpy.typing import NDArray

from benchsort.errors import Message, UserError
from benchsort.line.frames import FrameResult
from benchsort.line.passing import Outcome, PassingRock
from benchsort.line.recording import write_frame
from benchsort.line.statistics import Statistics
from benchsort.project import runs
from benchsort.project.sizes import add_run_size, set_run_unresolved
from benchsort.project.store import Project
from benchsort.vision.fines import measure_unresolved

# Pictures stop short of a full disk, so that the database can still close the run.
_RESERVE_MB = 200


class RunLog:
    """Its methods wait for the disk, so they belong on a thread of their own."""

    def __init__(
        self, project: Project, run_id: int, class_names: Sequence[str], *, has_ejector: bool
    ) -> None:
        self.run_id = run_id
        self._project = project
        self._class_names = class_names
        self._has_ejector = has_ejector
        self._unresolved: list[float] = []
        self._recording: BinaryIO | None = None

    def add_rock(self, rock: PassingRock, seconds: float) -> None:
        """Its bin stands as unknown until `set_bin`, which is the truth if that never comes."""
        path = runs.picture_path(self._project, self.run_id, rock.number)
        verdict, scale = rock.verdict, rock.px_per_mm
        shares = zip(self._class_names, verdict.shares.tolist(), strict=True) if verdict else ()
        stored = runs.RunRock(
            number=rock.number,
            seconds=round(seconds, 3),
            label=verdict.label if verdict else None,
            is_ore=rock.stream == "ore",
            unknown=bool(verdict and verdict.unknown),
            shares={name: round(share, 4) for name, share in shares},
            length_mm=scale and round(rock.extent.length_mm, 1),
            width_mm=scale and round(rock.extent.width_mm, 1),
            area_mm2=scale and round(rock.outline.area_px / scale**2, 1),
            views=rock.views,
            whole=rock.whole,
            latency_ms=round(rock.latency_ms, 1),
            bin="unknown" if self._has_ejector else None,
            reason="interrupted" if self._has_ejector else None,
            picture=path,
        )
        with self._project.transaction():
            runs.add_run_rock(self._project, self.run_id, stored)
            if rock.size:
                add_run_size(self._project, self.run_id, rock.size)
        bgr = cv2.cvtColor(rock.rgb, cv2.COLOR_RGB2BGR)
        with _writing(path):
            path.write_bytes(cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, 88])[1].data)

    def add_fines(self, result: FrameResult) -> None:
        self._unresolved.append(measure_unresolved(result.frame.rgb, result.outlines))
        set_run_unresolved(self._project, self.run_id, fmean(self._unresolved))

    def set_bin(self, outcome: Outcome) -> None:
        runs.set_bin(self._project, self.run_id, outcome.number, outcome.bin, outcome.reason)

    def add_frame(self, packed: list[NDArray]) -> None:
        path = runs.recording_path(self._project, self.run_id)
        with _writing(path):
            self._recording = self._recording or path.open("wb")
            whole_frames_end = self._recording.tell()
            try:
                write_frame(self._recording, packed)
            except OSError:
                self._recording.seek(whole_frames_end)  # the next frame overwrites the torn one
                raise

    def set_fault(self, fault: Message) -> None:
        runs.set_fault(self._project, self.run_id, str(fault))

    def end(self, statistics: Statistics) -> None:
        if self._recording:
            with suppress(OSError):  # every frame was flushed, or its failure already reported
                self._recording.close()
        counts = statistics.frames, statistics.dropped_frames
        runs.end_run(self._project, self.run_id, *counts, statistics.percentiles())


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if shutil.disk_usage(path.parent).free < _RESERVE_MB * 1e6:
            raise UserError(
                "The project's disk has less than {size} MB free. Make room, or delete old runs.",
                size=_RESERVE_MB,
            )
        yield
    except OSError as error:
        raise UserError(
            "{path} cannot be written: {cause}.", path=path, cause=error.strerror or error
        ) from error
