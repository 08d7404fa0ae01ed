import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*/*.md"))]


def test_the_example_prints_what_its_comment_says(capsys):
    (code,) = re.findall("```python\n(.*?)```", PAGES[0].read_text("utf-8"), re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out == code.rpartition("# ")[2]


def test_every_file_that_the_code_or_the_contributors_pages_name_is_there():
    sources = [path for kind in ("py", "js") for path in ROOT.glob(f"src/**/*.{kind}")]
    named = {name for path in sources for name in re.findall(r"docs/[\w/]+\.md", path.read_text("utf-8"))}
    for page in ROOT.glob("docs/contributing/*.md"):
        named |= set(re.findall(r"`([\w.]+/[\w./-]*)`", page.read_text("utf-8")))
    folders = [ROOT / part for part in ("", "src/rummy500", "src/rummy500/web", "src/rummy500/web/js/table")]
    made_later = {"checkpoints/", "static/"}
    assert {name for name in named if not any((folder / name).exists() for folder in folders)} == made_later


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), anchor
