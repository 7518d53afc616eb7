"""The check of the layers, on small trees that break each of its rules. Takes the script's path."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = sys.argv.pop(1)
SOUND = {
    "layers.txt": "a/low  # a comment\na/left a/right\nb\n",
    "a/low/x.hpp": "#include <vector>\n",
    "a/low/y.hpp": '#include "a/low/x.hpp"\n',
    "a/left/l.hpp": '#include "a/low/y.hpp"\n',
    "a/right/r.hpp": "",
    "b/top.hpp": '#include "a/left/l.hpp"\n#include "a/right/r.hpp"\n',
}


def check(changes: dict[str, str]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as root:
        for name, text in (SOUND | changes).items():
            Path(root, name).parent.mkdir(parents=True, exist_ok=True)
            Path(root, name).write_text(text)
        return subprocess.run([sys.executable, SCRIPT, root], capture_output=True, text=True, check=False)


class Layers(unittest.TestCase):
    def refused(self, changes: dict[str, str], message: str) -> None:
        result = check(changes)
        self.assertEqual(result.returncode, 1)
        self.assertIn(message, result.stderr)

    def test_a_sound_tree_passes(self) -> None:
        self.assertEqual(check({}).returncode, 0)

    def test_up(self) -> None:
        for spelled in ('"b/top.hpp"', "<b/top.hpp>", '"../../b/top.hpp"'):
            self.refused({"a/low/z.cpp": f"#include {spelled}\n"}, "b is not under a/low")

    def test_sideways(self) -> None:
        self.refused({"a/right/r.hpp": '#include "a/left/l.hpp"\n'}, "a/left is not under a/right")

    def test_round(self) -> None:
        self.refused({"a/low/x.hpp": '#include "y.hpp"\n'}, "include each other")

    def test_unlisted_folder(self) -> None:
        self.refused({"a/new/n.cpp": ""}, "a/new is not in layers.txt")


if __name__ == "__main__":
    unittest.main()
