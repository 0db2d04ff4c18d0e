"""A PNG from bands of rows that were compressed apart, so that a band can serve many pictures."""

import struct
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from isal import isal_zlib

from render.canvas.palette import PALETTE
from render.canvas.scene import WIDTH

# In a PNG each row follows a byte that names its filter.
NO_FILTER = 0
ROW_BYTES = 1 + WIDTH
# ISA-L is ten times as quick as the zlib levels that follow it, for a third more bytes.
QUICK = 2
LEVELS = (QUICK, 6, 9)

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _PALETTED = 8, 3
_ZLIB_HEADER = b"\x78\x01"
_LAST_BLOCK = b"\x03\x00"
_NO_HEADER = -zlib.MAX_WBITS
# Each block has its own codes, which pays for itself in a tall band.
_BLOCK = 96 * ROW_BYTES
_ADLER_MODULUS = 65521


class Deflated(NamedTuple):
    """Deflate blocks that refer to nothing before them, and the length and sum of their rows."""

    blocks: bytes
    length: int
    adler: int


def deflate(rows: memoryview, level: int) -> Deflated:
    library = isal_zlib if level == QUICK else zlib
    compressor = library.compressobj(level, wbits=_NO_HEADER)
    # This flush ends a block on a whole byte without ending the stream, so another can follow.
    blocks = b"".join(
        compressor.compress(rows[start : start + _BLOCK]) + compressor.flush(zlib.Z_SYNC_FLUSH)
        for start in range(0, len(rows), _BLOCK)
    )
    return Deflated(blocks, len(rows), isal_zlib.adler32(rows))


def encode(bands: Sequence[Deflated]) -> bytes:
    height = sum(band.length for band in bands) // ROW_BYTES
    header = struct.pack(">IIBB3x", WIDTH, height, _BITS, _PALETTED)
    stream = _ZLIB_HEADER, *(band.blocks for band in bands), _LAST_BLOCK, _checksum(bands)
    chunks = (b"IHDR", header), (b"PLTE", PALETTE), (b"IDAT", b"".join(stream)), (b"IEND", b"")
    parts = [_SIGNATURE]
    for kind, body in chunks:
        crc = isal_zlib.crc32(body, isal_zlib.crc32(kind))
        parts += len(body).to_bytes(4), kind, body, crc.to_bytes(4)
    return b"".join(parts)


def _checksum(bands: Sequence[Deflated]) -> bytes:
    """The Adler-32 of all the rows, from each band's. Python's zlib has no call for this."""
    low, high = 1, 0
    for band in bands:
        band_high, band_low = divmod(band.adler, 1 << 16)
        high += band_high + band.length * (low - 1)
        low += band_low - 1
    return struct.pack(">HH", high % _ADLER_MODULUS, low % _ADLER_MODULUS)
