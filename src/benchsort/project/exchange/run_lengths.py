"""COCO's run-length coding of a mask: column by column, starting with a run of background."""

import numpy as np
from pydantic import BaseModel, NonNegativeInt

from benchsort.vision.outline import Outline


class RunLengths(BaseModel):
    size: tuple[NonNegativeInt, NonNegativeInt]
    """Height and width."""
    counts: list[NonNegativeInt] | str

    @classmethod
    def encode(cls, outline: Outline, shape: tuple[int, int]) -> "RunLengths":
        """Like `decode`, it works on the rock's own columns: a pile has thousands of rocks."""
        left, top, width, height = outline.box
        columns = np.zeros((width, shape[0]), bool)
        columns[:, top : top + height] = outline.mask.T
        changes = np.flatnonzero(np.diff(columns.ravel(), prepend=False, append=False))
        changes += left * shape[0]
        pixels = shape[0] * shape[1]
        counts = np.diff(changes[changes < pixels], prepend=0, append=pixels)
        return cls(size=shape, counts=counts.tolist())

    def decode(self, shape: tuple[int, int]) -> Outline:
        counts = _expand(self.counts) if isinstance(self.counts, str) else self.counts
        if self.size != shape or sum(counts) != shape[0] * shape[1] or min(counts) < 0:
            raise ValueError("a run-length mask is not the size of its picture")
        ends, height = np.cumsum(counts), shape[0]
        last_end = ends[len(ends) - 1 - len(ends) % 2]
        left = min(int(ends[0] // height), shape[1] - 1)
        right = max(int(-(-last_end // height)), left + 1)
        inside = np.diff(np.clip(ends, left * height, right * height), prepend=left * height)
        columns = np.repeat(np.arange(len(counts)) % 2 == 1, inside).reshape(-1, height)
        found = Outline.from_mask(columns.T)
        return Outline(found.box._replace(x=found.box.x + left), found.mask)


def _expand(text: str) -> list[int]:
    """Five bits a character, signed, and from the fourth count on relative to the last but one."""
    counts: list[int] = []
    value = shift = 0
    for character in text:
        code = ord(character) - 48
        value |= (code & 0x1F) << shift
        shift += 5
        if shift > 60:
            raise ValueError("a run-length mask is damaged")
        if not code & 0x20:
            if code & 0x10:
                value -= 1 << shift
            counts.append(value + (counts[-2] if len(counts) > 2 else 0))
            value = shift = 0
    return counts
