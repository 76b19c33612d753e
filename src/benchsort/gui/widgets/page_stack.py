"""Pages of which one is shown, and takes whatever room there is."""

from PySide6.QtWidgets import QStackedWidget


class PageStack(QStackedWidget):
    def hasHeightForWidth(self) -> bool:
        """Or each new figure on the shown page would wrap all the hidden pages' text again."""
        return False
