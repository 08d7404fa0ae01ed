"""Builds the kernel's WebAssembly module: `python -m kernel_source`. It needs wasm-ld (Debian: lld)."""

import os

# numba is to write plain IR for no particular processor, which is optimised once the target is known.
os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CPU_FEATURES="", NUMBA_DISABLE_JIT="0")

from kernel_source.build import main

main()
