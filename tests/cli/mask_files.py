"""Writes mask files, with other libraries where they can."""

import io
import struct
import zlib

import numpy as np
import tifffile
from PIL import Image

# Past two words of bits each way, and a multiple of nothing.
SHAPE = (131, 139)
SQUARE = np.ones((4, 6), np.uint8)
ADAM7 = [(0, 8, 0, 8), (0, 8, 4, 8), (4, 8, 0, 4), (0, 4, 2, 4), (2, 4, 0, 2), (0, 2, 1, 2)]
ADAM7 += [(1, 2, 0, 1)]


def noise(values, shape=SHAPE, dtype=np.uint8, seed=0):
    """Random whole numbers below `values`."""
    return np.random.default_rng(seed).integers(0, values, shape).astype(dtype)


def written(write, *arguments, **options):
    """The bytes that a writer puts into a file."""
    stream = io.BytesIO()
    write(stream, *arguments, **options)
    return stream.getvalue()


def pillow(pixels, kind, **options):
    picture = pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)
    return written(picture.save, kind, **options)


def with_palette(indices, colours):
    picture = Image.fromarray(indices)
    picture.putpalette([part for colour in colours for part in colour])
    return picture


def tiff(pixels, **options):
    return written(tifffile.imwrite, pixels, **options)


def no_data_tag(text):
    return [(42113, "s", 0, text)]


def geotiff(keys, scale=None, tie=(0, 0, 0, 1000, 5000, 0), matrix=None, pixels=SQUARE):
    directory = [1, 1, 0, len(keys)] + [n for key in sorted(keys) for n in (key, 0, 1, keys[key])]
    tags = [(34735, "H", len(directory), directory)]
    if matrix:
        (a, b, x), (c, d, y) = matrix
        tags += [(34264, "d", 16, (a, b, 0, x, c, d, 0, y, 0, 0, 0, 0, 0, 0, 0, 1))]
    else:
        tags += [(33922, "d", len(tie), tie)] + ([(33550, "d", 3, (*scale, 0))] if scale else [])
    return tiff(pixels, extratags=tags)


def npy(array):
    return written(np.save, array)


def pack_samples(samples, bits):
    """A row's bytes, high bit first."""
    if bits == 16:
        return samples.astype(">u2").tobytes()
    spread = np.unpackbits(samples.astype(np.uint8).reshape(-1, 1), axis=1)
    return np.packbits(spread[:, 8 - bits :]).tobytes()


def png_chunk(name, body):
    return struct.pack(">I", len(body)) + name + body + struct.pack(">I", zlib.crc32(name + body))


def png(samples, bits, colour_type, interlaced=False, chunks=(), declared=None):
    """Pillow writes neither interlaced pictures nor most depths."""
    rows, columns = declared or samples.shape[:2]
    passes = [samples[r::rs, c::cs] for r, rs, c, cs in ADAM7] if interlaced else [samples]
    lines = [b"\0" + pack_samples(row, bits) for part in passes if part.size for row in part]
    header = struct.pack(">IIBBBBB", columns, rows, bits, colour_type, 0, 0, interlaced)
    pixels = zlib.compress(b"".join(lines))
    every = [(b"IHDR", header), *chunks, (b"IDAT", pixels), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(png_chunk(*chunk) for chunk in every)


def bmp(shape, bits, pixels, compression=0, greys=(), fields=()):
    """A negative number of rows puts the top row first."""
    table = struct.pack(f"<{len(fields)}I", *fields)
    table += bytes(part for grey in greys for part in (grey, grey, grey, 0))
    info_size = 56 if len(fields) == 4 else 40
    info = struct.pack("<IiiHHI", info_size, shape[1], shape[0], 1, bits, compression)
    info += struct.pack("<5I", len(pixels), 0, 0, len(greys), 0)
    offset = 14 + len(info) + len(table)
    return b"BM" + struct.pack("<III", offset + len(pixels), 0, offset) + info + table + pixels


def ros_yaml(**changes):
    """A change to None leaves the key out."""
    keys = {"image": "map.pgm", "resolution": 0.5, "origin": [10, 20, 0], "negate": 0}
    keys |= {"occupied_thresh": 0.65, "free_thresh": 0.196} | changes
    return "".join(f"{key}: {value}\n" for key, value in keys.items() if value is not None).encode()


def moving_ai(rows, shape=None):
    height, width = shape or (len(rows), len(rows[0]))
    return "\n".join([f"type octile\nheight {height}\nwidth {width}\nmap", *rows, ""]).encode()
