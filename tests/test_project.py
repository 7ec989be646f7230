"""The project's own set-up."""

from importlib import metadata

import yaml
from packaging.specifiers import SpecifierSet

from runebook.paths import PROJECT


def test_every_pinned_package_installs_on_the_oldest_python():
    """Only an installed package tells which Python it needs, so each must be the version that is pinned."""
    lines = (PROJECT / "constraints.txt").read_text().lower().splitlines()
    pins = dict(line.split("==") for line in lines if "==" in line)
    packages = {
        package.name.lower(): package for package in metadata.distributions() if package.name.lower() in pins
    }
    assert [name for name, package in packages.items() if package.version != pins[name]] == []
    needs = {
        name: SpecifierSet(package.metadata.get("Requires-Python") or "")
        for name, package in packages.items()
    }
    assert "soupsieve" in needs
    assert [name for name, versions in needs.items() if "3.11.0" not in versions] == []


def test_the_pages_workflow_tests_before_it_builds():
    workflow = yaml.safe_load((PROJECT / ".github/workflows/pages.yml").read_text())
    commands = [step["run"] for step in workflow["jobs"]["publish"]["steps"] if "run" in step]
    assert commands[0] == "make test"
    assert not any("--official" in command for command in commands)


def test_no_test_can_wait_for_ever(pytestconfig):
    assert float(pytestconfig.getini("timeout")) > 0
