"""The Silver Train as the engine sees it."""

from game.boards.plan import Plan
from game.engine.staged import StagedRules
from game.faults import Fault
from game.rules.silver_train import imagining, offers, scene, sequence, setup, soundness, victory
from game.rules.silver_train.doubts import doubts
from game.rules.silver_train.orders.standing import Orders
from game.rules.silver_train.scenario import SilverTrainScenario
from game.rules.silver_train.state import SIDES, Situation, State
from game.rules.silver_train.terms import Terms
from game.rules.silver_train.view import View, view_of


class SilverTrain(StagedRules[State, View]):
    id = "silver-train"
    sides = SIDES
    sequence_rule = "ST-6"
    scenario_type = SilverTrainScenario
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

    def __init__(self, scenario: SilverTrainScenario, plan: Plan) -> None:
        self.scenario = scenario
        self.terms = Terms(scenario, plan)
        self.opening = setup.opening_state(self.terms)

    def doubts(self) -> list[Fault]:
        return doubts(self.opening)

    def keeps_secrets(self, state: State) -> bool:
        return not state.over
