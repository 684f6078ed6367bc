"""The browser client's files, read once and named by their content."""

import gzip
import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from blackace.messages.catalogue import LANGUAGES, MESSAGES

_FOLDER = Path(__file__).parents[2] / "web"

# Pinned, because `mimetypes` reads the Windows registry, where .js is often text/plain.
_MEDIA_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


@dataclass(frozen=True)
class Asset:
    body: bytes
    media_type: str

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body)


@dataclass(frozen=True)
class Assets:
    version: str
    page: Asset
    files: dict[str, Asset]


def load_assets(folder: Path = _FOLDER) -> Assets:
    bodies = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }
    for column, language in enumerate(LANGUAGES):
        words = {key: both[column] for key, both in MESSAGES.items() if "terminal." not in key}
        bodies[f"messages/{language}.json"] = json.dumps(words, ensure_ascii=False).encode()

    content = b"".join(name.encode() + body for name, body in bodies.items())
    version = hashlib.sha256(content).hexdigest()[:10]
    page = bodies.pop("index.html").replace(b"{{version}}", version.encode())
    files = {name: Asset(body, _MEDIA_TYPES[Path(name).suffix]) for name, body in bodies.items()}
    return Assets(version, Asset(page, _MEDIA_TYPES[".html"]), files)
