"""Asks the bridge as the worker does."""

import itertools
import json

from knightrook.bridge import handle

_ids = itertools.count(1)


def reply_to(op, **args):
    """The last reply to a request: {"result": ...} or {"error": ...}."""
    request = {"id": next(_ids), "op": op, "args": args}
    while "progress" in (reply := json.loads(handle(json.dumps(request)))):
        request = {"id": request["id"], "op": "resume"}
    return reply


def ask(op, **args):
    reply = reply_to(op, **args)
    assert "result" in reply, reply
    return reply["result"]
