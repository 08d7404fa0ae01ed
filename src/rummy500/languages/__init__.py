"""The catalogues beside this file, as both hosts give them to the page."""

import json
from functools import cache
from pathlib import Path

import polib

from rummy500.text.sentences import Sentence

FOLDER = Path(__file__).parent


class CatalogueError(ValueError):
    """`str(error)` names the file and what is wrong with it."""


def catalogues(folder: Path = FOLDER) -> dict[str, Path]:
    """By the browser's code for each language: `pt_BR.po` is pt-BR."""
    return {path.stem.replace("_", "-"): path for path in sorted(folder.glob("*.po"))}


def offering(index: bytes, folder: Path = FOLDER) -> bytes:
    """The page, told which languages there are."""
    return index.replace(b'data-languages=""', f'data-languages="{" ".join(catalogues(folder))}"'.encode())


def translated(sentence: object, code: str) -> str:
    """For the few sentences that no page gets to translate. It knows no plurals."""
    if not isinstance(sentence, Sentence):
        return str(sentence)
    forms = _forms(code).get(sentence.wording.one, [sentence.wording.one]) if code in catalogues() else None
    blanks = {name: translated(part, code) for name, part in sentence.blanks.items()}
    return forms[0].format_map(blanks) if forms else sentence


@cache
def _forms(code: str) -> dict[str, list[str]]:
    return dict(json.loads(for_page(catalogues()[code])))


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
