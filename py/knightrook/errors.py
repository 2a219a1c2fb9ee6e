"""The two ways a question goes unanswered."""


class InputError(ValueError):
    """Input that is malformed, illegal or past a limit. The message names the cause.

    `field` names the argument at fault, so that a page can put the message beside it.
    """

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.field = field


class NoSolutionError(Exception):
    """The question is sound, but what it asks for does not exist."""
