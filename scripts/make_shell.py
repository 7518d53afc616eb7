#!/usr/bin/env python3
"""Writes a saloon as many are modelled: one welded, hollow shell with no names and no parts.

    scripts/make_shell.py shell.obj
"""

import argparse
import math
from pathlib import Path

Point = tuple[float, float, float]
Curve = list[tuple[float, float]]

# Along the car, in metres, from the tail.
BELT: Curve = [(-2.25, 0.7), (-2.2, 0.92), (-1.5, 0.98), (0.95, 0.93), (1.9, 0.8), (2.2, 0.7), (2.25, 0.56)]
CABIN: Curve = [(-1.5, 0), (-0.9, 0.38), (-0.4, 0.45), (0.2, 0.43), (0.95, 0)]
HALF_WIDTH: Curve = [(-2.25, 0.68), (-2.1, 0.82), (-1.3, 0.9), (1.3, 0.9), (2.05, 0.82), (2.25, 0.6)]
AXLES = [-1.35, 1.4]
TYRE, ARCH, SILL = 0.32, 0.37, 0.2
STEP = 0.05
MATERIALS = {
    "Paint": "Kd 0.02 0.16 0.5\nNs 500",
    "Glass": "Kd 0.02 0.03 0.04\nNs 900\nd 0.7",
    "Rubber": "Kd 0.015 0.015 0.015\nNs 20",
    "Chrome": "Kd 0.7 0.7 0.72\nNs 600",
    "Headlight": "Kd 0.9 0.9 0.85\nNs 800",
    "Taillight": "Kd 0.6 0.01 0.01\nNs 800",
}


def value_of(curve: Curve, z: float) -> float:
    for (z0, a), (z1, b) in zip(curve, curve[1:]):
        if z0 - 1e-6 <= z <= z1 + 1e-6:
            return a + (b - a) * (z - z0) / (z1 - z0)
    return 0


def section(z: float) -> list[Point]:
    """The left half, from the middle of the floor round to the middle of the top."""
    belt, cabin, half = (value_of(curve, z) for curve in (BELT, CABIN, HALF_WIDTH))
    rise = max(ARCH**2 - (z - axle) ** 2 for axle in AXLES)
    foot = TYRE + math.sqrt(rise) if rise > 0 else SILL + 0.1 * max(0, abs(z) - 1.75)
    waist = max(belt - 0.24, foot + 0.01)
    edge = half - 0.12 - 0.38 * cabin
    top = belt + cabin
    outline = [
        (0, SILL),
        (half - 0.3, SILL),
        (half - 0.29, foot),
        (half - 0.03, foot),
        (half, waist),
        (half - 0.02, max(belt - 0.1, waist + 0.01)),
        (half - 0.08, belt),
        (edge, top + 0.01 - 0.08 * cabin),
        (edge - 0.06, top + 0.025),
        (edge / 2, top + 0.05),
        (0, top + 0.06),
    ]
    return [(x, y, z) for x, y in outline]


def material_at(band: int, z: float) -> str:
    if band < 3:
        return "Rubber"
    if band == 4 and not -2.1 < z < 1.95:
        return "Headlight" if z > 0 else "Taillight"
    side_window = band == 6 and -1.15 < z < 0.75 and not -0.3 < z < -0.2
    screen = band > 7 and (-1.45 < z < -0.9 or 0.25 < z < 0.9)
    return "Glass" if side_window or screen else "Paint"


def left_half() -> list[tuple[str, list[Point]]]:
    rings = [section(i * STEP) for i in range(-45, 46)]
    faces = [("Paint", rings[0][::-1]), ("Paint", rings[-1])]
    for back, front in zip(rings, rings[1:]):
        for i in range(len(back) - 1):
            corners = [back[i], back[i + 1], front[i + 1], front[i]]
            faces.append((material_at(i, back[0][2] + STEP / 2), corners))
    tyre = [(0.66, 0), (0.66, 0.29), (0.69, TYRE), (0.86, TYRE), (0.89, 0.29), (0.89, 0.21), (0.85, 0.19), (0.88, 0)]
    for axle in AXLES:
        for n in range(24):
            turns = [2 * math.pi * (k % 24) / 24 for k in (n, n + 1)]
            a, b = ([(x, TYRE + r * math.cos(t), axle + r * math.sin(t)) for x, r in tyre] for t in turns)
            for i in range(len(tyre) - 1):
                faces.append(("Chrome" if i > 4 else "Rubber", [a[i], b[i], b[i + 1], a[i + 1]]))
    return faces


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("obj", type=Path)
    path: Path = parser.parse_args().obj
    faces = left_half()
    faces += [(name, [(-x, y, z) for x, y, z in corners[::-1]]) for name, corners in faces]
    numbers: dict[Point, int] = {}
    lines = []
    for name in MATERIALS:
        lines.append(f"usemtl {name}")
        for corners in (corners for material, corners in faces if material == name):
            face = dict.fromkeys(numbers.setdefault(p, len(numbers) + 1) for p in corners)
            lines.append("f " + " ".join(map(str, face)))
    vertices = [f"v {x:.4f} {y:.4f} {z:.4f}" for x, y, z in numbers]
    library = path.with_suffix(".mtl")
    library.write_text("".join(f"newmtl {name}\n{text}\n" for name, text in MATERIALS.items()))
    path.write_text("\n".join([f"mtllib {library.name}", *vertices, "s 1", *lines]) + "\n")


if __name__ == "__main__":
    main()
