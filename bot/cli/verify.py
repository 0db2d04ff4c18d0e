"""`cribbage verify`: deal a record again from its secret."""

import argparse

from bot.cli._records import located_records, naming, printable
from engine.record import mismatches


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="records to check, or - for standard input")


def run(args: argparse.Namespace) -> int:
    failed = False
    for where, record in located_records(args.file):
        with naming(where):
            found = list(mismatches(record))
        assert record.proof is not None
        if found:
            failed = True
            print(f"{where}: MISMATCH")
        else:
            deals = len(record.deals)
            noun = "deal" if deals == 1 else "deals"
            print(f"{where}: OK. The secret gives every card of {deals} {noun}.")
        for mismatch in found:
            print(printable(f"  {mismatch}"))
        print(printable(f"  Commitment: {record.proof.commitment[:128]}"))
    if not failed:
        print("Compare the commitment with the seal that the table showed at the start.")
    return int(failed)
