"""The ways of choosing sentences: one file a method, with shared kernels in `kernels/`.

Each is imported on first use, so that the default never pays for SciPy, a tagger or a wordnet.
"""

import dataclasses
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Literal, get_args

from gozideh.core.errors import UsageError
from gozideh.methods.base import Method

if TYPE_CHECKING:
    from gozideh.methods.baselines.lead import Lead as Lead
    from gozideh.methods.baselines.lexrank import Lexrank as Lexrank
    from gozideh.methods.baselines.lsa import Lsa as Lsa
    from gozideh.methods.baselines.random import Random as Random
    from gozideh.methods.baselines.tfisf import Tfisf as Tfisf
    from gozideh.methods.coverage import Coverage as Coverage
    from gozideh.methods.published.centering import Centering as Centering
    from gozideh.methods.published.clusters import Clusters as Clusters
    from gozideh.methods.published.correlation import Correlation as Correlation
    from gozideh.methods.published.mysum import Mysum as Mysum
    from gozideh.methods.published.proximity import Proximity as Proximity

_PACKAGES = {
    "coverage": "",
    **dict.fromkeys(("clusters", "centering", "correlation", "mysum", "proximity"), ".published"),
    **dict.fromkeys(("lead", "random", "tfisf", "lsa", "lexrank"), ".baselines"),
}
"""Method `name` is the class `Name` in the module `name` of its package."""

Name = Literal[
    "coverage", "clusters", "centering", "correlation", "mysum", "proximity",
    "lead", "random", "tfisf", "lsa", "lexrank",
]  # fmt: skip
NAMES: tuple[Name, ...] = get_args(Name)
DEFAULT = NAMES[0]

# Hidden from type checkers, which would else take any misspelt name for a method.
if not TYPE_CHECKING:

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
    return getattr(import_module(f"{__name__}{_PACKAGES[name]}.{name}"), name.title())
