"""The `knightrook` command. Exit status: 0 answered, 1 no solution exists, 2 bad input."""

import argparse
import os
import sys
from importlib import import_module

from knightrook.cli.console import complain
from knightrook.errors import InputError, NoSolutionError

_MODULES = {
    "walk": "walk",
    **dict.fromkeys(("mate", "helpmate", "probe", "stats"), "endgame"),
    "keypad": "keypad",
}


def _parse(argv: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="knightrook",
        description="Exact answers to chess-move puzzles.",
        epilog="Without its positional arguments a command reads standard input.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    name = argv[0].lower() if argv else ""
    # Importing the other solvers would take longer than most answers.
    for module in [_MODULES[name]] if name in _MODULES else dict.fromkeys(_MODULES.values()):
        import_module(f"{__name__}.{module}").add_commands(commands)
    if name in _MODULES:
        return commands.choices[name].parse_intermixed_args(argv[1:])
    return parser.parse_args(argv)


def main(argv: list[str] | None = None) -> int:
    args = _parse(sys.argv[1:] if argv is None else argv)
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
