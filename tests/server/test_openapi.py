"""The OpenAPI document is true, and its reference page needs nothing from elsewhere."""

import subprocess

from support.browsers import accessibility_violations
from support.processes import SCORPION

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]


def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(base_url, tmp_path):
    command = [SCORPION.with_name("schemathesis"), "run", base_url + "openapi.json"]
    options = ["--checks", ",".join(CHECKS), "--max-examples", "40", "--seed", "1"]
    done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


def test_the_reference_shows_every_route_from_this_site_alone(page, api, base_url):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("docs")
    paths = api.get("openapi.json").json()["paths"]
    routes = [f"{method.upper()} {path}" for path in paths for method in paths[path]]
    assert page.get_by_role("heading", level=2).all_inner_texts() == routes
    assert all(url.startswith(base_url) for url in asked)
    assert accessibility_violations(page) == []
