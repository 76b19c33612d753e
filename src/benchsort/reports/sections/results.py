"""The answer, the curves behind it, and the mass balance."""

from benchsort.errors import Message
from benchsort.metallurgy.recovery import BEST_SCORED, FIGURES, PRESENT, THRESHOLDS, Estimate
from benchsort.reports.analysis import Analysis
from benchsort.reports.charts import fractions_chart, gain_chart, grade_chart, recovery_chart
from benchsort.reports.document import (
    Block,
    Cell,
    Charts,
    Grid,
    KeyFigures,
    Number,
    Paragraph,
    Section,
    Text,
)
from benchsort.reports.outcome import (
    describe_formula,
    describe_vote,
    grade_heading,
    grade_number,
    list_cautions,
    list_key_figures,
    money,
    spell_interval,
    tabulate_balance,
)

ANSWER = Message("Does sorting pay?")


def answer_section(analysis: Analysis, warnings: list[Message]) -> Section:
    curve, grades = analysis.curve, analysis.assumptions.grades
    at = {name: curve.at(name, PRESENT).value for name in FIGURES}
    pull, recovery, upgrade, feed, product, reject, gain = list_key_figures(
        analysis, curve, PRESENT
    )
    effect = Message(
        "The sorter rejects {mass} of the feed's mass, and with it {metal} of the feed's {name}. "
        "The grade sent to the plant goes from {feed} to {product} {unit}.",
        mass=Number.share(1 - at["mass_pull"]),
        metal=Number.share(1 - at["recovery"]),
        name=grades.name,
        feed=feed.value,
        product=product.value,
        unit=grades.unit,
    )
    basis = Message(
        "From {count} assayed rocks, each judged by a model that was not trained on it. "
        "Ranges are 95 % intervals. {name} = {formula}.",
        count=len(analysis.rocks),
        name=grades.name,
        formula=describe_formula(grades),
    )
    blocks: list[Block] = [
        *(Paragraph(each, "warning") for each in warnings),
        Paragraph(_verdict(analysis), "lead"),
        Paragraph(effect),
        *(Paragraph(each) for each in _best_point(analysis)),
        KeyFigures([pull, recovery, gain]),
        KeyFigures([feed, product, reject, upgrade]),
        Paragraph(basis, "note"),
        Paragraph(Message("What the answer rests on"), "heading"),
        *(Paragraph(each, "bullet") for each in list_cautions(analysis, PRESENT)),
        Paragraph(
            Message(
                "Every rock is taken to reach the bin meant for it. Capital cost is not counted."
            ),
            "bullet",
        ),
    ]
    return Section(ANSWER, blocks)


def _verdict(analysis: Analysis) -> Message:
    if analysis.curve.best is None:
        return Message("Prices and costs have not been entered, so this report gives no gain.")
    gain, best = analysis.quoted_gain(PRESENT), analysis.quoted_gain(analysis.curve.best)
    scope = Message("on this sample only") if analysis.unweighted else Message("on this feed")
    if gain.low > 0:
        verdict = Message("Yes, {scope}.", scope=scope)
    elif best.low > 0:
        verdict = Message("Yes, {scope}, once the threshold is changed.", scope=scope)
    elif gain.high < 0 and best.high < 1e-9:  # the best point may be to keep every rock
        verdict = Message("No, {scope}.", scope=scope)
    else:
        verdict = Message("Not proven, {scope}.", scope=scope)
    return Message(
        "{verdict} As the sorter is set now, the gain is {amount}.",
        verdict=verdict,
        amount=_spell_gain(analysis, gain),
    )


def _spell_gain(analysis: Analysis, gain: Estimate) -> Message:
    return Message(
        "{gain} {currency} a tonne of feed ({interval})",
        gain=money(gain.value),
        currency=analysis.assumptions.economics.currency,
        interval=spell_interval(gain, money),
    )


def _best_point(analysis: Analysis) -> list[Message]:
    best = analysis.curve.best
    if best is None or analysis.is_best(PRESENT):
        return []
    gains = analysis.curve.figures["gain_per_t"][0]
    if gains[best] <= gains[PRESENT] + 1e-6:
        return [Message("No other threshold would have gained more on these rocks.")]
    return [
        Message(
            "The most profitable threshold is a score of {threshold}. Scored on rocks that "
            "did not choose it, its gain is {amount}.",
            threshold=Number(THRESHOLDS[best], percent=True),
            amount=_spell_gain(analysis, analysis.quoted_gain(best)),
        )
    ]


