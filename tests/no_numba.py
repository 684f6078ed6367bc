"""Values of PYTHONPATH under which Numba is of no use."""

import os


def hide_numba(folder):
    (folder / "sitecustomize.py").write_text("import sys; sys.modules['numba'] = None")
    return _path_with(folder)


def break_numba(folder):
    (folder / "numba.py").write_text("raise OSError('Could not load the LLVM library')")
    return _path_with(folder)


def _path_with(folder):
    return os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
