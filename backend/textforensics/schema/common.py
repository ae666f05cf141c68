"""Types that several parts of an Analysis share."""

from pydantic import BaseModel, ConfigDict, Field


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, use_attribute_docstrings=True)


class Span(Part):
    """A range of `article.text` in code points, end exclusive."""

    start: int = Field(ge=0)
    end: int = Field(ge=0)


class Finding(Span):
    """Something noticed in the text, worded for the reader."""

    label: str
    detail: str
    """One line that explains the label."""
    score: float
    quoted: bool = False
    """The words are a quotation, not the article's own voice."""
