"""What the page may ask of the endgame solver."""

from knightrook.bridge.request import Operation

OPERATIONS: dict[str, Operation] = {}
