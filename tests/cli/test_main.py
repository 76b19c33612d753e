import ctypes
import logging
from types import SimpleNamespace

import pytest

from benchsort.runtime.log_files import logging_to


@pytest.fixture(autouse=True)
def logs(tmp_path, monkeypatch):
    folder = tmp_path / "logs"
    monkeypatch.setattr("benchsort.runtime.log_files.user_log_path", lambda *_, **__: folder)
    return folder


def fail(*_, **__):
    raise KeyError("unforeseen")


def test_an_unexpected_fault_is_one_line_and_its_traceback_is_logged(benchsort, logs, monkeypatch):
    monkeypatch.setattr("benchsort.sorting.model.Model.load", fail)
    status, printed, complaint = benchsort("classify", "model", "rock.png")
    (line,) = complaint.splitlines()
    assert (status, printed) == (1, "")
    assert "unforeseen" in line and str(logs / "commands.log") in line
    assert "in fail" in (logs / "commands.log").read_text("utf-8")


def test_the_windowed_program_tells_a_failed_start_in_a_message_box(benchsort, monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda owner, text, *_: boxes.append(text))
    monkeypatch.setattr("benchsort.gui.application.start_application", fail)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(
        "benchsort.runtime.alert.sys", SimpleNamespace(platform="win32", stderr=None)
    )
    assert benchsort() == (1, "", "")
    (text,) = boxes
    assert "unforeseen" in text and "window.log" in text


def test_the_log_keeps_the_newest_four_megabytes(logs):
    with logging_to("window") as path:
        for number in range(60):
            logging.getLogger("benchsort").info("%s line %d", "x" * 100_000, number)
    assert path.read_text("utf-8").endswith("line 59\n")
    assert 3 << 20 < sum(file.stat().st_size for file in logs.iterdir()) <= 4 << 20
