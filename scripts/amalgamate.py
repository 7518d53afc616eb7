#!/usr/bin/env python3
"""Writes the runtime as one wreck.cpp, beside its public headers.

    scripts/amalgamate.py [FOLDER]      default: build/packages/wreck-runtime

Files that are compiled apart may each have a private name that another has too. Here such names
get their file's name as a suffix, and each file of C entry points gets a namespace of its own. Both
are found by layout, so the source must be formatted. `scripts/check-platforms one-file` checks it.
"""

import re
import shutil
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "src"
KERNELS = SOURCE / "runtime/kernels/simd"
INCLUDE = re.compile(r'^#include "(runtime/.+)"\n', re.MULTILINE)
PRIVATE = re.compile(r"^namespace \{\n(.*?)^\}  // namespace\n", re.MULTILINE | re.DOTALL)
TOKEN = re.compile(r'//.*|"(?:\\.|[^"\\])*"|(?:\.|->|::)?\b[A-Za-z_]\w*')
USING_FORMAT = "using namespace format;\n"
USING_WRECK = "using namespace wreck;\n"
ENTRY_POINT = re.compile(r"^\w[\w* ]* wreck_\w+\(", re.MULTILINE)
FIRST_SIZE = re.compile(r"^template <>\ninline constexpr size_t [\w:]*(first_size<.*?;\n)", re.M | re.S)

PREAMBLE = """\
// wreck's runtime in one file, made by scripts/amalgamate.py. Compile it as C++20, with the folder
// "wreck" beside it. It uses Highway's headers if they are on the include path, unless
// WRECK_NO_HIGHWAY is defined. Keep it out of unity builds: it sets how arithmetic is compiled.

#if (defined(_MSVC_LANG) ? _MSVC_LANG : __cplusplus) <= 201703L
#error "wreck.cpp is C++20"
#endif
#if defined(__FAST_MATH__) || __FINITE_MATH_ONLY__
#error "wreck's results would change under fast maths; compile this file with -fno-fast-math"
#endif

// A fused multiply-add rounds once instead of twice, and only some processors have it.
#if defined(__clang__)
#pragma clang fp contract(off)
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#else
#pragma GCC optimize("fp-contract=off", "no-math-errno")
#endif
"""

HIGHWAY = """
#if !defined(WRECK_NO_HIGHWAY) && __has_include(<hwy/highway.h>)
#define HWY_IS_DEBUG_BUILD 0
#define HWY_DISABLE_PCLMUL_AES
#define HWY_DISABLE_BMI2_FMA
#define HWY_DISABLE_F16C
#define HWY_WANT_AVX3_DL  // or Highway 1.0 refuses -march=native on such a processor
#include <hwy/detect_targets.h>
#if defined(WRECK_ON_X86_64)
#define WRECK_KERNELS_X86
#undef HWY_TARGET
#define HWY_TARGET HWY_SSE4
{sse4}
#define HWY_TARGET_TOGGLE
#undef HWY_TARGET
#define HWY_TARGET HWY_AVX2
{avx2}
#ifndef _WIN32
#define WRECK_KERNELS_AVX512
#undef HWY_TARGET_TOGGLE
#undef HWY_TARGET
#define HWY_TARGET HWY_AVX3
{avx512}
#endif
#elif defined(WRECK_ON_ARM64)
#define WRECK_KERNELS_NEON
{neon}
#endif
#endif
"""


def read(path: Path) -> str:
    text = path.read_text(encoding="utf-8").replace("#pragma once\n", "")
    return re.sub(r"#include <(wreck/.+)>", r'#include "\1"', text)


def headers_of(path: Path, seen: set[Path]) -> list[Path]:
    """The private headers that a file needs and that are not `seen`, each after its own."""
    found: list[Path] = []
    for name in INCLUDE.findall(read(path)):
        header = SOURCE / name
        if header not in seen:
            seen.add(header)
            found += [*headers_of(header, seen), header]
    return found


def declared_in(code: str) -> set[str]:
    """The names that statements starting in the first column declare."""
    code = re.sub(r"//.*|^#.*|^template <.*>$", "", code, flags=re.MULTILINE)
    names: set[str] = set()
    for line in re.findall(r"^[A-Za-z\[].*", code, re.MULTILINE):
        if line.startswith(("namespace", "using namespace", "static_assert")):
            continue
        if kind := re.match(r"(?:struct|class|enum class|enum|using) (\w+)", line):
            names.add(kind[1])
            continue
        for _ in range(3):
            line = re.sub(r"<[^<>=]*>|(?<=[({])[^(){}]+(?=[)}])", "", line)
        if function := re.match(r"[^={]*?(?<![:\w])(\w+)\(", line):
            names.add(function[1])
        else:
            line = re.sub(r" =[^,;]*", ";", line)
            names.update(re.findall(r"[ *&](\w+)[{\[;]", line))
    return names


