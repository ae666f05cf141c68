"""The routes under /api/v1."""

from typing import Any

from fastapi import APIRouter, Request, Response

from textforensics import __version__, publisher, topology
from textforensics.schema import Analysis
from textforensics.schema.publisher import Publisher
from textforensics.schema.topology import NewsMap
from textforensics.server.bodies import AnalyzeRequest, Health, Problem, PublishersRequest

_PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "The request is refused"},
    503: {"model": Problem, "description": "The server is busy, or a model file is damaged"},
}
router = APIRouter(
    prefix="/api/v1", responses=_PROBLEMS, generate_unique_id_function=lambda route: route.name
)


@router.get("/health")
async def health(request: Request) -> Health:
    is_ready = request.app.state.analyst.is_ready
    return Health(name="textforensics", status="ready" if is_ready else "loading", version=__version__)


@router.post("/analyze", response_model=Analysis)
async def analyze(body: AnalyzeRequest, request: Request) -> Response:
    """Analyses one article, given as markup or as text."""
    return Response(await request.app.state.analyst.answer(body, request), media_type="application/json")


@router.post("/publishers")
def publishers(body: PublishersRequest) -> list[Publisher | None]:
    """Rates each address's publisher from the address alone; null where it names none."""
    return [publisher.rate(url) for url in body.urls]


@router.get("/map")
def news_map() -> NewsMap:
    """The map of the news on which articles are placed."""
    return topology.news_map()
