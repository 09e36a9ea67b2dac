"""Fuzzes our own parsers with atheris: python tests/fuzz/run.py [--seconds N] [TARGET...]

An input that fails is saved in tests/fuzz/found, where the ordinary tests run it from then on.
"""

import argparse
import random
import re
import subprocess
import sys
from pathlib import Path

import atheris

HERE = Path(__file__).resolve().parent
sys.path.insert(0, str(HERE.parent))

with atheris.instrument_imports(include=["wildhand"]):
    import fuzz_targets
    import wildhand

    for name in wildhand.__all__:
        getattr(wildhand, name)

WORD = re.compile(rb"\w+|\W")


def mutator(seeds):
    """Swaps lines and words as well as bytes, since few random bytes get past a parser's first check."""
    lines = [line for seed in seeds for line in seed.splitlines(keepends=True)]
    words = sorted({word for seed in seeds for word in WORD.findall(seed)})

    def mutate(data, most, seed):
        rng = random.Random(seed)
        way = rng.randrange(4)
        if not way or not data:
            return atheris.Mutate(data, most)
        parts, others = (WORD.findall(data), words) if way == 1 else (data.splitlines(keepends=True), lines)
        at = rng.randrange(len(parts))
        parts[at : at + rng.randrange(2)] = rng.choice([[], [rng.choice(parts)], [rng.choice(others)]])
        return b"".join(parts)[:most]

    return mutate


def fuzz(target, seconds):
    corpus = HERE.parents[1] / "build" / "fuzz" / target
    corpus.mkdir(parents=True, exist_ok=True)
    (HERE / "found").mkdir(exist_ok=True)
    seeds = fuzz_targets.seeds(target)
    for number, seed in enumerate(seeds):
        (corpus / f"seed-{number}").write_bytes(seed)
    flags = [
        f"-max_total_time={seconds}",
        "-timeout=20",
        "-rss_limit_mb=1024",
        "-max_len=4000",
        "-verbosity=0",
    ]
    flags += ["-print_final_stats=1", f"-artifact_prefix={HERE / 'found' / target}-"]
    run = atheris.instrument_func(fuzz_targets.TARGETS[target])
    atheris.Setup([sys.argv[0], str(corpus), *flags], run, custom_mutator=mutator(seeds))
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="for each target")
    parser.add_argument("targets", nargs="*", default=list(fuzz_targets.TARGETS))
    arguments = parser.parse_args()
    if len(arguments.targets) == 1:
        fuzz(arguments.targets[0], arguments.seconds)
    # The fuzzer ends its process, so each target gets its own.
    command = [sys.executable, __file__, "--seconds", str(arguments.seconds)]
    failed = [name for name in arguments.targets if subprocess.run([*command, name], check=False).returncode]
    sys.exit(f"failed: {', '.join(failed)}" if failed else 0)


if __name__ == "__main__":
    main()
