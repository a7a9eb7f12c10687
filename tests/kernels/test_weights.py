"""The network's weights load only for the features that they were trained for."""

import shutil
import subprocess
import sys

import pytest

from engine.player.weight_files import FILES, read_weights, write_weights
from engine.source_hash import FOLDER
from support.positions import ROOT

KINGS, ACES = "    hidden_kings: Float32\n", "    hidden_aces: Float32\n"


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_the_weights_fit_the_features_and_are_written_as_they_were_read(file, tmp_path):
    write_weights(tmp_path / file.name, read_weights(file))
    assert (tmp_path / file.name).read_bytes() == file.read_bytes()


def test_with_two_features_swapped_the_engine_does_not_load_but_training_does(tmp_path):
    features = shutil.copytree(FOLDER, tmp_path / "engine") / "player/features.py"
    assert KINGS + ACES in features.read_text()
    features.write_text(features.read_text().replace(KINGS + ACES, ACES + KINGS))
    script = (
        f"import sys; sys.path[:0] = {[str(tmp_path), str(ROOT / 'scripts')]}\n"
        "import train_network; print('training loads'); import engine.entries"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert done.stdout == "training loads\n"
    assert "ValueError: scorpion.npy was trained for other features" in done.stderr
