"""CSV and JSON Lines files as people really save them."""

from textforensics.tables.table import Row, Table, is_table

__all__ = ["Row", "Table", "is_table"]
