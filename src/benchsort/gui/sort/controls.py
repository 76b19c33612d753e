"""The line's state in large letters, and the controls that change it."""

from collections.abc import Callable
from math import floor

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox, QGridLayout, QPushButton

from benchsort.devices.settings import MAX_SPEED_M_S
from benchsort.errors import UserError
from benchsort.gui.session import Session
from benchsort.gui.theme import with_role
from benchsort.gui.widgets.card import Card
from benchsort.gui.widgets.labels import Label
from benchsort.gui.widgets.number_field import DecimalBox
from benchsort.gui.wording import tr, word
from benchsort.runtime.bench import load_bench_settings, save_bench_settings
from benchsort.runtime.status import LineStatus


class Controls(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        assert session.project is not None
        self._session, self._project = session, session.project
        self._keeper, self._line = session.line_keeper, session.line
        self._bench: object = None

        self.state = Label()
        self.state.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.advice = Label(role="muted", wrap=True)
        self.alarms = Label(role="alarm", wrap=True)
        self.start = with_role(QPushButton(tr("▶ Start   F5")), "start")
        self.start.setShortcut(QKeySequence("F5"))
        self.stop = with_role(QPushButton(tr("■ Stop")), "stop")
        self.reconnect = with_role(QPushButton(), "primary")
        self.speed = DecimalBox()
        self.speed.setRange(0.05, MAX_SPEED_M_S)
        self.speed.setSingleStep(0.1)
        self.speed.setSuffix(tr(" m/s"))
        self.speed.setKeyboardTracking(False)
        self.speed.setAccessibleName(tr("Belt speed"))
        self.speed_limit = Label(role="muted", wrap=True)
        self.arm = with_role(QPushButton(), "arm")
        self.arm.setCheckable(True)
        self.record = QCheckBox(tr("Record"))
        self.record.setToolTip(tr("Keep the run's frames, to replay them through another model"))
        self.finish = QPushButton(tr("Finish run"))
        self.finish.setToolTip(tr("Close this run, so that the next Start counts from nought"))

        grid = QGridLayout()
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        grid.addWidget(self.start, 0, 0)
        grid.addWidget(self.stop, 0, 1)
        grid.addWidget(self.speed, 1, 0)
        grid.addWidget(self.speed_limit, 1, 1)
        grid.addWidget(self.arm, 2, 0, 1, 2)
        grid.addWidget(self.record, 3, 0)
        grid.addWidget(self.finish, 3, 1)
        for widget in (self.state, self.advice, self.alarms, self.reconnect):
            self.body.addWidget(widget)
        self.body.addLayout(grid)

        self.start.clicked.connect(self._start)
        self.stop.pressed.connect(session.stop_requested)
        self.reconnect.clicked.connect(self._keeper.reconnect)
        self.speed.valueChanged.connect(self._change_speed)
        self.arm.clicked.connect(self._toggle_valves)
        self.record.toggled.connect(self._line.set_recording)
        self.finish.clicked.connect(self._line.finish_run)
        self._keeper.changed.connect(self.show_status)
        self.show_status()

    def show_status(self) -> None:
        status, bench = self._line.status(), self._line.bench
        if bench is not self._bench and bench is not None:
            self._bench = bench
            self._show_speed(bench.settings.speed_m_s)
        running = status.state == "running"
        driven = status.connected and status.stops_belt
        state, role, advice = self._describe(status)
        self.state.say(state, role)
        self.advice.setText(advice)
        alarms = [*map(word, status.alarms), *self._find_gaps(status)]
        self.alarms.setText("\n".join(f"▲ {alarm}" for alarm in alarms))
        self.alarms.setVisible(bool(alarms))
        connecting, replay = self._keeper.connecting, self._keeper.replayed_run is not None
        self.reconnect.setText(tr("Leave the replay") if replay else tr("Reconnect"))
        self.reconnect.setVisible(replay or not (status.connected or connecting))
        idle = status.connected and not (running or connecting)
        self.start.setEnabled(idle and self._keeper.model is not None)
        self.speed.setEnabled(driven and (self._line.purpose == "sort" or not running))
        self.speed_limit.setText(
            tr("safe to {speed:.2f} m/s", speed=floor(100 * status.safe_speed_m_s) / 100)
            if status.safe_speed_m_s is not None
            else tr("belt speed")
        )
        self.arm.setEnabled(status.can_arm or status.armed)
        self.arm.setChecked(status.armed)
        self.arm.setText(tr("▲ Valves ARMED: disarm") if status.armed else tr("Arm the valves"))
        self.record.setEnabled(status.run_id is None and self._keeper.is_live)
        self.finish.setEnabled(status.run_id is not None and not running)

    def _find_gaps(self, status: LineStatus) -> list[str]:
        """What the set-up of a real bench still lacks."""
        bench = self._line.bench
        if bench is None or bench.simulated or not (status.connected and self._keeper.is_live):
            return []
        if bench.settings.geometry.px_per_mm is None:
            return [tr("The bench is not set up yet. Follow the set-up guide.")]
        if status.can_arm and not bench.settings.ejector.timing_confirmed:
            return [tr("The ejector's timing is not confirmed. Take a test shot in the guide.")]
        return []

    def _describe(self, status: LineStatus) -> tuple[str, str, str]:
        """The state's name, its look and what to do next."""
        if self._keeper.connecting:
            return tr("CONNECTING"), "state", tr("Getting the bench ready.")
        if fault := self._keeper.build_fault or status.fault:
            return tr("FAULT"), "state-fault", word(fault)
        if not status.connected:
            return tr("NOT CONNECTED"), "state", tr("Choose a source, or press Reconnect.")
        if status.state == "running":
            return self._describe_running(status)
        if self._keeper.model is None:
            if self._session.loading_model:
                return tr("CONNECTING"), "state", tr("Loading the model.")
            return (
                tr("NO MODEL"),
                "state",
                tr("Tag rocks in Annotate, then train a model in Train."),
            )
        if self._keeper.replayed_run is not None:
            advice = tr(
                "Press Start to replay the run through {name}.", name=self._keeper.model_name
            )
        elif self._is_run_by_hand(status):
            advice = tr("The belt is run by hand: benchsort cannot stop it, only raise an alarm.")
        elif status.can_arm and not status.armed:
            advice = tr("Arm the valves to eject, then press Start.")
        else:
            advice = tr("Press Start.")
        return tr("READY") if status.run_id is None else tr("STOPPED"), "state", advice

    def _describe_running(self, status: LineStatus) -> tuple[str, str, str]:
        if self._keeper.replayed_run is not None:
            return tr("REPLAYING"), "state-running", tr("The valves stay disarmed.")
        if status.run_id is None:
            return tr("RUNNING"), "state-running", tr("For capture or set-up; nothing is sorted.")
        if self._is_run_by_hand(status):
            advice = tr(
                "Run by hand at {speed:.2f} m/s: Stop cannot stop the belt.", speed=status.speed_m_s
            )
        elif not status.stops_belt:
            advice = tr("Judging pictures; nothing is ejected.")
        elif status.armed:
            advice = tr("Belt at {speed:.2f} m/s, ejecting.", speed=status.speed_m_s)
        else:
            advice = tr("Belt at {speed:.2f} m/s, not ejecting.", speed=status.speed_m_s)
        return tr("SORTING ● REC") if status.recording else tr("SORTING"), "state-running", advice

    def _is_run_by_hand(self, status: LineStatus) -> bool:
        return self._keeper.is_live and not status.stops_belt

    def _start(self) -> None:
        self.speed.interpretText()  # F5 leaves the keyboard in the field, and its figure untaken
        self._line.set_purpose("sort")
        self._attempt(self._line.start, self.speed.value())

    def _change_speed(self, speed_m_s: float) -> None:
        settings = load_bench_settings(self._project)
        running = self._line.status().state == "running"
        if running and not self._attempt(self._line.set_speed, speed_m_s):
            self._show_speed(settings.speed_m_s)
        else:
            save_bench_settings(self._project, settings.model_copy(update={"speed_m_s": speed_m_s}))

    def _show_speed(self, speed_m_s: float) -> None:
        self.speed.blockSignals(True)
        self.speed.setValue(speed_m_s)
        self.speed.blockSignals(False)

    def _toggle_valves(self, arm: bool) -> None:
        if arm and not self._session.belt_running:
            self._line.set_purpose("sort")
        self._attempt(self._line.arm if arm else self._line.disarm)

    def _attempt(self, action: Callable[..., object], *arguments: float) -> bool:
        try:
            action(*arguments)
        except UserError as error:
            self._session.tell(error, "warning")
            return False
        finally:
            self.show_status()
        return True
