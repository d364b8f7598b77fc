"""Lets MkDocs build the manual from pages that are written to be read in the repository."""

import logging
import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

ROOT = Path(__file__).parent.parent
TOP_PAGES = ("README.md", "CHANGELOG.md", "CONTRIBUTING.md")
SOURCE_LINK = re.compile(r"\]\((?:\.\./)*((?:src|examples|tests|benchmarks)/[^)#]+|LICENSE)\)")
# A public name, linked to its source, and then its public members.
API_ENTRY = re.compile(r"^- \[`(gamenight[\w.]*)`\]\(\S+\)(.*(?:\n  .*)*)", re.MULTILINE)

log = logging.getLogger("mkdocs.hooks")


class Listing(File):
    """A page that shows a source file, or those in a folder, since the site links to no host."""

    def is_documentation_page(self) -> bool:
        return True


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Gives each file its path in the repository, so that a link means the same in both."""
    own = [it for it in files if it.src_dir == config.docs_dir]
    kept = [f"docs/{it.src_uri}" for it in own if it.inclusion != InclusionLevel.EXCLUDED]
    paths = [*TOP_PAGES, *kept]
    pages = [File(it, str(ROOT), config.site_dir, config.use_directory_urls) for it in paths]
    texts = [it.content_string for it in pages if it.is_documentation_page()]
    linked = {posixpath.normpath(path) for text in texts for path in SOURCE_LINK.findall(text)}
    listings = [_listing(path, config) for path in sorted(linked) if (ROOT / path).exists()]
    return Files([*[it for it in files if it not in own], *pages, *listings])


def _listing(path: str, config: MkDocsConfig) -> File:
    place = ROOT / path
    sources = [it for it in sorted(place.rglob("*")) if it.suffix in (".py", ".toml")]
    parts = ["---\nsearch: {exclude: true}\n---", f"# `{path}`"]
    for source in sources or [place]:
        heading = f"## `{source.relative_to(place).as_posix()}`\n\n" if sources else ""
        parts.append(f"{heading}````{source.suffix[1:]}\n{source.read_text('utf-8')}````")
    page = Listing(
        path,
        None,
        config.site_dir,
        config.use_directory_urls,
        dest_uri=f"{path}.html",
        inclusion=InclusionLevel.NOT_IN_NAV,
    )
    page.content_string = "\n\n".join(parts)
    return page


def on_page_markdown(markdown: str, **_: object) -> str:
    """Has mkdocstrings put the docstrings in the place of each entry."""
    # In a table's code, GitHub needs a backslash before a pipe, and MkDocs would show it.
    markdown = re.sub(r"`[^`\n]+`", lambda it: it[0].replace(r"\|", "|"), markdown)
    return API_ENTRY.sub(
        lambda it: f"\n::: {it[1]}\n    options:\n      members: {_members(it[2])}\n", markdown
    )


def on_page_content(html: str, page: Page, **_: object) -> None:
    """mkdocstrings leaves out a member that is missing or has no docstring, and says nothing."""
    for owner, members in API_ENTRY.findall(page.file.content_string):
        for name in [owner, *[f"{owner}.{it}" for it in _members(members)]]:
            if f'id="{name}"' not in html:
                log.warning("%s lists %s, which has no docstring.", page.file.src_uri, name)


def _members(text: str) -> list[str]:
    return re.findall(r"`(\w+)`", text)
