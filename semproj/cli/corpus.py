import argparse
def add_arguments(parser):
    parser.add_argument("--study", nargs="?", const="book"); parser.add_argument("--out")
def run(args):
    from semproj.corpus.build import build_study
    from semproj.declaration import load_study
    for n,m in build_study(load_study(args.study), args.out).items(): print(n,m["articles"],m["words"],m["selection"].get("strongest_words",""),m["selection"].get("shared_dropped",""))
