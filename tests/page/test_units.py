import shutil
import subprocess
from pathlib import Path

from tests.support.machine import need


def test_the_pure_modules_of_the_page():
    node = shutil.which("node")
    need(node, "Node.js")
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    assert files
    run = subprocess.run([node, "--test", *files], capture_output=True, encoding="utf-8", timeout=120)
    assert run.returncode == 0, run.stdout + run.stderr
