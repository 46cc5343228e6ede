"""The errors and warnings that input can cause. Each message is one line that names the cause."""


class GozidehError(Exception):
    """The root of every error that input can cause."""


class InputError(GozidehError, ValueError):
    """A text, file or record cannot be used."""


class LimitError(InputError):
    """Input is past one of the limits in `limits.py`."""


class UsageError(GozidehError, ValueError):
    """An option is wrong: a budget, a method's name or a parameter."""


class MissingExtraError(GozidehError):
    """A feature needs packages that a plain install leaves out."""

    def __init__(self, feature: str, extra: str) -> None:
        super().__init__(feature, extra)

    def __str__(self) -> str:
        feature, extra = self.args
        return f'{feature} needs the {extra} extra: pip install "gozideh[{extra}]"'


class GozidehWarning(UserWarning):
    """Part of the input was left out, and the rest went through."""


def why_unreadable(error: OSError) -> str:
    """The cause of a failed read, as part of a one-line message."""
    return (error.strerror or "cannot be read").lower()
