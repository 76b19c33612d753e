"""A class of rock and the stream that it belongs to."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from benchsort.errors import Message

Stream = Literal["ore", "waste"]

# Okabe and Ito's colours, then Tol's muted ones: distinct to colour-blind eyes.
CLASS_COLOURS = (
    *("#E69F00", "#56B4E9", "#009E73", "#CC79A7", "#F0E442", "#0072B2", "#D55E00"),
    *("#999933", "#882255", "#44AA99", "#332288", "#DDCC77"),
)


class RockClass(BaseModel):
    model_config = ConfigDict(frozen=True)

    name: str = Field(min_length=1)
    stream: Stream
    colour: str = Field(default=CLASS_COLOURS[0], pattern="^#[0-9A-Fa-f]{6}$")
    key: str = ""
    """The key that tags a rock with this class."""


def find_moved(before: Sequence[RockClass], now: Sequence[RockClass]) -> list[str]:
    """The names of the classes that have changed stream."""
    streams = {each.name: each.stream for each in now}
    return [each.name for each in before if streams.get(each.name, each.stream) != each.stream]


def class_title(name: str) -> Message | str:
    """The two classes that assays make are translated. Users' own keep their names."""
    titles = {"above cut-off": Message("above cut-off"), "below cut-off": Message("below cut-off")}
    return titles.get(name, name)
