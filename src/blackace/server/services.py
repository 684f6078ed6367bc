"""What all the tables of a server share."""

from dataclasses import dataclass, field

from blackace.server.capacity import Capacity
from blackace.server.door import Door
from blackace.server.reviewing import Reviewer
from blackace.server.site import Site
from blackace.server.store.log import Store
from blackace.server.thinking import Thinker


@dataclass(frozen=True)
class Services:
    store: Store
    site: Site
    bot_pause: float
    thinker: Thinker = field(default_factory=Thinker)
    reviewer: Reviewer = field(default_factory=Reviewer)
    door: Door = field(default_factory=Door)
    capacity: Capacity = field(default_factory=Capacity)

    @property
    def has_coach(self) -> bool:
        """Whether `expert`, advice and reviews can run."""
        return self.thinker.worker.has_numba and self.reviewer.worker.has_numba
