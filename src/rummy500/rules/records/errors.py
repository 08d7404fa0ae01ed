"""Why a record was refused."""


class RecordError(ValueError):
    """A record that cannot be read or replayed. `line` counts from 1, and is None if no line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause, line)
        self.line = line

    def __str__(self) -> str:
        return f"Line {self.line}: {self.args[0]}" if self.line else str(self.args[0])
