import json


def test_json_gives_one_event_a_line_with_its_roll(cli, ford, saved):
    records = cli("log", saved(), "--json").records
    events = [event for event in ford.match.events if event.text]
    assert [(record["turn"], record["text"]) for record in records] == [(each.turn, each.text) for each in events]
    rolls = [(record, event.roll) for record, event in zip(records, events, strict=True) if event.roll]
    assert any(roll.modifiers for _, roll in rolls)
    for record, roll in rolls:
        assert (record["rule"], record["dice"], record["outcome"]) == (roll.rule, list(roll.dice), roll.outcome)
        assert record["modifiers"] == [
            {"value": each.value, "reason": each.reason, "rule": each.rule} for each in roll.modifiers
        ]


def test_plain_text_cites_the_rule_and_shows_the_dice(cli, ford, saved):
    lines = cli("log", saved()).out.splitlines()
    face = next(event.roll.dice[0] for event in ford.match.events if event.roll)
    assert lines[0] == "  1  FO-1   Turn 1"
    assert f"  1  FO-3   Blue looks for cover [rolled {face}]" in lines


def test_an_unfinished_game_with_secrets_needs_a_side(cli, saved):
    path = saved(turn=2)
    assert "game.json: this game is unfinished and has secrets, so give --side red or" in cli("log", path).refusal
    assert 'no side "green"' in cli("log", path, "--side", "green").refusal
    assert "cover" in cli("log", path, "--side", "Blue").out
    assert "cover" not in cli("log", path, "--side", "red", "--json").out


def test_a_side_is_told_only_what_it_saw_at_the_time_even_afterwards(cli, saved):
    assert "cover" not in cli("log", saved(), "--side", "red").out


def test_a_scenario_is_not_a_save(cli, toy):
    assert "ford.toml: this is not a Forlorn Hope save" in cli("log", toy).refusal


def test_verify_passes_a_true_save_and_needs_no_side(cli, ford, saved):
    ford.players["red.van"] = "random"
    run = cli("log", saved(turn=3), "--verify")
    assert run.status == 0
    assert run.out.endswith(f"verified: {len(ford.match.history)} commands, the same game\n")


def test_verify_names_the_first_step_that_differs(cli, ford, saved):
    path = saved()
    document = json.loads(path.read_text())
    at, volley = next((at, event) for at, event in enumerate(document["events"]) if event["kind"] == "volley")
    roll = ford.match.events[at].roll
    other = roll.check.record(
        7 - roll.dice[0], *roll.dice[1:]
    )  # A die that does not fit its outcome would not load.
    volley["roll"] |= {"dice": other.dice, "outcomes": other.outcomes}
    path.write_text(json.dumps(document))
    run = cli("log", path, "--verify", "--json")
    assert (run.status, run.json["verified"], run.json["turn"]) == (1, False, volley["turn"])
    assert run.json["step"] == sum(entry.events <= at for entry in ford.match.history)
    assert f'the save has "{volley["text"]}" (rolled' in run.json["text"]


def test_the_computers_reasons_are_printed_on_request_once_the_game_is_over(cli, ford, saved):
    ford.match.play("red.van", ford.match.offers("red.van")[0], reason="Fortune favours the bold.")
    assert "--why must wait" in cli("log", saved(turn=2), "--side", "red", "--why").refusal
    assert cli("log", saved(), "--why").out.splitlines()[1] == "  1  why    red: Fortune favours the bold."
    assert "Fortune" not in cli("log", saved()).out
