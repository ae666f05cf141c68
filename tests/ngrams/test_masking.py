from textforensics.ngrams.masking import Masker

MASKER = Masker(["the", "met", "in", "paid", "trump", "lies"], [False, False, False, False, True, False])


def buckets(*sentences):
    return MASKER.grams(sentences).buckets.tolist()


def test_names_numbers_commas_and_quotation_marks_are_masked():
    assert buckets("Trump met Ann Oakes in 2016.") == buckets('"Hale met Plimsoll, in 12,000".')


def test_common_words_and_shouting_are_kept():
    assert len({tuple(buckets(text)) for text in ("the lies", "the paid", "the LIES", "the Hale")}) == 4


def test_every_ngram_belongs_to_a_sentence():
    grams = MASKER.grams(["the lies", "Hale paid in 2016."], "Hale lies")
    assert len(grams.buckets) == len(grams.sentences)
    assert set(grams.sentences) == {0, 1, 2}
