"""A visitor to a page in the pseudo-language, who notes English and text that does not fit.

With WALK_PICTURES=FOLDER each look is saved there as a picture.
"""

import os
import re
from pathlib import Path

from rummy500.table.names import SPARE_NAMES
from tests.support.catalogues import pseudo, speak_pseudo

_FAULTS = Path(__file__).with_name("text_faults.js").read_text(encoding="utf-8")
_PEOPLE = {"Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"}
_PICTURES = os.environ.get("WALK_PICTURES")
_UNTRANSLATED = {"Rummy", "JK", "txt", *_PEOPLE, *SPARE_NAMES}


class Walker:
    """`visitor` does all that needs no words. `faults` has each fault, with where it was first seen."""

    def __init__(self, visit):
        self.visitor = visit(size=(360, 640), locale="fr", painted=bool(_PICTURES))
        self.page, self.server = self.visitor.page, self.visitor.server
        self.faults = {}
        speak_pseudo(self.page.context)
        self.page.add_init_script("navigator.share = undefined")  # so that Nudge opens its own sheet
        self.page.reload()
        self.page.wait_for_selector(".home")
        levels = self.page.evaluate("async () => (await pageModule('session.js')).session.levels")
        self._names = {level["name"] for level in levels.values()} | _UNTRANSLATED

    def find(self, target):
        """A selector; or, if it starts with a capital, the control that has that wording."""
        if not target[0].isupper():
            return self.page.locator(f"{target} >> visible=true").first
        name = re.compile("^" + ".+".join(map(re.escape, re.split(r"{\w+}", pseudo(target)))) + "$")
        within = self.page.locator("body, dialog[open]").last
        controls = within.locator("button, a, summary").filter(has_text=name)
        return controls.or_(within.get_by_label(name)).locator("visible=true").first

    def tap(self, *targets):
        for target in targets:
            self.find(target).dispatch_event("click")

    def look(self, place, showing=None):
        """Checks the page, once the target `showing` is there."""
        if showing:
            self.find(showing).wait_for()
        found = self.page.evaluate(_FAULTS)
        english = [f"English in “{text}”" for word, text in found["plain"] if word not in self._names]
        for fault in english + found["misfits"]:
            self.faults.setdefault(fault, place)
        if _PICTURES:
            self.page.screenshot(path=Path(_PICTURES) / f"{place}.png")

    def screen(self, address, showing):
        self.page.evaluate("document.querySelector('.screen').dataset.old = ''")
        self.visitor.go(address)
        self.page.wait_for_selector(".screen[data-old]", state="detached")
        self.look(f"screen {address.split('/')[0] or 'home'}", showing)

    def sheet(self, *targets, showing=".sheet-body"):
        """Taps each target, looks at the sheet that the last one opens, and closes it."""
        self.tap(*targets[:-1])
        self.page.evaluate("document.querySelectorAll('dialog').forEach((one) => one.dataset.old = '')")
        self.tap(targets[-1])
        self.look(f"sheet {targets[-1]}", f"dialog:not([data-old]) {showing}")
        self.close()

    def close(self):
        self.page.evaluate("async () => (await pageModule('ui/dialog.js')).closeDialogs()")
        self.page.wait_for_selector("dialog", state="detached")

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('details').forEach((one) => one.open = true)")

    def select(self, cards):
        self.tap(*(f".hand [data-label='{card[:2]}']" for card in cards))

    def play(self, move):
        """Any move with one meaning."""
        before = self.visitor.table["number"]
        kind, *words = move.split()
        if kind == "draw":
            self.tap(".stock")
        elif kind == "take":
            self.tap(*[f".pile .slot:nth-last-child({words[0]})"] * min(2, int(words[0])))
        else:
            self.select(words[1:] if kind == "layoff" else words)
            self.page.keyboard.press(kind[0])
        self.visitor.until(lambda: self.visitor.table["number"] > before)
