"""The scenario's loop around a real librdkafka consumer."""

import time
from concurrent.futures import Future, ThreadPoolExecutor, wait
from queue import SimpleQueue
from threading import Lock

from confluent_kafka import (
    OFFSET_BEGINNING,
    OFFSET_END,
    Consumer,
    KafkaError,
    KafkaException,
    Message,
    TopicPartition,
)

import client
from handler import Handler, Thrown, reach
from wire import Start, Steer, Step, report

# A poll cannot be woken, so it is made in slices this long.
SLICE_SECONDS = 0.02
GAP_SECONDS = 0.002

ENDS = {"earliest": OFFSET_BEGINNING, "beginning": OFFSET_BEGINNING, "latest": OFFSET_END, "end": OFFSET_END}


class Loop:
    def __init__(self, bootstrap: str, start: Start) -> None:
        self.commands: SimpleQueue[Steer] = SimpleQueue()
        self._bootstrap = bootstrap
        self._start = start
        self._handling = start["handling"]
        self._handler = Handler(bootstrap)
        self._workers = ThreadPoolExecutor(self._handling["workers"])
        self._tasks: list[Future[None]] = []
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
            self._consumer = client.consumer(self._bootstrap, self._start)
            try:
                self._subscribe()
                while self._turn():
                    pass
            finally:
                self._consumer.close()
                self._workers.shutdown(wait=False, cancel_futures=True)
        except (KafkaException, Thrown) as exception:
            error = str(exception)
        report("Ended", error=error)

    def _subscribe(self) -> None:
        if "assign" in self._start:
            partitions = [TopicPartition(at["topic"], at["partition"]) for at in self._start["assign"]]
            self._consumer.assign(partitions)
            self._on_assign(self._consumer, partitions)
        else:
            self._consumer.subscribe(
                self._start["topics"], on_assign=self._on_assign, on_revoke=self._on_revoke, on_lost=self._on_lost
            )

    def _turn(self) -> bool:
        """False once it is to stop."""
        steps = self._start["steps"]
        last_each = max((index for index, step in enumerate(steps) if step["name"] == "each"), default=None)
        is_left = self._start["settings"].get("enable.auto.offset.store") == "false" and not has(steps, "store")
        for index, step in enumerate(steps):
            if not self._goes_on(index, step):
                return False
            try:
                self._run(step, self._polled, self._handling["takes_ms"])
            except Thrown:
                if step["name"] == "poll" or self._handling["on_error"] not in ("next-poll", "seek"):
                    raise
                self._drop_message()
                break
            if is_left and index == last_each and self._polled is not None:
                self._store(self._polled)
        return True

    def _drop_message(self) -> None:
        if self._handling["on_error"] == "seek" and self._polled is not None:
            self._consumer.seek(offset_of(self._polled))
            time.sleep(self._handling["backoff_ms"] / 1000)

    def _goes_on(self, index: int, step: Step) -> bool:
        """A stop takes effect at the top of the loop, or at its poll if that comes first."""
        with self._lock:
            polls = step["name"] == "poll"
            if polls:
                self._polled = None
            return not self._stopping or (index > 0 and not polls)

    def _run_all(self, steps: list[Step], message: Message, takes_ms: int) -> None:
        for step in steps:
            self._run(step, message, takes_ms)

    def _run(self, step: Step, message: Message | None, takes_ms: int) -> None:
        name = step["name"]
        if name == "poll":
            self._poll()
            reach(step, self._polled, before=True)
            reach(step, self._polled, before=False)
        elif name == "drain":
            wait(self._tasks)
        elif name in ("commit", "commit-record", "commit-offset", "store"):
            reach(step, message, before=True)
            self._tell(name, message)
            reach(step, message, before=False)
        elif message is None:
            return
        elif name == "each":
            reach(step, message, before=True)
            if self._begins(message):
                self._run_all(step["steps"], message, takes_ms)
            reach(step, message, before=False)
        elif name == "async":
            takes_ms = self._handling["worker_takes_ms"]
            self._tasks.append(self._workers.submit(self._run_all, step["steps"], message, takes_ms))
        else:
            self._handler.effect(step, message, takes_ms)

    def _begins(self, message: Message) -> bool:
        """Tries a record as often as it may. False if it is passed over."""
        on_error = self._handling["on_error"]
        failures = 0
        while not self._handler.tries(message):
            failures += 1
            if failures > self._handling["retries"] and on_error != "retry":
                if on_error == "dlq":
                    self._handler.publish(self._handling["dead_letters"], message)
                elif on_error != "skip":
                    raise Thrown
                return False
            time.sleep(self._handling["backoff_ms"] / 1000)
        return True

    def _poll(self) -> None:
        while not self.commands.empty():
            self._steer(self.commands.get())
        deadline = time.monotonic() + self._start["poll_timeout_ms"] / 1000
        message = self._consumer.poll(SLICE_SECONDS)
        while message is None and not self._stopping and time.monotonic() < deadline:
            # A worker's call waits for the poll in progress, and needs a gap in which to take its turn.
            time.sleep(GAP_SECONDS)
            message = self._consumer.poll(SLICE_SECONDS)
        if message is None:
            return
        error = message.error()
        if error is None:
            with self._lock:
                self._polled = message
                if self._stopping:
                    report("Stopping")
        else:
            log_or_raise(error)

    def _steer(self, command: Steer) -> None:
        if command["verb"] == "pause":
            self._consumer.pause(self._consumer.assignment())
        elif command["verb"] == "resume":
            self._consumer.resume(self._consumer.assignment())
        else:
            offset = ENDS[command["to"]] if command["to"] in ENDS else int(command["to"])
            self._consumer.seek(TopicPartition(command["place"]["topic"], command["place"]["partition"], offset))

    def _store(self, message: Message) -> None:
        try:
            self._consumer.store_offsets(message)
        except KafkaException as refusal:
            report("Logged", line=f"Storing failed: {refusal}")

    def _tell(self, name: str, message: Message | None) -> None:
        """Takes one of the steps that say how far the application has got."""
        try:
            if name == "commit":
                self._consumer.commit(asynchronous=False)
            elif message is None:
                return
            elif name == "store":
                self._store(message)
            elif name == "commit-record":
                self._consumer.commit(message=message, asynchronous=False)
            else:
                self._consumer.commit(offsets=[offset_of(message)], asynchronous=False)
        except KafkaException as refusal:
            if refusal.args[0].code() != KafkaError._NO_OFFSET:
                report("Logged", line=str(refusal))

    def _on_assign(self, consumer: Consumer, partitions: list[TopicPartition]) -> None:
        if self._handling["on_assign"] in ENDS:
            consumer.assign(
                [TopicPartition(at.topic, at.partition, ENDS[self._handling["on_assign"]]) for at in partitions]
            )
        self._assigned |= names(partitions)
        report("Assigned", partitions=list(self._assigned))

    def _on_revoke(self, consumer: Consumer, partitions: list[TopicPartition]) -> None:
        if self._handling["on_revoke"] == "drain":
            wait(self._tasks)
        if self._handling["on_revoke"] != "none":
            self._tell("commit", None)
        self._on_lost(consumer, partitions)

    def _on_lost(self, _: Consumer, partitions: list[TopicPartition]) -> None:
        self._assigned -= names(partitions)
        report("Assigned", partitions=list(self._assigned))


def log_or_raise(error: KafkaError) -> None:
    if error.fatal() or error.code() in (KafkaError._FATAL, KafkaError._AUTO_OFFSET_RESET):
        raise KafkaException(error)
    report("Logged", line=str(error))


def has(steps: list[Step], name: str) -> bool:
    return any(step["name"] == name or has(step["steps"], name) for step in steps)


def names(partitions: list[TopicPartition]) -> set[str]:
    return {f"{at.topic}:{at.partition}" for at in partitions}


def offset_of(message: Message) -> TopicPartition:
    return TopicPartition(message.topic() or "", message.partition() or 0, message.offset() or 0)
