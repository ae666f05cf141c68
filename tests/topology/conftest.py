import random

import numpy as np
import pytest

from textforensics.article.sentences import Sentence
from textforensics.encoder import Reading
from textforensics.encoder.heads import WIDTH

SUBJECTS = {
    "sport": [
        "The striker scored twice in the second half of the football match on Saturday evening.",
        "The coach praised the goalkeeper after the football club won its league match at home.",
        "Fans filled the stadium to watch the football team climb to the top of the league.",
        "The referee sent off a defender for a late tackle near the end of the football match.",
        "The club has signed a young midfielder before the football transfer window closes this month.",
        "An injury will keep the football captain out of the cup final at the national stadium.",
    ],
    "health": [
        "Doctors at the hospital tested the vaccine on hundreds of patients during the winter.",
        "The vaccine lowered the risk of infection among older patients in the clinical trial.",
        "Nurses reported mild side effects such as fever in patients who received the vaccine.",
        "The health agency advised patients with heart disease to ask a doctor about the vaccine.",
        "Researchers measured antibodies in the blood of patients six months after the vaccine.",
        "Clinics expect more doses of the vaccine to arrive before the virus begins to spread.",
    ],
    "money": [
        "The central bank raised interest rates again to slow inflation across the economy.",
        "Shares fell on the stock market as investors worried about inflation and lower profits.",
        "Economists expect inflation to ease next quarter as the price of imports comes down.",
        "Mortgage lenders passed higher interest rates on to borrowers already hit by inflation.",
        "Bond yields rose after the treasury published its forecast for growth and inflation.",
        "Wages have not kept up with inflation, and household spending fell for a third month.",
    ],
}


@pytest.fixture(scope="session")
def subjects():
    return SUBJECTS


@pytest.fixture(scope="session")
def stories():
    """Ninety (subject, text) pairs, no two alike."""
    chance = random.Random(0)
    found = {}
    while len(found) < 90:
        subject = list(SUBJECTS)[len(found) % 3]
        found[" ".join(chance.sample(SUBJECTS[subject], 3))] = subject
    return [(subject, text) for text, subject in found.items()]


@pytest.fixture(scope="session")
def reading_of():
    """Makes a Reading with given sentence vectors. Sentence i spans 10 i to 10 i + 9."""

    def make(vectors):
        vectors = np.array(vectors, np.float32)
        vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
        sentences = [Sentence(10 * i, 10 * i + 9, f"word{i % 7} more{i % 3}", 0) for i in range(len(vectors))]
        return Reading(
            sentences, np.full(len(vectors), 20), np.zeros((len(vectors), WIDTH)), vectors, vectors
        )

    return make
