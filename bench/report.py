"""Collects the benchmarks' rows from standard input, and prints them as a table or, with --json, as a list."""

import json
import sys
from typing import TypedDict


class Row(TypedDict):
    benchmark: str
    case: str
    ours: float
    baseline: float
    unit: str
    speedup: float


def parse(line: str) -> Row:
    benchmark, case, ours, baseline, unit = line.rstrip("\n").split("\t")
    return Row(benchmark=benchmark, case=case, ours=float(ours), baseline=float(baseline), unit=unit,
               speedup=1.0 if float(ours) == float(baseline) else float(baseline) / float(ours))


def main() -> None:
    rows = map(parse, sys.stdin)
    if "--json" in sys.argv:
        print(json.dumps(list(rows), indent=1))
        return
    print(f"{'':7}{'case':64}{'ours':>11}{'baseline':>11}  {'unit':10}{'ratio':>8}")
    for row in rows:
        print("{benchmark:7}{case:64}{ours:11.5g}{baseline:11.5g}  {unit:10}{speedup:8.2f}".format(**row), flush=True)


if __name__ == "__main__":
    main()
