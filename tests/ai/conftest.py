from tests.toy.fixtures import ford, toy

__all__ = ["ford", "toy"]
