import pytest


@pytest.fixture
def without_ocr(monkeypatch):
    """Reads files with no worker too, as a monkeypatch would not reach one."""
    monkeypatch.setattr("recipe_engine.sources.ocr.is_installed", lambda: False)
    monkeypatch.setattr(
        "recipe_engine.sources.contained.run",
        lambda function, *arguments, seconds: function(*arguments),
    )
