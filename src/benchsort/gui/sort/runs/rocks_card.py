"""The rocks of one run, with the picture of the chosen one."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QCheckBox, QHBoxLayout

from benchsort.errors import UserError
from benchsort.formats.pictures import read_picture
from benchsort.gui.latest import LatestTask
from benchsort.gui.session import Session
from benchsort.gui.sort.runs.tables import tabulate_rocks
from benchsort.gui.widgets.card import Card
from benchsort.gui.widgets.grid_view import GridView
from benchsort.gui.widgets.labels import Label
from benchsort.gui.widgets.picture_view import PictureView
from benchsort.gui.wording import tr, word
from benchsort.progress import Progress
from benchsort.project.runs import Run, RunLine, list_run_lines, picture_path
from benchsort.project.store import Project
from benchsort.reports.document import Grid


@dataclass(frozen=True)
class _Listing:
    run_id: int
    numbers: list[int]
    grid: Grid
    summary: str


class RocksCard(Card):
    def __init__(self, session: Session) -> None:
        super().__init__()
        assert session.project is not None
        self._project = session.project
        self._run: Run | None = None
        self._listing = _list_nothing()
        self._loading = LatestTask(session, self, self._show_listing)
        self.summary = Label(wrap=True)
        self.only_unknown = QCheckBox(tr("Only “bin &unknown”"))
        self.table = GridView(tr("The run's rocks"), tr("No rock to list."))
        self.picture = PictureView()
        self.header.addWidget(self.summary, 1)
        self.header.addWidget(self.only_unknown)
        row = QHBoxLayout()
        row.addWidget(self.table, 5)
        row.addWidget(self.picture, 2)
        self.body.addLayout(row, 1)
        self.only_unknown.toggled.connect(self._load)
        self.table.selectionModel().currentRowChanged.connect(self._show_picture)

    def show_run(self, run: Run | None) -> None:
        self._run = run
        self._load()

    def _load(self) -> None:
        work = partial(_list, self._project, self._run, self.only_unknown.isChecked())
        self._loading.run(tr("Reading the run"), work)

    def _show_listing(self, listing: _Listing) -> None:
        self._listing = listing
        self.summary.setText(listing.summary)
        self.table.show_grid(listing.grid)
        if self.table.chosen_row() is None:
            self.table.selectRow(0)
        self._show_picture()

    def _show_picture(self) -> None:
        row, rgb = self.table.chosen_row(), None
        self.picture.placeholder = tr("Choose a rock to see its picture.")
        try:
            if row is not None:
                path = picture_path(self._project, self._listing.run_id, self._listing.numbers[row])
                rgb = read_picture(path).rgb
        except UserError as error:
            self.picture.placeholder = word(error)
        self.picture.set_picture(rgb)


def _list(project: Project, run: Run | None, only_unknown: bool, progress: Progress) -> _Listing:
    if run is None:
        return _list_nothing()
    rocks = list_run_lines(project, run.id)
    lines = [_summarise(run.id, rocks)]
    if run.replay_of is not None and (original := list_run_lines(project, run.replay_of)):
        lines.append(_summarise(run.replay_of, original))
    if run.fault:
        lines.append(run.fault)
    rocks = [rock for rock in rocks if rock.bin == "unknown" or not only_unknown]
    numbers = [rock.number for rock in rocks]
    return _Listing(run.id, numbers, tabulate_rocks(rocks), "\n".join(lines))


def _list_nothing() -> _Listing:
    return _Listing(0, [], tabulate_rocks([]), "")


def _summarise(run_id: int, rocks: list[RunLine]) -> str:
    ore = sum(rock.is_ore for rock in rocks)
    return tr(
        "Run {number}: {ore:,} judged ore, {waste:,} judged waste, {unknown:,} with bin unknown.",
        number=run_id,
        ore=ore,
        waste=len(rocks) - ore,
        unknown=sum(rock.bin == "unknown" for rock in rocks),
    )
