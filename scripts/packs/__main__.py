"""Build the content packs: python3 scripts/packs CACHE_DIR OUT_DIR."""

import argparse
import sys
from pathlib import Path

import automation
import classic.pack
import first_edition.pack
import ready_made
import srd.pack
import wheels
from output import write_pack


def main() -> None:
    parser = argparse.ArgumentParser(prog="packs", description="Build the content packs.")
    parser.add_argument("cache_dir", type=Path, help="where the downloaded wheels are kept")
    parser.add_argument("out_dir", type=Path, help="where the packs are written")
    arguments = parser.parse_args()
    try:
        with wheels.open_wheel(wheels.CLASSIC, arguments.cache_dir) as wheel:
            classic_pack = classic.pack.convert(wheel)
            abilities = classic.pack.ability_summary(wheel)
        with wheels.open_wheel(wheels.SRD, arguments.cache_dir) as wheel:
            srd_pack = srd.pack.convert(wheel, classic_pack["charts"]["monster_ranks"])
        for pack in (classic_pack, ready_made.convert(classic_pack), srd_pack):
            write_pack(pack, arguments.out_dir)
        write_pack(first_edition.pack.convert(), arguments.out_dir)
        print(automation.summary(classic_pack), abilities, automation.summary(srd_pack), sep="\n")
    except (wheels.WheelError, OSError) as error:
        sys.exit(f"packs: {error}")


if __name__ == "__main__":
    main()
