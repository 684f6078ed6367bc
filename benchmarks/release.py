"""Running Python with the package as it was at commit 225a7ab, for benchmarks to compare with."""

import io
import os
import subprocess
import zipfile
from pathlib import Path

from platformdirs import user_cache_path

COMMIT = "225a7ab"
_CHECKOUT = Path(__file__).parents[1]


def environments() -> dict[str, dict[str, str]]:
    """The environment variables that make `import blackace` load each version."""
    # A lasting folder, so that its compiled code is kept between runs.
    folder = user_cache_path("blackace", appauthor=False) / f"release-{COMMIT}"
    archive = subprocess.check_output(
        ["git", "archive", "--format=zip", COMMIT, "src"], cwd=_CHECKOUT
    )
    if not folder.exists():
        zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
    roots = {"released": folder, "current": _CHECKOUT}
    return {name: {**os.environ, "PYTHONPATH": str(root / "src")} for name, root in roots.items()}
