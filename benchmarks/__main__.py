"""Every timing, through the API, the commands and the window: python -m benchmarks [NAME ...]

It needs an idle computer and a display, and takes about half an hour. After each benchmark's own
lines comes one with its duration and peak memory.
"""

import argparse
import json
import os
import subprocess
import sys
from importlib.util import find_spec
from time import perf_counter

RUNS = [
    "sorting",
    "frames",
    "commands",
    "window",
    "pauses",
    "project --rocks 1000 --photographs 40",
    "project",
    "assays --rows 10000",
    "assays",
    "rules",
    "training",
    "line",
    *["outlines"] * bool(find_spec("torch")),
]

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="NAME", help="default: all")
names, failed = parser.parse_args().names, False
for name, *options in map(str.split, RUNS):
    if name in (names or [name]):
        start_s = perf_counter()
        child = subprocess.Popen([sys.executable, "-m", f"benchmarks.{name}", *options])
        _, status, usage = os.wait4(child.pid, 0)
        failed |= bool(status)
        spent = {"s": round(perf_counter() - start_s), "peak_mb": round(usage.ru_maxrss / 1000)}
        print(json.dumps({"benchmark": name, "options": options, **spent}), flush=True)
sys.exit(failed)
