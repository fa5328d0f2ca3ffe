"""Story tables on a real server."""

import base64
from pathlib import Path

from tests.serving import Seat, eventually, ok

PUDDING = Path(__file__).with_name("pudding.yaml")


def upload(data=None, name="pudding.yaml"):
    return {"name": name, "data": base64.b64encode(PUDDING.read_bytes() if data is None else data).decode()}


def story_table(server, **play):
    """The owner's seat. With nothing to play, the table waits for friends."""
    body = {"player": "Ada", "play": play or None}
    opened = ok(server.request("POST", "/api/story-tables", server.host_key, json=body))
    return Seat(server, opened["table"], opened["token"], opened["invite"])


def story_after(seat, prompt=None):
    """The story, once it has ended or asks something else."""

    def moved_on():
        story = seat.view()["story"]
        return (story["ending"] or (story["prompt"] and story["prompt"] != prompt)) and story

    return eventually(moved_on)


def vote(seat, label):
    """Gives the prompt that was answered."""
    prompt = story_after(seat)["prompt"]
    [option] = [each for each in prompt["options"] if each["label"] == label]
    seat.do("choose", prompt=prompt["id"], option=option["id"])
    return prompt


def take(seat, *labels):
    """Takes each option in turn, living with any failure that a biscuit might have mended."""
    for label in labels:
        story = story_after(seat, vote(seat, label))
        if story["prompt"] and story["prompt"]["kind"] == "reroll":
            story = take(seat, "Live with it")
    return story


def told(seat, what):
    return [line["text"] for entry in seat.log() for line in entry["lines"] if line["what"] == what]
