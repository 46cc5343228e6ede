"""`gozideh mcp`"""

import click


@click.command("mcp", short_help="Serve summarize, compress and digest to an MCP client.")
@click.argument(
    "folders", nargs=-1, type=click.Path(exists=True, file_okay=False), metavar="[FOLDER]..."
)
def command(folders: tuple[str, ...]) -> None:
    """Serve summarize, compress and digest over the Model Context Protocol, on standard input
    and output.

    The server reads only under the folders given, and fetches no URL. With no folder, it takes
    only text.
    """
    from gozideh.integrations.mcp import server

    server(folders).run("stdio")
