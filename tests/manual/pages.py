"""Reads the manual's pages: their prose, and the commands in their code blocks."""
import re
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FENCE = re.compile(r"^ *```(\w*)\n(.*?)^ *```$", re.M | re.S)
REFERENCE = "docs/reference/commands.md"


@dataclass
class Command:
    line: str
    # What the page shows as its output; None if it shows none.
    shown: list[str] | None = None


@dataclass
class Page:
    name: str
    prose: str
    blocks: list[list[Command]] = field(default_factory=list)


def commands_of(language: str, text: str) -> list[Command]:
    lines = [line for line in text.replace("\\\n", " ").splitlines() if line.strip()]
    if language == "sh":
        return [Command(line.strip()) for line in lines]
    if language == "console":
        commands: list[Command] = []
        for line in lines:
            if line.startswith("$ "):
                commands.append(Command(line[2:], []))
            else:
                shown = commands[-1].shown
                assert shown is not None
                shown.append(line)
        return commands
    # A command's help ends with its examples. Elsewhere, any line that looks like one counts.
    if "Example:" in lines:
        lines = lines[lines.index("Example:"):]
    return [Command(line.strip(" $")) for line in lines if re.match(r"[ $]*erakit ", line)]


def read_pages() -> list[Page]:
    pages = []
    for path in [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]:
        text = path.read_text(encoding="utf-8")
        blocks = [commands_of(*block) for block in FENCE.findall(text)]
        name = path.relative_to(ROOT).as_posix()
        pages.append(Page(name, FENCE.sub("", text), [block for block in blocks if block]))
    return pages


def report(results: dict[str, list[str]]) -> int:
    """Prints each test's faults as TAP, and returns the exit status."""
    print(f"1..{len(results)}")
    for number, (name, faults) in enumerate(results.items(), 1):
        for line in "\n".join(faults).splitlines():
            print("#", line)
        print("not ok" if faults else "ok", number, name)
    return int(any(results.values()))
