import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.specs.openapi.checks import positive_data_acceptance


@pytest.fixture(scope="module")
def operations(server):
    api = schemathesis.openapi.from_url(f"{server.url}/openapi.json")
    return {result.ok().path: result.ok() for result in api.get_all_operations()}


@pytest.mark.parametrize(
    ("path", "mode"),
    [("health", "positive"), ("map", "positive")]
    + [(path, mode) for path in ("analyze", "publishers") for mode in ("positive", "negative")],
)
@settings(max_examples=25, suppress_health_check=list(HealthCheck))
@given(data=st.data())
def test_every_answer_matches_the_openapi_description(operations, path, mode, data):
    case = data.draw(operations[f"/api/v1/{path}"].as_strategy(generation_mode=GenerationMode(mode)))
    # Well-formed requests are still refused when the text is empty or only a link.
    case.call_and_validate(excluded_checks=[positive_data_acceptance], timeout=120)
