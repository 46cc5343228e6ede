"""WN-LMF, the Global WordNet Association's XML."""

from collections import defaultdict
from functools import cache
from xml.parsers import expat

from gozideh.core.errors import InputError
from gozideh.lexicon.entries import UNGRADED, Entries, table_of
from gozideh.readers.file import parsing
from gozideh.readers.xml import check_xml


def read(data: bytes) -> Entries:
    data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
    reader = _Reader()
    parser = expat.ParserCreate()
    parser.StartElementHandler = reader.enter
    with parsing("XML"):
        check_xml([data])
        try:
            parser.Parse(data, True)
        except expat.ExpatError as error:
            raise InputError(f"not valid XML: {error}") from None
        except KeyError as error:
            raise InputError(
                f"line {parser.CurrentLineNumber}: WN-LMF needs the attribute {error} here"
            ) from None
    if not reader.senses:
        raise InputError("not WN-LMF: no <LexicalEntry> has a <Sense>")
    return reader.entries()


class _Reader:
    """Takes the elements as they come, since a whole wordnet's tree would need gigabytes."""

    def __init__(self) -> None:
        self.senses: list[tuple[list[str], str]] = []
        self._forms: list[str] = []
        self._source = ""
        self._forms_of: dict[str, list[str]] = {}
        self._relations: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        self._table_of = cache(table_of)

    def enter(self, element: str, attributes: dict[str, str]) -> None:
        match element.rpartition(":")[2].removeprefix("External"):
            case "LexicalEntry":
                self._forms = []
            case "Lemma" | "Form" if "writtenForm" in attributes:
                self._forms.append(attributes["writtenForm"])
            case "Sense":
                self._source = attributes["id"]
                if "External" not in element:
                    self._forms_of[self._source] = self._forms
                    self.senses.append((self._forms, attributes["synset"]))
            case "Synset":
                self._source = attributes["id"]
            case "SenseRelation" | "SynsetRelation" as kind:
                if table := self._table_of(attributes["relType"]):
                    self._relations[kind].append((table, self._source, attributes["target"]))

    def entries(self) -> Entries:
        return Entries(
            senses=[(form, synset) for forms, synset in self.senses for form in forms],
            links=[*self._relations["SynsetRelation"]],
            pairs=[
                (table, first, second, UNGRADED)
                for table, sense, other in self._relations["SenseRelation"]
                for first in self._forms_of.get(sense, ())
                for second in self._forms_of.get(other, ())
            ],
        )
