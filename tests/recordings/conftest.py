from tests.api.conftest import client, keys, sign_in, start_server  # noqa: F401
