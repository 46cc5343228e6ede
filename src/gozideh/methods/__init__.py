"""The ways of choosing sentences: one file a method, with shared kernels in `kernels/`.

Each is imported on first use, so that the default never pays for SciPy, a tagger or a wordnet.
"""

import dataclasses
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any

from gozideh.errors import UsageError
from gozideh.methods.base import Method

if TYPE_CHECKING:
    from gozideh.methods.centering import Centering as Centering
    from gozideh.methods.clusters import Clusters as Clusters
    from gozideh.methods.correlation import Correlation as Correlation
    from gozideh.methods.coverage import Coverage as Coverage
    from gozideh.methods.lead import Lead as Lead
    from gozideh.methods.lexrank import Lexrank as Lexrank
    from gozideh.methods.lsa import Lsa as Lsa
    from gozideh.methods.mysum import Mysum as Mysum
    from gozideh.methods.proximity import Proximity as Proximity
    from gozideh.methods.random import Random as Random
    from gozideh.methods.tfisf import Tfisf as Tfisf

NAMES = (
    "coverage",
    "clusters",
    "centering",
    "correlation",
    "mysum",
    "proximity",
    "lead",
    "random",
    "tfisf",
    "lsa",
    "lexrank",
)
"""Method `name` is the class `Name` in the module `name`. The first is the default."""

DEFAULT = NAMES[0]


def __getattr__(name: str) -> Any:
    if name.istitle() and name.lower() in NAMES:
        return _class_of(name.lower())
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def resolve(method: str | Method) -> Method:
    """A method object, from its name or as it is."""
    if isinstance(method, str):
        return _with_defaults(method)
    if isinstance(method, type) or not callable(method):
        raise UsageError(f"method must be a name or a method object, not {method!r}")
    return method


def configure(name: str, settings: Mapping[str, object]) -> Method:
    """A method with some parameters set. A value may be text, as typed on a command line."""
    from gozideh.methods.settings import parse

    kind = _class_of(name)
    fields = {field.name: field for field in dataclasses.fields(kind)}
    for setting in settings:
        if setting not in fields:
            known = f"its parameters are {', '.join(fields)}" if fields else "it has none"
            raise UsageError(f"{name} has no parameter {setting!r}: {known}")
    method: Method = kind(**{key: parse(fields[key], value) for key, value in settings.items()})
    return method


@cache
def _with_defaults(name: str) -> Method:
    method: Method = _class_of(name)()
    return method


def _class_of(name: str) -> Any:
    if name not in NAMES:
        raise UsageError(f"unknown method {name!r}: choose from {', '.join(NAMES)}")
    return getattr(import_module(f"{__name__}.{name}"), name.title())
