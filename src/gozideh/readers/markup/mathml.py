"""A MathML formula on one line."""

from typing import Any

from gozideh.readers.markup.notation import (
    INVISIBLE_OPERATORS,
    exponent,
    fraction,
    grouped,
    lowered,
    root,
)


def formula(element: Any) -> str:
    name = element.tag.rpartition(":")[2]
    if name in ("annotation", "annotation-xml", "mphantom"):
        return ""
    match name, [formula(child) for child in element]:
        case "msup" | "mover", [base, above]:
            return base + exponent(above)
        case "msub" | "munder", [base, below]:
            return base + lowered(below)
        case "msubsup" | "munderover", [base, below, above]:
            return base + lowered(below) + exponent(above)
        case "mfrac", [above, below]:
            return fraction(above, below)
        case "mroot", [base, degree]:
            return root(base, degree)
        case "msqrt", terms:
            return root("".join(terms))
        case "mfenced", terms:
            return "".join((element.get("open", "("), ", ".join(terms), element.get("close", ")")))
        case "mtable", rows:
            return grouped("; ".join(rows))
        case "mtr" | "mmultiscripts", cells:
            return " ".join(cells)
        case _, terms:
            own: str = element.text or ""
            own = own if name == "mtext" else own.strip()
            return own.translate(INVISIBLE_OPERATORS) + "".join(terms) or " " * (name == "mspace")
