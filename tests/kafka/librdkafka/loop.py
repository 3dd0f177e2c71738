"""The scenario's loop around a real librdkafka consumer."""

import logging
import time
from queue import SimpleQueue
from threading import Lock

from confluent_kafka import Consumer, KafkaError, KafkaException, Message, TopicPartition

from wire import Start, Step, report

# A poll cannot be woken, so it is made in slices this long.
SLICE_SECONDS = 0.02

# Its log lines are in no trace.
SILENT = logging.getLogger("librdkafka")
SILENT.disabled = True


class Thrown(Exception):
    """An exception of the application's own, under the name that the Java loop gives it."""


class Loop:
    def __init__(self, bootstrap: str, start: Start) -> None:
        self.orders: SimpleQueue[str] = SimpleQueue()
        self._start = start
        self._config = {
            "fetch.wait.max.ms": "100",
            **start["settings"],
            "bootstrap.servers": bootstrap,
            "broker.address.family": "v4",
            "group.id": start["group"],
            "client.id": start["name"],
        }
        self._lock = Lock()
        self._stopping = False
        self._polled: Message | None = None
        self._assigned: set[str] = set()

    def stop(self) -> None:
        with self._lock:
            self._stopping = True
            if self._polled is not None:
                report("Stopping")

    def run(self) -> None:
        error = None
        try:
            self._consumer = Consumer({**self._config, "logger": SILENT})
            try:
                self._consume()
            finally:
                self._consumer.close()
        except (KafkaException, Thrown) as exception:
            error = str(exception)
        report("Ended", error=error)

    def _consume(self) -> None:
        if "assign" in self._start:
            partitions = [TopicPartition(at["topic"], at["partition"]) for at in self._start["assign"]]
            self._consumer.assign(partitions)
            self._on_assign(self._consumer, partitions)
        else:
            self._consumer.subscribe(self._start["topics"], on_assign=self._on_assign, on_revoke=self._on_revoke)
        steps = self._start["steps"]
        last_each = max((index for index, step in enumerate(steps) if step["name"] == "each"), default=None)
        stores = self._config.get("enable.auto.offset.store") == "false"
        while True:
            for index, step in enumerate(steps):
                if not self._goes_on(index, step):
                    return
                self._run(step)
                if stores and index == last_each:
                    self._store()

    def _goes_on(self, index: int, step: Step) -> bool:
        """A stop takes effect at the top of the loop, or at its poll if that comes first."""
        with self._lock:
            polls = step["name"] == "poll"
            if polls:
                self._polled = None
            return not self._stopping or (index > 0 and not polls)

    def _run(self, step: Step) -> None:
        name = step["name"]
        if name == "poll":
            self._poll()
        elif name != "commit" and self._polled is None:
            return
        elif name not in ("each", "commit", "commit-record"):
            time.sleep(self._start["takes_ms"] / 1000)
        poison = self._reach(step, before=True)
        if name == "each":
            self._handle(step, poison)
        elif name in ("commit", "commit-record"):
            self._commit(self._polled if name == "commit-record" else None)
        elif name != "poll" and self._polled is not None:
            report("Acted", act={"step": name, **place(self._polled)})
        self._reach(step, before=False)

    def _handle(self, each: Step, poison: bool) -> None:
        if not poison or "on_poison" not in self._start:
            for step in each["steps"]:
                self._run(step)
        elif self._start["on_poison"]["stops"]:
            raise Thrown("java.lang.RuntimeException")

    def _poll(self) -> None:
        deadline = time.monotonic() + self._start["poll_timeout_ms"] / 1000
        message = self._consumer.poll(SLICE_SECONDS)
        while message is None and not self._stopping and time.monotonic() < deadline:
            message = self._consumer.poll(SLICE_SECONDS)
        if message is None:
            return
        error = message.error()
        if error is None:
            with self._lock:
                self._polled = message
                if self._stopping:
                    report("Stopping")
        elif error.fatal() or error.code() in (KafkaError._FATAL, KafkaError._AUTO_OFFSET_RESET):
            raise KafkaException(error)
        else:
            report("Logged", line=str(error))

    def _store(self) -> None:
        try:
            if self._polled is not None:
                self._consumer.store_offsets(self._polled)
        except KafkaException as refusal:
            report("Logged", line=f"Storing failed: {refusal}")

    def _commit(self, message: Message | None) -> None:
        try:
            if message is None:
                self._consumer.commit(asynchronous=False)
            else:
                self._consumer.commit(message=message, asynchronous=False)
        except KafkaException as refusal:
            if refusal.args[0].code() != KafkaError._NO_OFFSET:
                report("Logged", line=str(refusal))

    def _reach(self, step: Step, *, before: bool) -> bool:
        """Waits for the harness, which may kill or freeze this process here. Says whether the record is poison."""
        if self._polled is None:
            return False
        report("Reached", point={"before": before, "step": step["id"]}, records=[place(self._polled)], between=False)
        order = self.orders.get()
        if order == "THROW":
            raise Thrown("java.lang.RuntimeException")
        return order == "GO_WITH_POISON"

    def _on_assign(self, _: Consumer, partitions: list[TopicPartition]) -> None:
        self._assigned |= names(partitions)
        report("Assigned", partitions=list(self._assigned))

    def _on_revoke(self, _: Consumer, partitions: list[TopicPartition]) -> None:
        self._assigned -= names(partitions)
        report("Assigned", partitions=list(self._assigned))


def names(partitions: list[TopicPartition]) -> set[str]:
    return {f"{at.topic}:{at.partition}" for at in partitions}


def place(message: Message) -> dict[str, object]:
    return {"partition": f"{message.topic()}:{message.partition()}", "offset": message.offset()}
