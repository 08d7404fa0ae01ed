"""pyproject.toml declares what the package imports, and nothing else."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Each of these comes at the version that a declared package fixes for it.
BROUGHT_BY = {"pydantic-core": "pydantic"}


def name_of(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_by_the_package():
    modules = set()
    for file in (ROOT / "src").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                modules |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                modules.add(node.module)
    packages = {module.partition(".")[0] for module in modules} - {*sys.stdlib_module_names, "rummy500"}
    owners = packages_distributions()
    names = {name_of(owners.get(package, [package])[0]) for package in packages}
    return {BROUGHT_BY.get(name, name) for name in names}


def test_the_declared_dependencies_are_those_that_are_imported():
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    project, imported = settings["project"], imported_by_the_package()
    extras = [requirement for extra in project["optional-dependencies"].values() for requirement in extra]
    assert imported == set(map(name_of, project["dependencies"] + extras))
