"""Compiles every block of C, C++ and GLSL in the README and docs/, and follows their links.

A block is whole definitions, or statements. It may use what context.h or context.glsl declares.
    compile_code.py C_COMPILER CXX_COMPILER
"""

import re
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
BLOCK = re.compile(r"^ *```(c|cpp|glsl)\n(.*?)^ *```", re.MULTILINE | re.DOTALL)
LINK = re.compile(r"\]\(([^):#]+)(?:#[^)]*)?\)")
INCLUDE = re.compile(r"^ *#include.*$", re.MULTILINE)
WARNINGS = ["-Wall", "-Werror", "-pedantic-errors", "-Wno-unused", "-Wno-uninitialized"]


def programs_for(language: str, code: str, place: str) -> list[str]:
    """The block as statements, and as definitions."""
    if language == "glsl":
        files = [ROOT / "include/wreck/shaders/wreck.glsl", HERE / "context.glsl"]
        context = "".join(file.read_text(encoding="utf-8") for file in files)
        return [f"#version 330 core\n{context}void main() {{\n{code}}}\n"]
    start = "\n".join(INCLUDE.findall(code)) + f'\n#include "{HERE / "context.h"}"\n'
    code = f"#line {place}\n{INCLUDE.sub('', code)}"
    return [f"{start}void block(void) {{\n{code}}}\n", start + code]


def complaint_about(command: list[str], programs: list[str]) -> str:
    """Nothing if one of the programs compiles, or else what the compiler says of the first."""
    outputs = []
    for program in programs:
        run = subprocess.run(command, input=program, encoding="utf-8", capture_output=True)
        if run.returncode == 0:
            return ""
        outputs.append(run.stdout + run.stderr)
    return outputs[0]


def main(c_compiler: str, cxx_compiler: str) -> int:
    options = ["-fsyntax-only", f"-I{ROOT / 'include'}", *WARNINGS, "-"]
    commands = {
        "c": [c_compiler, "-x", "c", "-std=c99", *options],
        "cpp": [cxx_compiler, "-x", "c++", "-std=c++20", *options],
        "glsl": ["glslangValidator", "--stdin", "-S", "frag"],
    }
    blocks = 0
    faults = []
    for page in [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]:
        text = page.read_text(encoding="utf-8")
        for block in BLOCK.finditer(text):
            blocks += 1
            language, code = block.groups()
            line = text.count("\n", 0, block.start(2)) + 1
            programs = programs_for(language, code, f'{line} "{page.name}"')
            if complaint := complaint_about(commands[language], programs):
                faults.append(f"{page}:{line}: this block does not compile\n{complaint}")
        for link in LINK.findall(BLOCK.sub("", text)):
            if not (page.parent / link).exists():
                faults.append(f"{page}: the link to {link} leads nowhere")
    print(*faults, f"{blocks} blocks, {len(faults)} faults", sep="\n")
    return 1 if faults or blocks == 0 else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
