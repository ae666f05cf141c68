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
# A part is a group, or a third of the fold's other outlets.
REST_PARTS = 3
FOLD_OF_PART = FOLD_OF_GROUP | {f"rest{fold}{index}": fold for fold in FOLDS for index in range(REST_PARTS)}
# What the shipped n-gram model leaves out: only the reputable articles that are scored.
SHIPPED = "shipped"

# No encoder trains on these outlets, whose recent news is all reliable: it would learn that recent subjects
# are safe. The n-gram model, which is kept from learning subjects, does when it is not tested on them.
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
