"""What the harness and this process say to each other: see Scenario.java, Order.java and Report.java."""

import json
import sys
from typing import TypedDict


class Step(TypedDict):
    id: str
    name: str
    steps: list["Step"]


class Place(TypedDict):
    topic: str
    partition: int


class OnPoison(TypedDict):
    stops: bool


class Start(TypedDict, total=False):
    name: str
    group: str
    topics: list[str]
    settings: dict[str, str]
    steps: list[Step]
    takes_ms: int
    poll_timeout_ms: int
    assign: list[Place]
    on_poison: OnPoison


def report(kind: str, **details: object) -> None:
    """Writes a whole line at once, so that threads may share the stream."""
    sys.stdout.write(json.dumps({"report": kind, **details}) + "\n")
    sys.stdout.flush()
