"""Build the content packs: python3 scripts/packs CACHE_DIR OUT_DIR [--italian-srd [DIR]]."""

import argparse
import sys
from pathlib import Path

import automation
import classic.pack
import first_edition.pack
import italian.names
import italian.pack
import italian.source
import ready_made
import srd.pack
import wheels
from output import write_pack


def main() -> None:
    parser = argparse.ArgumentParser(prog="packs", description="Build the content packs.")
    parser.add_argument("cache_dir", type=Path, help="where the downloaded wheels are kept")
    parser.add_argument("out_dir", type=Path, help="where the packs are written")
    parser.add_argument(
        "--italian-srd",
        nargs="?",
        const=italian.source.ADDRESS,
        metavar="DIR",
        help="also write the 5e pack with Italian text, downloaded or read from DIR",
    )
    arguments = parser.parse_args()
    try:
        with wheels.open_wheel(wheels.CLASSIC, arguments.cache_dir) as wheel:
            classic_pack = classic.pack.convert(wheel)
            abilities = classic.pack.ability_summary(wheel)
        with wheels.open_wheel(wheels.SRD, arguments.cache_dir) as wheel:
            srd_pack = srd.pack.convert(wheel, classic_pack["charts"]["monster_ranks"])
        italian.names.add(srd_pack)
        for pack in (classic_pack, ready_made.convert(classic_pack), srd_pack):
            write_pack(pack, arguments.out_dir)
        write_pack(first_edition.pack.convert(), arguments.out_dir)
        print(automation.summary(classic_pack), abilities, automation.summary(srd_pack), sep="\n")
        italian.pack.remove(arguments.out_dir)
        if arguments.italian_srd is not None:
            files = italian.source.read(arguments.italian_srd)
            italian_pack, counts = italian.pack.convert(srd_pack, files)
            italian.pack.write(italian_pack, arguments.out_dir)
            print(counts)
    except (
        wheels.WheelError,
        italian.names.MissingNames,
        italian.source.SourceError,
        OSError,
    ) as error:
        sys.exit(f"packs: {error}")


if __name__ == "__main__":
    main()
