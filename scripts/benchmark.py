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
COUNTERS = ["triangles", "dents", "nodes", "vehicle_bytes", "bytes_per_vertex"]

Results = dict[str, float]


def run(*command: str, given: str = "") -> str:
    return subprocess.run(
        command, cwd=ROOT, input=given, stdout=subprocess.PIPE, text=True, check=True
    ).stdout


def measure() -> Results:
    """The median microseconds of each benchmark, and its counters as NAME:COUNTER."""
    report = run(
        "build/release/bin/wreck_bench",
        "--benchmark_filter=-^state/",
        f"--benchmark_repetitions={REPETITIONS}",
        "--benchmark_min_time=0.05",
        "--benchmark_enable_random_interleaving=true",
        "--benchmark_format=json",
    )
    samples: dict[str, list[float]] = defaultdict(list)
    for row in json.loads(report)["benchmarks"]:
        if row["run_type"] != "iteration":
            continue
        name = row["name"].removesuffix("/real_time")
        samples[name].append(row["real_time"] / 1000)
        for counter in row.keys() & COUNTERS:
            samples[f"{name}:{counter}"].append(row[counter])
    return {name: median(values) for name, values in samples.items()}


def duration(us: float) -> str:
    return f"{us / 1000:,.1f} ms" if us >= 1000 else f"{us:.0f} µs"


def print_table(r: Results) -> None:
    print("| Benchmark | Time | Against | Time | Ratio |\n| --- | --- | --- | --- | --- |")
    for ours, theirs in [
        ("knock/wreck", "knock/baseline"),
        ("knock/shader", "knock/baseline"),
        ("crash/wreck", "crash/baseline"),
        ("derby/wreck", "derby/baseline"),
        ("derby/full", "derby/baseline"),
        ("rest/1000", "knock/baseline"),
        ("pileup/2048", "pileup/0"),
        ("fleet/120/2", "fleet/120/1"),
        ("crash/wreck", "soft_body/tick"),
        ("kernel/wreck", "kernel/memcpy"),
        ("load/wreck", "load/memcpy"),
    ]:
        ratio = r[theirs] / r[ours]
        verdict = f"{ratio:.1f}× as fast" if ratio > 1 else f"{1 / ratio:.1f}× as long"
        print(f"| `{ours}` | {duration(r[ours])} | `{theirs}` | {duration(r[theirs])} | {verdict} |")
    print()
    for name, value in sorted(r.items()):
        if ":" in name or name.startswith(("fleet", "finer")):
            print(f"{name} {value:,.0f}")


def draw_plot(r: Results) -> None:
    ways = ["baseline", "wreck", "shader"]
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
plot $triangles using 1:2 lw 2 title "baseline", "" using 1:3 lw 2 title "wreck, vertices", \
     "" using 1:4 lw 2 title "wreck, shader"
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
