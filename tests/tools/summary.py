"""Reads Meson's testlog.json, shows what failed, and counts single tests rather than programs."""
import json
import sys
from pathlib import Path


def main(log: Path) -> int:
    passed = failed = skipped = 0
    for row in log.read_text(encoding="utf-8").splitlines() if log.exists() else []:
        program = json.loads(row)
        lines = program["stdout"].splitlines()
        good = [line for line in lines if line.startswith("ok ")]
        skips = sum("# SKIP" in line for line in good)
        passed += len(good) - skips
        skipped += skips
        if program["result"] not in ("OK", "SKIP"):
            # A crash, a leak or a time-out fails a program without a line of its own.
            failed += max(1, sum(line.startswith("not ok ") for line in lines))
            print(f"\n{program['name']}: {program['result']}")
            print(*(line for line in lines if not line.startswith("ok ")),
                  program.get("stderr", ""), sep="\n")
    print(f"{passed} passed, {failed} failed" + (f", {skipped} skipped" if skipped else ""))
    return int(failed > 0 or passed == 0)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
