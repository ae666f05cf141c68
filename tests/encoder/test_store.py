import pytest

from textforensics import ModelError, store


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("TEXTFORENSICS_MODELS", str(tmp_path))
    store.write(store.ENCODER_FILE, b"first")
    store.write_arrays("probe.npz", {"weights": [1.5, 2]}, fitted_on=[store.ENCODER_FILE])
    return tmp_path


def test_arrays_come_back_as_written():
    assert store.read_arrays("probe.npz")["weights"].tolist() == [1.5, 2]


def test_a_model_fitted_on_another_encoder_is_refused():
    store.write(store.ENCODER_FILE, b"second")
    with pytest.raises(ModelError, match=r"probe\.npz was fitted on another encoder"):
        store.read("probe.npz")


@pytest.mark.parametrize("name", ["probe.npz", "manifest.json"])
@pytest.mark.parametrize("damage", [b"{oops", b"[1]"])
def test_a_damaged_or_missing_file_is_named(folder, name, damage):
    (folder / name).write_bytes(damage)
    with pytest.raises(ModelError, match=f"{name} is damaged"):
        store.read("probe.npz")
    (folder / name).unlink()
    with pytest.raises(ModelError, match=f"{name} cannot be read"):
        store.read("probe.npz")
