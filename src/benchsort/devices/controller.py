"""The driver of the bench controller, which runs the belt, reads its encoder and fires valves."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from benchsort.devices.clock import Clock
from benchsort.devices.controller_link import Link, link_lost
from benchsort.devices.controller_protocol import FULL_SPEED, VERSION, Flag, encode, unwrap
from benchsort.devices.conveyor import DeviceLost
from benchsort.devices.serial_port import Port
from benchsort.devices.settings import BenchSettings
from benchsort.errors import UserError

_PING_S = 0.02
_MOST_UNANSWERED_S = 0.3
_MOST_UNANSWERED = 4  # a computer that was itself held up has not yet asked this often
_MOST_RESENDS = 7
_MOST_KEPT = 256
_BOOT_S = 4.0  # an Uno resets when its port opens


class Reading(NamedTuple):
    time_s: float
    """On the controller's clock, as are all times here."""
    counts: int


class Controller:
    """A `Conveyor`. One thread at a time uses it, and calls `poll` every few milliseconds."""

    stops_belt = True

    def __init__(
        self, settings: BenchSettings, open_port: Callable[[], Port], clock: Clock
    ) -> None:
        self.name = settings.controller.port
        self.full_speed_m_s = settings.controller.full_speed_m_s
        self.readings: deque[Reading] = deque(maxlen=512)
        """The encoder over the last seconds, and at each exposure."""
        self.exposures_s: dict[int, float] = {}
        """The latest exposures by their number, which counts from 0 after `open`."""
        self.reports: list[tuple[int, bool]] = []
        """For the caller to empty: each finished ejection, and whether its valves fired."""
        self._settings = settings
        self._open_port = open_port
        self._clock = clock
        self._link: Link | None = None
        self._flags = Flag(0)
        self._clock_us = 0
        self._clock_leads_s: deque[float] = deque(maxlen=25)
        self._pinged_s = self._heard_s = 0.0
        self._unanswered = 0

    @property
    def in_emergency(self) -> bool:
        return Flag.EMERGENCY in self._flags

    def open(self) -> None:
        self._link = link = Link(self._open_port(), self._clock)
        controller = self._settings.controller
        link.command("STOP")
        link.command(
            "SETUP",
            controller.counts_per_mm is not None,
            1000 * self._settings.ejector.valve_delay_ms,
            round(1e6 / self._settings.basler.fps) if controller.camera_link == "trigger" else 0,
        )
        deadline_s = self._clock() + _BOOT_S
        while not link.settled:
            if self._clock() > deadline_s:
                raise UserError(
                    "No controller answers on {port}. Check the port, and that the board has the "
                    "benchsort firmware.",
                    port=self.name,
                )
            self._clock.sleep(0.005)
            self._exchange(link)
        # What came before the set-up belongs to an earlier connection.
        self.exposures_s.clear()
        self._clock_leads_s.clear()
        self._ping(link)

    def close(self) -> None:
        self.stop()
        if self._link:
            with suppress(OSError):
                self._link.close()
        self._link = None

    def check_ready(self) -> None:
        if self.in_emergency:
            raise UserError("Release the emergency stop first.")

    def run(self, speed_m_s: float) -> None:
        self.check_ready()
        self.set_speed(speed_m_s)
        self._command("RUN")

    def set_speed(self, speed_m_s: float) -> None:
        self._command("SPEED", round(FULL_SPEED * min(speed_m_s / self.full_speed_m_s, 1)))

    def stop(self) -> None:
        """Also disarms, shuts the valves and empties the queue."""
        with suppress(DeviceLost):
            self._command("STOP")

    def arm(self) -> None:
        self.check_ready()
        self._command("ARM")

    def disarm(self) -> None:
        self._command("DISARM")

    def eject(self, number: int, start: int, end: int, valves: int) -> None:
        """Have the valves in this bit mask act between two counts, or microseconds if timed."""
        self._command("EJECT", number, start, end - start, valves)

    def puff(self, valves: int, duration_ms: int) -> None:
        self._command("PUFF", valves, 1000 * duration_ms)

    def to_own_clock_s(self, computer_s: float) -> float:
        return computer_s + min(self._clock_leads_s, default=0.0)

    def poll(self) -> None:
        if (link := self._link) is None:
            raise link_lost()
        before = self._flags
        self._exchange(link)
        silent = self._clock() - self._heard_s > _MOST_UNANSWERED_S
        if (silent and self._unanswered > _MOST_UNANSWERED) or link.resends > _MOST_RESENDS:
            raise link_lost()
        if Flag.SET_UP not in self._flags:
            raise DeviceLost("The controller has restarted. Check its power, then reconnect.")
        if Flag.EMERGENCY in self._flags & ~before:
            raise UserError("The emergency stop was pressed.")
        if Flag.SILENCE in self._flags & ~before:
            raise UserError("The controller stopped the belt, because the computer fell silent.")
        if self._flags & (Flag.EMERGENCY | Flag.SILENCE) and link.settled:
            self.stop()  # clears the flag as soon as its cause is gone

    def _exchange(self, link: Link) -> None:
        for word, numbers in link.receive():
            match word, *numbers:
                case "STATUS", version, *_ if version != VERSION:
                    raise DeviceLost(
                        "The controller has firmware for another version of benchsort. "
                        "Upload the firmware that came with this one."
                    )
                case "STATUS", _, int(done), int(flags), int(counts), int(now_us), int(echo_us):
                    link.acknowledge(done)
                    self._flags = Flag(flags)
                    self._heard_s, self._unanswered = self._clock(), 0
                    time_s = self._note_reading(now_us, counts)
                    if echo_us:
                        pinged_s = 1e-6 * unwrap(echo_us, round(1e6 * self._heard_s))
                        self._clock_leads_s.append(time_s - pinged_s)
                case "EXPOSED", int(number), int(counts), int(exposed_us):
                    self.exposures_s[number] = self._note_reading(exposed_us, counts)
                    if len(self.exposures_s) > _MOST_KEPT:
                        del self.exposures_s[next(iter(self.exposures_s))]
                case "FIRED" | "MISSED", int(number):
                    self.reports.append((number, word == "FIRED"))
                    del self.reports[:-_MOST_KEPT]
        link.flush()
        if self._clock() - self._pinged_s >= _PING_S:
            self._ping(link)

    def _ping(self, link: Link) -> None:
        self._pinged_s = self._clock()
        self._unanswered += 1
        link.write(encode("PING", round(1e6 * self._pinged_s)))

    def _note_reading(self, clock_us: int, counts: int) -> float:
        self._clock_us = unwrap(clock_us, self._clock_us)
        last = self.readings[-1].counts if self.readings else 0
        self.readings.append(Reading(1e-6 * self._clock_us, unwrap(counts, last)))
        return self.readings[-1].time_s

    def _command(self, word: str, *numbers: int) -> None:
        if self._link is None:
            raise link_lost()
        self._link.command(word, *numbers)
