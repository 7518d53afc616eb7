"""Turns a C function into a safe method, by the conventions of core.h."""

import re
from dataclasses import dataclass, field

from headers import Function, Variable
from names import Names, camel, pascal, summary


@dataclass
class Method:
    names: Names
    function: Function
    generic: bool = False
    instance: bool = False
    inputs: list[str] = field(default_factory=list)
    setup: list[str] = field(default_factory=list)
    pins: list[str] = field(default_factory=list)
    arguments: list[str] = field(default_factory=list)
    outputs: list[tuple[str, str, str]] = field(default_factory=list)  # type, name and value
    parents: list[str] = field(default_factory=list)  # what a handle made here keeps alive
    made: str = ""  # the class of that handle

    def may_be_null(self, it: Variable) -> bool:
        return f"`{it.name}` may be null" in self.function.doc

    def pin(self, kind: str, name: str, address: str) -> None:
        self.pins.append(f"fixed ({kind}* {name}_ = {address})")
        self.arguments.append(f"{name}_")

    def add_handle(self, it: Variable, owner: str) -> None:
        name = camel(it.name)
        if it.stars == 2:
            self.made = pascal(it.base)
            self.setup.append("IntPtr made = default;")
            self.arguments.append("&made")
            return
        optional = self.may_be_null(it)
        if not self.arguments and pascal(it.base) == owner:
            self.instance, name = True, "this"
        else:
            self.inputs.append(f"{pascal(it.base)}{'?' * optional} {name}")
        self.parents.append(name)
        lease = f"{name} == null ? default : " * optional + f"new Lease({name})"
        self.setup.append(f"using Lease {name}_ = {lease};")
        self.arguments.append(f"{name}_.Pointer")

    def add_span(self, it: Variable, kind: str, strided: bool) -> None:
        name = camel(it.name)
        self.inputs.append(f"{'ReadOnlySpan' if it.const else 'Span'}<{kind}> {name}")
        if re.search(rf"`{it.name}`[^.;]* must outlive", self.function.doc):
            self.setup.append(f"using var kept = new NativeBuffer<{kind}>({name});")
            self.parents.append("kept")
            self.arguments.append("kept.Pointer")
        else:
            self.pin(kind, name, name)
        self.arguments += [f"(nuint){name}.Length"] + [f"(nuint)sizeof({kind})"] * strided

    def add_input(self, it: Variable, kind: str) -> None:
        name = camel(it.name)
        later = self.function.parameters[self.function.parameters.index(it) + 1 :]
        last = all(other.stars and not other.const for other in later)
        if last and (name == "settings" or self.may_be_null(it)):
            self.inputs.append(f"{kind}? {name} = null")
            self.setup.append(f"{kind} {name}_ = {name}.GetValueOrDefault();")
            self.arguments.append(f"{name}.HasValue ? &{name}_ : null")
        else:
            self.inputs.append(f"in {kind} {name}")
            self.pin(kind, name, f"&{name}")

    def add_output(self, it: Variable, kind: str) -> None:
        name = camel(it.name)
        self.setup.append(f"{kind} {name}_ = default;")
        self.arguments.append(f"&{name}_")
        counts = it.name.endswith("count")
        value = f"checked((int){name}_)" if counts else f"{name}_"
        self.outputs.append(("int" if counts else kind, name, value))

    def add_pointer(self, it: Variable, after: list[str]) -> int:
        name, kind = camel(it.name), self.names.element(it, self.function.name)
        if it.base == "char":
            self.inputs.append(f"string {name}")
            self.setup.append(f"using var {name}_ = new NativeText({name});")
            self.arguments.append(f"{name}_")
            return 1
        if it.stars == 2 and after[0] == "size_t* byte_count":
            self.setup += [f"void* {name}_ = null;", "nuint length = 0;"]
            self.arguments += [f"&{name}_", "&length"]
            copy = f"new ReadOnlySpan<byte>({name}_, checked((int)length)).ToArray()"
            self.outputs.append(("byte[]", name, copy))
            return 2
        if re.fullmatch(r"size_t (\w*count|\w*capacity)", after[0]):
            strided = after[1] == "size_t stride"
            self.add_span(it, kind if kind != "void" else "T" if self.generic else "byte", strided)
            return 2 + strided
        if it.name == "changed":  # as long as the array before it
            array = self.inputs[-1].split()[-1]
            self.inputs.append("Span<uint> changed")
            lengths = f"changed.Length, {array}.Length"
            self.setup.append(f'WreckException.CheckRoom({lengths}, "{self.function.name}");')
            self.pin("uint", name, name)
            return 1
        if it.stars > 1 or kind in ("void", "byte", "ushort"):
            raise ValueError(f"{self.function.name}: nothing gives the length of `{it.name}`")
        sized = after[0] in ("size_t size", f"size_t {it.name}_size")
        if it.const:
            self.add_input(it, kind)
        elif it.base.endswith("_target") and not sized:
            self.inputs.append(f"ref {kind} {name}")
            self.pin(kind, name, f"&{name}")
        else:
            self.add_output(it, kind)
        self.arguments += [f"(nuint)sizeof({kind})"] * sized
        return 1 + sized

    def add(self, rest: list[Variable], owner: str) -> int:
        """Takes the first parameter and those that belong to it, and says how many they were."""
        it = rest[0]
        if it.base in self.names.api.handles:
            self.add_handle(it, owner)
        elif it.stars:
            after = [f"{other.base}{'*' * other.stars} {other.name}" for other in rest[1:]]
            return self.add_pointer(it, [*after, "", ""])
        elif it.name == "index_size":
            self.generic = True
            self.arguments.append("(uint)sizeof(T)")
        elif it.base == "size_t":
            raise ValueError(f"{self.function.name}: `{it.name}` follows nothing that it measures")
        else:
            self.inputs.append(f"{self.names.raw(it, self.function.name)} {camel(it.name)}")
            self.arguments.append(camel(it.name))
        return 1

    def body(self) -> tuple[str, list[str]]:
        """The return type, and the statements from the call on."""
        call = f"Native.{self.function.name}({', '.join(self.arguments)})"
        result = self.names.raw(self.function.result, self.function.name)
        if self.made:
            arguments = ", ".join([f'"{self.function.name}"', call, "made", *self.parents])
            return self.made, [f"return new {self.made}().Adopt<{self.made}>({arguments});"]
        if result == "Text":
            return "string", [f"return {call}.ToString();"]
        if result != "Result":
            return result, [f"{'return ' * (result != 'void')}{call};"]
        lines = [f'WreckException.Check({call}, "{self.function.name}");']
        if not self.outputs:
            return "void", lines
        (kind, _, value), *others = self.outputs
        self.inputs += [f"out {other} {name}" for other, name, _ in others]
        return kind, [*lines, *(f"{name} = {text};" for _, name, text in others), f"return {value};"]


