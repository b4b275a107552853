import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from benchmarks.site_process import ROOT

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRAS = PROJECT["optional-dependencies"]
LINES = (ROOT / "constraints.txt").read_text().splitlines()
PINS = [Requirement(line) for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize("line", PROJECT["dependencies"] + EXTRAS["hosting"] + EXTRAS["openspiel"])
def test_a_dependency_has_both_bounds_and_is_pinned_between_them(line):
    wanted = Requirement(line)
    assert {bound.operator for bound in wanted.specifier} == {">=", "<"}
    pins = [pin for pin in PINS if canonicalize_name(pin.name) == canonicalize_name(wanted.name)]
    assert {pinned.version in wanted.specifier for pin in pins for pinned in pin.specifier} == {
        True
    }
