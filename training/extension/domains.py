"""Write the top-level domains that the extension uses to tell public sites from private ones."""

import textwrap
from pathlib import Path

from publicsuffixlist import PSLFILE

from textforensics.paths import BUNDLED_EXTENSION

NOT_THE_PUBLIC_WEB = {"arpa", "onion"}


def main() -> None:
    lines = Path(PSLFILE).read_text(encoding="utf-8").splitlines()
    rules = [line for line in lines if line and not line.startswith("//")]
    domains = {rule.rpartition(".")[2].encode("idna").decode() for rule in rules} - NOT_THE_PUBLIC_WEB
    wrapped = textwrap.fill(" ".join(sorted(domains)), 118, break_on_hyphens=False)
    (BUNDLED_EXTENSION / "content" / "top-level-domains.js").write_text(
        "// Written by `python -m training.extension.domains` from the Public Suffix List (MPL-2.0).\n\n"
        f"const TOP_LEVEL_DOMAINS = `\n{wrapped}\n`;\n",
        encoding="utf-8",
    )


if __name__ == "__main__":
    main()
