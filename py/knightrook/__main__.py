import sys

from knightrook.cli import main

sys.exit(main())
