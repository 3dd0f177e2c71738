"""What the harness and this process say to each other: see Scenario.java, Order.java and Report.java."""

import json
import sys
from typing import NotRequired, TypedDict


class Step(TypedDict):
    id: str
    name: str
    topic: NotRequired[str]
    steps: list["Step"]


class Place(TypedDict):
    topic: str
    partition: int


class Handling(TypedDict):
    takes_ms: int
    worker_takes_ms: int
    workers: int
    on_error: str
    dead_letters: NotRequired[str]
    retries: int
    backoff_ms: int
    on_assign: str
    on_revoke: str


class Start(TypedDict):
    name: str
    group: str
    topics: list[str]
    settings: dict[str, str]
    steps: list[Step]
    poll_timeout_ms: int
    assign: NotRequired[list[Place]]
    handling: Handling
    listing: NotRequired[str]


class Steer(TypedDict):
    verb: str
    place: Place
    to: str


class Go(TypedDict):
    ticket: int
    fails: bool
    takes_ms: NotRequired[int]


class Outgoing(TypedDict):
    partition: NotRequired[int]
    timestamp_ms: int
    key: NotRequired[str]
    value: NotRequired[str]


class Send(TypedDict):
    bootstrap: str
    topic: str
    settings: dict[str, str]
    records: list[Outgoing]


def report(kind: str, **details: object) -> None:
    """Writes a whole line at once, so that threads may share the stream."""
    sys.stdout.write(json.dumps({"report": kind, **details}) + "\n")
    sys.stdout.flush()
