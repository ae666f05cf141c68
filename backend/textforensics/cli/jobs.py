"""One article to analyse, and how that went."""

from dataclasses import dataclass, field
from typing import Any

from textforensics import InputError, ModelError, pipeline
from textforensics.article import is_markup
from textforensics.cli.fetch import fetch_page
from textforensics.schema import Analysis


@dataclass(frozen=True)
class Origin:
    file: str
    row: int | None = None
    columns: dict[str, Any] = field(default_factory=dict)
    """The user's own, passed through to the output."""

    def __str__(self) -> str:
        return self.file if self.row is None else f"{self.file}, row {self.row}"


@dataclass(frozen=True)
class Job:
    content: str | bytes | None = None
    """Text or markup; bytes are a saved page, which names its own encoding. None fetches `url`."""
    is_markup: bool = False
    url: str | None = None
    title: str | None = None


Outcome = Analysis | InputError


def run_job(job: Job | InputError) -> Outcome:
    """An input that could not be read passes through, so that it keeps its place in the output."""
    if isinstance(job, InputError):
        return job
    try:
        url, content = (job.url, job.content) if job.content is not None else fetch_page(job.url or "")
        if isinstance(content, bytes):
            from trafilatura.utils import decode_file

            return pipeline.analyze(html=decode_file(content), url=url, title=job.title)
        if job.is_markup or is_markup(content):
            return pipeline.analyze(html=content, url=url, title=job.title)
        return pipeline.analyze(text=content, url=url, title=job.title)
    except InputError as error:
        return error
    except ModelError:
        raise
    except Exception as error:
        # Otherwise every attempt to resume would stop at this same row.
        return InputError(f"A fault in Text Forensics stopped this: {error!r:.200}")
