"""The open project's one live line, kept in step with the session."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from benchsort import load_model
from benchsort.devices.settings import BenchSettings
from benchsort.errors import Message
from benchsort.gui.device_names import name_device
from benchsort.gui.line_alarms import LineAlarms
from benchsort.gui.tasks import Task
from benchsort.gui.wording import tr
from benchsort.progress import Progress
from benchsort.project.models import StoredModel
from benchsort.project.outline_models import live_outline_path
from benchsort.project.store import Project
from benchsort.runtime.bench import (
    Bench,
    build_bench,
    load_bench_settings,
    replay_bench,
    save_bench_settings,
)
from benchsort.runtime.empty_belt import belt_key, learned_belt_finder
from benchsort.runtime.last_bench import remember_real_bench
from benchsort.runtime.live_line import LiveLine
from benchsort.sorting.model import Model
from benchsort.sorting.outline_model import OutlineModel
from benchsort.vision.belt import BeltSettings
from benchsort.vision.outline import Finder

if TYPE_CHECKING:
    from benchsort.gui.session import Session


class LineKeeper(QObject):
    changed = Signal()
    """The line's state, or anything here, has changed."""
    bench_changed = Signal()
    """Another connection has begun, perhaps with other settings."""
    model_changed = Signal()

    def __init__(self, session: "Session", project: Project) -> None:
        super().__init__(session)
        self._session, self._project = session, project
        self.line = LiveLine(project, self)
        self.model: Model | None = None
        """The session's, except in a replay."""
        self.model_name = ""
        self.replayed_run: int | None = None
        self.build_fault: Message | None = None
        self._building: Task | None = None
        self._finding: Task | None = None
        self._outline_model: Finder | None = None
        self._alarms = LineAlarms(session, self.line)

        session.stop_requested.connect(self.stop)
        session.model_changed.connect(self._follow_model)
        session.finder_changed.connect(self._load_finder)
        session.sizes_changed.connect(self.line.reload_size_limits)
        self.line.changed.connect(self.changed)
        self.line.run_finished.connect(session.runs_changed)
        self.changed.connect(self._report_devices)
        self._follow_model()
        self._load_finder()

    @property
    def connecting(self) -> bool:
        return self._building is not None or self.line.status().state == "connecting"

    @property
    def is_live(self) -> bool:
        """The pictures come from a camera, not from a file."""
        return self.line.bench is not None and self.line.bench.rig.live

    def ensure_connected(self) -> None:
        if not (self.connecting or self.line.status().connected):
            self.reconnect()

    def reconnect(self) -> None:
        """Connect the bench as it is saved with the project now. The belt stops."""
        self._begin_building(None)
        self._follow_model()
        work = partial(_build, self._project)
        self._building = self._session.run("", work, self._connect, self._fail)
        self.changed.emit()

    def change_bench(self, settings: BenchSettings) -> None:
        """Save these settings with the project, and connect the bench that they describe."""
        if settings.flat_field != load_bench_settings(self._project, settings.source).flat_field:
            # The empty belt was learned with the shading that is now corrected differently.
            key = belt_key(settings.source)
            belt = self._project.load_settings(key, BeltSettings)
            self._project.save_settings(key, belt.model_copy(update={"empty": None}))
        save_bench_settings(self._project, settings)
        self.reconnect()
        if settings.source == "basler":
            remember_real_bench(settings)

    def replay(self, run_id: int, stored: StoredModel) -> None:
        """Connect a recorded run, to be judged by this model."""
        self._begin_building(run_id)
        work = partial(_build_replay, self._project, run_id, stored)
        self._building = self._session.run("", work, self._connect_replay, self._fail)
        self.changed.emit()

    def stop(self) -> None:
        self.line.stop()

    def close(self) -> None:
        self.line.close()
        self._session.set_belt_running(False)

    def _begin_building(self, replayed_run: int | None) -> None:
        self.line.disconnect_bench()
        if self._building is not None:
            self._building.disown()
        self.replayed_run, self.build_fault = replayed_run, None
        self._alarms.reset()
        self.bench_changed.emit()

    def _connect(self, bench: Bench) -> None:
        self._building = None
        self._choose_finder()
        self.line.connect_bench(bench)
        self._session.bench_simulated.emit(bench.simulated)

    def _connect_replay(self, built: tuple[Bench, Model, StoredModel]) -> None:
        bench, model, stored = built
        self._use_model(model, stored)
        self._connect(bench)

    def _fail(self, fault: Message) -> None:
        self._building, self.build_fault = None, fault
        self._alarms.tell_fault(fault)
        self.changed.emit()

    def _follow_model(self) -> None:
        if self.replayed_run is None and self.model is not self._session.model:
            self._use_model(self._session.model, self._session.stored_model)

    def _use_model(self, model: Model | None, stored: StoredModel | None) -> None:
        self.model, self.model_name = model, stored.name if stored else ""
        self.line.set_model(model, self.model_name, stored.id if stored else None)
        self._choose_finder()
        self.model_changed.emit()
        self.changed.emit()

    def _load_finder(self) -> None:
        if self._finding is not None:
            self._finding.disown()
        self._finding = None
        if path := live_outline_path(self._project):
            title, work = tr("Loading the outline model"), partial(_load_outline_model, path)
            self._finding = self._session.run(title, work, self._take_outline_model)
        else:
            self._take_outline_model(None)

    def _take_outline_model(self, finder: Finder | None) -> None:
        self._finding, self._outline_model = None, finder
        self._choose_finder()

    def _choose_finder(self) -> None:
        """The empty belt that the set-up learned serves models trained before it, too."""
        source = load_bench_settings(self._project).source
        self.line.set_finder(
            self._outline_model or learned_belt_finder(self._project, source, self.model)
        )

    def _report_devices(self) -> None:
        status, report = self.line.status(), self._session.device_changed.emit
        self._session.set_belt_running(status.state == "running")
        if not status.connected:
            if self.connecting:
                report("camera", tr("Connecting…"), "off")
            else:
                report("camera", tr("No device is connected"), "fault" if status.fault else "off")
            report("conveyor", "", "off")
            report("valves", "", "off")
            return
        report("camera", name_device(status.camera_name), "warning" if status.alarms else "good")
        report(
            "conveyor", name_device(status.conveyor_name), "good" if status.stops_belt else "off"
        )
        if status.armed:
            report("valves", tr("Valves ARMED"), "warning")
        else:
            report("valves", tr("Valves disarmed"), "off")


def _build(project: Project, progress: Progress) -> Bench:
    return build_bench(project)


def _build_replay(
    project: Project, run_id: int, stored: StoredModel, progress: Progress
) -> tuple[Bench, Model, StoredModel]:
    return replay_bench(project, run_id), load_model(stored.path, threads=1), stored


def _load_outline_model(path: Path, progress: Progress) -> Finder:
    return OutlineModel.load(path, threads=1)
