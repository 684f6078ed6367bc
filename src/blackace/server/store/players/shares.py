"""The links that show one finished round to anyone."""

from sqlalchemy import Connection, select, text

from blackace.rules.refusals import Refusal
from blackace.server.domain.results import SeatInRound
from blackace.server.domain.tokens import new_link_code
from blackace.server.store.schema import shared_rounds

_ADD = text("""
    INSERT INTO shared_rounds VALUES (:code, :match, :round, :seat, :share) ON CONFLICT DO NOTHING
""")


def share(connection: Connection, shared: SeatInRound) -> str:
    """The same round and seat always get the same link."""
    connection.execute(_ADD, {**shared._asdict(), "share": new_link_code()})
    query = select(shared_rounds.c.share).filter_by(**shared._asdict())
    return str(connection.scalars(query).one())


def find(connection: Connection, link_code: str) -> SeatInRound:
    query = select(shared_rounds).where(shared_rounds.c.share == link_code)
    if not (row := connection.execute(query).first()):
        raise Refusal("unknown_share")
    return SeatInRound(row.code, row.match, row.round, row.seat)
