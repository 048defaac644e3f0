"""Runs clang-tidy on every core: tidy.py BUILD FILE…

A file that passed is checked again only once its object file or the list of checks is newer.
"""
import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path


def check(build: Path, source: Path, output: Path | None) -> bool:
    """A file that this configuration does not build has no output, and is always checked."""
    stamp = build / "tidy" / source
    if output and stamp.exists() and all(stamp.stat().st_mtime > path.stat().st_mtime
                                         for path in (source, output, Path(".clang-tidy"))):
        return True
    done = subprocess.run(["clang-tidy", "-p", str(build), "--quiet",
                           "--extra-arg=-Wno-unknown-warning-option", str(source)],
                          stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        print(done.stdout, flush=True)
    else:
        stamp.parent.mkdir(parents=True, exist_ok=True)
        stamp.touch()
    return done.returncode == 0


def main(build: Path, names: list[str]) -> int:
    outputs = {(build / entry["file"]).resolve(): build / entry["output"]
               for entry in json.loads((build / "compile_commands.json").read_bytes())}
    sources = sorted(Path(name) for name in names if name.endswith(".c"))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda path: check(build, path, outputs.get(path.resolve())),
                                sources))
    print(f"clang-tidy: {results.count(False)} of {len(results)} files have findings")
    return int(not all(results))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
