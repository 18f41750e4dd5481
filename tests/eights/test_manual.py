import doctest
from pathlib import Path


def test_the_examples_in_the_manual_run():
    manual = Path(__file__).parents[2] / "docs" / "engine.md"
    failed, attempted = doctest.testfile(str(manual), module_relative=False)
    assert (failed, attempted > 0) == (0, True)
