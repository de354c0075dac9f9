"""Rules whose state is a record of plain data, with the battle's fixed terms beside it."""

from abc import abstractmethod
from typing import Any, ClassVar

from game.engine import codec
from game.engine.rules import Rules, V
from game.engine.steps import S


class RecordedRules(Rules[S, V]):
    """Only the record is saved. Its standing orders have a `check_sound`, which takes the terms."""

    record_type: ClassVar[type[Any]]
    terms: Any

    @abstractmethod
    def restore(self, record: Any) -> S:
        """The state of a record that was read from a file. Raises ValueError if it could not have arisen."""

    def dump(self, state: S) -> codec.Data:
        return codec.dump(self.record_type, state)

    def load(self, data: codec.Data) -> S:
        return self.restore(codec.load(self.record_type, data))

    def load_orders(self, data: codec.Data) -> Any:
        orders = super().load_orders(data)
        orders.check_sound(self.terms)
        return orders
