"""An application's work on a record, on any thread. The harness says when it goes on or throws."""

import time
from concurrent.futures import Future
from functools import cached_property
from itertools import count

from confluent_kafka import KafkaError, Message, Producer

from client import place, producer
from wire import Go, Step, report

TICKETS = count()
WAITING: dict[int, Future[Go]] = {}


class Thrown(Exception):
    """An exception of the application's own, under the name that the Java loop gives it."""

    def __init__(self) -> None:
        super().__init__("java.lang.RuntimeException")


def answer(go: Go) -> None:
    WAITING.pop(go["ticket"]).set_result(go)


def ask(kind: str, **details: object) -> Go:
    ticket = next(TICKETS)
    reply = WAITING[ticket] = Future()
    report(kind, ticket=ticket, **details)
    return reply.result()


def reach(step: Step, message: Message | None, *, before: bool) -> None:
    """Waits for the harness, which may kill or freeze this process here. An idle turn does not ask."""
    point = {"before": before, "step": step["id"]}
    if message is not None and ask("Reached", point=point, records=[place(message)], between=False)["fails"]:
        raise Thrown


class Handler:
    def __init__(self, bootstrap: str) -> None:
        self._bootstrap = bootstrap
        self._takes_ms: dict[str, int] = {}

    @cached_property
    def producer(self) -> Producer:
        return producer(self._bootstrap, {})

    def tries(self, message: Message) -> bool:
        """One attempt to begin on a record. False if it throws."""
        go = ask("Tries", record=place(message))
        if "takes_ms" in go:
            self._takes_ms[str(place(message))] = go["takes_ms"]
        return not go["fails"]

    def effect(self, step: Step, message: Message, usual_ms: int) -> None:
        time.sleep(self._takes_ms.get(str(place(message)), usual_ms) / 1000)
        reach(step, message, before=True)
        if "topic" in step:
            self.publish(step["topic"], message)
        report("Acted", act={"step": step["name"], **place(message)})
        reach(step, message, before=False)

    def publish(self, topic: str, message: Message) -> None:
        def note(_: KafkaError | None, copy: Message) -> None:
            report("Copied", **{"from": place(message), "to": place(copy)})

        self.producer.list_topics(topic)
        self.producer.produce(topic, key=message.key(), value=message.value(), on_delivery=note)
        self.producer.flush()
