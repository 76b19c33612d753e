"""The test-work report: the answer first, then everything that it rests on."""

from collections.abc import Callable, Iterator
from datetime import date
from pathlib import Path

from benchsort.errors import Message, UserError
from benchsort.formats.atomic import write_atomically
from benchsort.metallurgy.quality import Check
from benchsort.progress import Progress, Step, part_of
from benchsort.project.assays import list_assays
from benchsort.project.matching import list_checks
from benchsort.project.rocks import list_rocks
from benchsort.project.runs import list_runs
from benchsort.project.store import Project
from benchsort.reports.analysis import Analysis, Assumptions
from benchsort.reports.document import Document, Paragraph, Section, Wording
from benchsort.reports.grade_tables import tabulate_checks
from benchsort.reports.inputs import Inputs, load_assumptions, load_inputs
from benchsort.reports.sections import bench, model, results, sample
from benchsort.reports.sections.record import record_section
from benchsort.reports.sections.sizes import sizes_section


def compile_report(project: Project, progress: Progress) -> tuple[Document, Inputs]:
    """A project that cannot answer the question yet gets the rest, and is told what it needs."""
    inputs, assumptions = load_inputs(project, part_of(progress, 0, 0.7)), load_assumptions(project)
    simulated = any(rock.simulated for rock in list_rocks(project))
    simulated |= bool(inputs.info and inputs.info.simulated)
    sections = []
    for section in filter(None, _list_sections(project, inputs, assumptions, simulated)):
        sections.append(section)
        progress(Step(min(0.7 + 0.02 * len(sections), 1), Message("Writing the report")))
    document = Document(
        Message("Ore-sorting test work"),
        Message("{name} · {day:%Y-%m-%d}", name=project.name, day=date.today()),
        Message("SIMULATED DATA") if simulated else "",
        sections,
    )
    return document, inputs


def _list_sections(
    project: Project, inputs: Inputs, assumptions: Assumptions, simulated: bool
) -> Iterator[Section | None]:
    assays, runs = list_assays(project), [run for run in list_runs(project) if run.rocks]
    checks = list_checks(project, assays)
    warnings = list(_list_warnings(inputs, checks, simulated))
    analysis: Analysis | None = None
    try:
        analysis = inputs.analyse(assumptions)
        yield results.answer_section(analysis, warnings)
    except UserError as need:
        verdict = Paragraph(Message("This cannot be answered. {need}", need=need.message), "lead")
        yield Section(results.ANSWER, [*(Paragraph(each, "warning") for each in warnings), verdict])
    yield sample.sample_section(project, inputs.rocks, assays, checks, assumptions)
    yield bench.settings_section(project, runs)
    if inputs.model and inputs.info:
        yield model.model_section(inputs.model, inputs.info)
        if inputs.held_out:
            yield model.scores_section(project, inputs.held_out, inputs.info)
    if analysis:
        yield results.curves_section(analysis)
        yield results.balance_section(analysis)
    yield bench.bins_section(project, runs, inputs, assays, assumptions)
    if analysis:
        yield sample.examples_section(project, analysis)
    yield sizes_section(project)
    yield bench.latency_section(runs, inputs.held_out)
    yield record_section(project, inputs, assumptions)
    if analysis:
        yield results.curve_table_section(analysis)
    yield sample.rocks_section(project, inputs.rocks, assumptions, analysis)
    if checks:
        yield Section(Message("Quality control"), [tabulate_checks(checks)], printed=False)


def _list_warnings(inputs: Inputs, checks: list[Check], simulated: bool) -> Iterator[Message]:
    if simulated:
        yield Message("Simulated rocks went into this report. It says nothing about any real ore.")
    if failed := {check.sample for check in checks if check.passed is False}:
        yield Message(
            "{count} of the laboratory's control samples failed; see Sample.", count=len(failed)
        )
    if inputs.info and inputs.held_out and not inputs.held_out.info.describes(inputs.info):
        yield Message(
            "The rocks have changed since the model was trained. The figures are for its recipe "
            "on the rocks as they are now; train again to put that on the belt."
        )


def choose_renderer(path: Path) -> Callable[[Document, Wording], bytes]:
    """By the suffix. The PDF's needs a `QGuiApplication`."""
    if path.suffix.lower() == ".pdf":
        from benchsort.reports.pdf import render_pdf

        return render_pdf
    if path.suffix.lower() == ".xlsx":
        from benchsort.reports.workbook import render_workbook

        return render_workbook
    raise UserError("{path} must end in .pdf or .xlsx.", path=path)


def write_report(document: Document, path: Path, word: Wording = str) -> None:
    write_atomically(path, choose_renderer(path)(document, word))
