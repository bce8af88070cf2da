from life_widget.board.create import loaded

__all__ = ["loaded"]
