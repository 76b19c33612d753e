"""Choosing, measuring and exporting samples of rocks."""

from functools import partial
from os.path import commonpath
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QComboBox,
    QFileDialog,
    QHBoxLayout,
    QMessageBox,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from benchsort.errors import Message
from benchsort.formats.tables import write_csv
from benchsort.gui.assays.fields import button
from benchsort.gui.latest import LatestTask
from benchsort.gui.session import Session
from benchsort.gui.sizes.findings import Findings, study_sample
from benchsort.gui.sizes.preview import picture_filter
from benchsort.gui.sizes.sample_view import SampleView
from benchsort.gui.sizes.scale_dialog import ask_for_scale
from benchsort.gui.sizes.settings_panel import SettingsPanel
from benchsort.gui.widgets.empty_view import EmptyView
from benchsort.gui.wording import tr, word
from benchsort.gui.workspace import Workspace
from benchsort.metallurgy.size_table import tabulate_rocks
from benchsort.progress import Progress
from benchsort.project.finder import open_finder
from benchsort.project.sizes import (
    SizeSample,
    add_size_sample,
    delete_size_sample,
    list_size_samples,
    load_rock_sizes,
    load_size_settings,
)
from benchsort.project.store import Project
from benchsort.runtime.bench import load_bench_settings
from benchsort.sorting.survey import survey_pictures

_LIVE_INTERVAL_MS = 2000
_ROCKS_PER_MS = 5  # a long run is read again less often, as that competes with the line


class DistributionTab(Workspace):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._samples: list[SizeSample] = []
        self._px_per_mm: float | None = None
        self._loader = LatestTask(session, self, self._show)
        self.sample = QComboBox()
        self.sample.setAccessibleName(tr("Sample"))
        self.sample.activated.connect(self._load)
        self.measure = button(tr("Measure photographs…"), self._choose_photographs, "primary")
        self.export = button(tr("Export the rocks…"), self._export)
        self.delete = button(tr("Delete…"), self._delete)
        self.view = SampleView(session)
        self.settings = SettingsPanel(session, self.project)
        self.empty = EmptyView(
            tr("No sizes yet"),
            tr(
                "Every run of the belt is sized here as it goes, once the scale has been measured. "
                "You can also measure photographs of rocks that lie apart, touch or are piled."
            ),
        )
        self.empty.add_button(tr("Measure photographs…"), self._choose_photographs)
        self.empty.add_button(tr("Go to Sort"), self._go_to_sort)
        self._lay_out()

        self._live = QTimer(self)
        self._live.timeout.connect(self._follow_run)
        self._live.start(_LIVE_INTERVAL_MS)
        session.project_closing.connect(self._live.stop)
        self.refresh_on(session.sizes_changed, session.runs_changed)

    def refresh(self) -> None:
        """A new sample is shown at once; otherwise the chosen one stays."""
        known, self._samples = self._samples, list_size_samples(self.project)
        if self._samples != known:
            is_new = bool(self._samples) and self._samples[0].id not in {s.id for s in known}
            chosen = self.sample.currentData()
            self.sample.clear()
            for each in self._samples:
                name = tr("{name}, {time:%Y-%m-%d %H:%M}", name=word(each.title), time=each.created)
                self.sample.addItem(name, each.id)
            self.sample.setCurrentIndex(0 if is_new else max(self.sample.findData(chosen), 0))
        self.pages.setCurrentIndex(bool(self._samples))
        if self._samples:
            self._load()

    def _lay_out(self) -> None:
        bar = QHBoxLayout()
        self.sample.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        bar.addWidget(self.sample, 1)
        for widget in (self.measure, self.export, self.delete):
            bar.addWidget(widget)
        filled = QWidget()
        column = QVBoxLayout(filled)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(bar)
        column.addWidget(self.view, 1)
        self.pages = QStackedWidget()
        self.pages.addWidget(self.empty)
        self.pages.addWidget(filled)
        row = QHBoxLayout(self)
        row.addWidget(self.pages, 1)
        row.addWidget(self.settings)

    @property
    def _chosen(self) -> SizeSample:
        return self._samples[self.sample.currentIndex()]

    def _load(self) -> None:
        self.delete.setVisible(self._chosen.run_id is None)  # a run's sizes go with the run
        self._loader.run("", partial(study_sample, self.project, self._chosen))

    def _show(self, findings: Findings) -> None:
        self.view.show_findings(findings)
        self._live.setInterval(max(findings.summary.whole // _ROCKS_PER_MS, _LIVE_INTERVAL_MS))

    def _follow_run(self) -> None:
        if self.session.belt_running and self.isVisible() and not self._loader.busy:
            self.refresh()

    def _choose_photographs(self) -> None:
        title = tr("Measure photographs")
        names, _ = QFileDialog.getOpenFileNames(self, title, "", picture_filter())
        if not names:
            return
        known = self._px_per_mm or load_bench_settings(self.project).geometry.px_per_mm
        if scale := ask_for_scale(self, title, known or 1):
            self._px_per_mm = scale
            work = partial(_measure, self.project, [Path(name) for name in names], scale)
            self.session.run(tr("Measuring photographs"), work, self._take_warning)

    def _take_warning(self, warning: Message | None) -> None:
        if warning:
            self.session.tell(warning, "warning")
        self.session.sizes_changed.emit()

    def _export(self) -> None:
        title = tr("Export the rocks")
        name, _ = QFileDialog.getSaveFileName(self, title, "sizes.csv", tr("CSV (*.csv)"))
        if name:
            work = partial(_export, self.project, self._chosen.id, Path(name))
            self.session.run(title, work, self.session.tell)

    def _delete(self) -> None:
        sample = self._chosen
        question = tr("Delete these sizes? The photographs are kept.")
        if QMessageBox.question(self, tr("Delete"), question) == QMessageBox.StandardButton.Yes:
            delete_size_sample(self.project, sample.id)
            self.session.sizes_changed.emit()

    def _go_to_sort(self) -> None:
        self.session.workspace_requested.emit("sort")


def _measure(
    project: Project, paths: list[Path], px_per_mm: float, progress: Progress
) -> Message | None:
    finder = open_finder(project)
    survey = survey_pictures(paths, finder, px_per_mm, progress)
    if survey.unresolved:
        name = Path(commonpath(paths)).name
        add_size_sample(project, name, survey.rocks, unresolved=survey.unresolved_share)
    if survey.faults:
        return Message(
            "{count} photograph(s) could not be read and (was|were) left out. {first}",
            count=len(survey.faults),
            first=survey.faults[0],
        )
    return survey.doubt(finder)


def _export(project: Project, sample_id: int, path: Path, progress: Progress) -> Message:
    rocks = load_rock_sizes(project, sample_id)
    write_csv(path, tabulate_rocks(rocks, load_size_settings(project)))
    return Message("Wrote {count} rock(s) to {path}.", count=len(rocks), path=path)
