"""A process that runs one librdkafka consumer at a time: orders on standard input, reports on output."""

import json
import os
import sys
from threading import Thread

from loop import Loop
from wire import report


def main() -> None:
    report("Ready")
    loop: Loop | None = None
    for line in sys.stdin:
        order = json.loads(line)
        if order["kind"] == "START":
            loop = Loop(order["bootstrap"], order["start"])
            Thread(target=loop.run).start()
        elif loop and order["kind"] == "STOP":
            loop.stop()
        elif loop:
            loop.orders.put(order["kind"])
    # It never outlives the harness, and a close could wait for a broker that has gone.
    os._exit(0)


if __name__ == "__main__":
    main()
