"""Damaging the JSON of a save at random."""

import json

_JUNK = (None, True, -1, 0, 7, 10**30, 0.5, float("nan"), "", "junk", [], [[]], ["junk"], {}, {"junk": 1})


def damaged(text, rng):
    """The text with one value changed or removed, and where that was. A walk from the top favours no big part."""
    document = json.loads(text)
    holder, key = document, rng.choice([*document, "now", "now", "events"])
    place = [key]
    while isinstance(holder[key], dict | list) and holder[key] and rng.random() < 0.93:
        holder = holder[key]
        key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        place.append(key)
    if rng.random() < 0.15:
        del holder[key]
        return json.dumps(document), (*place, "removed")
    alike = [junk for junk in _JUNK if type(junk) is type(holder[key])]  # these get past the types
    holder[key] = rng.choice(alike if alike and rng.random() < 0.6 else _JUNK)
    return json.dumps(document), (*place, holder[key])
