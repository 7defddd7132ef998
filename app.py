import sys

from nqueens_viz.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
