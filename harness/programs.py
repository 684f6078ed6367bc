"""The `blackace` command, and the system programs that tests need."""

import os
import sys

import pytest

BLACKACE = [sys.executable, "-m", "blackace"]


def require(found, what):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {what}")
