"""The rules, as immutable values on the standard library. Private: import from `rummy500`."""
