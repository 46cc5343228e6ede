"""`gozideh mcp`, as the SDK's own client starts and calls it."""

import asyncio
import os
import sys

import pytest

pytestmark = pytest.mark.slow


def call_all(folder, calls):
    from mcp import Client, StdioServerParameters

    arguments = ["-m", "gozideh", "mcp", str(folder)]
    server = StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))

    async def session():
        async with Client(server) as client:
            tools = [tool.name for tool in (await client.list_tools()).tools]
            assert tools == ["summarize", "compress", "digest"]
            return [await client.call_tool(*call) for call in calls]

    return [(result.is_error, result.content[0].text) for result in asyncio.run(session())]


@pytest.fixture
def folder(tmp_path, passages):
    (tmp_path / "given").mkdir()
    for name, text in passages.items():
        (tmp_path / "given" / f"{name}.txt").write_text(text)
    return tmp_path / "given"


def test_the_three_tools(folder):
    asked = {"query": "When does the canteen open?", "words": 6}
    summary, context, digest, general, nothing = call_all(
        folder,
        [
            ("summarize", {"paths": ["port.txt"], **asked}),
            ("compress", {"paths": [str(folder)], **asked}),
            ("digest", {"paths": ["."]}),
            ("summarize", {"texts": ["Rain fell all night."], "query": "volcano"}),
            ("compress", {"texts": ["Rain fell all night."], "query": "volcano"}),
        ],
    )
    assert summary == (False, "The canteen opens at six.")
    assert context == (False, f"[{folder / 'port.txt'}]\nThe canteen opens at six.")
    assert "harbour" in digest[1] and "Rye" in digest[1]
    assert "Nothing matches" in general[1] and "Nothing matches" in nothing[1]


def test_it_reads_only_under_its_folder(folder):
    outside = folder.with_name("given-not")
    outside.mkdir()
    (outside / "diary.txt").write_text("The key is under the mat.")
    (folder / "link.txt").symlink_to(outside / "diary.txt")
    (folder / "linked").symlink_to(outside)
    names = [str(outside / "diary.txt"), "../given-not", "link.txt", "linked/diary.txt"]
    names.append((folder / "port.txt").as_uri())
    calls = [("compress", {"paths": [name], "words": 999}) for name in [*names, "."]]
    *refused, url, (failed, whole) = call_all(folder, calls)
    assert all(error and "not under a folder" in text for error, text in refused)
    assert url[0] and "fetches no URL" in url[1]
    assert not failed and "canteen" in whole
    assert whole.count("leads out of the allowed folders") == 2 and "The key" not in whole
