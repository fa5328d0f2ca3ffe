"""A fight and a story on a phone, through a `BadLine`. Each fails on anything unheard, lost or doubled."""

from collections import Counter
from itertools import islice
from random import Random

from playwright.sync_api import expect

from tests.browser.crew import PIRATE, seat_player
from tests.browser.play_controls import dock, roll_sheet, story, tile
from tests.browser.screens import button, log, open_tab
from tests.browser.story_pages import choices_until_the_end
from tests.server.story_tables import story_after, story_table
from tests.serving import eventually

# A tap is heard if, by the next frame, its button is marked, has changed or has gone, or a sheet has opened.
WATCH_TAPS = """
window.taps = [];
addEventListener("click", ({ target }) => {
  const tapped = target.closest("button");
  if (!tapped || tapped.ariaSelected === "true") return;
  const look = () => JSON.stringify([
    tapped.isConnected, tapped.cloneNode().outerHTML, document.querySelectorAll("dialog").length,
    tapped.form?.querySelector("input")?.value,
  ]);
  const [before, label] = [look(), tapped.textContent || tapped.title];
  const marked = () => tapped.matches("[data-waiting], [aria-busy=true]");
  requestAnimationFrame(() => taps.push({ label, heard: marked() || look() !== before }));
}, true);
"""


class Phone:
    def __init__(self, screens, line, seat):
        self.page = screens.device()
        self.sent = Counter()  # how often each command went, by its id
        self.refusals = []
        self.page.add_init_script(WATCH_TAPS)
        self.page.on("request", self._asked)
        self.page.on("response", self._answered)
        self.page.goto(line.link(seat))
        expect(self.page.locator(".table")).to_be_visible()

    def check(self):
        """Gives what happened, in numbers."""
        taps = self.page.evaluate("taps")
        unheard = [tap["label"] for tap in taps if not tap["heard"]]
        assert not unheard, unheard
        assert not self.refusals, self.refusals
        return {
            "taps": len(taps),
            "commands": len(self.sent),
            "sent again": self.sent.total() - len(self.sent),
        }

    def _asked(self, request):
        if request.url.endswith("/commands"):
            self.sent[request.post_data_json["id"]] += 1

    def _answered(self, response):
        if response.url.endswith("/commands") and not response.ok:
            self.refusals.append(response.request.post_data)


def fight(screens, line, rounds):
    """Each round Ada shoots, ends her turn with an impatient second tap, and says the same thing twice."""
    table = line.server.open_table()
    ada = seat_player(table, "Ada", "vex")
    table.do("configure", real_dice=True)
    table.do("add", character=PIRATE | {"attributes": PIRATE["attributes"] | {"skin": 20}})
    table.do("start")
    phone = Phone(screens, line, ada)
    page = phone.page
    line.start_cutting()
    for number in range(rounds):
        open_tab(page, "Table")
        tile(dock(page), "Pistol").click()
        roll_sheet(page, "10")
        end_turn = button(dock(page), "End turn")
        end_turn.click()
        end_turn.evaluate_all("(buttons) => buttons[0]?.click()")
        expect(end_turn).to_have_count(0)
        log(page)
        for _ in range(2):
            page.get_by_label("Message").fill(f"Round {number}")
            page.get_by_label("Message").press("Enter")
            page.evaluate("new Promise(requestAnimationFrame)")  # the tap is judged before the box refills
        assert table.view()["situation"]["turn"] == "pirate"
        table.do("set", who="pirate", health=20)
        table.do("end_turn", who="pirate")

    said = [f"Round {number}" for number in range(rounds) for _ in range(2)]
    expect(log(page).locator(".line-chat").last).to_contain_text(said[-1])
    eventually(lambda: len(table.chat()) >= len(said))
    assert table.chat() == said
    assert story(table).count("Vex attacks Pirate") == rounds
    assert table.view()["situation"]["round"] == rounds + 1
    assert len(phone.sent) == 4 * rounds
    return phone.check()


def play_story(screens, line, most_choices, **playbill):
    """It must be told in the same words as a twin, which gets the same choices with no proxy in the way."""
    ada, twin = (story_table(line.server, **playbill) for _ in range(2))
    phone, rng, choices = Phone(screens, line, ada), Random(1), {}

    def note(request):
        if request.url.endswith("/commands"):
            choices[request.post_data_json["id"]] = request.post_data_json

    phone.page.on("request", note)
    line.start_cutting()
    prompts, taps = choices_until_the_end(phone.page), 0
    for options in islice(prompts, most_choices):
        options.nth(rng.randrange(options.count())).click()
        taps += 1
    next(prompts, None)  # the screen shows what the last choice led to

    assert len(choices) == taps
    answered = None
    for choice in choices.values():
        answered = story_after(twin, answered)["prompt"]
        twin.post("/commands", **choice | {"prompt": answered["id"]})
    story_after(twin, answered)
    assert story(ada) == story(twin)
    return phone.check() | {"ended": bool(ada.view()["story"]["ending"])}
