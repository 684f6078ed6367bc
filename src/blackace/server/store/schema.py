"""The schema as it is today. A change here needs a migration, and a new `REVISION`."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, MetaData, String, Table, Text

REVISION = "0004"

metadata = MetaData()

steps = Table(
    "steps",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("sequence", Integer, primary_key=True, autoincrement=False),
    Column("match", Integer, nullable=False),
    Column("step", Text, nullable=False),
)

# Apart from `closed_at`, it follows from the log, and is written in the same transaction.
tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("dealt", Boolean, nullable=False),
    Column("load_from", Integer, nullable=False),
    Column("due_at", Double),
    Column("closed_at", Double),
    Index("tables_by_due", "due_at"),
    Index("tables_by_dealt", "dealt"),
)

# A row for each seat of each finished round. They follow from the log, as `tables` does.
results = Table(
    "results",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("match", Integer, primary_key=True, autoincrement=False),
    Column("round", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
    Column("bot", Text),
    Column("points", Integer, nullable=False),
    Column("is_holder", Boolean, nullable=False),
    Column("is_practice", Boolean, nullable=False),
    Column("finished_at", Double, nullable=False),
    Column("first_sequence", Integer, nullable=False),
    Column("last_sequence", Integer, nullable=False),
)

# Tables whose results are still to be read from the log. Opening the database empties it.
results_to_fill = Table("results_to_fill", metadata, Column("code", String(16), primary_key=True))

# Which servers have each table in memory, so that only those are told of its steps.
holders = Table(
    "holders",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("server", String(16), primary_key=True),
)

blocks = Table(
    "blocks",
    metadata,
    Column("network", String(64), primary_key=True),
    Column("created_at", Double, nullable=False),
)

# One row. Closing, deleting and blocking raise it, and running servers watch it.
orders = Table("orders", metadata, Column("given", Integer, nullable=False))
