"""Following rocks from frame to frame. On the belt they stand still, whatever its speed does."""

from collections.abc import Sequence

import cv2
import numpy as np

from benchsort.line.passing import Extent
from benchsort.line.projection import Hull, Sighting, bound, wrap
from benchsort.line.track import Track

_SAME_SHARE = 0.5  # of the smaller of two shapes
_SLIP_MM = 12.0  # how far a rock may roll, or the belt's position be off, between two frames
_SMALLEST_PART_MM2 = 120.0
_MOST_MISSES = 2


class Tracker:
    def __init__(self) -> None:
        self._tracks: list[Track] = []

    @property
    def undecided(self) -> list[Track]:
        return [track for track in self._tracks if not track.decided]

    def update(self, sightings: Sequence[Sighting], view: Extent, reach: Extent) -> list[Track]:
        """Take in a frame, and give the rocks of which no better view can follow, each once.

        `view` and `reach` are as from `Projection.views`.
        """
        owners = self._match(sightings)
        self._part_lumps(sightings, owners)
        seen = {track for tracks in owners for track in tracks}
        for track in list(self._tracks):
            if track in seen:
                track.misses = 0
            elif _has_vanished(track, view):
                self._tracks.remove(track)
        for sighting, tracks in zip(sightings, owners, strict=True):
            self._assign(sighting, [track for track in tracks if track in self._tracks])

        leaving = [
            track
            for track in self.undecided
            if track.extent.back_mm <= reach.front_mm
            or (track.back_seen and track.extent.front_mm <= view.front_mm + 1)
        ]
        # Each track holds a frame, so those that a belt running backwards took away must go too.
        gone_mm, withdrawn_mm = reach.front_mm - _SLIP_MM, reach.back_mm + reach.length_mm
        self._tracks = [
            track
            for track in self._tracks
            if track.extent.back_mm > gone_mm and track.extent.front_mm < withdrawn_mm
        ]
        return _close(leaving)

    def close_up_to(self, front_mm: float) -> list[Track]:
        """The rocks ahead of this place, which cannot wait for more views."""
        return _close([track for track in self.undecided if track.extent.front_mm <= front_mm])

    def _match(self, sightings: Sequence[Sighting]) -> list[list[Track]]:
        """For each sighting, the tracks that lie where it does."""
        extents = [bound(sighting.hull, sighting.origin_mm) for sighting in sightings]
        owners = [
            [t for t in self._tracks if t.extent.shared_mm2(extent) and _overlaps(t, sighting)]
            for sighting, extent in zip(sightings, extents, strict=True)
        ]
        # Slivers at the frame's edge, and small rocks that slipped, hardly overlap themselves.
        taken = {track for tracks in owners for track in tracks}
        pairs = sorted(
            (gap_mm, index, at)
            for index, extent in enumerate(extents)
            for at, track in enumerate(self._tracks)
            if (gap_mm := _measure_gap_mm(extent, track.extent)) <= _SLIP_MM
        )
        for gap_mm, index, at in pairs:
            track = self._tracks[at]
            # A ragged rock leaves the frame in several pieces.
            is_remnant = sightings[index].front_cut and gap_mm <= 0
            if not owners[index] and (track not in taken or is_remnant):
                owners[index].append(track)
                taken.add(track)
        return owners

    def _part_lumps(self, sightings: Sequence[Sighting], owners: list[list[Track]]) -> None:
        """What was taken for one rock and now shows as several starts afresh as several."""
        for track in self.undecided:
            parts = [s for s, tracks in zip(sightings, owners, strict=True) if track in tracks]
            if len(parts) > 1 and not all(part.front_cut for part in parts):
                self._tracks.remove(track)

    def _assign(self, sighting: Sighting, tracks: list[Track]) -> None:
        known = [track for track in tracks if track.whole or track.decided]
        entering = [track for track in tracks if track not in known]
        rest = _find_rest(sighting, known) if known else None
        if not tracks:
            self._tracks.append(Track(sighting))
        elif not known:
            first, *others = entering
            first.absorb(others)
            first.add(sighting)
            self._tracks = [track for track in self._tracks if track not in others]
        elif entering:
            # Rocks that touch are one outline, whose verdict belongs to neither.
            for track in entering:
                track.back_seen |= not sighting.back_cut
            if rest is not None:
                entering[0].grow(rest, sighting.origin_mm)
        elif unfinished := [track for track in known if not track.back_seen]:
            # It had to be decided while it was still entering; this is the rest of it.
            unfinished[0].grow(sighting.hull, sighting.origin_mm)
            unfinished[0].back_seen = not sighting.back_cut
        elif rest is not None:
            self._tracks.append(Track(sighting, rest))
        elif len(known) == 1 and not known[0].decided:
            known[0].add(sighting)


def _close(tracks: list[Track]) -> list[Track]:
    for track in tracks:
        track.decided = True
    return sorted(tracks, key=lambda track: track.extent.front_mm)


def _overlaps(track: Track, sighting: Sighting) -> bool:
    shared_mm2, _ = cv2.intersectConvexConvex(track.hull_from(sighting.origin_mm), sighting.hull)
    return shared_mm2 > _SAME_SHARE * min(track.area_mm2, cv2.contourArea(sighting.hull))


def _measure_gap_mm(first: Extent, second: Extent) -> float:
    """The distance along the belt, negative for an overlap; infinite if they are not in line."""
    across_mm = min(first.far_mm, second.far_mm) - max(first.near_mm, second.near_mm)
    if across_mm < _SAME_SHARE * min(first.width_mm, second.width_mm):
        return np.inf
    return max(first.front_mm, second.front_mm) - min(first.back_mm, second.back_mm)


def _has_vanished(track: Track, view: Extent) -> bool:
    """A hand, a glint, or a rock that was taken off: it should be in view, and is not."""
    if track.decided or not view.front_mm < track.extent.front_mm < view.back_mm - _SLIP_MM:
        return False
    track.misses += 1
    return not track.whole or track.misses > min(track.view_count, _MOST_MISSES)


def _find_rest(sighting: Sighting, known: Sequence[Track]) -> Hull | None:
    """The part of an outline that the rocks known to be in it do not explain."""
    hulls = [track.hull_from(sighting.origin_mm) for track in known]
    explained = wrap(np.concatenate(hulls))
    if not sighting.front_cut:
        surplus_mm2 = cv2.contourArea(sighting.hull) - cv2.contourArea(explained)
        if surplus_mm2 < _SMALLEST_PART_MM2:
            return None
    depths_mm = np.array([cv2.pointPolygonTest(explained, p, True) for p in sighting.hull.tolist()])
    return sighting.hull[depths_mm < -2] if depths_mm.min() < -_SLIP_MM else None
