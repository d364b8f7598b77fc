"""Lets MkDocs build the manual from pages that are written to be read in the repository."""

import logging
import posixpath
import re
from pathlib import Path
from typing import cast

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocstrings import MkdocstringsPlugin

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


def on_page_markdown(markdown: str, config: MkDocsConfig, **_: object) -> str:
    # In a table's code, GitHub needs a backslash before a pipe, and MkDocs would show it.
    markdown = re.sub(r"`[^`\n]+`", lambda it: it[0].replace(r"\|", "|"), markdown)
    return API_ENTRY.sub(lambda it: _docstrings(it[1], it[2], config), markdown)


def _docstrings(name: str, rest: str, config: MkDocsConfig) -> str:
    """What asks mkdocstrings for them. By itself it would pass over one that is missing."""
    members = re.findall(r"`(\w+)`", rest)
    python = cast(MkdocstringsPlugin, config.plugins["mkdocstrings"]).get_handler("python")
    owner = python.collect(name, python.get_options({}))
    parts = {name: owner} | {f"{name}.{it}": owner.all_members.get(it) for it in members}
    for path, part in parts.items():
        if part is None or not part.docstring:
            log.warning("%s is listed as public, but is missing or has no docstring.", path)
    return f"\n::: {name}\n    options:\n      members: {members}\n"
