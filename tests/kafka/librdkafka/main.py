"""A process that runs one librdkafka consumer at a time: orders on standard input, reports on output."""

import json
import os
import sys
from threading import Thread

from confluent_kafka import libversion

import handler
from client import Sender
from listing import Listing
from loop import Loop
from wire import report


def main() -> None:
    report("Ready", versions={"librdkafka": f"librdkafka {libversion()[0]}"})
    sender = Sender()
    loop: Loop | Listing | None = None
    for line in sys.stdin:
        order = json.loads(line)
        if order["order"] == "Start":
            loop = (Listing if "listing" in order["start"] else Loop)(order["bootstrap"], order["start"])
            Thread(target=loop.run).start()
        elif order["order"] == "Send":
            sender.send(order)
        elif order["order"] == "Go":
            handler.answer(order)
        elif loop and order["order"] == "Steer":
            loop.commands.put(order["steer"])
        elif loop:
            loop.stop()
    # It never outlives the harness, and a close could wait for a broker that has gone.
    os._exit(0)


if __name__ == "__main__":
    main()
