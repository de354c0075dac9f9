from tests.ui.fixtures import sit

__all__ = ["sit"]
