"""What each name and type of the C API is in C#."""

import html
import os
import re

from headers import Api, Enum, Variable

SCALARS = {
    "void": "void", "char": "byte", "float": "float", "double": "double", "size_t": "nuint",
    "uint8_t": "byte", "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint",
    "uint64_t": "ulong", "wreck_result": "Result",
}  # fmt: skip

# System has a Range and a Stream.
RENAMED = {"wreck_range": "VertexRange", "wreck_stream": "VertexStream"}

# C's enums have no names. One is called after what its members start with, or by its first here.
ENUM_NAMES = {
    "WRECK_OK": "Result",
    "WRECK_ATTACHED": "Attachment",
    "WRECK_INTACT": "Condition",
    "WRECK_SPACE_GLTF": "SpacePreset",
    "WRECK_ATTRIBUTE_POSITION": "VertexAttribute",
    "WRECK_FORMAT_FLOAT3": "VertexFormat",
    "WRECK_PART_BODY": "PartKind",
    "WRECK_MADE_BY_ARTIST": "PartOrigin",
    "WRECK_CLASS_UNKNOWN": "VehicleClass",
    "WRECK_DAMAGE_COLOR": "DamageLayer",
    "WRECK_PATH_STOP": "PathEnding",
    "WRECK_DRIVER_PARKED": "DriverActivity",
    "WRECK_CAST_CYLINDERS": "CastShape",
    "WRECK_HAPTIC_TAP": "HapticKind",
    "WRECK_COMPONENT_ENGINE": "ComponentKind",
}

# A uint32_t is an enum if its comment starts with one, or if it is here: by name, or as owner.name.
ENUM_USES = {
    "attribute": "VertexAttribute", "winding": "Winding", "preset": "SpacePreset",
    "attachment": "Attachment", "condition": "Condition", "surface": "Surface",
    "layer": "DamageLayer", "ending": "PathEnding", "outcome": "Outcome",
    "wreck_haptics_play.kind": "HapticKind", "wreck_cooked_class.result": "VehicleClass",
    "component": "ComponentKind", "wreck_carried_part.kind": "PartKind",
    "vehicle_class": "VehicleClass", "wreck_cook_part.joint": "JointKind",
}  # fmt: skip

KEYWORDS = {"event", "in", "out", "ref", "object", "string", "base", "params", "fixed", "lock"}


def pascal(name: str) -> str:
    return RENAMED.get(name) or re.sub("^wreck_", "", name.lower()).title().replace("_", "")


def camel(name: str) -> str:
    return "@" * (name in KEYWORDS) + name[0] + pascal(name)[1:]


def summary(doc: str) -> list[str]:
    text = re.sub(r"`(.+?)`", r"<c>\1</c>", html.escape(doc, quote=False))
    return [f"/// <summary>{text}</summary>"] if doc else []


def is_flags(enum: Enum) -> bool:
    values = [int(member.value, 0) for member in enum.members]
    return all(value > 0 and value & (value - 1) == 0 for value in values)


def prefix_of(enum: Enum) -> str:
    shared = os.path.commonprefix([member.name for member in enum.members])
    shared = re.sub(r"_(IS|HAS)_.*", "_", shared)
    return shared[: shared.rindex("_") + 1]


class Names:
    def __init__(self, api: Api) -> None:
        self.api = api
        self.enums: dict[str, Enum] = {}
        taken = {pascal(name) for name in (*api.structs, *api.handles)}
        for enum in api.enums:
            stem = pascal(prefix_of(enum))
            name = stem + ("Flags" if is_flags(enum) else "Kind" if stem in taken else "")
            first = enum.members[0].name
            name = ENUM_NAMES.get(first, name)
            if name in self.enums or not (stem or first in ENUM_NAMES):
                raise ValueError(f"the enum of {first} needs a name in ENUM_NAMES")
            self.enums[name] = enum

    def enum_of(self, variable: Variable, owner: str) -> str | None:
        if named := re.match(r"WRECK_\w+", variable.doc):
            flags_first = variable.name == "flags"
            found = [
                (is_flags(enum) != flags_first, len(prefix_of(enum)), name)
                for name, enum in self.enums.items()
                if enum.members[0].name.startswith(named[0])
            ]
            if found:
                return min(found)[2]
        return ENUM_USES.get(f"{owner}.{variable.name}") or ENUM_USES.get(variable.name)

    def element(self, variable: Variable, owner: str) -> str:
        """The type without its stars or its length."""
        if variable.base == "uint32_t":
            return self.enum_of(variable, owner) or "uint"
        return SCALARS.get(variable.base) or pascal(variable.base)

    def raw(self, variable: Variable, owner: str) -> str:
        """The type that has the same bits as in C."""
        if variable.base in self.api.callbacks:
            return "IntPtr"
        if variable.stars and variable.base in (*self.api.handles, "char"):
            return ("Text" if variable.base == "char" else "IntPtr") + "*" * (variable.stars - 1)
        return self.element(variable, owner) + "*" * variable.stars
