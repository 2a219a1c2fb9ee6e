"""The walk commands."""

from knightrook.cli.console import Commands


def add_commands(commands: Commands) -> None:
    del commands
