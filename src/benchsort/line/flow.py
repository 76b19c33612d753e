"""One run's rocks on their way: from frames to tracks, to one decision each, to a bin."""

from collections.abc import Iterable
from math import inf
from typing import Protocol

from benchsort.line.frames import FrameResult
from benchsort.line.passing import Extent, Outcome, PassingRock, Reason
from benchsort.line.projection import BeltState, Projection
from benchsort.line.pulses import Pulse
from benchsort.line.rig import Rig
from benchsort.line.schedule import ORDER_S, Schedule
from benchsort.line.size_watch import SizeWatch
from benchsort.line.statistics import Statistics
from benchsort.line.track import Track
from benchsort.line.tracker import Tracker
from benchsort.line.watchdog import not_moving_forwards
from benchsort.sorting.classes import Stream
from benchsort.sorting.model import Model

_MOST_VIEWS_BACKWARDS = 1.5  # more than one rock that was taken for another could account for


class Listener(Protocol):
    """Called on the line's own thread, which it must not hold up."""

    def frame_taken(self, result: FrameResult, belt: BeltState) -> None: ...

    def rock_judged(self, rock: PassingRock) -> None: ...

    def rock_binned(self, outcome: Outcome) -> None: ...


class Flow:
    def __init__(self, rig: Rig, model: Model | None, listener: Listener, *, sorts: bool) -> None:
        """Unless it `sorts`, the only rocks to be ejected are those of test shots."""
        self.statistics = Statistics()
        self.sizes = SizeWatch(rig.clock)
        self.sorts = sorts
        self.shoot_next = False
        self._settings = rig.settings
        self._model = model
        self._odometer = rig.odometer
        self._controller = rig.controller
        self._listener = listener
        self._tracker = Tracker()
        self._schedule: Schedule | None = None
        self._seen_to_mm = inf
        self._backwards_mm = 0.0

    def take(
        self, result: FrameResult, projection: Projection, belt: BeltState, dropped: int
    ) -> None:
        self.statistics.add_frame(result, dropped)
        self._listener.frame_taken(result, belt)
        sightings = projection.sight(result, belt)
        if self._settings.source == "folder":
            for sighting in sightings:
                self._announce(Track(sighting))
            return
        view, reach = projection.views(belt)
        if self.sorts and sightings:
            self._check_direction(view)
        if self._controller and self._schedule is None:
            self._schedule = Schedule(self._settings.ejector, view.width_mm, self._order)
        if self._schedule and reach.front_mm > self._seen_to_mm + reach.length_mm - view.length_mm:
            self._schedule.add_gap(self._seen_to_mm, view.front_mm)
        self._seen_to_mm = view.back_mm
        self._decide(self._tracker.update(sightings, view, reach))

    def advance(self, *, armed: bool) -> None:
        """Act on the belt's travel, whether or not frames have come."""
        if not (self._schedule and self._controller):
            return
        for number, fired in self._controller.reports:
            self._schedule.note_report(number, fired)
        self._controller.reports.clear()
        belt = self._odometer.now()
        last_call_mm = self._schedule.due_mm(belt, ORDER_S) + self._settings.ejector.margin_mm
        self._decide(self._tracker.close_up_to(last_call_mm), hurried=True)
        self._schedule.order_pulses(
            belt,
            [track.extent for track in self._tracker.undecided],
            self._seen_to_mm,
            lookahead_s=self._odometer.lookahead_s,
            armed=armed,
        )
        self._report(self._schedule.collect_outcomes(belt))

    def withdraw_orders(self) -> None:
        self.shoot_next = False
        if self._schedule:
            self._report(self._schedule.withdraw_orders(self._odometer.now()))

    def give_up(self) -> None:
        """Judge what is in view as it stands, and list all that is on its way as "bin unknown"."""
        self._decide(self._tracker.close_up_to(inf))
        if self._schedule:
            self._report(self._schedule.give_up())

    def end(self) -> None:
        self.give_up()
        self._schedule = None  # it refers back to this flow, whose frames should go at once

    def _check_direction(self, view: Extent) -> None:
        """Rocks that come in where they should leave would each be judged by its first sliver."""
        back_mm = self._seen_to_mm - view.back_mm
        self._backwards_mm = self._backwards_mm + back_mm if 0 <= back_mm < inf else 0.0
        if self._backwards_mm > _MOST_VIEWS_BACKWARDS * view.length_mm:
            self._backwards_mm = 0.0
            raise not_moving_forwards()

    def _decide(self, tracks: Iterable[Track], *, hurried: bool = False) -> None:
        for track in tracks:
            narrow_mm, long_mm = sorted([track.extent.length_mm, track.extent.width_mm])
            if min(long_mm, 2 * narrow_mm) < self._settings.geometry.dust_size_mm:
                track.decided = track.back_seen  # or else it may be the tip of a rock
                continue
            rock = self._announce(track)
            if self._schedule:
                stream, reason = self._route(rock, late=hurried and not track.back_seen)
                self._schedule.add(rock.number, rock.extent, stream, reason, self._odometer.now())

    def _announce(self, track: Track) -> PassingRock:
        rock = track.conclude(self.statistics.counted + 1, self._model, self._settings.geometry)
        self.statistics.add_rock(rock)
        if self.sorts:
            self.sizes.see(rock)
        self._listener.rock_judged(rock)
        return rock

    def _route(self, rock: PassingRock, *, late: bool) -> tuple[Stream, Reason]:
        if not self.sorts:
            shot, self.shoot_next = self.shoot_next, False
            return "waste" if shot == (self._settings.ejector.eject == "waste") else "ore", "judged"
        if late:
            return "ore", "late"
        return rock.stream, "judged" if rock.verdict else "unjudged"

    def _order(self, number: int, pulse: Pulse) -> None:
        assert self._controller
        distance_mm = self._settings.ejector.distance_mm
        start, end = (self._odometer.to_controller(mm + distance_mm) for mm in pulse.stretch[:2])
        self._controller.eject(number, start, end, pulse.valves)

    def _report(self, outcomes: Iterable[Outcome]) -> None:
        for outcome in outcomes:
            self.statistics.add_outcome(outcome)
            self._listener.rock_binned(outcome)
