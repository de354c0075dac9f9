"""The raiders lay their ambush."""

from collections.abc import Sequence
from functools import partial

from game.boards.table import Spot, distance
from game.boards.table.bearings import facing_towards
from game.rules.silver_train import ranks, setup
from game.rules.silver_train.commands import Conceal, Post
from game.rules.silver_train.forest import Trail
from game.rules.silver_train.orders import ambuscade, plotting
from game.rules.silver_train.orders.proposal import Proposal
from game.rules.silver_train.orders.standing import Task
from game.rules.silver_train.state import Figure, Formation
from game.ui.blocks import Block, Buttons, Card, Divider, Row, Words
from game.ui.play.facing import Pivot
from game.ui.play.intent import Intent
from game.ui.play.marks import Glow, Mark, Zone
from game.ui.silver_train import describing, order_cards
from game.ui.silver_train.marks import FieldOfFire, Ghosts
from game.ui.silver_train.mode import Mode, Pointed
from game.ui.widgets import ASIDE


class Concealing(Mode):
    quick_for = 1

    def prompt(self) -> str:
        if self.hand.chosen:
            return "Click in the jungle between the gold lines. Beside a trail, they form line and lie in ambush."
        return f"The train {describing.choice_of_trails(self.forest)}. Drag your groups, or press Ready."

    def card(self) -> Card:
        hand = self.hand
        if hand.chosen:
            title, note, blocks = describing.selection(hand)
            formations = order_cards.formations([self._post(group).formation for group in hand.chosen], self._form)
            return Card(title, note, [*blocks, formations, self._presets(hand.chosen)])
        rows: list[Block] = [
            Row(
                self.terms.name(group), self.forest.whereabouts(self._post(group).at), partial(hand.select, [group])
            )
            for group in hand.groups
        ]
        reach = self.terms.tunables.bell_range
        advice = f'Bells carry {reach}", so you can hide and close when you hear them.'
        return Card(
            "The ambush", "secret", [*rows, Divider(), self._presets(hand.groups), Words(advice, "ST-4", ASIDE)]
        )

    def _presets(self, groups: Sequence[int]) -> Buttons:
        usual = [post for post in setup.usual_posts(self.terms) if post.group in groups]
        buttons = [self.hand.untried("In wait", partial(self._lay, usual), "Where the scenario places them")]
        for trail in self.forest.majors:
            order = partial(self._lay_along, groups, trail)
            buttons.append(self.hand.untried(trail.title, order, f"In line along {trail.called}, in ambush"))
        return Buttons(buttons, "Lie")

    def _lay_along(self, groups: Sequence[int], trail: Trail, proposal: Proposal) -> None:
        near = ranks.middle([Figure(0, *corner) for corner in self.forest.ambush])
        self._lay(ambuscade.posts(self.view, groups, trail, near), proposal)

    def _lay(self, posts: Sequence[Post], proposal: Proposal) -> None:
        if not posts:
            proposal.refuse("There is no room for them there.", "ST-4")
        elif proposal.attempt(Conceal(tuple(posts))):
            for post in posts:
                by_trail = ambuscade.beside(self.forest, post.at)
                task = plotting.lurking_task(self.view, post.group) if by_trail else Task.LIE_LOW
                proposal.assign(proposal.errand(post.group)._replace(task=task))

    def _post(self, group: int) -> Post:
        stands = self.view.groups[group]
        return Post(group, ranks.head(self.view, group), stands.facing, stands.formation)

    def _form(self, formation: Formation) -> None:
        posts = [self._post(group)._replace(formation=formation) for group in self.hand.chosen]
        self.hand.carry_out(self.hand.propose(partial(self._lay, posts)))

    def marks(self) -> Sequence[Mark]:
        hand, marks = self.hand, list[Mark]()
        marks.append(
            Zone(tuple(map(self.layout.place, self.forest.ambush)), Glow.LEGAL if hand.chosen else Glow.CHOSEN)
        )
        waiting = [errand.group for errand in hand.errands(hand.groups) if errand.task is Task.AMBUSH]
        men = [man for group in hand.chosen or waiting for man in self.view.members(group)]
        return [*marks, FieldOfFire(self.terms, men, bold=bool(hand.chosen))]

    def pivot(self, group: int) -> Pivot:
        post = self._post(group)
        return Pivot(post.at, post.facing)

    def facing(self, group: int, facing: int) -> Intent:
        return self._trying([self._post(group)._replace(facing=facing)], self._post(group).at)

    def intent(self, pointed: Pointed) -> Intent:
        spot, posts = pointed.spot, [self._post(group) for group in self.hand.chosen]
        trail = ambuscade.beside(self.forest, spot)
        if trail and len(posts) > 1:
            return self._trying(ambuscade.posts(self.view, self.hand.chosen, trail, spot), spot)
        if trail:
            facing = facing_towards(spot, ambuscade.abreast(trail, spot))
            return self._trying([Post(posts[0].group, spot, facing, Formation.LINE)], spot)
        x, y = min((post.at for post in posts), key=lambda at: distance(at, spot))
        moved = [post._replace(at=(post.at[0] + spot[0] - x, post.at[1] + spot[1] - y)) for post in posts]
        return self._trying(moved, spot)

    def _trying(self, posts: Sequence[Post], spot: Spot) -> Intent:
        proposal = self.hand.propose(partial(self._lay, posts))
        men = [man for post in posts for man in ranks.formed(self.view, *post)]
        action, marks = partial(self.hand.carry_out, proposal), list[Mark]([Ghosts(self.layout, men)])
        beside = self.layout.around([spot, *(man.at for man in men)], 2)
        if why := proposal.refusal:
            return Intent(action, Card("Not there", "", [Words.why_not(why)]), marks, beside)
        self.sight_for(men)
        warning = order_cards.too_close(self.view, men)
        card = Card("Too close", "", warning) if warning else None
        return Intent(action, card, [*marks, FieldOfFire(self.terms, men, bold=False)], beside)
