"""CSV and JSON Lines files as people really save them."""

from textforensics.tables.table import JSON_LINES, Row, Table, is_table, unreadable
from textforensics.tables.writing import csv_line, free_name

__all__ = ["JSON_LINES", "Row", "Table", "csv_line", "free_name", "is_table", "unreadable"]
