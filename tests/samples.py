"""An invented news story, as text and as a page."""

HEADLINE = "Harbour town votes to rebuild its sea wall after winter floods"
PARAGRAPHS = [
    "Councillors in Eastmouth voted on Tuesday to rebuild the town's sea wall, three months after a winter "
    "storm flooded 140 homes and closed the harbour road for a fortnight.",
    "The work is expected to cost £12 million and to take two years, according to a report by the council's "
    "engineers. About two thirds of the money will come from a national flood fund.",
    "“We cannot ask families to go through another winter like the last one,” the leader of the council said "
    "after the vote, which passed by 19 votes to four.",
    "Opponents argued that the plan had been drawn up too quickly, and that a higher wall would hide the sea "
    "from the promenade, where many cafés depend on summer visitors.",
    "The engineers said that they had considered a breakwater further out in the bay, but that it would have "
    "cost twice as much and might have moved sand away from the beach.",
    "Residents will be able to comment on the design until the end of May. A final decision on the "
    "contractor is due in September, and building could begin before the end of the year.",
]
TEXT = "\n".join(PARAGRAPHS)
URL = "https://www.eastmouth-courier.example.com/news/harbour-town-votes-to-rebuild-sea-wall"


def paragraphs(lines=PARAGRAPHS):
    return "".join(f"<p>{line}</p>" for line in lines)


def page(main=None, *, title=f"{HEADLINE} | Eastmouth Courier", head="", after=""):
    main = f"<article><h1>{HEADLINE}</h1>{paragraphs()}</article>" if main is None else main
    return (
        f"<!doctype html><html lang='en'><head><title>{title}</title>{head}</head><body>"
        "<nav><a href='/'>Home</a> <a href='/sport'>Sport</a> <a href='/weather'>Weather</a></nav>"
        f"<main>{main}</main>{after}<footer>All rights reserved.</footer></body></html>"
    )
