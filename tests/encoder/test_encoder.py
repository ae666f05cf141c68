import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from tests.samples import HEADLINE, PARAGRAPHS, TEXT
from textforensics import encoder
from textforensics.article.model import Article
from textforensics.encoder.windows import WINDOW, pack, pair


@given(st.lists(st.integers(2, WINDOW), min_size=1, max_size=30))
def test_packing_keeps_every_sequence_whole_in_one_window(lengths):
    sequences = [[10 + index] * length for index, length in enumerate(lengths)]
    windows = pack(sequences)
    for index, (start, sequence) in enumerate(zip(windows.starts, sequences, strict=True)):
        row, column = divmod(start, WINDOW)
        assert windows.tokens[row, column : column + len(sequence)].tolist() == sequence
        assert (windows.owners == index).sum() == len(sequence)


def test_a_pair_of_long_texts_fits_a_window_and_keeps_both():
    joined = pair([0, *[7] * 126, 2], [0, *[8] * 126, 2])
    assert len(joined) == WINDOW
    assert min(joined.count(7), joined.count(8)) > 30


def test_a_sentence_reads_the_same_whatever_its_neighbours():
    alone, among = encoder.read(Article("", PARAGRAPHS[0])), encoder.read(Article(HEADLINE, TEXT))
    closeness = among.meaning @ alone.meaning[0]
    assert closeness[0] > 0.98 > closeness[1:].max()


def test_meaning_follows_the_subject():
    text = "The river burst its banks. Homes were flooded after heavy rain. The striker scored twice."
    river, flood, football = encoder.read(Article("", text)).meaning
    assert river @ flood > max(river @ football, flood @ football)


def test_a_very_long_text_is_sampled_to_its_end():
    article = Article("", "\n".join([TEXT] * 60))
    reading = encoder.read(article)
    assert reading.sampled
    assert reading.lengths.sum() < 4500
    assert reading.sentences[-1].end == len(article.text)
    assert np.isfinite(reading.logits).all()
