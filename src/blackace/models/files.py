"""A trained network's file: a NumPy `.npz` of float16 arrays, with no pickle in it."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from blackace.atomic import write_atomically
from blackace.bots.base import BotError
from blackace.models.format1.model import Network

FORMAT = 1
"""Fixes the features in `fast/layout.py` and the layers in `network.py`, not their widths."""

_MAX_BYTES = 200_000_000
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    ValueError,
    TypeError,
    RuntimeError,
    MemoryError,
)


def save_network(arrays: Mapping[str, Any], path: Path) -> None:
    halves = {name: array.astype(np.float16) for name, array in arrays.items()}
    file = io.BytesIO()
    np.savez_compressed(file, blackace_network_format=FORMAT, **halves)
    write_atomically(path, file.getvalue())


def load_network(path: str | PathLike[str]) -> Network:
    name = repr(str(path))
    try:
        # NumPy refuses pickles, and reading an array checks it against the archive's CRC.
        with Path(path).open("rb") as file, np.lib.npyio.NpzFile(file) as arrays:
            if sum(member.file_size for member in zipfile.ZipFile(file).infolist()) > _MAX_BYTES:
                raise BotError(f"{name} is larger than a network may be, {_MAX_BYTES:,} bytes")
            if (found := int(arrays["blackace_network_format"])) > FORMAT:
                raise BotError(
                    f"{name} is a network in the newer format {found}, and this release of blackace"
                    f" reads up to format {FORMAT}; upgrade blackace to use it"
                )
            return Network(arrays)
    except OSError as error:
        raise BotError(f"Cannot read {name}: {error.strerror or error}") from None
    except (*_DAMAGE, KeyError) as error:
        raise BotError(f"{name} is damaged, or is not a blackace network: {error}") from None
