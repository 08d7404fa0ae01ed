"""Runs a command until its own input closes. So a tunnel ends with the server, even one that is killed."""

import os
import subprocess
import sys
import threading

_GRACE_SECONDS = 3


def _end_with_input(program: "subprocess.Popen[bytes]") -> None:
    os.read(0, 1)
    program.terminate()
    try:
        program.wait(_GRACE_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


if __name__ == "__main__":
    try:
        held = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))
    threading.Thread(target=_end_with_input, args=(held,), daemon=True).start()
    sys.exit(held.wait())
