"""commands.py ERAKIT WRITE_EXE: runs every command of the manual on the invented game.

A page's commands run in turn, after those of the first steps. In the command reference, each
command's examples start afresh. In output that a page shows, `...` stands for any text.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import scenes
from pages import REFERENCE, ROOT, Command, Page, read_pages, report

FIRST_STEPS = "docs/first-steps.md"
WORDS = scenes.NAMES | scenes.PLACES
ANY_WORD = re.compile("|".join(map(re.escape, sorted(WORDS, key=len, reverse=True))))


class Failure(Exception):
    pass


def invented(text: str) -> str:
    return ANY_WORD.sub(lambda word: WORDS[word[0]], text)


class World:
    """A folder with the game, which can go back to an earlier state. Its path stays the same."""

    def __init__(self, top: Path, erakit: Path):
        self.top = top
        self.folder = top / "world"
        self.folder.mkdir()
        self.environment = os.environ | {
            "PATH": f"{erakit.parent}{os.pathsep}{os.environ['PATH']}",
            "ERAKIT_GAME": str(self.folder / "game"),
            "ERAKIT_MANIFEST": str(self.folder / "ModManifest.txt"),
            "SOURCES": str(ROOT / "testdata/game/root"),
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en",
        }
        for name in ["HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"]:
            self.environment[name] = str(self.folder / "home")

    def save(self, state: str) -> None:
        shutil.copytree(self.folder, self.top / state)

    def restore(self, state: str) -> None:
        shutil.rmtree(self.folder)
        shutil.copytree(self.top / state, self.folder)

    def run(self, script: str, status: int = 0) -> str:
        done = subprocess.run(
            ["bash", "-e", "-o", "pipefail", "-c", script], cwd=self.folder, env=self.environment,
            stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
            encoding="utf-8", errors="replace")
        if done.returncode != status:
            raise Failure(f"{script}\ngave status {done.returncode}, not {status}:\n{done.stdout}")
        return done.stdout


def compare(shown: list[str], output: str) -> None:
    def pattern(line: str) -> str:
        parts = invented(line).split("...")
        return "(.*\n)*" if line == "..." else ".*".join(map(re.escape, parts)) + "\n"

    printed = "".join(line + "\n" for line in output.splitlines() if line.strip())
    if not re.fullmatch("".join(map(pattern, shown)), printed):
        raise Failure("\n".join(["the page shows", *shown, "but the command prints", output]))


def run_command(world: World, page: Page, command: Command) -> None:
    words = command.line.split()
    if words[0] == "erakit":
        # Each example of diff is meant to find a difference.
        output = world.run(invented(command.line), status=int(words[1] == "diff"))
        if command.shown is not None:
            compare(command.shown, output)
    elif words[:2] == ["./dev", "demo"]:
        world.run(f"'{ROOT}/build-aux/demo' \"$(command -v erakit)\" demo")
    elif "./dev" not in words and page.name not in scenes.OTHER_PROGRAMS:
        raise Failure(f"no test runs: {command.line}")


def run_page(world: World, page: Page) -> list[str]:
    before = dict(scenes.BEFORE.get(page.name, {}))
    world.restore("game" if page.name in (FIRST_STEPS, "README.md") else "first-steps")
    if page.name == REFERENCE:
        world.run(invented(scenes.FILES))
        world.save("files")
    faults = []
    for block in page.blocks:
        if page.name == REFERENCE:
            world.restore("files")
        try:
            for command in block:
                for start in [start for start in before if command.line.startswith(start)]:
                    world.run(invented(before.pop(start)))
                run_command(world, page, command)
        except Failure as failure:
            faults.append(str(failure))
    return faults + [f"no command starts with: {start}" for start in before]


def main(erakit: str, write_exe: str) -> int:
    pages = [page for page in read_pages() if page.blocks or page.name in scenes.BEFORE]
    pages.sort(key=lambda page: page.name != FIRST_STEPS)
    with tempfile.TemporaryDirectory() as top:
        world = World(Path(top).resolve(), Path(erakit).resolve())
        world.run(f"""mkdir game; '{Path(write_exe).resolve()}' game/xgameFinal.exe
            erakit build "$SOURCES" -o game/root.era
            erakit build "$SOURCES"_update -o game/root_update.era""")
        world.save("game")
        results = {FIRST_STEPS: run_page(world, pages[0])}
        world.save("first-steps")
        results |= {page.name: run_page(world, page) for page in pages[1:]}
    return report(results)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
