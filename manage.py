#!/usr/bin/env python
"""The `dailydeal` command, run from a checkout."""

from dailydeal.server.cli import main

if __name__ == "__main__":
    main()
