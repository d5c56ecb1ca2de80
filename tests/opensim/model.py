"""The rules of docs/opensim.md, as slowly and plainly as they can be put. It shares nothing with the service."""

import datetime
import math
import zoneinfo

COMPASS = {"E": (0, 1), "NE": (.382683, .923880), "N": (.707107, .707107), "NW": (.923880, .382683), "W": (1, 0),
           "SW": (-.923880, .382683), "S": (-.707107, .707107), "SE": (-.382683, .923880)}
EPOCH = datetime.datetime(1970, 1, 1, tzinfo=datetime.timezone.utc)


def local(unix_s, zone):
    return (EPOCH + datetime.timedelta(seconds=unix_s)).astimezone(zoneinfo.ZoneInfo(zone))


def seconds(text):
    return sum(int(part) * unit for part, unit in zip(text.split(":"), (3600, 60, 1)))


def clock(count):
    return f"{count // 3600:02}:{count // 60 % 60:02}:{count % 60:02}"


def numbers(text):
    return tuple(float(part) for part in text.strip("<>").split(","))


def rotation(text):
    found = (0, 0, *COMPASS[text]) if text in COMPASS else numbers(text or "<0,0,0,0>")
    return found if any(found) else (0, 0, 0, 1)


def seconds_until(unix_s, shown, zone):
    """Watches the wall clock until it shows this or later. It only ever jumps as a quarter of an hour begins."""
    at = unix_s
    while (left := (shown - local(at, zone).replace(tzinfo=None)).total_seconds()) > 0:
        at += int(min(left, 900 - at % 900))
    return at - unix_s


def shift(actor, unix_s, zone="America/Los_Angeles", frame_s=14400, endless=False):
    """Gives the reply, with `rot` as numbers."""
    wall, london, frames = local(unix_s, zone), local(unix_s, "Europe/London"), 86400 // frame_s
    pstwc = seconds(f"{wall:%T}")
    frame, world_s = pstwc // frame_s, pstwc % frame_s * frames
    day = (wall.date() - EPOCH.date()).days if endless else wall.timetuple().tm_yday - 1
    cycle = actor["cycle"]
    curshift = (day * frames + frame) % len(cycle)
    entries = cycle[curshift]["entries"]
    started = [each for each in entries if seconds(each["start"]) <= world_s]
    current = started[-1] if started else cycle[curshift - 1]["entries"][-1]

    if len(started) < len(entries):
        next_shift, next_action, next_frame = curshift, len(started), frame
    else:
        next_shift, next_action, next_frame = (curshift + 1) % len(cycle), 0, frame + 1
    following = cycle[next_shift]["entries"][next_action]
    next_wall_s = next_frame * frame_s + math.ceil(seconds(following["start"]) / frames)
    shown = datetime.datetime.combine(wall.date(), datetime.time()) + datetime.timedelta(seconds=next_wall_s)

    outfit = [each["outfit"] for each in (actor, *cycle[:curshift + 1], *started) if "outfit" in each][-1]
    profile = [each["profile"] for each in (actor, *cycle[:curshift + 1]) if "profile" in each][-1]
    first, _, last = actor["name"].partition(" ")
    return {
        "err": False, "npc": actor["name"], "fname": actor.get("fname", first), "lname": actor.get("lname", last),
        "gender": actor["gender"], "gmt": f"{london:%T}", "bst": bool(london.dst()), "pst": f"{wall:%T}", "pstwc": pstwc,
        "pdt": bool(wall.dst()), "tstring": clock(world_s), "frame": frame, "next_frame": (frame + 1) % frames,
        "next_frame_start": (frame + 1) % frames * frame_s, "curshift": curshift, "actionid": len(started) - 1,
        "shift_start": current["start"], "shift_index": seconds(current["start"]), "shift_type": current["type"],
        "shift_sleep": current["type"] in ("sleep", "despawn"), "pos": current.get("pos", "<0,0,0>"),
        "rot": rotation(current.get("rot")), "actions": current.get("actions", []), "nextshiftid": next_shift,
        "nextactionid": next_action, "nextshiftstart": following["start"], "nextshiftunix": next_wall_s % 86400,
        "next_event_time": next_wall_s % 86400, "next_in": seconds_until(unix_s, shown, zone),
        "keepalive": actor["keepalive"], "autospawn": actor["autospawn"] and bool(started), "zone": actor.get("zone", []),
        "pabout": profile["about"], "pimage": profile["image"], "auuid": profile["auuid"], "iuuid": profile["iuuid"],
        "outfit": outfit["uuid"], **actor["animation"]}


def friends(actor, reply):
    shunned = actor["cycle"][reply["curshift"]]["neg"]
    return {"err": False, "npc": actor["name"], "frame": reply["frame"], "curshift": reply["curshift"],
            **{key: [name for name in actor[key] if name not in shunned] for key in ("acq", "frs")}}


def roster(replies, avatars, zones):
    """The names of those to spawn, and of those who may stay."""
    spawn, keep = [], []
    for reply in replies:
        if reply["shift_sleep"]:
            continue
        if avatars:
            wanted = zones is None or not reply["zone"] or set(zones) & set(reply["zone"])
        else:
            wanted = reply["keepalive"] and reply["autospawn"]
        if wanted:
            spawn.append(reply["npc"])
        elif reply["keepalive"]:
            keep.append(reply["npc"])
    return spawn, keep


def random_actor(chance, name):
    def uuid():
        return f"00000000-0000-4000-8000-{chance.getrandbits(48):012x}"

    def looks(share):
        outfit = {"outfit": {"name": "x", "uuid": uuid()}} if chance.random() < share else {}
        profile = {"about": uuid()[-4:], "image": uuid()[-4:], "auuid": uuid(), "iuuid": uuid()}
        return outfit, {"profile": profile} if chance.random() < share else {}

    def entry(start):
        made = {"start": clock(start)[:5 if start % 60 == 0 else 8], "type": chance.choice(["sleep", "despawn", "work", "none", "inn"])}
        if made["type"] not in ("sleep", "despawn"):
            made["pos"] = f"<{chance.randrange(256)},{chance.randrange(256)}.5,22>"
            made["actions"] = ["say|Ça va, \"friend\"?", "waituntil|" + clock(chance.randrange(86400))][:chance.randrange(3)]
        if chance.random() < 0.7:
            made["rot"] = chance.choice([*COMPASS, "<0,0,0,0>", "<0, 0, 0.6, 0.8>"])
        return {**made, **looks(0.25)[0]}

    def one_shift():
        starts = {chance.choice([0, 86399, 3600 * chance.randrange(24), chance.randrange(86400)]) for _ in range(chance.randint(1, 5))}
        outfit, profile = looks(0.35)
        return {"neg": chance.sample("abcd", chance.randrange(3)), "entries": [*map(entry, sorted(starts))], **outfit, **profile}

    outfit, profile = looks(1)
    extras = chance.choice([{}, {"fname": "Mistress", "lname": "X"}, {"zone": chance.sample(["dock", "hill", "inn"], 2)}])
    return {"name": name, "gender": chance.choice("fmn"), "keepalive": chance.random() < 0.5, "autospawn": chance.random() < 0.5,
            "animation": {"stand": uuid()[-3:], "swim": "crawl"}, "acq": ["a", "b"], "frs": ["c", "d"],
            "cycle": [one_shift() for _ in range(chance.choice([1, 1, 2, 3, 4, 5, 7]))], **outfit, **profile, **extras}
