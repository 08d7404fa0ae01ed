"""All access to the module: one instance a thread, behind a runner that a host may replace."""

import ctypes
import threading
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any, Protocol, TypeVar

from rummy500.bots.kernel import files
from rummy500.bots.kernel.layout import Memory

_Data = TypeVar("_Data", bound=ctypes.Structure | ctypes.Array[Any])


class Runner(Protocol):
    """One instance of the module. It imports nothing, and its exported `memory` never grows."""

    def call(self, name: str, *numbers: int) -> float:
        """Calls an export. A trap is any exception."""

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...


class KernelError(Exception):
    """The kernel has no answer, and the log says why. Medium's move has to do."""


class Instance:
    """Calls the entries, and copies data to and from the fields of `layout.Memory`."""

    def __init__(self, runner: Runner, weights: bytes) -> None:
        self._runner, self._address = runner, int(runner.call("address"))
        self.sound = True
        runner.write(self._address + Memory.networks.offset, weights[: Memory.networks.size])

    def call(self, entry: str, *numbers: int) -> float:
        try:
            return self._runner.call(entry, *numbers)
        except Exception as error:
            self.sound = False  # a trap leaves the stack, and perhaps the weights, in disorder
            raise _logged(f"Hard's kernel failed in {entry}, so Medium stands in once", error) from error

    def put(self, field: str, data: ctypes.Structure | ctypes.Array[Any]) -> None:
        self._runner.write(self._address + getattr(Memory, field).offset, bytes(data))

    def get(self, field: str, kind: type[_Data], index: int = 0) -> _Data:
        size = ctypes.sizeof(kind)
        data = self._runner.read(self._address + getattr(Memory, field).offset + index * size, size)
        return kind.from_buffer_copy(data)  # type: ignore[return-value]


class _Supply:
    """Makes each thread's instance, until the files or the runner prove unusable."""

    def __init__(self, make_runner: Callable[[bytes], Runner] | None) -> None:
        self._make_runner, self._has_given_up = make_runner, False
        self._files: tuple[bytes, ...] = ()
        self._threads = threading.local()

    def available(self) -> bool:
        if self._make_runner and not self._files:
            try:
                self._files = files.read_sealed(files.MODULE), files.read_sealed(files.WEIGHTS)
            except OSError as error:
                self._give_up(error)
        return self._make_runner is not None

    def instance(self) -> Instance:
        current: Instance | None = getattr(self._threads, "instance", None)
        if current and current.sound:
            return current
        if not (self.available() and (make_runner := self._make_runner)):
            if not self._has_given_up:
                raise self._give_up(ImportError("this system has no WebAssembly runtime"))
            raise KernelError("The kernel cannot run here.")
        module, weights = self._files
        try:
            current = self._threads.instance = Instance(make_runner(module), weights)
        except Exception as error:
            raise self._give_up(error) from error
        return current

    def _give_up(self, error: Exception) -> KernelError:
        self._make_runner, self._has_given_up = None, True
        return _logged("Hard's kernel cannot be loaded, so Sharp, Tough and Hard play as Medium", error)


def _logged(what: str, error: Exception) -> KernelError:
    import logging  # only now, since it is a dozen modules for a browser to load

    line = " ".join(f"{what}: {type(error).__name__}: {error}".split())
    logging.getLogger(__name__).warning(line)
    return KernelError(line)


def _with_wasmtime(module: bytes) -> Runner:
    from rummy500.bots.kernel.wasmtime_runner import WasmtimeRunner

    return WasmtimeRunner(module)


DEFAULT_RUNNER = _with_wasmtime if find_spec("wasmtime") else None
_supply = _Supply(DEFAULT_RUNNER)


def use_runner(make_runner: Callable[[bytes], Runner] | None) -> None:
    """The hook for a host with its own WebAssembly. None turns the kernel off.

    `make_runner` gets the module's bytes, once for each thread and again after a trap.
    """
    global _supply
    _supply = _Supply(make_runner)


def available() -> bool:
    """Whether there is a runner, both files are whole and nothing has failed to load. It starts nothing."""
    return _supply.available()


def instance() -> Instance:
    """This thread's. Raises KernelError if there can be none."""
    return _supply.instance()
