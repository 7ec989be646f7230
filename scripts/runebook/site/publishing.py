"""Last touches on the built files, such as a content security policy."""

import base64
import hashlib
import re
from pathlib import Path

_INLINE_SCRIPT = re.compile(r"<script>(.*?)</script>", re.DOTALL)
_POLICY = (
    "default-src 'self'; script-src 'self' {hashes}; style-src 'self' 'unsafe-inline'; "
    "img-src 'self' data:; object-src 'none'; base-uri 'self'"
)


def holds_official_text(path: Path) -> bool:
    """Whether a file is one in which some build published Riot's wording."""
    mark = {"official.json": b'"', "index.html": b'<div class="official">'}.get(path.name)
    return mark is not None and path.is_file() and mark in path.read_bytes()


def with_policy(page: str, content: str = "") -> str:
    """Only the theme's own inline scripts are allowed, never one that stands in the page's content."""
    scripts = _INLINE_SCRIPT.findall(page.replace(content, "", 1))
    digests = dict.fromkeys(
        base64.b64encode(hashlib.sha256(script.encode()).digest()).decode() for script in scripts
    )
    policy = _POLICY.format(hashes=" ".join(f"'sha256-{digest}'" for digest in digests))
    charset = '<meta charset="utf-8">'
    return page.replace(
        charset, f'{charset}<meta http-equiv="Content-Security-Policy" content="{policy}">', 1
    )
