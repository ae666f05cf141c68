"""Invented articles of the kinds that the product must tell apart."""

RANT_HEADLINE = "You Won't Believe What THEY Are Putting In Your Water!"
RANT = """\
The corrupt globalist elites have been poisoning you for decades, and the lying mainstream \
media won't say a word!
These evil traitors know the truth. They are pumping toxic chemicals into your water to make \
you sick and obedient.
Big Pharma and its puppets in the government are making billions from this disgusting genocide, folks.
A brave whistleblower has now EXPOSED the whole sinister agenda, and of course the deep state \
is trying to silence him.
Do you really think it is a coincidence? Wake up, people! It is all part of their plan for total control.
The so-called experts are nothing but paid shills who would happily watch your children suffer.
Every real patriot must stand up to this tyranny before it is too late and our great nation is \
destroyed forever.
The truth is that a simple natural remedy cures all of it, which is exactly why they don't want \
you to know."""

SATIRE_HEADLINE = "Area Man Bravely Announces He Will Finish Entire Bag Of Crisps"
SATIRE = """\
Calling it the challenge of a lifetime, local man Derek Plimsoll announced Tuesday that he \
would finish the crisps.
"Somebody has to do it, and frankly I'm already lying down," said the 34-year-old, wiping his \
fingers on the cat.
Sources confirmed that Plimsoll had spent nearly four seconds considering the bowl before \
dismissing it as elitist.
"I'm no hero," he added, visibly hoping that someone would disagree. "I'm just a guy with a bag and no plans."
The nation's scientists reportedly begged him to at least sit up a bit, or to look at a vegetable.
At press time, Plimsoll had tipped the crumbs directly into his own eye and was demanding a parade."""