def qualify_records(code: str) -> str:
    """Spells out `using namespace format`, which would reach every later file."""
    header = read(SOURCE / "runtime/asset/format.hpp")
    names = (name + r"(?=\()" * (f" {name}(" in header) for name in sorted(declared_in(header)))
    pattern = rf"(?<![\w.:])(?<!->)(?:{'|'.join(names)})\b"
    return re.sub(pattern, r"format::\g<0>", code.replace(USING_FORMAT, ""))


def enclose(code: str, name: str) -> str:
    """Keeps the using-directives of a file of C entry points to itself."""
    # These modules have names that the rest has too. Inside the module, its own win.
    if module := re.search(r"using namespace (wreck::(?:drive|fracture));", code):
        name = f"{module[1]}::{name}"
    code = ENTRY_POINT.sub(r'extern "C" WRECK_API \g<0>', code)
    return code.replace(USING_WRECK, f"namespace {name} {{\n{USING_WRECK}", 1) + "}\n"


def rename(code: str, names: set[str], suffix: str) -> str:
    """A member of the file's own structs that has one of these names is renamed with it."""
    structs = re.findall(r"^(?:struct|class) .*?^\};", code, re.MULTILINE | re.DOTALL)
    members = declared_in(re.sub(r"^    (?=\w)", "", "".join(structs), flags=re.MULTILINE))
    tokens = names | {access + name for name in names & members for access in (".", "->")}
    return TOKEN.sub(lambda token: token[0] + suffix * (token[0] in tokens), code)


def body_of(path: Path, clashing: set[str]) -> str:
    name = f"{path.parent.name}_{path.stem}"
    code = FIRST_SIZE.sub("", INCLUDE.sub("", read(path)))
    if USING_FORMAT in code:
        code = qualify_records(code)
    code = enclose(code, name) if USING_WRECK in code else rename(code, clashing, f"_{name}")
    return f"\n// ---- {path.relative_to(SOURCE).as_posix()}\n{code}"


def join(files: list[Path], seen: set[Path]) -> tuple[str, str]:
    """The headers that these files need, and the files themselves."""
    headers = [header for file in files for header in headers_of(file, seen)]
    shared = {name for header in seen for name in declared_in(read(header))}
    private = {file: declared_in("".join(PRIVATE.findall(read(file)))) for file in files}
    uses = Counter(name for names in private.values() for name in names)
    bodies = ""
    for file in files:
        # A private function may overload one that this file's own headers declare.
        visible = {name for h in headers_of(file, set()) for name in declared_in(read(h))}
        clashing = {name for name in private[file] if uses[name] > 1 or name in shared}
        overloads = {name for name in visible if name[0].islower() and f" {name}(" in read(file)}
        bodies += body_of(file, clashing - overloads)
    return "".join(body_of(header, set()) for header in headers), bodies


def amalgamate() -> str:
    files = sorted(SOURCE.glob("runtime/*/*.cpp"), key=lambda file: (file.parent.name == "api", file))
    one_lane = KERNELS / "one_lane.hpp"
    seen: set[Path] = set()
    headers, bodies = join(files, seen)
    sizes = "".join(
        f"template <>\ninline constexpr size_t wreck::api::{size}"
        for file in files
        for size in FIRST_SIZE.findall(read(file))
    )
    kernel_headers, kernel_bodies = join(sorted(KERNELS.glob("*.cpp")), seen | {one_lane})
    kernels = (kernel_headers + kernel_bodies).replace("#include <hwy/highway.h>\n", "")

    def target(name: str, before: str, after: str) -> str:
        return f"#define WRECK_TARGET {name}\n{before}{kernels}{after}#undef WRECK_TARGET\n"

    def vectorised(name: str) -> str:
        begin = "#include <hwy/highway.h>\nHWY_BEFORE_NAMESPACE();\n"
        return target(name, begin, "HWY_AFTER_NAMESPACE();\n")

    macros = ["WRECK_ONE_LANE", *re.findall(r"#define (\w+)", read(one_lane))]
    portable = target(
        "portable",
        "#define WRECK_ONE_LANE\n" + body_of(one_lane, set()),
        "".join(f"#undef {macro}\n" for macro in macros),
    )
    highway = HIGHWAY.format(**{name: vectorised(name) for name in ("sse4", "avx2", "avx512", "neon")})
    return PREAMBLE + headers + sizes + portable + highway + bodies


def main(folder: str = str(ROOT / "build/packages/wreck-runtime")) -> None:
    shutil.copytree(ROOT / "include", folder, dirs_exist_ok=True)
    shutil.copy(ROOT / "LICENSE", folder)
    shaders = Path(folder, "wreck/shaders")
    hlsl, glsl = (read(shaders / name) for name in ("wreck.hlsl", "wreck.glsl"))
    (shaders / "wreck.ush").write_text(hlsl.replace('#include "wreck.glsl"', glsl), encoding="utf-8")
    Path(folder, "wreck.cpp").write_text(amalgamate(), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
