"""The runner for CPython. A call releases the GIL."""

import sys
from collections.abc import Callable
from functools import cache
from threading import Lock
from typing import Any

import wasmtime

_compiling = Lock()


class _LeftAtExit:
    """wasmtime's objects print tracebacks if Python frees them after it has emptied wasmtime's modules."""

    close: Callable[[], None]

    def __del__(self, exiting: Callable[[], bool] = sys.is_finalizing) -> None:
        if not exiting():
            self.close()


class _Engine(_LeftAtExit, wasmtime.Engine): ...


class _Module(_LeftAtExit, wasmtime.Module): ...


class _Store(_LeftAtExit, wasmtime.Store): ...


@cache
def _compiled(module: bytes) -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False  # its pool of threads would not survive a fork
    engine = _Engine(config)
    return engine, _Module(engine, module)


class WasmtimeRunner:
    def __init__(self, module: bytes) -> None:
        with _compiling:
            engine, compiled = _compiled(module)
        self._store = _Store(engine)
        instance: Any = wasmtime.Instance(self._store, compiled, [])
        self._exports = instance.exports(self._store)
        # The module never grows its memory, so this stays valid for as long as the store does.
        self.memory = memoryview(self._exports["memory"].get_buffer_ptr(self._store)).cast("B")

    def call(self, name: str, *numbers: int) -> float:
        return float(self._exports[name](self._store, *numbers))

    def read(self, address: int, size: int) -> bytes:
        return bytes(self.memory[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self.memory[address : address + len(data)] = data
