"""The keys in samples/ still do what they did at the first release. No file there may ever change.

The model, and not the library, made the ciphertexts, secrets and signatures in samples/answers/.
test_forms.py and test_rsa_files.py check that each sample is also written back byte for byte.
"""

from pathlib import Path

import pytest

from cli.shell import Shell
from keyfile.formats import key
from model import KEMS, SCHEMES

SAMPLES = Path(__file__).parent / "samples"
FILES = sorted(path.name for path in SAMPLES.glob("*.*.*"))


def test_every_set_has_a_sample_and_every_family_one_of_each_form():
    present = {tuple(file.split(".")[:2]) for file in FILES}
    assert {name for name, form in present if form == "seed"} == set(SCHEMES)
    families = {(type(SCHEMES[name]), form) for name, form in present if name in SCHEMES}
    assert families == {(type(model), form) for name, model in SCHEMES.items() for form in key(name).forms}


@pytest.mark.parametrize("file", FILES)
def test_a_sample_gives_its_stored_answer(file, tmp_path):
    cyclotome, (name, form, _) = Shell(SAMPLES), file.split(".")
    private = "public" not in form
    if name not in KEMS:
        signature = f"answers/{name}.signature"
        cyclotome(f"verify {file} answers/message {signature}")
        assert (
            not private or cyclotome(f"sign {file} answers/message --deterministic") == cyclotome[signature]
        )
    elif private:
        assert cyclotome(f"decaps {file} answers/{name}.ciphertext") == cyclotome[f"answers/{name}.secret"]
    else:
        [seed] = SAMPLES.glob(f"{name}.seed.*")
        assert cyclotome(f"encaps {file} -o {tmp_path}/ct") == cyclotome(f"decaps {seed.name} {tmp_path}/ct")
