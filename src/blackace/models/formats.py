"""The network formats, by the number that a file names. A released format never changes."""

from blackace.models.format1.network import Format1Network
from blackace.models.format2.network import Format2Network
from blackace.models.format3.network import Format3Network
from blackace.models.network import Network

FORMATS: dict[int, type[Network]] = {
    each.format: each for each in (Format1Network, Format2Network, Format3Network)
}
