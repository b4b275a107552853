import pytest

from games.ai.kernels import compiling

DAMAGE = {
    "empty": lambda whole: b"",
    "cut off early": lambda whole: whole[:9],
    "cut off late": lambda whole: whole[:-9],
    "zeroed": lambda whole: bytes(len(whole)),
}


def doubled(number):
    return 2 * number


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("suffix", ["nbi", "nbc"])
def test_a_damaged_cache_file_is_compiled_again_and_mended(tmp_path, monkeypatch, suffix, damage):
    monkeypatch.setattr(compiling, "_CACHE_FOLDER", tmp_path)
    compiling.entry_point(doubled)(1)
    (cached,) = tmp_path.rglob(f"*.{suffix}")
    damaged = DAMAGE[damage](cached.read_bytes())
    cached.write_bytes(damaged)

    assert compiling.entry_point(doubled)(21) == 42
    assert len(cached.read_bytes()) > len(damaged.rstrip(b"\0"))
