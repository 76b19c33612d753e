"""One page of the manual. Qt reads the Markdown; anchors, spacing and colours are added here."""

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFontDatabase,
    QImage,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from benchsort.gui.help.pages import anchor_of, manual_folder
from benchsort.gui.theme import colours
from benchsort.gui.wording import tr

_SCROLL_BAR_PX = 12
_WHOLE_WIDTH = QTextLength(QTextLength.Type.PercentageLength, 100)


class PageView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Manual"))
        self.setOpenExternalLinks(True)
        self.zoomIn(1)
        self.document().setDocumentMargin(24)
        self.document().setIndentWidth(24)
        self.document().setUndoRedoEnabled(False)
        self.sourceChanged.connect(self._arrive)

    def mark(self, words: list[str]) -> None:
        """Highlight these words wherever they stand on this page."""
        marks = []
        for word in words:
            found = QTextCursor(self.document())
            while not (found := self.document().find(word, found)).isNull():
                mark = QTextEdit.ExtraSelection()
                mark.cursor = found
                mark.format.setBackground(QColor(colours().ore))
                mark.format.setForeground(QColor(Qt.GlobalColor.black))
                marks.append(mark)
        self.setExtraSelections(marks)

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """Pictures are scaled here, as Qt would drop pixels and make their text unreadable."""
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture = QImage(str(manual_folder() / QUrl(name).path()))
        room = self.viewport().width() - 2 * self.document().documentMargin() - _SCROLL_BAR_PX
        width = round(min(room, picture.width()) * self.devicePixelRatio())
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(self.devicePixelRatio())
        return picture

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.source().isEmpty():
            self._dress()

    def _arrive(self, address: QUrl) -> None:
        self.setExtraSelections([])
        self._dress()
        self.scrollToAnchor(address.fragment())

    def _dress(self) -> None:
        whole = QTextCursor(self.document())
        whole.beginEditBlock()  # one new layout, not one for each change
        block = self.document().begin()
        while block.isValid():
            _dress_block(block)
            block = block.next()
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _dress_table(frame)
        whole.endEditBlock()


def _dress_block(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    heading = shape.headingLevel()
    is_code = shape.hasProperty(QTextFormat.Property.BlockCodeLanguage)
    if heading:
        shape.setTopMargin(0 if heading == 1 else 22)
        shape.setBottomMargin(6)
    elif is_code:
        shape.setBackground(QColor(colours().window))
        shape.setNonBreakableLines(False)
    elif cursor.currentTable() is None:
        shape.setLineHeight(3, shape.LineHeightTypes.LineDistanceHeight.value)
    cursor.setBlockFormat(shape)
    for run in block.textFormats():
        look = QTextCharFormat(run.format)
        if heading and run.start == 0:
            look.setAnchor(True)
            look.setAnchorNames([anchor_of(block.text())])
        if look.anchorHref():
            look.setForeground(QColor(colours().accent))
        if is_code or look.fontFixedPitch():
            fixed = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
            look.setFontFamilies(["Consolas", fixed.family()])
            look.clearProperty(QTextFormat.Property.FontPointSize)
        if look.isImageFormat():
            look = look.toImageFormat()
            look.setMaximumWidth(_WHOLE_WIDTH)
        if look != run.format:
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.setCharFormat(look)


def _dress_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 99))  # leaves room for borders
    shape.setBorderCollapse(True)
    shape.setBorder(1)
    shape.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
    shape.setBorderBrush(QColor(colours().line))
    shape.setCellSpacing(0)
    shape.setCellPadding(5)
    shape.setTopMargin(6)
    shape.setBottomMargin(10)
    table.setFormat(shape)
