"""A sentence's mentions with their meanings narrowed by their neighbours, and runs of cards made one."""

from wildhand._records.items.item import NOBODY, Item
from wildhand._records.items.narrowing import read_items
from wildhand._records.items.neighbours import Usage

__all__ = ["NOBODY", "Item", "Usage", "read_items"]
