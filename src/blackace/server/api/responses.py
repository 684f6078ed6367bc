"""What the HTTP routes answer."""

from pydantic import BaseModel, Field

from blackace.server.tables.messages import Settings


class Seated(BaseModel):
    table: str
    seat: int
    token: str = Field(description="The only proof of the seat. It is not shown again")


class Invitation(BaseModel):
    table: str
    names: list[str | None]
    free: int
    settings: Settings


class Info(BaseModel):
    name: str
    version: str
    client: str = Field(description="The version of the page's assets")
    bots: list[str] = Field(description="The levels, weakest first")
    coach: bool = Field(description="Whether expert, advice and reviews work. They need Numba")


class Failure(BaseModel):
    code: str
    message: str
    details: dict[str, object]
