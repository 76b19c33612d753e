"""The rocks between camera and ejector: when to order each pulse, and where each rock ends up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import inf

from benchsort.devices.settings import EjectorSettings
from benchsort.line.passing import Bin, Extent, Outcome, Reason
from benchsort.line.projection import BeltState
from benchsort.line.pulses import Pulse, PulsePlanner
from benchsort.sorting.classes import Stream

ORDER_S = 0.06
"""The last moment for an order, before its valve must switch: time to send it twice."""
_REPORT_S = 0.3
_BLIND_PULSE_S = 0.1
_NO_ROCK = 0
_SLOWEST_M_S = 0.005


@dataclass
class _Waiting:
    extent: Extent
    stream: Stream
    reason: Reason
    settled: bool = False
    pulse: Pulse | None = None
    """As ordered, until the controller reports on it."""
    ejected: bool = False
    reported: bool = False


class Schedule:
    def __init__(
        self, settings: EjectorSettings, width_mm: float, order: Callable[[int, Pulse], None]
    ) -> None:
        self._settings = settings
        self._width_mm = width_mm
        self._planner = PulsePlanner(settings, width_mm)
        self._order = order
        self._waiting: dict[int, _Waiting] = {}
        self._gaps: list[Extent] = []
        self._blown_blind_to_mm = -inf
        self._other_bin: Stream = "ore" if settings.eject == "waste" else "waste"

    def due_mm(self, belt: BeltState, within_s: float) -> float:
        """The place on the belt whose valve has to switch in this time."""
        ahead_s = within_s + 1e-3 * self._settings.valve_delay_ms
        return belt.position_mm + 1e3 * belt.speed_m_s * ahead_s - self._settings.distance_mm

    def add(
        self, number: int, extent: Extent, stream: Stream, reason: Reason, belt: BeltState
    ) -> None:
        rock = self._waiting[number] = _Waiting(extent, stream, reason)
        if extent.front_mm < self._blown_blind_to_mm:
            rock.stream, rock.reason, rock.settled, rock.ejected = "ore", "late", True, True
            self.add_gap(extent.front_mm, extent.back_mm)
        elif extent.front_mm < self.due_mm(belt, 0):
            rock.stream, rock.reason, rock.settled = "ore", "late", True

    def add_gap(self, front_mm: float, back_mm: float) -> None:
        """A stretch that no frame showed. Whatever lies there is to go to ore."""
        self._gaps.append(Extent(front_mm, back_mm, 0, self._width_mm))

    def note_report(self, number: int, fired: bool) -> None:
        if (rock := self._waiting.get(number)) and rock.pulse:
            rock.pulse, rock.ejected = None, fired
            if not fired:
                rock.reason = "late"

    def order_pulses(
        self,
        belt: BeltState,
        undecided: Sequence[Extent],
        seen_to_mm: float,
        *,
        lookahead_s: float,
        armed: bool,
    ) -> None:
        if belt.speed_m_s < _SLOWEST_M_S:
            return
        deadline_mm = self.due_mm(belt, ORDER_S) + self._settings.margin_mm
        unseen = [*self._gaps, Extent(seen_to_mm, inf, 0, self._width_mm)]
        if armed and self._settings.eject == "ore":
            self._blow_blind(unseen, deadline_mm, 1e3 * belt.speed_m_s * _BLIND_PULSE_S)
        horizon_mm = max(self.due_mm(belt, lookahead_s), deadline_mm) if armed else deadline_mm
        due = {
            number: rock
            for number, rock in self._waiting.items()
            if not rock.settled and rock.extent.front_mm <= horizon_mm
        }
        if not due:
            return
        rocks = {number: (rock.extent, rock.stream) for number, rock in self._waiting.items()}
        hoped = self._planner.plan(rocks, self._gaps)
        safe = self._planner.plan(rocks, [*unseen, *undecided])
        for number, rock in due.items():
            # A neighbour that is still to be judged is worth waiting for, while there is time.
            if safe.get(number) == hoped.get(number) or rock.extent.front_mm <= deadline_mm:
                self._settle(number, rock, safe.get(number), armed)

    def collect_outcomes(self, belt: BeltState) -> list[Outcome]:
        passed_mm = belt.position_mm - self._settings.distance_mm - self._settings.margin_mm
        overdue_mm = passed_mm - 1e3 * belt.speed_m_s * _REPORT_S
        outcomes = []
        for number, rock in list(self._waiting.items()):
            if rock.extent.back_mm < (overdue_mm if rock.pulse else passed_mm):
                if not rock.reported:
                    outcomes.append(self._report(number, rock, known=rock.pulse is None))
                del self._waiting[number]
        self._gaps = [gap for gap in self._gaps if gap.back_mm > passed_mm]
        return outcomes

    def withdraw_orders(self, belt: BeltState) -> list[Outcome]:
        """The controller's queue was emptied. Pulses that had not begun can be ordered again."""
        begun_mm, outcomes = self.due_mm(belt, ORDER_S), []
        self._blown_blind_to_mm = min(self._blown_blind_to_mm, self.due_mm(belt, 0))
        for number, rock in self._waiting.items():
            if rock.pulse and rock.pulse.stretch.front_mm <= begun_mm:
                outcomes.append(self._report(number, rock, known=False))
            elif rock.pulse:
                rock.pulse, rock.settled = None, False
        return outcomes

    def give_up(self) -> list[Outcome]:
        """List every rock that is still on its way as of unknown bin."""
        return [
            self._report(number, rock, known=False)
            for number, rock in self._waiting.items()
            if not rock.reported
        ]

    def _settle(self, number: int, rock: _Waiting, pulse: Pulse | None, armed: bool) -> None:
        rock.settled = True
        if not armed:
            if rock.stream != self._other_bin:
                rock.stream, rock.reason = self._other_bin, "disarmed"
            return
        if rock.stream == "waste" and bool(pulse) == (self._settings.eject == "ore"):
            rock.stream, rock.reason = "ore", "spared"
        if pulse:
            rock.pulse = pulse
            self._order(number, pulse)

    def _blow_blind(self, unseen: Sequence[Extent], deadline_mm: float, step_mm: float) -> None:
        """Where ore is what gets ejected, only open valves can send the unjudged to ore."""
        for extent in sorted(unseen):
            front_mm = max(extent.front_mm, self._blown_blind_to_mm)
            if front_mm <= deadline_mm and front_mm < extent.back_mm:
                back_mm = min(extent.back_mm, deadline_mm + step_mm)
                self._order(_NO_ROCK, self._planner.cover(Extent(front_mm, back_mm, *extent[2:])))
                self._blown_blind_to_mm = back_mm

    def _report(self, number: int, rock: _Waiting, *, known: bool) -> Outcome:
        rock.reported = True
        if not known:
            rock.stream, rock.settled, rock.pulse = self._other_bin, True, None
            return Outcome(number, rock.extent, "unknown", "interrupted")
        found: Bin = self._settings.eject if rock.ejected else self._other_bin
        return Outcome(number, rock.extent, found, rock.reason, rock.ejected)
