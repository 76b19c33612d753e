"""The steps that learn from a few frames of something still: white sheet, empty belt, card."""

from functools import partial
from statistics import median
from typing import Any

from benchsort.devices.flat_field import FlatField, measure_flat_field
from benchsort.devices.settings import BenchSettings
from benchsort.errors import UserError
from benchsort.gui.latest import LatestTask
from benchsort.gui.session import Session
from benchsort.gui.sort.guide.step import Step
from benchsort.gui.sort.settings.fields import Amount
from benchsort.gui.wording import tr
from benchsort.line.frames import FrameResult
from benchsort.progress import Progress
from benchsort.runtime.empty_belt import belt_key
from benchsort.runtime.status import LineStatus
from benchsort.simulator.targets import CARD_MM
from benchsort.vision.belt import BeltSettings, learn_empty_belt
from benchsort.vision.picture_quality import measure_scale

_FRAMES = 5
_STALE_FRAMES = 3  # they may have been exposed before the button was pressed
_MOST_COVERED_SHARE = 0.002


class ReferenceStep(Step):
    def __init__(self, session: Session, title: str, instructions: str, verb: str) -> None:
        super().__init__(session, title, instructions)
        self.measure = self.add_button(verb, self._begin, "primary")
        self._seen: list[FrameResult] | None = None
        self._learning = LatestTask(session, self, self.adopt, self.warn)

    def learn(self, results: list[FrameResult], progress: Progress) -> object:
        """Runs on a thread, so it may touch no widget."""
        raise NotImplementedError

    def adopt(self, learned: Any) -> None:
        raise NotImplementedError

    def show_status(self, status: LineStatus) -> None:
        self.measure.setEnabled(status.connected and not self.keeper.connecting)

    def see(self, result: FrameResult) -> None:
        if self._seen is not None:
            self._seen.append(result)
            if len(self._seen) == _STALE_FRAMES + _FRAMES:
                self._learning.run("", partial(self.learn, self._seen[_STALE_FRAMES:]))
                self._seen = None

    def leave(self) -> None:
        if self._seen is not None:
            self._seen = None
            self.finding.say("")

    def _begin(self) -> None:
        self._seen = []
        self.finding.say(tr("Measuring…"), "muted")


class WhiteStep(ReferenceStep):
    key = "white"
    target = "white sheet"

    def __init__(self, session: Session) -> None:
        instructions = tr(
            "Cover the whole picture with a clean, matt white or grey sheet. benchsort measures "
            "the shading and colour cast of the lamps and lens, and evens them out in every "
            "frame.\n\nDo this before you capture rocks: it changes the colours that models see."
        )
        super().__init__(session, tr("White reference"), instructions, tr("&Measure the sheet"))
        self.forget = self.add_button(tr("&Forget the white reference"), self._forget)

    @property
    def done(self) -> bool:
        return bool(self.settings.flat_field.gains)

    def show_settings(self, settings: BenchSettings) -> None:
        super().show_settings(settings)
        self.forget.setVisible(self.done)
        self.finding.say("")
        if gains := settings.flat_field.gains:
            text = tr(
                "The light is evened out. Its dimmest part gets {gain:.0%} more.",
                gain=max(gains) - 1,
            )
            self.approve(text)

    def learn(self, results: list[FrameResult], progress: Progress) -> FlatField:
        return measure_flat_field([each.frame.rgb for each in results], self.settings.flat_field)

    def adopt(self, learned: FlatField) -> None:
        self.change({"flat_field": learned})

    def _forget(self) -> None:
        self.adopt(FlatField())


class EmptyBeltStep(ReferenceStep):
    key = "empty belt"
    target = "empty belt"

    def __init__(self, session: Session) -> None:
        instructions = tr(
            "Take everything off the belt. benchsort learns how it looks under this light, so "
            "that rails, stains and bright spots are not taken for rocks."
        )
        super().__init__(session, tr("Empty belt"), instructions, tr("&Learn the belt"))

    @property
    def done(self) -> bool:
        return self._load_belt().empty is not None

    def show_settings(self, settings: BenchSettings) -> None:
        super().show_settings(settings)
        self.finding.say("")
        if self.done:
            self.approve(tr("The empty belt has been learned."))

    def learn(self, results: list[FrameResult], progress: Progress) -> BeltSettings:
        height, width = results[-1].frame.rgb.shape[:2]
        # What reaches the picture's edge may be a rail, which is what this step is for.
        for outline in results[-1].outlines:
            x, y, box_width, box_height = outline.box
            inside = min(x, y, width - x - box_width, height - y - box_height) > 0
            if inside and outline.area_px > _MOST_COVERED_SHARE * width * height:
                raise UserError("Something lies on the belt. Take it off, and try again.")
        return learn_empty_belt(each.frame.rgb for each in results)

    def adopt(self, learned: BeltSettings) -> None:
        kept = learned.model_copy(update={"threshold": self._load_belt().threshold})
        self.project.save_settings(belt_key(self.settings.source), kept)
        self.session.finder_changed.emit()
        self.show_settings(self.settings)
        self.changed.emit()

    def _load_belt(self) -> BeltSettings:
        return self.project.load_settings(belt_key(self.settings.source), BeltSettings)


class ScaleStep(ReferenceStep):
    key = "scale"
    target = "card"

    def __init__(self, session: Session) -> None:
        instructions = tr(
            "Lay a plain rectangular card that stands out from the belt alone in the middle of "
            "the picture, and give its length. A bank card is 85.6 mm long."
        )
        super().__init__(session, tr("Scale"), instructions, tr("&Measure the card"))
        self._length_mm = CARD_MM[0]
        self.length = Amount(tr("mm"), (5, 2000))
        self.length.put(self._length_mm)
        self.length.valueChanged.connect(self._note_length)
        self.form.rows.addRow(tr("Length of the card"), self.length)

    @property
    def done(self) -> bool:
        return self.settings.geometry.px_per_mm is not None

    def show_settings(self, settings: BenchSettings) -> None:
        super().show_settings(settings)
        self.finding.say("")
        if scale := settings.geometry.px_per_mm:
            self.approve(tr("The scale is {scale:.3f} pixels a millimetre.", scale=scale))

    def learn(self, results: list[FrameResult], progress: Progress) -> float:
        return median(
            measure_scale(each.outlines, each.frame.rgb.shape, self._length_mm) for each in results
        )

    def adopt(self, learned: float) -> None:
        self.change({"geometry.px_per_mm": round(learned, 4)})

    def _note_length(self, length_mm: float) -> None:
        self._length_mm = length_mm
