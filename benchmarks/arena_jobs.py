"""Times the whole `rummy500 arena` command with one process and with two."""

import argparse
import resource
import subprocess
import sys
import time


def timed(arguments: list[str]) -> tuple[bytes, float, float]:
    """What the command printed, and its seconds on the clock and on the processors."""
    before, began = resource.getrusage(resource.RUSAGE_CHILDREN), time.perf_counter()
    printed = subprocess.check_output(
        [sys.executable, "-c", "from rummy500.cli import main; main()", *arguments]
    )
    seconds, after = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN)
    return printed, seconds, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", nargs="?", default="medium")
    parser.add_argument("second", nargs="?", default="easy")
    parser.add_argument("--hands", default="3000")
    args = parser.parse_args()
    runs = [timed(["arena", args.first, args.second, "--hands", args.hands, "--jobs", jobs]) for jobs in "12"]
    for jobs, (_, seconds, work) in enumerate(runs, 1):
        print(f"--jobs {jobs}: {seconds:.1f} s, with {work:.1f} s of processor time")
    if runs[0][0] != runs[1][0]:
        sys.exit("The two runs gave different results.")
    print(f"Two processes are {runs[0][1] / runs[1][1]:.2f} times as fast as one, with the same result.")


if __name__ == "__main__":
    main()
