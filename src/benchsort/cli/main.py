"""The `benchsort` command: picks the subcommand and imports only that."""

import gc
import io
import logging
import multiprocessing
import sys
from importlib import import_module
from importlib.metadata import version

import typer

from benchsort.errors import UserError
from benchsort.runtime.alert import alert
from benchsort.runtime.log_files import logging_to

# command: (module in this package, which holds a Typer `app`; summary)
COMMANDS = {
    "demo": ("demo", "Make a project of simulated rocks, with a model."),
    "import": ("import_", "Add photographs to a project."),
    "export": ("export", "Write out a project's pictures, outlines, tags or features."),
    "train": ("train", "Train a model on a project's rocks."),
    "evaluate": ("evaluate", "Score a recipe on rocks that it never saw."),
    "compare": ("compare", "Score several recipes on the same splits."),
    "classify": ("classify", "Judge the rocks in photographs."),
    "features": ("features", "Print the 36 features of a photograph's tiles."),
    "run": ("run", "Run the line without a window."),
    "devices": ("devices", "List and try cameras and the bench controller."),
    "assays": ("assays", "Read and import laboratory results."),
    "report": ("report", "Write the test-work report."),
    "outlines": ("outlines", "Train and apply a model that separates piled rocks."),
    "sizes": ("sizes", "Measure the size distribution in photographs."),
    "rules": ("rules", "Learn and apply readable ore rules."),
}


def main() -> None:
    multiprocessing.freeze_support()  # in the installed program, a training child starts here
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows pipes default to a legacy code page
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
    # The libraries' objects are no garbage, and searching them as they load and again at the exit
    # would take a third of a short command's time.
    gc.set_threshold(100_000)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)


def run(arguments: list[str]) -> int:
    """Run one command line and return its exit status."""
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help"):
        print(_usage())
        return 0
    if first == "--version":
        print(f"benchsort {version('benchsort')}")
        return 0
    if first in COMMANDS:
        module, name, arguments = COMMANDS[first][0], f"benchsort {first}", arguments[1:]
    else:
        module, name = "window", "benchsort"
    with logging_to("commands" if first in COMMANDS else "window") as log:
        try:
            return _run_module(module, name, arguments)
        except Exception as error:
            logging.getLogger(__name__).exception("%s failed on %s", name, arguments)
            alert(f"{name} met an unexpected fault: {error!r}. The details are in {log}")
            return 1


def _run_module(module: str, name: str, arguments: list[str]) -> int:
    command = typer.main.get_command(import_module(f"benchsort.cli.{module}").app)
    try:
        return command.main(arguments, prog_name=name, standalone_mode=False) or 0
    except UserError as error:
        alert(error.message)
    except typer.TyperException as error:
        alert(f"{name}: {error.format_message()}")
        return 2
    except BrokenPipeError:
        pass  # the reader, such as `head`, has seen enough
    except OSError as error:
        alert(f"{error.filename or name}: {error.strerror or error}")
    return 1


def _usage() -> str:
    rows = "\n".join(f"  {name:<10}{summary}" for name, (_, summary) in COMMANDS.items())
    return (
        "Usage: benchsort [PROJECT]       open the window\n"
        "       benchsort COMMAND ...     see benchsort COMMAND --help\n\n"
        f"Commands:\n{rows}"
    )
