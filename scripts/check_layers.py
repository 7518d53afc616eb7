#!/usr/bin/env python3
"""Fails if an include under src points up or round.

    check_layers.py [SOURCE_FOLDER]

A file may include from its own folder and from the folders on earlier lines of layers.txt, which
lies in the source folder. Files in one folder may not include each other in a circle.
"""

import graphlib
import re
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
SUFFIXES = {".c", ".h", ".cpp", ".hpp"}


def read_layers(root: Path) -> dict[str, int]:
    """The height of each folder."""
    lines = (root / "layers.txt").read_text(encoding="utf-8").splitlines()
    return {folder: height for height, line in enumerate(lines) for folder in line.partition("#")[0].split()}


def read_includes(root: Path) -> dict[str, list[str]]:
    """For each file, those under the root that it includes, however the path is spelled."""
    root = root.resolve()
    files = {path: path.relative_to(root).as_posix() for path in sorted(root.rglob("*")) if path.suffix in SUFFIXES}
    return {
        name: [
            files[target]
            for spelled in INCLUDE.findall(path.read_text(encoding="utf-8"))
            for target in {(path.parent / spelled).resolve(), (root / spelled).resolve()}
            if target in files
        ]
        for path, name in files.items()
    }


def folder_of(file: str) -> str:
    """A folder such as runtime/kernels holds its own subfolders."""
    return "/".join(PurePosixPath(file).parent.parts[:2])


def find_faults(root: Path) -> Iterator[str]:
    heights = read_layers(root)
    includes = read_includes(root)
    for folder in sorted({folder_of(file) for file in includes} - heights.keys()):
        yield f"{folder} is not in layers.txt: list it below whatever includes it"
    for file, targets in includes.items():
        for target in targets:
            ours, theirs = folder_of(file), folder_of(target)
            if ours != theirs and {ours, theirs} <= heights.keys() and heights[theirs] >= heights[ours]:
                yield f"{file} includes {target}, but {theirs} is not under {ours}"
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        yield "these include each other: " + " <- ".join(error.args[1])


if __name__ == "__main__":
    faults = list(find_faults(Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parents[1] / "src"))
    sys.exit("\n".join(faults) or 0)
