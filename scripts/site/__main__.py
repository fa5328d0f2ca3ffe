"""python3 run.py site --out DIR"""

import argparse
import subprocess
import sys
from pathlib import Path

from scripts.site.building import CannotBuild, build

parser = argparse.ArgumentParser(prog="python3 run.py site", description="Builds the solo game as a site.")
parser.add_argument("--out", type=Path, required=True, help="a new or empty folder, or an earlier build's")
out = parser.parse_args().out
try:
    build(out)
except (CannotBuild, OSError, subprocess.CalledProcessError) as error:
    sys.exit(f"The site was not built. {error}")
print(f"The site is in {out}. Put that folder on any web host, or try it here:")
print(f"  python3 -m http.server --directory {out}")
