"""A last line for the user when there is no window to show it in. Imports no Qt."""

import ctypes
import sys

from benchsort.errors import Message

_ERROR_ICON = 0x10


def alert(message: Message | str) -> None:
    """The installed windowed program has no stderr, so it gets the system's own message box."""
    if sys.platform == "win32" and sys.stderr is None:
        ctypes.windll.user32.MessageBoxW(None, str(message), "benchsort", _ERROR_ICON)
    else:
        print(message, file=sys.stderr, flush=True)
