"""Makes real librdkafka clients, and sends with its producer."""

import logging

from confluent_kafka import Consumer, KafkaError, Message, Producer

from wire import Send, Start, report

# Its log lines are in no trace.
SILENT = logging.getLogger("librdkafka")
SILENT.disabled = True

ANY_PARTITION = -1


def consumer(bootstrap: str, start: Start) -> Consumer:
    own = {"group.id": start["group"], "client.id": start["name"]}
    return Consumer({"fetch.wait.max.ms": "100", **start["settings"], **own, **connection(bootstrap)})


def producer(bootstrap: str, settings: dict[str, str]) -> Producer:
    return Producer({"retry.backoff.ms": "10", "reconnect.backoff.ms": "10", **settings, **connection(bootstrap)})


def connection(bootstrap: str) -> dict[str, str | logging.Logger]:
    return {"bootstrap.servers": bootstrap, "broker.address.family": "v4", "logger": SILENT}


def place(message: Message) -> dict[str, object]:
    return {"partition": f"{message.topic()}:{message.partition()}", "offset": message.offset()}


class Sender:
    """Carries out the harness's orders to send. Its producers last, since a new one takes time to connect."""

    def __init__(self) -> None:
        self._producers: dict[str, Producer] = {}

    def send(self, order: Send) -> None:
        settings = str(order["settings"])
        if settings not in self._producers:
            self._producers[settings] = producer(order["bootstrap"], order["settings"])
        client = self._producers[settings]
        # Until it knows the topic, it would look it up only at its next scan.
        client.list_topics(order["topic"])
        acks: list[dict[str, object]] = [{} for _ in order["records"]]
        for record, ack in zip(order["records"], acks, strict=True):

            def note(error: KafkaError | None, message: Message, ack: dict[str, object] = ack) -> None:
                ack.update({"error": str(error)} if error else place(message))

            client.produce(
                order["topic"],
                key=record.get("key"),
                value=record.get("value"),
                partition=record.get("partition", ANY_PARTITION),
                timestamp=record["timestamp_ms"],
                on_delivery=note,
            )
        client.flush()
        report("Sent", acks=acks)
