"""Runs Hard's kernel, a WebAssembly module built from `kernel_source/`. Only one runner needs a library."""
