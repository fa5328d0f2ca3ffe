"""Makes the word vectors in `drifting/meaning/`, from all-MiniLM-L6-v2 and the words' definitions.

    apt-get install wordnet-base wamerican wbritish
    pip install huggingface-hub numpy onnxruntime snowballstemmer 'tokenizers<1'
    python scripts/word_vectors.py /usr/share/wordnet /usr/share/dict/{american,british}-english

It downloads the model, and takes a few minutes. `drifting/meaning/table.py` describes what it writes.
"""

import gzip
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

import numpy as np
import onnxruntime
import snowballstemmer
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"  # sentence-transformers/all-MiniLM-L6-v2, as ONNX
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
OUT = Path(__file__).parents[1] / "src" / "drifting" / "meaning"
DIMENSIONS = 192
SAME_WORD = 0.68  # two words with one stem share a row if they are this alike
STEP = 0.335  # the step that loses least when 16 levels stand for a normal variable, in standard deviations
BATCH = 256
# What a definition counts for, beside the word itself. The model guesses at a rare word from its spelling.
COMMON_SENSE, RARE_SENSE = 0.5, 1.5

# Words of the game and its genre that the dictionaries lack.
EXTRA = """
    adhd ai airlock airlocks ais arachnophobia backflip backstab bioweapon blagging bodge bots capoeira cctv
    comms cpr cryo cryosleep cuppa cyber cybersecurity diy dropkick emp exosuit faff fisted forcefield fu
    gobby gps hangry headbutt headshot hearted hitman holo hotwire hoverbike hyperdrive insta jetpack jitsu
    jiu katana krav kung lightsaber lockpick loo maga mech mechs medbay medkit muay multitool narcolepsy
    narcoleptic ninjutsu nitro ocd ok pc pickpocketing ptsd railgun roomba starship swordfight taekwondo
    tase teleport teleporter teleporting tnt tv wifi wookiee xenobiology xenomorph yeet
""".split()  # noqa: SIM905


def dictionary(paths: Iterable[str]) -> list[str]:
    listed = {word for path in paths for word in Path(path).read_text(encoding="utf-8").split()}
    return sorted({word for word in listed if re.fullmatch("[a-z]{2,}", word)} | set(EXTRA))


def model_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json", revision=REVISION))
    tokenizer.no_padding()
    return tokenizer


def embedded(texts: list[str], tokenizer: Tokenizer) -> dict[str, np.ndarray]:
    model = onnxruntime.InferenceSession(
        hf_hub_download(MODEL, "onnx/model_quantized.onnx", revision=REVISION)
    )
    pieces = {text: tokenizer.encode(text).ids for text in texts}
    vectors = {}
    # Texts of equal length go together, so that no batch needs padding.
    for _, group in groupby(
        sorted(texts, key=lambda text: len(pieces[text])), lambda text: len(pieces[text])
    ):
        equal = list(group)
        for start in range(0, len(equal), BATCH):
            batch = equal[start : start + BATCH]
            ids = np.array([pieces[text] for text in batch])
            inputs = {
                "input_ids": ids,
                "attention_mask": np.ones_like(ids),
                "token_type_ids": np.zeros_like(ids),
            }
            vectors.update(zip(batch, unit(model.run(None, inputs)[0].mean(axis=1)), strict=True))
    return vectors


def definitions(wordnet: Path) -> dict[str, list[str]]:
    """For each word, its commonest sense as each part of speech, as "synonyms: definition"."""
    found = defaultdict(list)
    for part in ("noun", "verb", "adj"):
        senses = {}
        for line in records(wordnet / f"data.{part}"):
            fields, gloss = line.split(" | ")[0].split(), line.split(" | ")[1]
            synonyms = re.sub(r"\(\w+\)", "", ", ".join(fields[4 : 4 + 2 * int(fields[3], 16) : 2][:3]))
            senses[fields[0]] = f"{synonyms.replace('_', ' ')}: {' '.join(gloss.split(';')[0].split()[:14])}"
        for fields in map(str.split, records(wordnet / f"index.{part}")):
            found[fields[0]].append(senses[fields[-int(fields[2])]])
    return found


def records(path: Path) -> list[str]:
    return [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]


def unit(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def families(vectors: dict[str, np.ndarray], tokenizer: Tokenizer) -> list[list[str]]:
    """The forms of each word, commonest first. The model numbers its whole words in order of frequency."""
    stemmer = snowballstemmer.stemmer("english")
    by_stem = defaultdict(list)
    found = []
    for word in sorted(
        vectors, key=lambda word: (tokenizer.token_to_id(word) or sys.maxsize, len(word), word)
    ):
        kin = by_stem[stemmer.stemWord(word)]
        for family in kin:
            if max(vectors[word] @ vectors[form] for form in family) >= SAME_WORD:
                family.append(word)
                break
        else:
            kin.append([word])
            found.append(kin[-1])
    return found


def packed(rows: np.ndarray) -> bytes:
    centred = rows - rows.mean(axis=0)
    axes = np.linalg.eigh(centred.T @ centred).eigenvectors[:, -DIMENSIONS:]
    # A random turn spreads the variance evenly, so that one step suits every dimension.
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS))).Q
    scaled = unit(centred @ axes @ turn) * DIMENSIONS**0.5
    levels = np.clip(np.floor(scaled / STEP) + 8, 0, 15).astype(np.uint8)
    return (levels[:, 0::2] << 4 | levels[:, 1::2]).tobytes()


def row(
    family: list[str], vectors: dict[str, np.ndarray], defined: dict[str, list[str]], common: bool
) -> np.ndarray:
    alone = unit(sum(vectors[form] for form in family))
    senses = [vectors[sense] for form in family for sense in defined.get(form, ())]
    return alone + (COMMON_SENSE if common else RARE_SENSE) * unit(sum(senses)) if senses else alone


def write(
    words: list[str], vectors: dict[str, np.ndarray], defined: dict[str, list[str]], tokenizer: Tokenizer
) -> None:
    found = families({word: vectors[word] for word in words}, tokenizer)
    rows = [row(family, vectors, defined, tokenizer.token_to_id(family[0]) is not None) for family in found]
    (OUT / "vectors.bin").write_bytes(packed(unit(np.array(rows))))
    (OUT / "words.txt.gz").write_bytes(gzip.compress("\n".join(map(" ".join, found)).encode(), mtime=0))
    print(f"{len(words)} words in {len(found)} rows")


def main(wordnet: str, *lists: str) -> None:
    tokenizer, words, defined = model_tokenizer(), dictionary(lists), definitions(Path(wordnet))
    senses = sorted({sense for word in words for sense in defined.get(word, ())})
    write(words, embedded([*words, *senses], tokenizer), defined, tokenizer)


if __name__ == "__main__":
    main(*sys.argv[1:])
