"""What the commands share: reading standard input, and talking on standard error."""

import argparse
import codecs
import io
import sys
import time
from collections.abc import Iterator
from typing import TypeAlias, cast

from knightrook.errors import InputError
from knightrook.text import MAX_TEXT, clean
from knightrook.work import Progress, T, Work, finish

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_QUIET_SECONDS = 0.3


def _encoding(start: bytes) -> str:
    if start.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Without a mark, UTF-16 shows in the zero that is half of each plain character.
    even, odd = start[::2].count(0), start[1::2].count(0)
    if 4 * max(even, odd) < len(start):
        return "utf-8-sig"
    return "utf-16-be" if even > odd else "utf-16-le"


def input_lines() -> Iterator[str]:
    return (line for _, line in numbered_input_lines())


def numbered_input_lines() -> Iterator[tuple[int, str]]:
    """The lines of standard input that hold something, each as soon as it has arrived.

    A line past the length limit is cut just beyond it, so that its parser refuses it.
    """
    if sys.stdin is None:
        return
    raw = cast(io.BufferedReader, sys.stdin.buffer)
    start = raw.peek(4)
    if not start:
        return
    encoding = _encoding(start)
    errors = "surrogateescape" if encoding == "utf-8-sig" else "replace"
    stream = io.TextIOWrapper(raw, encoding, errors)
    for number, line in enumerate(iter(lambda: stream.readline(MAX_TEXT + 1), ""), start=1):
        if len(line) > MAX_TEXT:
            yield number, line
            while line and not line.endswith("\n"):
                line = stream.readline(MAX_TEXT)
        elif clean(line, "line").strip(',;" '):
            yield number, line


def arguments_or_input(arguments: list[str]) -> str:
    """The positional arguments as one text; without any, all of standard input.

    At a terminal one line is all of it, so that nobody has to type an end of file.
    """
    if arguments:
        return " ".join(arguments)
    text = ""
    for line in input_lines():
        text += line
        if len(text) > MAX_TEXT:
            raise InputError(f"The input is too long: the limit is {MAX_TEXT:,} characters.")
        if sys.stdin.isatty():
            break
    return text


def complain(problem: object) -> None:
    print(f"knightrook: {problem}", file=sys.stderr)


def finish_with_progress(work: Work[T]) -> T:
    """Run `work`. If it takes a while and standard error is a terminal, show how far it is."""
    if not sys.stderr.isatty():
        return finish(work)
    quiet_until = time.monotonic() + _QUIET_SECONDS
    shown = ""

    def show(line: str) -> None:
        nonlocal shown
        if line != shown:
            print(f"\r{line:{len(shown)}}\r", end="", file=sys.stderr, flush=True)
            shown = line

    def report(progress: Progress) -> None:
        if time.monotonic() > quiet_until:
            show(f"{progress.label}: {progress.fraction:.0%}")

    try:
        return finish(work, report)
    finally:
        show("")
