import gettext
import json
import re
import shutil
import subprocess
from functools import cache

import polib
import pytest

from rummy500.languages import CatalogueError, catalogues, for_page, offering
from tests.support.machine import need
from translating import extraction
from translating.__main__ import update

_FORM_OF = """import { sayCount, useLanguage } from "./src/rummy500/web/js/language.js";
const [, code, forms] = process.argv;
useLanguage(code, new Map([["one", Array.from({ length: forms }, (_, form) => `${form}`)]]));
console.log(Array.from({ length: 200 }, (_, count) => sayCount("one", "many", { count })).join(" "));"""

wanted = cache(extraction.sentences)
each_language = pytest.mark.parametrize("code", catalogues())


def blanks_in(text):
    found = re.findall(r"{(\w+)}", text)
    assert text.count("{") == text.count("}") == len(found), text
    return {name.lower() for name in found}


def faults_of(path):
    entries = {(each.msgctxt, each.msgid, each.msgid_plural): each for each in polib.pofile(path)}
    english = {
        (each.context, *(each.id if each.pluralizable else (each.id, ""))) for each in wanted() if each.id
    }
    faults = [f"missing: {key[1]}" for key in english - set(entries)]
    for key, entry in entries.items():
        blanks = blanks_in(entry.msgid) | blanks_in(entry.msgid_plural)
        # A form may spell its number out.
        optional = {"count"} if entry.msgid_plural else set()
        forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
        if key not in english or entry.fuzzy:
            faults.append(f"stale: {entry.msgid}")
        elif not entry.translated():
            faults.append(f"missing: {entry.msgid}")
        elif blanks_in(forms[-1]) != blanks or any((blanks_in(form) ^ blanks) - optional for form in forms):
            faults.append(f"blanks: {entry.msgid}")
    return sorted(faults)


@each_language
def test_a_catalogue_has_every_sentence_and_no_other(code):
    assert faults_of(catalogues()[code]) == [], "See docs/contributing/languages.md."


def test_each_kind_of_fault_is_found(tmp_path):
    catalogue = polib.pofile(catalogues()["es"])
    catalogue.remove(catalogue.find("Language"))
    catalogue.find("joker").msgstr = ""
    catalogue.find("Automatic").fuzzy = True
    catalogue.find("ace of {suit}").msgstr = "as de {palo}"
    catalogue.find("{count} card").msgstr_plural[0] = "{number} carta"
    catalogue.append(polib.POEntry(msgid="Bingo", msgstr="Bingo"))
    catalogue.save(tmp_path / "es.po")
    assert faults_of(tmp_path / "es.po") == [
        "blanks: ace of {suit}",
        "blanks: {count} card",
        "missing: Language",
        "missing: joker",
        "stale: Automatic",
        "stale: Bingo",
    ]
    assert {"joker", "Automatic"}.isdisjoint(json.loads(for_page(tmp_path / "es.po")))


def test_every_wording_is_written_where_it_can_be_found(tmp_path):
    unread = [path.name for path in extraction.sources() if extraction.unread_calls(path)]
    assert unread == ["start.js"]  # which says what index.html says
    (script := tmp_path / "page.js").write_text('say("{one}", { one: say("Inner") }); say(text);')
    assert extraction.unread_calls(script) == 1


@each_language
def test_the_page_chooses_the_plural_forms_that_the_catalogue_declares(code):
    need(node := shutil.which("node"), "Node.js")
    declared = polib.pofile(catalogues()[code]).metadata["Plural-Forms"]
    forms, rule = re.fullmatch(r"nplurals=(\d); plural=(.*);", declared).groups()
    command = [node, "--input-type=module", "--eval", _FORM_OF, code, forms]
    chosen = subprocess.check_output(command, cwd=extraction.PACKAGE.parents[1], text=True)
    assert list(map(int, chosen.split())) == list(map(gettext.c2py(rule), range(200)))


@pytest.mark.parametrize(
    ("line", "cause"), [(b"oops", r"es\.po \(line 3\)"), (b'"\xf1"', r"es\.po.* Save it as UTF-8")]
)
def test_a_catalogue_that_cannot_be_read_says_why(tmp_path, line, cause):
    (path := tmp_path / "es.po").write_bytes(b'msgid "joker"\nmsgstr ""\n' + line)
    with pytest.raises(CatalogueError, match=cause):
        for_page(path)


def test_a_new_language_is_one_file(tmp_path):
    path = tmp_path / "pt_BR.po"
    assert update(path, wanted()) == len(wanted())
    assert offering(b'<html data-languages="">', tmp_path) == b'<html data-languages="pt-BR">'
    # As an editor on Windows may save it.
    text = path.read_text("utf-8").replace('msgid "joker"\nmsgstr ""', 'msgid "joker"\nmsgstr "curinga é"')
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert json.loads(for_page(path)) == {"joker": ["curinga é"]}
    assert update(path, wanted()) == len(wanted()) - 1
