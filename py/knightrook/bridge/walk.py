"""What the page may ask of the walk solver."""

from knightrook.bridge.request import Operation

OPERATIONS: dict[str, Operation] = {}
