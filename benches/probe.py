#!/usr/bin/env python3
"""Lends compare.py's inputs, baseline and stopwatch to the other benchmarks. Prints JSON.

    probe.py families
    probe.py baseline
    probe.py input FAMILY [SIDE]
    probe.py time RUNS FILE COMMAND...
"""
import hashlib
import json
import sys
from pathlib import Path

import compare
import maps
import more_maps

SOURCES = {family: Path(module.__file__) for module in (maps, more_maps) for family in module.FAMILIES}


def best_time(runs: str, path: str, *command: str) -> dict:
    seconds, output = min(compare.timed(command, Path(path)) for _ in range(int(runs)))
    return {"ms": seconds * 1e3, "sha256": hashlib.sha256(output).hexdigest()}


JOBS = {
    "families": lambda: list(SOURCES),
    "baseline": lambda: str(compare.baseline()),
    "input": lambda family, side=None: str(compare.input_file(SOURCES[family], family, 1, side)),
    "time": best_time,
}

if __name__ == "__main__":
    print(json.dumps(JOBS[sys.argv[1]](*sys.argv[2:])))
