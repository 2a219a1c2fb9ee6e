"""The `knightrook` command. Exit status: 0 answered, 1 no solution exists, 2 bad input."""

import argparse
import os
import sys

from knightrook.cli import endgame, keypad, walk
from knightrook.cli.console import complain
from knightrook.errors import InputError, NoSolutionError


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="knightrook",
        description="Exact answers to chess-move puzzles.",
        epilog="Without its positional arguments a command reads standard input.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (walk, endgame, keypad):
        module.add_commands(commands)
    args = parser.parse_args(argv)
    try:
        status: int = args.run(args)
        sys.stdout.flush()
    except NoSolutionError as error:
        complain(error)
        return 1
    except InputError as error:
        complain(error)
        return 2
    except BrokenPipeError:
        # The reader has all it wants. Python flushes again at exit: give that somewhere to go.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
