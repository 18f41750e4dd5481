"""`python -m testkit.shifted_clock SECONDS COMMAND`: the `dailydeal` command at another time."""

import sys
import time

import time_machine

from dailydeal.server.cli import main

if __name__ == "__main__":
    time_machine.travel(time.time() + float(sys.argv.pop(1))).start()
    main()
