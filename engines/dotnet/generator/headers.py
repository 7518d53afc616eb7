"""Reads wreck's C headers. It knows only the few forms that they use, and refuses any other."""

import re
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Variable:
    """A field or a parameter."""

    name: str
    base: str  # the type without const and stars
    stars: int = 0
    const: bool = False
    length: int = 0  # of an array, with its dimensions multiplied
    doc: str = ""


@dataclass
class Struct:
    name: str
    fields: list[Variable]
    doc: str


@dataclass
class Constant:
    name: str
    value: str
    doc: str


@dataclass
class Enum:
    members: list[Constant]
    doc: str


@dataclass
class Function:
    name: str
    result: Variable
    parameters: list[Variable]
    doc: str
    header: str = ""


@dataclass
class Api:
    constants: list[Constant] = field(default_factory=list)
    enums: list[Enum] = field(default_factory=list)
    handles: dict[str, str] = field(default_factory=dict)  # with their comments
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


COMMENT = r"/\*(?:(?!\*/).)*\*/"
STATEMENT = re.compile(
    rf"\s*(?:({COMMENT})\s*)*(#[^\n]*|extern \"C\" \{{|\}}"
    rf"|(?:typedef struct \w+|enum) \{{(?:{COMMENT}|[^}}])*\}}[^;]*;|[^;]+;)",
    re.DOTALL,
)


def prose(*comments: str | None) -> str:
    text = " ".join(comment[2:-2] for comment in comments if comment and "-----" not in comment)
    return " ".join(re.sub(r"\n *\*", " ", text).split())


def items(body: str, separator: str) -> list[tuple[str, str]]:
    """The fields or enumerators in a pair of braces, each with its comments."""
    code = rf"[^{separator}/\s][^{separator}/]*"
    pattern = rf"\s*(?:({COMMENT})\s*)*({code}){separator}? *({COMMENT})?"
    found = re.finditer(pattern, re.sub(rf"({COMMENT})\s*\Z", r"\1", body), re.DOTALL)
    return [(" ".join(item[2].split()), prose(item[1], item[3])) for item in found]


def variables(code: str, api: Api, doc: str = "") -> list[Variable]:
    match = re.fullmatch(r"(const )?(\w+)((?:\*| const)*) (.+)", code.strip())
    if not match:
        raise ValueError(f"cannot read the declaration '{code}'")
    lengths = {constant.name: constant.value for constant in api.constants}
    lengths |= {member.name: member.value for enum in api.enums for member in enum.members}
    declared = []
    for declarator in match[4].split(", "):
        name, *dimensions = re.findall(r"\w+", declarator)
        length = int(bool(dimensions))
        for dimension in dimensions:
            length *= int(lengths.get(dimension, dimension))
        declared.append(Variable(name, match[2], match[3].count("*"), bool(match[1]), length, doc))
    return declared


def function(result: str, name: str, parameters: str, api: Api, doc: str) -> Function:
    listed = [] if parameters == "void" else parameters.split(",")
    inputs = [variables(parameter, api)[0] for parameter in listed]
    return Function(name, variables(f"{result.strip()} result", api)[0], inputs, doc)


def read_struct(name: str, body: str, api: Api, doc: str) -> None:
    fields = []
    for code, comment in items(body, ";"):
        if pointer := re.fullmatch(r"(.+) \(\*(\w+)\)\((.*)\)", code):
            kind = f"wreck_{pointer[2]}_function"
            api.callbacks[kind] = function(pointer[1], kind, pointer[3], api, "")
            code = f"{kind} {pointer[2]}"
        fields += variables(code, api, comment)
    api.structs[name] = Struct(name, fields, doc)


def read_statement(code: str, doc: str, header: str, api: Api) -> None:
    flat = " ".join(code.split())
    if match := re.match(rf"#define (\w+) +(\(?-?\d\S*) *({COMMENT})?", flat):
        api.constants.append(Constant(match[1], match[2].strip("()"), prose(match[3]) or doc))
    elif match := re.fullmatch(r"enum \{(.*)\};", code, re.DOTALL):
        pairs = ((*member.split(" = "), comment) for member, comment in items(match[1], ","))
        api.enums.append(Enum([Constant(*pair) for pair in pairs], doc))
    elif match := re.fullmatch(r"typedef struct (\w+) \{(.*)\} \1;", code, re.DOTALL):
        read_struct(match[1], match[2], api, doc)
    elif match := re.fullmatch(r"typedef struct (\w+) \1;", flat):
        api.handles[match[1]] = doc
    elif match := re.fullmatch(r"typedef (.+) \(\*(\w+)\)\((.*)\);", flat):
        api.callbacks[match[2]] = function(match[1], match[2], match[3], api, doc)
    elif match := re.fullmatch(r"WRECK_API (.+?) (\w+)\((.*)\);", flat):
        api.functions.append(function(match[1], match[2], match[3], api, doc))
        api.functions[-1].header = header
    elif flat[0] not in "#}" and flat not in ('extern "C" {', "typedef int32_t wreck_result;"):
        raise ValueError(f"{header}: cannot read '{flat}'")


def read(folder: Path) -> Api:
    api = Api()
    seen = set()

    def include(header: str) -> None:
        seen.add(header)
        text = (folder / header).read_text(encoding="utf-8")
        for other in re.findall(r'#include "(.+)"', text):
            if other not in seen:
                include(other)
        for statement in STATEMENT.finditer(text):
            read_statement(statement[2], prose(statement[1]), header, api)

    for path in sorted(folder.glob("*.h")):
        if path.name not in seen:
            include(path.name)
    return api
