import subprocess
import sys
from pathlib import Path

MONKEY = Path(__file__).parents[2] / "benchmarks" / "monkey.py"


def test_random_use_raises_nothing_and_keeps_the_text_as_the_guide_says():
    run = subprocess.run([sys.executable, MONKEY, "--steps=1500"], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    assert "1,500 steps" in run.stdout
