"""Takes numba's LLVM IR for the entries, retargets it to WebAssembly and links it."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import llvmlite.binding as llvm

from kernel_source.entries import ENTRIES, compile_entry
from kernel_source.records import MEMORY
from kernel_source.stamp import SOURCES, stamp_of
from rummy500.bots.kernel.files import HASH_BYTES, MODULE, sealed

_TRIPLE = "wasm32-unknown-unknown"
_FEATURES = "+simd128,+bulk-memory"
_EXPORTS = ("address", *(function.__name__ for function in ENTRIES))

_SHARED = f"""
@kernel_memory = internal global [{MEMORY.itemsize} x i8] zeroinitializer, align 64
declare void @llvm.trap()
define ptr @address() {{
  ret ptr @kernel_memory
}}
"""

# numba's functions return a status, 0 for success, and put their result and any exception behind pointers.
_EXPORT = """
declare i32 @"{inner}"(ptr, ptr, ptr{types})
define double @{name}({parameters}) {{
  %result = alloca double
  %exception = alloca ptr
  {widening}
  %status = call i32 @"{inner}"(ptr %result, ptr %exception, ptr @kernel_memory{arguments})
  %failed = icmp ne i32 %status, 0
  br i1 %failed, label %trap, label %done
trap:
  call void @llvm.trap()
  unreachable
done:
  %value = load double, ptr %result
  ret double %value
}}
"""


def _export(name: str, inner: str, numbers: range) -> str:
    return _EXPORT.format(
        name=name,
        inner=inner,
        types=", i64" * len(numbers),
        parameters=", ".join(f"i32 %narrow{n}" for n in numbers),
        widening="\n".join(f"%wide{n} = sext i32 %narrow{n} to i64" for n in numbers),
        arguments="".join(f", i64 %wide{n}" for n in numbers),
    )


def _retargeted(text: str, machine: Any) -> Any:
    module = llvm.parse_assembly(re.sub(r'"target-(cpu|features)"="[^"]*"', "", text))
    module.triple, module.data_layout = _TRIPLE, str(machine.target_data)
    return module


def _whole_program(machine: Any) -> Any:
    exports, parts = _SHARED, []
    for function in ENTRIES:
        (result,) = compile_entry(function, no_cpython_wrapper=True).overloads.values()
        exports += _export(
            function.__name__, result.fndesc.mangled_name, range(len(result.signature.args) - 1)
        )
        parts.append(_retargeted(result.library.get_llvm_str(), machine))
    whole = _retargeted(exports, machine)
    for part in parts:
        for each in part.functions:
            if not each.is_declaration:
                each.linkage = "linkonce_odr"  # the entries share most of their functions
        whole.link_in(part)
    for each in (*whole.functions, *whole.global_variables):
        if not each.is_declaration and each.name not in _EXPORTS:
            each.linkage = "internal"
    return whole


def _compiled() -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(_TRIPLE).create_target_machine(features=_FEATURES, opt=2)
    whole = _whole_program(machine)
    passes = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=2))
    passes.getModulePassManager().run(whole, passes)
    return bytes(machine.emit_object(whole))


def _linked(linker: str, code: bytes) -> bytes:
    """A call to anything outside the kernel fails here. The stack lies first, so that an overflow traps."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "kernel.o").write_bytes(code)
        options = ["--no-entry", "--stack-first", "--strip-all", *(f"--export={name}" for name in _EXPORTS)]
        subprocess.run([linker, *options, "kernel.o", "-o", "kernel.wasm"], cwd=folder, check=True)
        return Path(folder, "kernel.wasm").read_bytes()


def _stamped(module: bytes, stamp: bytes) -> bytes:
    """Adds a custom section, which runners skip, with the stamp and the file's seal."""
    name = b"rummy500"
    return sealed(module + bytes([0, 1 + len(name) + 2 * HASH_BYTES, len(name)]) + name + stamp)


def main() -> None:
    linker = shutil.which("wasm-ld") or sys.exit("The build needs wasm-ld, which is in Debian's package lld.")
    stamp = stamp_of(SOURCES)
    MODULE.write_bytes(_stamped(_linked(linker, _compiled()), stamp))
    print(f"Wrote {MODULE}: {MODULE.stat().st_size:,} bytes")
