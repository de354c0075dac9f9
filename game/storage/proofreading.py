"""Every fault in a scenario's data. Each is patched over, so that those behind it come to light too."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from game.engine.codec import Data
from game.engine.scenario import Key, Scenario, ScenarioError, dotted
from game.faults import Fault
from game.storage.spelling import Form, misspelt, respelt, twins, value_at
from game.wording import hint, listed

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

MOST_FAULTS = 100
_ROUNDS = 5
_TYPES = {
    "bool": "true or false",
    "dict": "a table",
    "float": "a number",
    "int": "a whole number",
    "model": "a table",
    "string": "words in quotation marks",
    "tuple": "a list in square brackets",
}


@dataclass
class Proof:
    """With any faults, `scenario` is only a guess at what was meant, or None."""

    model: type[Scenario]
    data: Data
    scenario: Scenario | None = None
    faults: list[ScenarioError] = field(default_factory=list)
    patched: list[Key] = field(default_factory=list)

    def is_ours(self, fault: ScenarioError) -> bool:
        """Whether it lies in a patch, and so is not the author's."""
        return any(fault.key[: len(key)] == key for key in self.patched)

    def may_be_ours(self, fault: ScenarioError) -> bool:
        """Of a fault of sense. A unit that has been patched may seem to clash with any other of its side."""
        return self.is_ours(fault) or any(len(key) > 2 and key[:1] == fault.key[:1] for key in self.patched)


def proofread(model: type[Scenario], data: Data, example: Data) -> Proof:
    """Patches come from the `example`, a sound scenario under the same rules."""
    proof = Proof(model, data, faults=[*islice(twins(data), MOST_FAULTS)])
    for _ in range(_ROUNDS):
        proof.data = respelt(model, proof.data, example)
        try:
            proof.scenario = model.model_validate(proof.data)
        except ValidationError as error:
            before, proof.data = proof.data, deepcopy(proof.data)  # the caller's is never patched
            _note(proof, error.errors(include_url=False)[:MOST_FAULTS], example)
            if proof.data != before and len(proof.faults) < MOST_FAULTS:
                continue
        break
    return proof


def _note(proof: Proof, findings: list["ErrorDetails"], example: Data) -> None:
    keyed = [(_key(proof, finding), finding) for finding in findings]
    spoilt = [key for key, _ in keyed]
    renamed: list[Key] = []
    for key, finding in sorted(keyed, key=lambda pair: pair[1]["type"] != "extra_forbidden"):
        # pydantic counts only the sound items of a list, so one fault may also make it seem too short.
        if key in renamed or (
            finding["type"] == "too_short" and any(each[: len(key)] == key != each for each in spoilt)
        ):
            continue
        holder, raised = value_at(proof.data, key[:-1]), finding.get("ctx", {}).get("error")
        if isinstance(raised, Fault):
            faults = [ScenarioError(each.cause, *key, *getattr(each, "key", ())) for each in raised.all]
            faults = [fault for fault in faults if not proof.may_be_ours(fault)]
        elif finding["type"] == "extra_forbidden":
            name, form = str(key[-1]), _form_at(proof, key[:-1])
            faults = [ScenarioError(_unknown_key(name, form, holder, Form(proof.model)), *key)]
            value = holder.pop(name)
            if meant := misspelt(name, form, holder):
                holder[meant] = value
                renamed.append((*key[:-1], meant))
        else:
            faults = [ScenarioError(_cause(proof, key, finding), *key)]
        known = {fault.message for fault in proof.faults}
        proof.faults += [fault for fault in faults if not proof.is_ours(fault) and fault.message not in known]
        if finding["type"] != "extra_forbidden":
            for fault in faults:
                _patch(proof, fault.key, example)


def _patch(proof: Proof, key: Key, example: Data) -> None:
    if not key or key in proof.patched:
        return
    proof.patched.append(key)
    holder, stand_in = value_at(proof.data, key[:-1]), _counterpart(example, key)
    if (
        stand_in is None
        and not _form_at(proof, key[:-1]).fields
        and isinstance(entries := value_at(example, key[:-1]), dict)
    ):
        stand_in = next(iter(entries.values()), None)  # what refers to an entry must still find one
    if isinstance(holder, dict):
        holder.pop(key[-1], None)
        holder.update({} if stand_in is None else {key[-1]: deepcopy(stand_in)})
    elif isinstance(holder, list) and isinstance(key[-1], int) and stand_in is not None:
        holder[key[-1] : key[-1] + 1] = [deepcopy(stand_in)]


def _counterpart(example: Any, key: Key) -> Any:
    """What the example has at a key. Failing that, at the same key in a fellow item or entry."""
    if not key or not isinstance(example, dict | list):
        return None if key else example
    fellows = list(example.values()) if isinstance(example, dict) else example
    own = value_at(example, key[:1])
    if own is not None and isinstance(example, dict):
        return _counterpart(own, key[1:])
    if isinstance(example, dict) and len(key) == 1:
        return None
    return next((found for each in (own, *fellows) if (found := _counterpart(each, key[1:])) is not None), None)


def _key(proof: Proof, finding: "ErrorDetails") -> Key:
    """Without the parts by which pydantic names a member of a union, or a table's key."""
    key = finding["loc"]
    if finding["type"] == "missing":
        return key
    return next(key[:end] for end in range(len(key), -1, -1) if _holds(proof.data, key[:end]))


def _holds(data: Data, key: Key) -> bool:
    holder = value_at(data, key[:-1])
    return not key or (key[-1] in holder if isinstance(holder, dict) else value_at(data, key) is not None)


def _form_at(proof: Proof, key: Key) -> Form:
    form = Form(proof.model)
    for part in key:
        form = form.part(part)
    return form


def _unknown_key(name: str, form: Form, given: Data, whole: Form) -> str:
    meant = misspelt(name, form, given)
    home = next((table for table in ("options", "tunables") if name in whole.part(table).fields), None)
    if home and not meant:
        return f"this belongs under [{home}]; move it there, or put that heading above it"
    return f"this is not a known setting; {hint(name, [meant] if meant else form.fields)}"


def _cause(proof: Proof, key: Key, finding: "ErrorDetails") -> str:
    kind, given, form = finding["type"], finding["input"], _form_at(proof, key)
    if kind == "missing":
        return f"this is missing; add it{f', with {listed(form.fields)}' if 0 < len(form.fields) < 8 else ''}"
    shown = f'"{given[:60]}"' if isinstance(given, str) else str(given).lower()[:60]
    instead = f", not {shown}" if isinstance(given, str | int | float) else ""
    if kind in ("literal_error", "enum"):
        return f"{shown} is not a choice here; {hint(str(given), filter(None, form.choices))}"
    if kind in ("too_short", "too_long"):
        limit, word = ("min_length", "least") if kind == "too_short" else ("max_length", "most")
        return f"should have at {word} {finding['ctx'][limit]} items, not {len(given)}"
    if kind == "string_too_short":
        return "should not be empty"
    if wanted := _TYPES.get(kind.partition("_")[0]):
        return f"should be {listed([wanted, *(f'{each!r}' for each in form.choices)], 'or')}{instead}"
    message = finding["msg"].removeprefix("Value error, ").replace("Input should", "should")
    if kind == "value_error":
        return message.removeprefix(f"{dotted(key)}: ")
    return (
        message.replace("greater than or equal to", "at least").replace("less than or equal to", "at most")
        + instead
    )
