import pytest

from wildhand import _native


@pytest.fixture(params=["portable", "avx2", "avx512", "neon"])
def path(request, monkeypatch):
    """Sends `evaluate_many` down each vector path that this processor has."""
    if request.param not in _native.VECTOR_PATHS:
        pytest.skip(f"this processor has no {request.param}")
    monkeypatch.setattr("wildhand._core.batch.vector_path", lambda: request.param)
    return request.param
