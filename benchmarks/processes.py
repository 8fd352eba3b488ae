"""The time and peak memory of a whole Python process, start-up included."""

import subprocess
import sys

# A child inherits its parent's peak memory, so a small process starts the one that is measured.
_LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run([sys.executable, *sys.argv[1:]], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure(*arguments: str, repeats: int = 1) -> dict[str, float]:
    """Seconds ("s") and megabytes ("MB") of `python ARGUMENTS`, in its quickest run."""
    command = [sys.executable, "-S", "-c", _LAUNCHER, *arguments]
    runs = [subprocess.check_output(command).split() for _ in range(repeats)]
    seconds, peak = min((float(seconds), int(peak)) for seconds, peak in runs)
    return {"s": seconds, "MB": peak * (1 if sys.platform == "darwin" else 1024) / 1e6}


def compared(task: str, input: str, ours: dict, peer: str, theirs: dict, goals: dict) -> list[dict]:
    """A row for each unit in `goals`."""
    return [
        {"task": task, "input": input, "unit": unit, "ours": ours[unit], "peer": peer}
        | {"theirs": theirs[unit], "ratio": theirs[unit] / ours[unit], "goal": goal}
        for unit, goal in goals.items()
    ]
