"""Which model the pages are about, and what its scores rest on."""

from PySide6.QtWidgets import QHBoxLayout, QWidget

from benchsort.gui.train.findings import Findings
from benchsort.gui.widgets.labels import ElidedLabel, Label
from benchsort.gui.wording import tr


class Heading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.name = Label(role="title")
        self.simulated = Label(tr("Simulated"), "badge")
        self.extent = ElidedLabel(role="muted")
        self.caveat = Label(role="warning", wrap=True)
        """Too long for this row; the workspace places it below."""
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.addWidget(self.name)
        row.addWidget(self.simulated)
        row.addWidget(self.extent, 1)

    def show_findings(self, findings: Findings | None) -> None:
        self.name.setText(findings.stored.name if findings else tr("No model"))
        self.simulated.setVisible(bool(findings and findings.info.simulated))
        extent = caveat = ""
        if findings and (scores := findings.scores):
            info = scores.marking.held_out.info
            extent = tr(
                "{rocks} rocks, {splits} splits", rocks=scores.rock_count, splits=info.splits
            )
            if findings.stale:
                caveat = tr(
                    "The rocks or their labels have changed since these scores. Evaluate again."
                )
            elif not info.describes(findings.info):
                caveat = tr(
                    "These scores are for this recipe on today's rocks, but this model was trained "
                    "on others. Train again to have the model that they describe."
                )
        if findings and findings.moved:
            caveat = tr(
                "The stream of {classes} has changed, but this model still sorts the old way. "
                "Train again.",
                classes=", ".join(findings.moved),
            )
        self.extent.setText(extent)
        self.caveat.setText(caveat)
        self.caveat.setVisible(bool(caveat))
