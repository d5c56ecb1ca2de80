"""Clients that send each write until it is answered, and keep account of what they were told."""

import collections
import http.client
import itertools
import random
import threading
import time

from stored_town import BESIDE

PATIENCE_S = 90
KINDS = [f"item{number}" for number in range(8)]


class Accountant(threading.Thread):
    """One player. `replicas` is a list whose items the test replaces, and `piles` is shared with the others."""

    def __init__(self, number, replicas, piles):
        super().__init__(daemon=True)
        self.player, self.lot, self.corner = f"p{number}", f"lot{number}", [10 * number + 22, 22]
        self.replicas, self.piles = replicas, piles
        self.chance = random.Random(number)
        self.ids = (f"{self.player}-{count}" for count in itertools.count())
        self.stopping = threading.Event()
        self.fault = None
        self.counts = collections.Counter()
        self.answered = collections.deque(maxlen=50)
        self.seq, self.is_talking = 0, False
        self.flags, self.dropped, self.taken = collections.Counter(), collections.Counter(), collections.Counter()
        self.tickets, self.people = [], []

    def until_answered(self, method, path, body, query):
        end = time.monotonic() + PATIENCE_S
        while time.monotonic() < end:
            try:
                reply = self.chance.choice(self.replicas).request(method, path, body, **query)
                if reply.status != 503:
                    return reply.status, reply.json
                self.counts["got 503"] += 1
            except (OSError, http.client.HTTPException):
                self.counts["got no answer"] += 1
            time.sleep(0.05)
        raise AssertionError(f"{method} {path} was never answered")

    def write(self, method, path, body=None, *, statuses=(200,), **query):
        """The reply's JSON, or None for a refusal."""
        request = (method, path, body, query)
        answer = self.until_answered(*request)
        assert answer[0] in statuses, (request, answer)
        if self.chance.random() < 0.1 and (answer[0] == 200 or "seq" not in (body or {})):
            self.expect_again(request, answer)  # As if the reply had been lost.
        if "request_id" in (body or query):
            self.answered.append((request, answer))
        self.counts["acknowledged" if answer[0] < 300 else "refused"] += 1
        return answer[1] if answer[0] < 300 else None

    def expect_again(self, request, answer):
        again = self.until_answered(*request)
        assert again == answer, f"{request} got {answer} and then {again}"
        self.counts["repeated"] += 1

    def once(self, path, body, **options):
        return self.write("POST", path, {**body, "request_id": next(self.ids)}, **options)

    def turn(self, verb, **body):
        """A replica whose clock is far ahead takes the conversation for lapsed."""
        body = {"player": self.player, "position": BESIDE["odile"], "seq": self.seq, **body}
        reply = self.write("POST", f"/story/dialogue/{verb}", body, statuses=(200, 409) if verb == "say" else (200,))
        self.is_talking = reply is not None and reply["open"]
        if reply is not None:
            self.seq += 1
            assert reply["seq"] == self.seq, (self.seq, reply)
        return reply

    def say(self, text):
        if not self.is_talking:
            self.turn("start", npc_id="odile")
        return self.turn("say", text=text)

    def add_to_own_counter(self):
        self.flags["count"] += 1
        reply = self.once("/story/flags", {"player": self.player, "add": {"count": 1}})
        assert reply == {"flags": {"count": self.flags["count"]}}, (self.flags, reply)

    def add_to_shared_counter(self):
        self.tickets.append(self.once("/story/flags", {"player": "all", "add": {"count": 1}})["flags"]["count"])

    def ask_for_bread(self):
        self.flags["loaves"] += self.say("bread") is not None

    def ask_for_the_gift(self):
        reply = self.say("gift")
        self.flags["gifts"] += reply is not None and reply["text"] == "Take this."
        assert self.flags["gifts"] <= 1

    def trade(self):
        if self.say("eggs"):
            confirmed = self.chance.random() < 0.7
            self.turn("exchange", confirmed=confirmed)
            self.flags["traded"] += confirmed

    def drop_a_pile(self):
        item = {"id": self.chance.choice(KINDS), "price": 1, "count": self.chance.randint(1, 3)}
        self.piles.append(self.once("/world/loot", {"position": self.chance.choice([[62, 51], [5, 5]]), "items": [item]})["id"])
        self.dropped[item["id"]] += item["count"]

    def note_taken(self, reply):
        for item in reply["items"] if reply else []:
            self.taken[item["id"]] += item["count"]

    def take_a_pile(self):
        """Others want the same few, and so does the wayfarer."""
        if self.piles:
            self.note_taken(self.once("/world/loot/take", {"id": self.chance.choice(self.piles[-4:])}, statuses=(200, 404, 409)))

    def buy(self):
        self.note_taken(self.once("/world/stock/take", {"shop": "grocer", "id": self.chance.choice(KINDS)}, statuses=(200, 409)))

    def change_the_lot(self):
        if self.people:
            self.write("DELETE", "/lots/people", npc_id=self.people.pop(), request_id=next(self.ids), statuses=(204,))
        else:
            self.people.append(self.once("/lots/people", {"lot": self.lot, "persona": "herald", "position": self.corner})["npc_id"])

    def let_an_old_copy_arrive(self):
        if self.answered:
            self.expect_again(*self.chance.choice(self.answered))

    def run(self):
        deeds = [self.add_to_own_counter, self.add_to_shared_counter, self.ask_for_bread, self.ask_for_the_gift,
                 self.trade, self.drop_a_pile, self.take_a_pile, self.take_a_pile, self.buy, self.change_the_lot,
                 self.let_an_old_copy_arrive]
        try:
            while not self.stopping.wait(0.01):
                self.chance.choice(deeds)()
        except BaseException as fault:  # The test raises it.
            self.fault = fault
