"""What the page may ask of the keypad solver."""

from knightrook.bridge.request import Operation

OPERATIONS: dict[str, Operation] = {}
