"""Mends the theme's landmarks, which a screen reader lists and jumps between."""

import re

_MENDS = (
    # The skip link stands outside every landmark, and leads to a first heading that our pages do not name.
    (
        r'<div (data-md-component="skip">\s*<a href=")[^"]*(".*?</a>\s*)</div>',
        r'<nav aria-label="Skip" \1#__content\2</nav>',
    ),
    (r'<article (class="md-content__inner)', r'<article id="__content" tabindex="-1" \1'),
    # It has the same name as the main menu.
    (r'(<nav class="md-path" aria-label=")[^"]*', r"\1Breadcrumb"),
    # A branch of the menu is named by a label that is empty when the branch has a page of its own.
    (
        r'(<nav class="md-nav" data-md-level="\d+")'
        r'([^>]*>\s*<label[^>]*>\s*<span[^>]*></span>\s*)([^<"]*?)(\s*</label>)',
        r'\1 aria-label="\3 menu"\2\3\4',
    ),
    # A branch of the table of contents is no landmark.
    (r'<nav class="md-nav" aria-label="[^"]*">', '<nav class="md-nav" role="none">'),
)


def with_landmarks(page: str) -> str:
    for pattern, mended in _MENDS:
        page = re.sub(pattern, mended, page, flags=re.DOTALL)
    return page
