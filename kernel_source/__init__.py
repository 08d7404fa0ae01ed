"""The source of Hard's kernel: the rules, the networks and the look-ahead, for numba. Not shipped.

`python -m kernel_source` builds it into the WebAssembly module that `rummy500.bots.kernel` runs.
"""
