"""Baler as the engine sees it."""

from game.boards.plan import Plan
from game.engine.staged import StagedRules
from game.faults import Fault
from game.rules.baler import imagining, offers, scene, sequence, setup, soundness, victory
from game.rules.baler.doubts import doubts
from game.rules.baler.orders.standing import Orders
from game.rules.baler.scenario import BalerScenario
from game.rules.baler.state import SIDES, Situation, State
from game.rules.baler.terms import Terms
from game.rules.baler.view import View, view_of


class Baler(StagedRules[State, View]):
    id = "baler"
    sides = SIDES
    sequence_rule = "BA-11"
    scenario_type = BalerScenario
    record_type = Situation
    state_type = State
    orders_type = Orders
    steps = sequence.STEPS
    first_steps = sequence.OPENING
    terms: Terms

    check_sound = staticmethod(soundness.check_sound)
    view = staticmethod(view_of)
    imagine = staticmethod(imagining.imagine)
    scenes = staticmethod(scene.scenes)
    offers = staticmethod(offers.offers)
    result = staticmethod(victory.result)

    def __init__(self, scenario: BalerScenario, plan: Plan) -> None:
        self.scenario = scenario
        self.terms = Terms(scenario, plan)
        self.opening = setup.opening_state(self.terms)

    def doubts(self) -> list[Fault]:
        return doubts(self.terms)

    def keeps_secrets(self, state: State) -> bool:
        return not state.over
