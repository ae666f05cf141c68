"""Words that mark a kind of page, by where they stand. Each table maps a word to its group."""


def _vocabulary(**groups: str) -> dict[str, str]:
    return {word: group for group, words in groups.items() for word in words.split()}


PATH_WORDS = _vocabulary(
    story="article articles story stories post posts entry blog blogs news opinion",
    index="category categories tag tags topic topics section hub author authors archive archives page search "
    "latest",
    shop="product products collection collections shop store dp item c p pricing",
    forum="forum forums thread threads t questions discussion discussions comments community viewtopic "
    "showthread",
    manual="docs doc documentation reference api manual tutorial guide library wiki help support stable",
    company="service services solutions about contact careers privacy terms login signin register signup "
    "account",
)
SECTIONS = PATH_WORDS.keys() - {"article", "story", "post", "entry", "page"}
HOST_WORDS = _vocabulary(
    forum="forum forums community discuss", manual="docs developer developers support help wiki learn"
)
SCHEMA_TYPES = _vocabulary(
    news="NewsArticle ReportageNewsArticle OpinionNewsArticle AnalysisNewsArticle LiveBlogPosting",
    story="Article BlogPosting",
    index="CollectionPage ItemList SearchResultsPage ProfilePage",
    shop="Product Offer AggregateOffer ProductGroup Service LocalBusiness SoftwareApplication",
    forum="DiscussionForumPosting QAPage",
)
CLASS_WORDS = _vocabulary(
    story="article story entry",
    byline="byline author dateline published timestamp",
    share="share sharing",
    card="card teaser excerpt tile promo",
    paging="pagination pager",
    shop="product price cart",
    forum="forum thread topic reply message postbit usertext",
    manual="docs doc toc sphinxsidebar toctree headerlink",
    company="service services testimonial cta hero faq",
)
TEXT_WORDS = _vocabulary(
    reporting="said says told according reported announced spokesman spokesperson",
    past="was were had been did",
    third_person="he she his her him they who",
    company="our we us",
    reader="you your",
    linking="but that it because however when which",
    selling="services solutions shop shipping cart order free price quality products business",
    forum="posts joined replies reply posted member quote",
    account="password login username email account",
)
HEADLINE_WORDS = _vocabulary(headline_lists="list news latest archives category services stories blog")

CONTROL_PHRASES = {
    "shop": "add to cart|add to bag|add to basket|sort by|in stock|free shipping|buy now",
    "forum": "replies|joined|new topic|views|upvote|answered|thread|last post",
    "manual": "edit this page|helpful?|on this page|documentation|jump to|edit source",
    "company": "get a quote|our services|request a|book a|get started|why choose|learn more",
    "index": "load more|next page|older posts|view all|see all|filter|results",
    "story": "leave a reply|leave a comment|related|share this|about the author|advertisement",
}
"""By group: the phrases on a page's buttons and headings."""
