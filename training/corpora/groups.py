"""The groups of corpora that are left out in turn, and the fold that leaves out each."""

GROUPS = {
    "politics16": ("fakenewsnet_2017", "fakenewsnet_politifact", "webis_buzzfeed2016", "golbeck2018"),
    "mcintire": ("mcintire_partial",),
    "isot": ("isot_sample",),
    "covid": ("recovery",),
    "health": ("chiron_health",),
    "celebrity": ("celebrity",),
    "factchecked": ("checkthat2022_dev", "snopes_misinfotext"),
}
REPUTABLE = ("realtimeqa_news", "bbc_guardian_nbc_recent")
# Not scored with their group, but they rewrite or repeat its articles.
LEAVES_WITH = {"llm_fake": "politics16", "fakenewsnet_gossipcop": "celebrity"}
# Each fold keeps some politics and some health to learn from.
FOLD_OF_GROUP = {
    "politics16": 0,
    "health": 0,
    "celebrity": 0,
    "mcintire": 1,
    "isot": 1,
    "covid": 1,
    "factchecked": 1,
}
FOLDS = (0, 1)
# An encoder leaves out a whole fold. The n-gram model is cheap, so it leaves out one part at a time.
FOLD_OF_PART = FOLD_OF_GROUP | {f"rest{fold}": fold for fold in FOLDS}

# No model trains on the reputable corpora or their outlets: they measure false alarms. They hold no
# unreliable rows, so training on them would also teach that recent subjects are safe.
FOLD_OF_REPUTABLE_OUTLET = {"cnn": 0, "bbc": 0, "theguardian": 0, "usatoday": 1, "nbcnews": 1, "theweek": 1}
# Fixed so that each fold has opinion, satire and right-leaning reliable news to learn from and to test.
FOLD_OF_OUTLET = {
    "minnpost": 0,
    "inquirer": 1,
    "reason": 0,
    "nationalreview": 1,
    "theonion": 0,
    "babylonbee": 0,
}
FOLD_OF_CORPUS = {"llm_disinfo_kinit": 1}
FOLD_OF_STAGE = {"fold0": 0, "fold1": 1, "shipped": None}
FACT_CHECKERS = ("snopes", "politifact", "factcheck")
