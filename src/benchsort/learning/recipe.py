"""What a recipe is given and what it gives back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, Protocol

import numpy as np
from numpy.typing import NDArray

from benchsort.errors import Message
from benchsort.formats.pictures import Rgb
from benchsort.learning.settings import TrainingSettings
from benchsort.progress import Progress
from benchsort.project.views import View
from benchsort.sorting.classes import RockClass
from benchsort.vision.outline import Outline

Truth = Literal["tags", "assays"]
UNLABELLED = -1


@dataclass(frozen=True)
class Sample:
    """One view of a rock, outlined and at the model's scale."""

    rgb: Rgb
    outline: Outline
    gain: float
    paint: NDArray[np.int16] | None = None
    """For each pixel of the picture, the index of the class painted there, or `UNLABELLED`."""
    evened: bool = False
    """The gain was estimated from the belt."""
    fewest_taught: int = 1
    """No training that it takes part in has fewer labelled views."""


@dataclass(frozen=True)
class Description:
    """A view's features. They are computed once, whatever the split, and never see its label."""

    seen: Any
    """Exactly what the recipe's judge computes on the belt; held-out views are scored on it."""
    for_training: Any = None
    """Whatever else fitting needs, such as shifted tiles or augmented copies."""


@dataclass(frozen=True)
class Example:
    view: View
    label: int
    """The index of the rock's class, or `UNLABELLED` if it is only painted."""
    description: Description

    @property
    def group(self) -> str:
        """Examples of one group stay on one side of every split."""
        rock = self.view.rock
        return f"group {rock.group}" if rock.group else f"rock {rock.id}"


@dataclass(frozen=True)
class Fitted:
    judge: str
    graphs: dict[str, bytes]
    parameters: dict[str, Any] = field(default_factory=dict)
    diagnostics: dict[str, Any] = field(default_factory=dict)
    notes: list[Message] = field(default_factory=list)
    """What the geologist should be told about this training."""
    study: Callable[[Progress], dict[str, Any]] | None = None
    """Gives diagnostics that take further trainings. An evaluation's splits do without them.

    It reports to the same progress as `fit`, and carries on from the share at which that ended.
    """


class Recipe(Protocol):
    truth: ClassVar[Truth]
    """What labels the rocks."""

    def __init__(self, settings: TrainingSettings) -> None: ...

    def describe(self, sample: Sample) -> Description:
        """May run on several threads at once. The result must be picklable and small."""

    def fit(
        self, examples: Sequence[Example], classes: Sequence[RockClass], progress: Progress
    ) -> Fitted:
        """A split may leave a class with no example; that class must then never win."""
