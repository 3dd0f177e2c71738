"""Runs the page's Python listing as it is, with a gateway that reports to the harness."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from queue import SimpleQueue
from types import SimpleNamespace

from confluent_kafka import Consumer, KafkaException, Message, TopicPartition

import client
from handler import Handler, Thrown
from loop import log_or_raise, names
from wire import Start, Steer, report


class Listing:
    """It has those of the names in surroundings.pyi that the listings which are run need."""

    def __init__(self, bootstrap: str, start: Start) -> None:
        self.commands: SimpleQueue[Steer] = SimpleQueue()
        self._start = start
        self._handler = Handler(bootstrap)
        self._consumer = client.consumer(bootstrap, start)
        workers = ThreadPoolExecutor(start["handling"]["workers"])
        self._names: dict[str, object] = {
            "running": True,
            "consumer": self._consumer,
            "timeout": start["poll_timeout_ms"] / 1000,
            "gateway": SimpleNamespace(charge=self._charge),
            "worker": workers,
            "workers": workers,
            "parse": self._parse,
            "log_or_raise": log_or_raise,
            "log_errors": suppress,
            "KafkaException": KafkaException,
        }

    def stop(self) -> None:
        self._names["running"] = False
        report("Stopping")

    def run(self) -> None:
        error = None
        self._consumer.subscribe(self._start["topics"], on_assign=self._on_assign)
        try:
            exec(self._start["listing"], self._names)
        except (KafkaException, Thrown) as exception:
            error = str(exception)
        report("Ended", error=error)

    def _parse(self, message: Message) -> SimpleNamespace:
        if not self._handler.tries(message):
            raise Thrown
        return SimpleNamespace(message=message)

    def _charge(self, order: SimpleNamespace) -> None:
        takes_ms = self._start["handling"]["worker_takes_ms"]
        self._handler.effect({"id": "charge", "name": "charge", "steps": []}, order.message, takes_ms)

    @staticmethod
    def _on_assign(_: Consumer, partitions: list[TopicPartition]) -> None:
        report("Assigned", partitions=list(names(partitions)))
