"""Has the computer begin each case of the suite and each further scenario, and saves it part of the way through."""

from game.ai.levels import play_one
from game.engine.match import Match
from game.rules import BATTLES
from game.storage.saves.writing import write_save
from tests.conformance.cases import CASES, FURTHER
from tests.conformance.old_saves import kept_for
from tests.toy.ford import Ford

BATTLES[Ford.id] = Ford
for case in (case.quick for case in (*CASES, *FURTHER)):
    path = kept_for(case)
    if not path.exists():
        level = case.levels[-1]
        whole = Match(case.rules, 1863)
        while whole.decisions:
            play_one(whole, whole.decisions[0].seat, level)
        game = case.game(Match(case.rules, 1863), level)
        # Other options are saved early, while there are still secrets; the plain battle, in the thick of it.
        for _ in range(len(whole.history) // (20 if case.options else 2)):
            play_one(game.match, game.match.decisions[0].seat, level)
        game.players[case.rules.seats[0]] = "human"
        write_save(path, game)
        print(path)
