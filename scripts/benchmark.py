#!/usr/bin/env python3
"""Builds and runs wreck_bench, prints the table of docs/performance.md and draws its plot.

WRECK_BENCH_MODEL names the car; the default is the sample car.
"""

import json
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
REPETITIONS = 21
COUNTERS = [
    "triangles",
    "dents",
    "upload_bytes",
    "vehicle_bytes",
    "spared_vehicle_bytes",
    "lean_vehicle_bytes",
    "simulation_bytes",
    "bytes_per_vertex",
]

Results = dict[str, float]


def run(*command: str, given: str = "") -> str:
    return subprocess.run(
        command, cwd=ROOT, input=given, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def measure() -> Results:
    """The median microseconds of each benchmark, and its counters as NAME:COUNTER."""
    report = run(
        "build/release/bin/wreck_bench",
        "--benchmark_filter=-^(state|soft_body)/",
        f"--benchmark_repetitions={REPETITIONS}",
        "--benchmark_min_time=0.05",
        "--benchmark_enable_random_interleaving=true",
        "--benchmark_format=json",
    )
    samples: dict[str, list[float]] = defaultdict(list)
    for row in json.loads(report)["benchmarks"]:
        if row["run_type"] != "iteration" or row.get("error_occurred"):
            continue
        name = row["name"].removesuffix("/real_time")
        samples[name].append(row["real_time"] / 1000)
        for counter in row.keys() & COUNTERS:
            samples[f"{name}:{counter}"].append(row[counter])
    return {name: median(values) for name, values in samples.items()}


def duration(us: float) -> str:
    return f"{us / 1000:,.1f} ms" if us >= 1000 else f"{us:.0f} µs"


def amount(count: float | None) -> str:
    if count is None:
        return ""
    return f"{count / 1e6:,.1f} MB" if count >= 1e6 else f"{count / 1e3:,.0f} KB"


def ratio(ours: float, theirs: float) -> str:
    return f"{theirs / ours:.1f}× as fast" if theirs > ours else f"{ours / theirs:.1f}× as long"


def print_table(r: Results) -> None:
    print("| Benchmark | Time | Upload | Against `local` | Against `baseline` |")
    print("| --- | --- | --- | --- | --- |")
    for group in ["knock", "crash", "derby"]:
        for way in ["baseline", "local", "dents", "wreck", "full", "shader"]:
            name = f"{group}/{way}"
            if name not in r:
                continue
            ours = way not in ("baseline", "local")
            ratios = [ratio(r[name], r[f"{group}/{x}"]) if ours else "" for x in ("local", "baseline")]
            cells = [f"`{name}`", duration(r[name]), amount(r.get(f"{name}:upload_bytes")), *ratios]
            print("| " + " | ".join(cells) + " |")
    print("\n| Benchmark | Time | Against | Ratio |\n| --- | --- | --- | --- |")
    for name, other in [
        ("traffic/1000", "knock/baseline"),
        ("draw/shader/64", "draw/plain/64"),
        ("draw/shader/1280", "draw/plain/1280"),
        ("pileup/2048", "pileup/0"),
        ("fleet/120/2", "fleet/120/1"),
        ("kernel/wreck", "kernel/memcpy"),
        ("kernel/avx2", "kernel/memcpy"),
        ("kernel/bent", "kernel/memcpy"),
        ("load/wreck", "load/memcpy"),
    ]:
        if name not in r:
            continue
        print(f"| `{name}` | {duration(r[name])} | `{other}` | {ratio(r[name], r[other])} |")
    print()
    for name, value in sorted(r.items()):
        if ":" in name or name.startswith(("fleet", "finer", "rest")):
            print(f"{name} {value:,.0f}")


def draw_plot(r: Results) -> None:
    ways = ["baseline", "wreck", "shader", "local"]
    by_triangles = [
        [r[f"finer/wreck/{n}:triangles"] / 1000] + [r[f"finer/{way}/{n}"] for way in ways]
        for n in range(3)
    ]
    by_cars = [[cars, r[f"fleet/{cars}/1"] / cars] for cars in (12, 120, 1200)]

    def block(name: str, rows: list[list[float]]) -> str:
        return f"${name} << END\n" + "".join(" ".join(map(str, x)) + "\n" for x in rows) + "END"

    script = f"""
set terminal svg size 900,330 font "sans-serif,13" background "white"
set output "docs/images/performance.svg"
{block("triangles", by_triangles)}
{block("cars", by_cars)}
set multiplot layout 1,2
set style data linespoints
set grid; set key top left; set logscale xy; set yrange [10:30000]
set ylabel "microseconds for one knock"; set xlabel "thousands of triangles"
set xrange [30:700]; set xtics (50, 100, 200, 500)
plot $triangles using 1:2 lw 2 title "baseline", "" using 1:5 lw 2 lt 4 title "local", \
     "" using 1:3 lw 2 lt 2 title "wreck, vertices", \
     "" using 1:4 lw 2 lt 3 title "wreck, shader"
set xlabel "cars knocked on one frame"; set xrange [8:1800]; set xtics (12, 120, 1200)
plot $cars using 1:2 lw 2 lt 2 title "wreck, vertices"
"""
    run("gnuplot", given=script)


def main() -> None:
    run("scripts/install-packages", "pictures")
    run("cmake", "--preset", "release", "-DWRECK_BENCHMARKS=ON", "-DWRECK_EXAMPLES=ON")
    run("cmake", "--build", "--preset", "release", "--target", "wreck_bench")
    results = measure()
    print_table(results)
    draw_plot(results)


if __name__ == "__main__":
    main()
