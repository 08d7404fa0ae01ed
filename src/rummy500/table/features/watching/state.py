from typing import NamedTuple


class Watching(NamedTuple):
    watch: str | None = None  # the link's secret. A rematch inherits it
    audience: tuple[
        str, ...
    ] = ()  # where several processes serve the table: each one's, once for each watcher
