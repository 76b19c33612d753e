"""Carrying a failure from the thread where it happened to the one that stops the belt."""

import logging
from collections.abc import Callable

from benchsort.errors import UserError

ReportFault = Callable[[UserError], None]


def explain(error: Exception, kind: type[UserError] = UserError) -> UserError:
    """Anything that is not a `UserError` is a bug, so its traceback goes to the log."""
    if isinstance(error, UserError):
        return kind.from_message(error.message) if not isinstance(error, kind) else error
    logging.getLogger("benchsort").error("The line failed", exc_info=error)
    # The message is kept, and a traceback in it would keep the whole bench.
    return kind("The line failed unexpectedly: {cause!r}.", cause=error.with_traceback(None))
