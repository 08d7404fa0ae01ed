"""Finds and compiles the Python that the site ships. It runs inside Pyodide, whose bytecode it makes."""

import dis
import hashlib
import marshal
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from modulefinder import ModuleFinder
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple
from zipfile import ZipFile, ZipInfo

_HOST = "rummy500.hosts.site.host"
_NOT_DATA = ("web", "site", "__pycache__")
# Large, and of no use in a worker. They are shipped only if the game itself needs them.
_OF_NO_USE = re.compile(
    r"(pdb|pydoc|doctest|unittest|_pyrepl|argparse|multiprocessing|concurrent\.futures\.process|tarfile"
    r"|urllib\.request|http|email|importlib\.metadata)\b"
)
# Those of records, of names in a zip, and of Python itself. The other hundred would add 65 KB.
_CODECS = re.compile(r"encodings\.(utf_\w+|ascii|latin_1|cp437|cp1252|\w*unicode_escape)")
_UNCHECKED = (1).to_bytes(4, "little") + bytes(8)  # a .pyc's flags and hash: it has no source to compare


class _Module(NamedTuple):
    path: str
    code: bytes
    at_once: list[str]  # the names that it imports when it is imported
    later: list[str]  # and those inside its functions


class _Modules:
    def __init__(self, sources: dict[str, bytes], cache: Path) -> None:
        self._sources, self._cache = sources, cache
        self.paths = {
            path.removesuffix(".py").removesuffix("/__init__").replace("/", "."): path for path in sources
        }
        self.found: dict[str, _Module] = {}

    def add(self, names: Iterable[str]) -> None:
        """With their packages, all that they import at once, and all that the game imports at all."""
        for name in names:
            if name in self.paths and name not in self.found:
                module = self.found[name] = self._compiled(name)
                # Some of the library imports doctest to test itself when it is run as a script.
                self.add([name.rpartition(".")[0], *(each for each in module.at_once if each != "doctest")])
                self.add(module.later if _is_ours(name) else [])

    def _compiled(self, name: str) -> _Module:
        source = self._sources[path := self.paths[name]]
        kept = self._cache / hashlib.sha256(path.encode() + source).hexdigest()
        try:
            return _Module(*marshal.loads(kept.read_bytes()))
        except (OSError, EOFError, ValueError):
            pass
        # The library loses its docstrings and assertions.
        code = compile(source, path, "exec", dont_inherit=True, optimize=0 if _is_ours(name) else 2)
        imports = list(_imports(code, path.rpartition("/")[0].replace("/", ".")))
        at_once, later = ([each for each, lazy in imports if lazy == wanted] for wanted in (False, True))
        module = _Module(f"{path}c", MAGIC_NUMBER + _UNCHECKED + marshal.dumps(code), at_once, later)
        kept.write_bytes(marshal.dumps(tuple(module)))
        return module


def _is_ours(name: str) -> bool:
    return name.startswith("rummy500")


def _imports(code: CodeType, package: str) -> Iterator[tuple[str, bool]]:
    """Each name that may be a module, and whether a function imports it."""
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        for kind, found in ModuleFinder().scan_opcodes(code):
            if kind != "store":
                parts: Any = found if kind == "relative_import" else (0, *found)
                level, members, name = parts
                name = resolve_name("." * level + name, package)
                for each in (name, *(f"{name}.{member}" for member in members or ())):
                    yield each, bool(code.co_flags & CO_OPTIMIZED)
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _imports(inner, package)


def pack(at_boot: list[str], package: Path, cache: Path, out: Path) -> None:
    """Writes two zips: `library`, and `game` with its data."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as shipped:
        sources = {path: shipped.read(path) for path in shipped.namelist() if path.endswith(".py")}
    ours = {path.relative_to(package.parent).as_posix(): path for path in sorted(package.rglob("*"))}
    sources |= {name: path.read_bytes() for name, path in ours.items() if path.suffix == ".py"}
    modules = _Modules(sources, cache)
    modules.add([*at_boot, _HOST])
    # No import statement shows a codec, nor a private module that the interpreter's C code names.
    modules.add(filter(_CODECS.fullmatch, modules.paths))
    interpreter = (out / "pyodide.asm.wasm").read_bytes()
    private = [name for name in modules.paths if "._" in f".{name}" and not _OF_NO_USE.match(name)]
    modules.add(name for name in private if f"{name}\0".encode() in interpreter)
    # The library's own late imports are followed one step. All the steps would lead to all of it.
    late = [name for module in modules.found.values() for name in module.later]
    modules.add(name for name in late if not _OF_NO_USE.match(name))

    files = {module.path: module.code for _, module in sorted(modules.found.items())}
    for name, file in ours.items():
        if file.is_file() and file.suffix != ".py" and _is_wanted(file.relative_to(package), package, files):
            files[name] = file.read_bytes()
    for name in ("library", "game"):
        with ZipFile(out / name, "w") as archive:
            for path in [path for path in files if _is_ours(path) == (name == "game")]:
                archive.writestr(ZipInfo(path), files[path])


def _is_wanted(data: Path, package: Path, shipped: dict[str, bytes]) -> bool:
    """Data goes with the nearest package that holds it."""
    owner = next(folder for folder in data.parents if (package / folder / "__init__.py").exists())
    is_shipped = Path(package.name, owner, "__init__.pyc").as_posix() in shipped
    return is_shipped and not set(data.parts[:-1]) & set(_NOT_DATA)
