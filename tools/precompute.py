"""Prints, as JSON, what the build compiles into the page as `PRECOMPUTED`."""

import json

print(json.dumps({}))