def place_of(function: Function, names: Names) -> tuple[str, str]:
    """The type that a function becomes a member of, and its name there."""
    owners = [*names.api.handles, *names.api.structs]
    if function.header.startswith("cook") and not function.name.endswith("_defaults"):
        owners = ["wreck_cooked", "wreck_cook"]
    matching = [owner for owner in owners if function.name.startswith(f"{owner}_")]
    if not function.name.endswith("_defaults"):
        matching = [owner for owner in matching if owner not in names.api.structs] or matching
    if not matching:
        return "Library", pascal(function.name)
    owner = max(matching, key=len)
    return pascal(owner), pascal(function.name[len(owner) + 1 :])


def wrap(function: Function, names: Names) -> tuple[str, list[str]]:
    """The type that the method belongs to, and its lines."""
    owner, name = place_of(function, names)
    method = Method(names, function)
    rest = function.parameters
    while rest:
        rest = rest[method.add(rest, owner) :]
    result, statements = method.body()
    generic, bound = ("<T>", " where T : unmanaged") if method.generic else ("", "")
    static = "" if method.instance else "static "
    if method.pins:
        statements = [*method.pins, "{", *statements, "}"]
    head = f"public {static}{result} {name}{generic}({', '.join(method.inputs)}){bound}"
    return owner, [*summary(function.doc), head, "{", *method.setup, *statements, "}", ""]
