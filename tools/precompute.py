"""Prints, as JSON, what the build compiles into the page as `PRECOMPUTED`.

That is the keypad lesson's compile-time table, and the named pads, so that they can be drawn
before Python is ready. The shape is declared in static/keypad/types.d.ts.
"""

import json

from knightrook.bridge.keypad import DEFAULT_LENGTH, trace
from knightrook.keypad import count_sequences
from knightrook.keypad.digits import abbreviated
from knightrook.keypad.pad import NAMED_PADS
from knightrook.keypad.rules import DEFAULT_MAX_VOWELS, DEFAULT_PAD

TABLE_LENGTHS = range(1, 65)

precomputed = {
    "defaults": {
        "length": str(DEFAULT_LENGTH),
        "pad": DEFAULT_PAD,
        "max-vowels": str(DEFAULT_MAX_VOWELS),
    },
    "pads": {name: trace({"pad": name}) for name in NAMED_PADS},
    "counts": {length: abbreviated(count_sequences(length)) for length in TABLE_LENGTHS},
}
print(json.dumps(precomputed))