def curves_section(analysis: Analysis) -> Section:
    curve = analysis.curve
    priced, sized = curve.best is not None, any(each.curve for each in analysis.fractions)
    lower = [gain_chart(analysis, curve)] if priced else []
    lower += [fractions_chart(analysis)] if sized else []
    points = sorted({*range(10, 100, 20), *([curve.best] if curve.best is not None else [])})
    blocks: list[Block] = [
        Paragraph(
            Message(
                "A rock is kept once enough of its surface looks like ore. Raising that threshold "
                "rejects more mass and loses more metal. A perfect sorter knows every assay; no "
                "sorting splits the feed blindly. Shading is the 95 % interval."
            ),
            "introduction",
        ),
        Charts([recovery_chart(analysis, curve), grade_chart(analysis, curve)]),
        *([Charts(lower)] if lower else []),
        Paragraph(Message("Along the curve"), "heading"),
        _tabulate_points(analysis, points),
    ]
    if priced:
        note = Message(
            "The top of a curve flatters itself. Scored on rocks that did not choose it, the best "
            "point gains {amount}.",
            amount=_spell_gain(analysis, curve.at("gain_per_t", BEST_SCORED)),
        )
        blocks.append(Paragraph(note, "note"))
    return Section(Message("Grade-recovery curves"), blocks)


def curve_table_section(analysis: Analysis) -> Section:
    """Every threshold, with the ends of each interval."""
    grades, curve = analysis.assumptions.grades, analysis.curve
    figures = list_key_figures(analysis, curve, PRESENT)
    names: list[Text] = [Message("Threshold")]
    rows: list[list[Cell]] = [[Number(threshold, percent=True)] for threshold in THRESHOLDS]
    for key, figure in zip(curve.figures, figures, strict=False):
        names += [Message("{name}: {meaning}", name=figure.name, meaning=figure.meaning)]
        names += [Message("95 % low"), Message("95 % high")]
        for row, values in zip(rows, curve.along(key).T.tolist(), strict=True):
            share = key in ("mass_pull", "recovery")
            row += [
                grade_number(value, grades) if key.endswith("g_t") else Number(value, 2, share)
                for value in values
            ]
    return Section(Message("Curve"), [Grid(names, rows)], printed=False)


def _tabulate_points(analysis: Analysis, points: list[int]) -> Grid:
    curve = analysis.curve
    names: list[Text] = [Message("Threshold"), *_outcome_names(analysis)]
    rows = []
    for point in points:
        threshold = Number(THRESHOLDS[point], percent=True)
        name = (
            Message("{threshold}, best", threshold=threshold)
            if point == curve.best
            else Message("{number}", number=threshold)
        )
        figures = list_key_figures(analysis, curve, point)
        gain = [] if curve.best is None else [money(curve.at("gain_per_t", point).value)]
        rows.append([name, *(figures[at].value for at in (0, 1, 4, 5)), *gain])
    return Grid(names, rows)


def _outcome_names(analysis: Analysis) -> list[Text]:
    grades, economics = analysis.assumptions.grades, analysis.assumptions.economics
    names: list[Text] = [
        Message("Share of feed mass kept"),
        Message("Share of feed {metal} kept", metal=grades.name),
        Message("Product {grade}", grade=grade_heading(grades)),
        Message("Reject {grade}", grade=grade_heading(grades)),
    ]
    gain = Message("Gain ({currency}/t of feed)", currency=economics.currency)
    return names if analysis.curve.best is None else [*names, gain]


def balance_section(analysis: Analysis) -> Section:
    grades = analysis.assumptions.grades
    blocks: list[Block] = [
        Paragraph(
            Message("At the present vote. {vote}.", vote=describe_vote(analysis.vote)),
            "introduction",
        ),
        tabulate_balance(analysis, PRESENT),
    ]
    rows: list[list[Cell]] = []
    for each in analysis.fractions:
        outcome: list[Cell] = [Number(float("nan"))] * 6
        if each.curve:
            pull, recovery, _, *streams, _ = list_key_figures(analysis, each.curve, PRESENT)
            outcome = [pull.value, recovery.value, recovery.interval, *(it.value for it in streams)]
        rows.append([each.name, Number(each.rocks), Number.share(each.share), *outcome])
    if rows:
        names = [
            *(Message("Size"), Message("Rocks"), Message("Share of sorter feed mass")),
            *(
                Message("Share of its mass kept"),
                Message("Share of its {metal} kept", metal=grades.name),
            ),
            Message("95 % interval"),
            Message("Feed {grade}", grade=grade_heading(grades)),
            *_outcome_names(analysis)[2:4],
        ]
        blocks += [
            Paragraph(Message("By size fraction"), "heading"),
            Grid(names, rows),
            Paragraph(
                Message("Size is the diameter of a circle with the area that the camera saw."),
                "note",
            ),
        ]
    return Section(Message("Mass balance"), blocks)
