"""The line's rules: when the belt may run and the valves may fire, and what stops them."""

from math import floor

from benchsort.errors import Message, UserError
from benchsort.line.flow import Flow
from benchsort.line.frames import FrameResult
from benchsort.line.light import LightWatch
from benchsort.line.projection import Projection
from benchsort.line.rig import Rig
from benchsort.line.safe_speed import SafeSpeed, highest_safe_speed
from benchsort.line.watchdog import Watchdog

_PUFF_MS = 80
_COASTING_M_S = 0.01
_SPEED_TOLERANCE = 1.05


class Line:
    """It has no thread and never waits. One thread at a time calls it, and `tick` often.

    A fault in `tick` or `take` raises `UserError`, and the caller then calls `stop`.
    """

    def __init__(self, rig: Rig) -> None:
        self.rig = rig
        self.running = self.armed = False
        self.flow: Flow | None = None
        self.light = LightWatch(None)
        self.watchdog = Watchdog(rig.clock())
        self.safe_speed: SafeSpeed | None = None
        """None until the frame rate is known, and for files."""
        self._clock = rig.clock
        self._wanted_m_s = 0.0
        self._last_number = -1

    @property
    def has_frames(self) -> bool:
        """Enough are being judged for the belt to be started."""
        return not self.rig.live or bool(self.safe_speed and not self.watchdog.starved)

    @property
    def alarms(self) -> tuple[Message, ...]:
        alarms = [self.light.alarm] if self.light.alarm and self.rig.live else []
        if self.flow and (size_alarm := self.flow.sizes.alarm):
            alarms.append(size_alarm)
        safe = self.safe_speed if self.running else None
        if safe and self.rig.odometer.now().speed_m_s > _SPEED_TOLERANCE * safe.speed_m_s:
            alarms.append(Message("The belt is faster than is safe for this bench. Slow it down."))
        return tuple(alarms)

    def check_speed(self, speed_m_s: float) -> None:
        """Raise if the belt may not be run at this speed."""
        if not self.rig.drives:
            return
        if not speed_m_s > 0:
            raise UserError("The belt's speed must be above 0 m/s.")
        if speed_m_s > (most_m_s := self.rig.conveyor.full_speed_m_s):
            raise UserError("This belt runs at {speed:g} m/s at most.", speed=most_m_s)
        if (safe := self.safe_speed) is None:
            raise UserError("The camera's frame rate has not been measured yet. Try again.")
        if speed_m_s > safe.speed_m_s:
            raise UserError(
                "The highest safe speed is {safe:.2f} m/s. {limit}",
                safe=floor(100 * safe.speed_m_s) / 100,
                limit=safe.limit,
            )

    def check_start(self, speed_m_s: float) -> None:
        for drive in self.rig.drives:
            drive.check_ready()
        self.check_speed(speed_m_s)

    def start(self, flow: Flow, speed_m_s: float) -> None:
        """Begin a flow, or go on with the one that was stopped."""
        self.check_start(speed_m_s)
        self.flow = flow
        try:
            for drive in self.rig.drives:
                drive.run(speed_m_s)
        except UserError:
            self.stop()
            raise
        self.running = True
        self.watchdog.note_result(self._clock())
        self._expect(speed_m_s)

    def set_speed(self, speed_m_s: float) -> None:
        self.check_speed(speed_m_s)
        if self.running:
            for drive in self.rig.drives:
                drive.set_speed(speed_m_s)
            self._expect(speed_m_s)

    def stop(self, *, fault: bool = False) -> None:
        for link in self.rig.links:
            link.stop()
        was_running, self.running, self.armed = self.running, False, False
        # Without an encoder, nothing tells how far the rocks travel while the belt runs down.
        loses_track = fault or self.rig.settings.controller.counts_per_mm is None
        if self.flow and loses_track and self.rig.live:
            self.flow.give_up()
        elif self.flow:
            self.flow.withdraw_orders()
        if was_running:
            self._expect(0.0)

    def finish(self) -> None:
        """Stop, and end the flow."""
        self.stop()
        if self.flow:
            self.flow.end()
        self.flow = None

    def arm(self) -> None:
        if self.rig.controller is None:
            raise UserError("This bench has no controller, and so no valves to arm.")
        if self.rig.settings.geometry.px_per_mm is None:
            raise UserError("Measure the scale in the set-up guide before arming the valves.")
        self.rig.controller.arm()
        self.armed = True

    def disarm(self) -> None:
        if self.armed and self.rig.controller:
            self.armed = False
            self.rig.controller.disarm()
            if self.flow:
                self.flow.withdraw_orders()

    def puff(self) -> None:
        if self.armed and self.rig.controller:
            self.rig.controller.puff((1 << self.rig.settings.ejector.valves) - 1, _PUFF_MS)

    def eject_next_rock(self) -> None:
        if not (self.flow and self.running):
            raise UserError("Start the belt before the timing shot.")
        self.flow.shoot_next = True

    def take(self, result: FrameResult) -> None:
        """Take in the next frame. Any that it skips were dropped."""
        shape = result.frame.rgb.shape
        if self.rig.live and (fps := self.watchdog.fps):
            self.safe_speed = highest_safe_speed(self.rig.settings, shape, fps)
        projection = Projection(self.rig.settings.geometry, shape)
        belt = self.rig.odometer.locate(result, projection)
        dropped = result.frame.number - self._last_number - 1
        self._last_number = result.frame.number
        self.watchdog.note_result(self._clock())
        self.light.see(result.belt_level)
        if self.running and not self.rig.odometer.in_step:
            raise UserError(
                "The camera's frames are out of step with its exposure signal. Check the wire "
                "between camera and controller, and that no other program is slowing the computer."
            )
        coasting = bool(self.rig.drives) and belt.speed_m_s > _COASTING_M_S
        if self.flow and (self.running or coasting or not self.rig.live):
            self.flow.take(result, projection, belt, dropped if self.rig.live else 0)

    def tick(self) -> None:
        for link in self.rig.links:
            link.poll()
        if self.rig.live:
            now_s, measured_m_s = self._clock(), self.rig.odometer.now().speed_m_s
            self.watchdog.check_frames(now_s, running=self.running)
            self.watchdog.check_belt(now_s, wanted_m_s=self._wanted_m_s, measured_m_s=measured_m_s)
        if self.flow:
            self.flow.advance(armed=self.armed and self.running)
            self.flow.sizes.check(running=self.running and self.rig.live)

    def _expect(self, speed_m_s: float) -> None:
        if self.rig.drives:
            self._wanted_m_s = speed_m_s
            self.rig.odometer.expect(speed_m_s)
