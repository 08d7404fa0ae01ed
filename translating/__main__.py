"""`python -m translating [CODE...]` updates every catalogue, and starts one for each new code."""

import sys
from codecs import BOM_UTF8
from io import BytesIO
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po, write_po

from rummy500.languages import FOLDER, catalogues
from translating.extraction import sentences


def opened(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(path.stem, header_comment="# Rummy 500", project="rummy500", fuzzy=False)
    return read_po(BytesIO(path.read_bytes().removeprefix(BOM_UTF8)), abort_invalid=True)


def update(path: Path, wanted: Catalog) -> int:
    """Returns how many sentences are left to translate. One whose English changed is marked fuzzy."""
    catalogue = opened(path)
    catalogue.update(wanted, update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=110, include_lineno=False, ignore_obsolete=True)
    forms = [(each, each.string if each.pluralizable else [each.string]) for each in catalogue if each.id]
    return sum(message.fuzzy or not all(texts or [""]) for message, texts in forms)


def main(codes: list[str]) -> None:
    wanted = sentences()
    for path in {*catalogues().values(), *(FOLDER / f"{code.replace('-', '_')}.po" for code in codes)}:
        try:
            print(f"{path.name}: {update(path, wanted)} of {len(wanted)} sentences to translate")
        except (PoFileError, UnknownLocaleError, ValueError) as error:
            sys.exit(f"{path.name}: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
