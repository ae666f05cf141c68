"""Turns every failure into JSON that names its cause."""

import logging
import traceback
from http import HTTPStatus

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from textforensics.errors import InputError, ModelError


class Refusal(Exception):
    def __init__(self, status: int, code: str, detail: str) -> None:
        self.status, self.code, self.detail = status, code, detail


def problem_response(error: Exception) -> JSONResponse:
    refusal = _as_refusal(error)
    body = {"error": refusal.code, "detail": refusal.detail.encode(errors="replace").decode()}
    return JSONResponse(body, refusal.status, getattr(error, "headers", None))


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case InputError():
            return Refusal(422, "invalid_input", str(error))
        case ModelError():
            return Refusal(503, "model_error", str(error))
        case RequestValidationError():
            return _invalid_body(error)
        case HTTPException(status_code=400):
            return Refusal(
                400, "malformed_json", "The body is not valid JSON in UTF-8, or is nested too deeply."
            )
        case HTTPException():
            status = HTTPStatus(error.status_code)
            return Refusal(status, status.name.lower(), f"{status.phrase}. /openapi.json describes the API.")
    # An exception's message can quote the article, so only its type and place are logged.
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger(__name__).error("Unexpected %s:\n%s", type(error).__name__, frames)
    return Refusal(500, "internal_error", f"A fault in Text Forensics ({type(error).__name__}) stopped this.")


def _invalid_body(error: RequestValidationError) -> Refusal:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        cause = f"{first['ctx']['error']} at character {first['loc'][-1]}"
        return Refusal(400, "malformed_json", f"The body is not valid JSON: {cause}.")
    field = ".".join(map(str, first["loc"][1:]))
    detail = f"`{field}`: {first['msg']}." if field else "The body must be a JSON object."
    return Refusal(422, "invalid_request", detail)
