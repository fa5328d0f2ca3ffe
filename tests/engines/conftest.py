"""A test that takes `window` runs once in Firefox and once in WebKit."""

import pytest

from tests.browser.screens import built_client
from tests.engines.browsers import firefox, webkit
from tests.serving import Server


@pytest.fixture(scope="package", params=[firefox, webkit])
def window(request, tmp_path_factory):
    built_client()
    with request.param(tmp_path_factory.mktemp("browser")) as opened:
        yield opened


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("tables")) as running:
        yield running
