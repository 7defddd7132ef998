import pytest


@pytest.fixture
def export(run, tmp_path):
    def export(arguments, name, *more):
        code, out, error = run("export", arguments, "-o", tmp_path / name, *more)
        assert (code, out) == (0, ""), error
        return tmp_path / name

    return export
