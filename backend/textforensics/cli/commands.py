"""The commands. Each imports what it needs when it runs, so that `--help` is instant."""

import io
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from textforensics import InputError, ModelError, __version__
from textforensics.server import DEFAULT_PORT

app = typer.Typer(
    add_completion=False, no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False
)

FilterName = Literal["wording", "subject", "eccentricity", "tone"]
Port = Annotated[int, Option(min=1, max=65535, metavar="N", show_default=True, help="The server's port.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON, one result a line.")]
TextColumn = Annotated[str | None, Option(metavar="NAME", help="The column that holds each article's text.")]
Encoding = Annotated[str, Option(metavar="NAME", help="The encoding of text files and tables.")]


def _show_version(asked: bool) -> None:
    if asked:
        print(f"textforensics {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[bool, Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Is this news article likely valid, misinformation or satire, and why? Nothing leaves this machine."""


@app.command()
def serve(
    port: Port = DEFAULT_PORT,
    no_open: Annotated[bool, Option("--no-open", help="Do not open the paste page in a browser.")] = False,
) -> None:
    """Run the server for the extension and the paste page."""
    from textforensics.server.port import listen

    listener = listen(port)
    from textforensics.server import run

    run.serve(listener, open_page=not no_open)


@app.command()
def analyze(
    inputs: Annotated[
        list[str], Argument(metavar="INPUT", help="Files, folders, addresses, or - for standard input.")
    ],
    as_json: AsJson = False,
    output: Annotated[
        Path | None,
        Option(
            "--output", "-o", metavar="FILE", help="Write a .csv or .jsonl file; an interrupted run resumes."
        ),
    ] = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Replace the output file.")] = False,
    url: Annotated[str | None, Option(metavar="ADDRESS", help="Where a single article came from.")] = None,
    title: Annotated[str | None, Option(metavar="TEXT", help="The headline of a single article.")] = None,
    text_column: TextColumn = None,
    encoding: Encoding = "utf-8-sig",
    fetch: Annotated[bool, Option("--fetch", help="Download rows that hold only an address.")] = False,
    workers: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes; one a core by default.")
    ] = None,
) -> None:
    """Analyse pages, text files, folders, CSV or JSON Lines."""
    from textforensics.cli.batch import run_batch
    from textforensics.cli.inputs import Inputs, Reading
    from textforensics.cli.outputs import choose_output

    articles = Inputs(inputs, Reading(url, title, text_column, encoding, fetch), skip=output)
    succeeded = run_batch(articles, choose_output(articles, output, as_json, overwrite), workers)
    raise typer.Exit(0 if succeeded else 1)


@app.command()
def publisher(
    domains: Annotated[list[str], Argument(metavar="DOMAIN", help="Domains or addresses.")],
    as_json: AsJson = False,
) -> None:
    """Show how a publisher is rated."""
    from textforensics.cli.report import print_publisher
    from textforensics.publisher import rate

    for domain in domains:
        if (rated := rate(domain)) is None:
            raise InputError(f"{domain!r} names no publisher. Give a domain such as example.com.")
        if as_json:
            print(rated.model_dump_json())
        else:
            print_publisher(rated)


@app.command("map")
def map_articles(
    file: Annotated[Path, Argument(metavar="FILE", help="A CSV or JSON Lines file of articles.")],
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="The page; FILE.map.html by default.")
    ] = None,
    filter_name: Annotated[FilterName, Option("--filter", help="What the map is laid out by.")] = "wording",
    colour: Annotated[str | None, Option(metavar="COLUMN", help="The column to colour by first.")] = None,
    text_column: TextColumn = None,
    encoding: Encoding = "utf-8-sig",
) -> None:
    """Draw a map of your own articles."""
    from textforensics.cli.progress import progress_bar
    from textforensics.tables import Table
    from textforensics.topology.table_map import map_table

    table = Table(file, text_column=text_column, encoding=encoding)
    page = output or file.with_suffix(".map.html")
    rows = page.with_suffix(".csv")
    with progress_bar(table.row_count) as advance:
        drawn = map_table(table, page, rows, filter_name=filter_name, colour=colour, advance=advance)
    print(f"{drawn.mapped:,} articles in {drawn.nodes:,} nodes and {drawn.regions} regions: open {page}")
    print(f"{rows} gives each row's node and region, or why it was left out ({drawn.skipped:,} left out).")


@app.command()
def autostart(action: Literal["on", "off", "status"], port: Port = DEFAULT_PORT) -> None:
    """Start the server at login."""
    from textforensics.cli.autostart import manage

    print(manage(action, port))


@app.command()
def doctor(port: Port = DEFAULT_PORT) -> None:
    """Check the models, port, server and extension folder."""
    from textforensics.cli.doctor import examine

    raise typer.Exit(0 if examine(port) else 1)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # JSON is UTF-8 everywhere, and Windows would otherwise write a pipe in a legacy code page.
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="textforensics")
    except (InputError, ModelError) as error:
        sys.exit(f"Error: {error}")
    except OSError as error:
        sys.exit(f"Error: {error.filename}: {error.strerror}." if error.filename else f"Error: {error}")
