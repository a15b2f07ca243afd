"""Checks that the manual's links, pictures and mentions of commands lead somewhere."""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from pages import REFERENCE, ROOT, Page, read_pages, report


def anchors(page: Page) -> set[str]:
    headings = re.findall(r"^#+ (.*)", page.prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Page) -> Iterator[tuple[Path, str]]:
    """Each file that the page links to, with the anchor in it."""
    path = ROOT / page.name
    for target in re.findall(r"\]\(([^)]+)\)", re.sub(r"`[^`]*`", "", page.prose)):
        if "://" not in target:
            file, _, anchor = target.partition("#")
            yield ((path.parent / file).resolve() if file else path), anchor


def broken_links(pages: list[Page]) -> Iterator[str]:
    known = {ROOT / page.name: anchors(page) for page in pages}
    for page in pages:
        for path, anchor in links(page):
            if not path.exists():
                yield f"{page.name}: there is no {path}"
            elif anchor and anchor not in known.get(path, ()):
                yield f"{page.name}: {path.name} has no heading #{anchor}"


def unlinked_files(pages: list[Page]) -> Iterator[str]:
    in_readme = {path for path, _ in links(pages[0])}
    for page in pages[1:]:
        if ROOT / page.name not in in_readme:
            yield f"{pages[0].name} does not list {page.name}"
    linked = {path for page in pages for path, _ in links(page)}
    for picture in sorted(set(ROOT.glob("docs/images/*")) - linked):
        yield f"no page shows {picture}"


def unknown_commands(pages: list[Page]) -> Iterator[str]:
    """A sentence names a command only in part, so that cannot be run, but it must exist."""
    common, *parts = (ROOT / REFERENCE).read_text(encoding="utf-8").split("\n### ")
    helps = {part.split("\n")[0]: part + common for part in parts}
    jobs = re.findall(r"^  (\w+) ", (ROOT / "dev").read_text(encoding="utf-8"), re.M)
    for page in pages:
        lines = [command.line for block in page.blocks for command in block]
        for job in re.findall(r"\./dev (\w+)", "\n".join([page.prose, *lines])):
            if job not in jobs:
                yield f"{page.name}: ./dev has no job {job}"
        for mention in re.findall(r"`erakit ([a-z][^`]*)`", page.prose):
            words = mention.split()
            text = helps.get(" ".join(words[:2])) or helps.get(words[0])
            options = [word for word in words if word.startswith("--")]
            if not text or not set(options) <= set(re.findall(r"--[\w-]+", text)):
                yield f"{page.name}: there is no `erakit {mention}`"


if __name__ == "__main__":
    checks = [broken_links, unlinked_files, unknown_commands]
    sys.exit(report({check.__name__: list(check(read_pages())) for check in checks}))
