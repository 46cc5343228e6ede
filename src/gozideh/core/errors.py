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
        return f"{feature} needs the {extra} extra: {_how_to_install(extra)}"


class GozidehWarning(UserWarning):
    """Part of the input was left out, and the rest went through."""


def why_unreadable(error: OSError) -> str:
    """The cause of a failed read, as part of a one-line message."""
    return (error.strerror or "cannot be read").lower()


def _how_to_install(extra: str) -> str:
    """From where this copy came, which its installer recorded (PEP 610)."""
    import json
    from importlib.metadata import distributions

    recorded = (each.read_text("direct_url.json") for each in distributions(name="gozideh"))
    origin = json.loads(next(recorded, None) or "{}")
    if "vcs_info" in origin:
        vcs = origin["vcs_info"]
        url = f"{vcs['vcs']}+{origin['url']}@{vcs['commit_id']}"
        return f'pip install "gozideh[{extra}] @ {url}"'
    if "archive_info" in origin:
        return f'pip install "gozideh[{extra}] @ {origin["url"]}"'
    editable = "-e " if origin.get("dir_info", {}).get("editable") else ""
    return f'pip install {editable}".[{extra}]" in the clone of Gozideh'
