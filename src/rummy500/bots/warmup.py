"""For the hosts that still ask whether the kernel is ready. It always is, if it is there at all."""

from rummy500.bots.kernel.running import available

__all__ = ["available", "ready", "wait"]

ready = wait = available
