"""The parts of `benchmarks.mutation` that need no fork. Each of its runs checks the rest for itself."""

from benchmarks.mutation import swapping
from benchmarks.mutation.mutants import in_module, in_scenario
from game.caching import kept

MODULE = """
def hits(shots, wounds):
    "A docstring."
    if shots and not wounds:
        shots.append("é" * 2)
    return len(shots) >= wounds
"""


def test_each_operator_changes_one_thing_and_can_be_swapped_in(tmp_path):
    path = tmp_path / "volley.py"
    path.write_text(MODULE, encoding="utf-8")
    mutants = {mutant.operator: mutant for mutant in in_module(str(path))}
    assert {operator: (mutant.statement, mutant.new) for operator, mutant in mutants.items()} == {
        "logic": (4, "(shots or not wounds)"),
        "not": (4, "(wounds)"),
        "drop": (5, "pass"),
        "arithmetic": (5, "('é' // 2)"),
        "number": (5, "3"),
        "comparison": (6, "(len(shots) > wounds)"),
    }
    module = {"__reached__": set()}
    exec(swapping.with_probes(str(path), [5, 6]), module)
    assert module["hits"]([], 0)
    assert {line for _, line in module["__reached__"]} == {0, 6}
    swapping.swap_function(module["hits"], swapping.compiled(str(path), mutants["comparison"].source()))
    assert not module["hits"]([], 0)
    assert path.read_text(encoding="utf-8") == MODULE


def test_a_scenarios_figures_are_changed_but_not_its_words(tmp_path):
    path = tmp_path / "battle.toml"
    path.write_text('name = "4 US" # CH-1\nfront = "4L-7-6"\nd10 = [-1, 0.5]\n', encoding="utf-8")
    changes = [(mutant.line, mutant.new) for mutant in in_scenario(str(path))]
    assert changes == [(2, "5"), (2, "8"), (2, "7"), (3, "2"), (3, "1.5")]


def test_a_kept_answer_is_known_for_cached_and_is_cleared_however_late_it_was_made(monkeypatch):
    monkeypatch.setattr(swapping, "_is_ours", "game.caching".__eq__)  # Other tests need their caches.

    class Owner:
        men = 1

        @kept(1)
        def count(self):
            return self.men

    live, owner = swapping.Live(), Owner()
    assert live.is_cached(Owner.count.__wrapped__) and not live.is_cached(in_module)
    owner.count()
    owner.men = 2
    assert owner.count() == 1
    live.clear_caches()
    assert owner.count() == 2
