"""An equation of Word's (Office Math Markup) on one line."""

from xml.etree.ElementTree import Element

from gozideh.readers.docx.package import M, W, is_on, local_name, value
from gozideh.readers.markup.notation import (
    GAP,
    INVISIBLE_OPERATORS,
    exponent,
    fraction,
    grouped,
    lowered,
    root,
)


def equation(element: Element) -> str:
    name = local_name(element)
    if name == "t":
        return (element.text or "").translate(INVISIBLE_OPERATORS)
    if name in ("del", "moveFrom") or name.endswith("Pr"):
        return ""
    if name == "r" and is_on(value(element.find(f"{W}rPr"), f"{W}strike")):
        return ""
    terms = [(local_name(child), equation(child)) for child in element]
    term = dict(terms)
    base, below, above = (term.get(each, "") for each in ("e", "sub", "sup"))
    arguments = [text for each, text in terms if each in ("e", "mr")]

    def setting(name_of_setting: str, default: str) -> str:
        found = value(element.find(f"{M}{name}Pr"), M + name_of_setting)
        return default if found is None else found

    match name:
        case "sSup" | "sSub" | "sSubSup":
            return base + lowered(below) + exponent(above)
        case "sPre":
            return GAP + lowered(below) + exponent(above) + base
        case "limLow" | "limUpp":
            return base + (lowered if name == "limLow" else exponent)(term.get("lim", ""))
        case "f" if setting("type", "bar") == "noBar":
            return f"{term.get('num', '')} {term.get('den', '')}"
        case "f":
            return fraction(term.get("num", ""), term.get("den", ""))
        case "rad":
            return root(base, term.get("deg", ""))
        case "nary":
            return f"{setting('chr', '∫')}{lowered(below)}{exponent(above)} {base}"
        case "func":
            return GAP + term.get("fName", "") + GAP + base
        case "d":
            inside = setting("sepChr", "|").join(arguments)
            return setting("begChr", "(") + inside + setting("endChr", ")")
        case "acc":
            return base + setting("chr", "\u0302")
        case "bar":
            return base + ("\u0305" if setting("pos", "bot") == "top" else "\u0332")
        case "m":
            return grouped("; ".join(arguments))
        case "eqArr":
            return "; ".join(arguments).replace("&", "")
        case "mr":
            return " ".join(arguments)
        case _:
            return "".join(text for _, text in terms)
