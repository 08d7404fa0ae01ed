"""The table core. It is synchronous, does no input or output, and is given the time and the chance it needs.

`core.py` is the way in. docs/contributing/architecture.md says what is left to a host.
"""
