"""`semproj fetch`: get every published rating file ahead of time."""

import argparse

from semproj.downloads import fetch, sources


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Downloads go to the folder that SEMPROJ_CACHE names, or to your user cache."


def run(args: argparse.Namespace) -> None:
    folders = sorted({fetch(file).parent.parent for file in sources()})
    print(f"All {len(sources())} files are checked and ready in {' and '.join(map(str, folders))}.")
