"""A web page's article, without its menus."""

from gozideh.core.document import Document
from gozideh.core.errors import InputError
from gozideh.readers.file import File
from gozideh.readers.html.content import keep_article
from gozideh.readers.html.metadata import metadata_of
from gozideh.readers.html.tree import parse_page
from gozideh.readers.markup.article import article_from
from gozideh.readers.markup.elements import parts_of


def read(file: File) -> list[Document]:
    tree = parse_page(file.text, file.warn)
    fields = metadata_of(tree)
    keep_article(tree)
    parts = parts_of(tree)
    if all(part.kind == "furniture" for part in parts):
        raise InputError("the page has no article; if scripts draw it, save it from a browser")
    return [article_from(parts, fields)]
