"""The catalogues beside this file, as both hosts give them to the page."""

import json
from pathlib import Path

import polib

FOLDER = Path(__file__).parent


class CatalogueError(ValueError):
    """`str(error)` names the file and what is wrong with it."""


def catalogues(folder: Path = FOLDER) -> dict[str, Path]:
    """By the browser's code for each language: `pt_BR.po` is pt-BR."""
    return {path.stem.replace("_", "-"): path for path in sorted(folder.glob("*.po"))}


def offering(index: bytes, folder: Path = FOLDER) -> bytes:
    """The page, told which languages there are."""
    return index.replace(b'data-languages=""', f'data-languages="{" ".join(catalogues(folder))}"'.encode())


def for_page(catalogue: Path) -> bytes:
    """JSON: each translation's forms, by its English. What is missing or in doubt stays English."""
    try:
        entries = polib.pofile(str(catalogue)).translated_entries()
    except UnicodeDecodeError:
        raise CatalogueError(f"{catalogue} cannot be read. Save it as UTF-8.") from None
    except OSError as error:  # polib's own names the file and the line
        raise CatalogueError(f"{error}.") from None
    forms = {
        entry.msgid_with_context: [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
        for entry in entries
    }
    return json.dumps(forms, ensure_ascii=False, separators=(",", ":")).encode()
