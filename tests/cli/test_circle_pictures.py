"""PNG, Netpbm, JPEG, BMP and GIF, and what their pixels mean."""

import io
import struct

import numpy as np
import pytest
from mask_files import (
    SHAPE,
    bmp,
    noise,
    pack_samples,
    pillow,
    png,
    png_chunk,
    with_palette,
    written,
)
from PIL import Image

FREE = noise(2).astype(bool)
GREY = noise(256)
RGB = noise(256, (*SHAPE, 3))
COLOURS = [(255, 0, 0), (0, 0, 0), (0, 255, 0), (255, 255, 255)]
GREYS = [(0, 0, 0), (255, 255, 255)]
SEVERAL = "--threshold T, --value V or --labels"


def brightness(rgb):
    return np.asarray(Image.fromarray(rgb).convert("L"))


@pytest.mark.parametrize("kind", ["PNG", "BMP", "GIF", "PPM", "TIFF"])
class TestEveryLosslessKind:
    @pytest.mark.parametrize("mode", ["1", "L", "RGB"])
    def test_bright_is_free(self, masks, kind, mode):
        content = pillow(Image.fromarray(FREE).convert(mode), kind)
        masks.expect(content, FREE)
        masks.expect(content, ~FREE, "--invert")

    def test_greys_keep_their_values(self, masks, kind):
        content = pillow(GREY, kind)
        masks.expect(content, GREY != 0, warning=SEVERAL)
        masks.expect(content, GREY != 0, "--quiet")
        masks.expect(content, GREY >= 100, "--threshold", 100)
        masks.expect(content, ~np.isin(GREY, [0, 7]), "--value", "0,7", "--invert")

    def test_a_pipe_gives_the_same(self, masks, run, kind):
        content = pillow(FREE, kind)
        assert run("circle", "--format", "json", stdin=content).json == masks.answer(content)


@pytest.mark.parametrize("kind", ["PNG", "BMP", "GIF", "TIFF"])
class TestPalettes:
    def test_greys_are_read_by_brightness(self, masks, kind):
        indices = noise(3)
        content = pillow(with_palette(indices, [(255,) * 3, (0,) * 3, (90,) * 3]), kind)
        greys = ["--channel", "red"] if kind == "TIFF" else []
        masks.expect(content, indices != 1, *greys, warning=SEVERAL)
        assert masks.labels(content, *greys) == [90, 255]

    def test_colours_are_read_by_index(self, masks, kind):
        indices = noise(4)
        content = pillow(with_palette(indices, COLOURS), kind)
        masks.expect(content, indices == 1, "--value", 1)
        assert masks.labels(content) == [1, 2, 3]


@pytest.mark.parametrize("kind", ["PNG", "BMP", "PPM", "TIFF"])
def test_colours_are_brightness_or_labels(masks, kind):
    masks.expect(pillow(RGB, kind), brightness(RGB) >= 128, "--threshold", 128)
    # The last two are equally bright, and the second is darker than one step of grey.
    colours = np.array([[(0, 0, 0), (0, 0, 1), (255, 0, 0), (0, 130, 0)]], np.uint8)
    masks.expect(pillow(colours, kind), np.array([[False, True, True, True]]), "--quiet")
    assert masks.labels(pillow(colours, kind)) == [0x000001, 0x008200, 0xFF0000]


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
@pytest.mark.parametrize("channels", [1, 3])
def test_only_fully_transparent_pixels_are_always_blocked(masks, kind, channels):
    alpha = noise(3, seed=1)
    content = pillow(np.dstack([FREE * np.uint8(9)] * channels + [alpha]), kind)
    masks.expect(content, FREE & (alpha > 0))
    masks.expect(content, ~FREE & (alpha > 0), "--invert")


@pytest.mark.parametrize("kind", ["PNG", "GIF"])
def test_a_transparent_palette_entry_is_blocked_and_no_colour(masks, kind):
    indices = noise(3)
    picture = with_palette(indices, [(255, 255, 255), (255, 0, 255), (0, 0, 0)])
    content = pillow(picture, kind, transparency=1)
    masks.expect(content, indices == 0)
    masks.expect(content, indices == 2, "--invert")
    assert masks.labels(content) == [255]


def test_a_black_drawing_on_nothing_gets_a_hint(masks):
    content = pillow(np.dstack([np.zeros_like(GREY), FREE * np.uint8(255)]), "PNG")
    masks.expect(content, np.zeros_like(FREE), warning="--invert")


def test_a_rule_that_chooses_nothing_is_pointed_out(masks):
    content = pillow(FREE.astype(np.uint8), "PNG")
    masks.expect(content, np.zeros_like(FREE), "--value", 255, warning="no cell has")
    masks.expect(content, np.ones_like(FREE), "--threshold", 128, "--invert", warning="no cell")


PNG_KINDS = [(0, bits) for bits in (1, 2, 4, 8, 16)] + [(3, bits) for bits in (1, 2, 4, 8)]
PNG_KINDS += [(colour_type, bits) for colour_type in (2, 4, 6) for bits in (8, 16)]


@pytest.mark.parametrize("interlaced", [False, True])
@pytest.mark.parametrize(("colour_type", "bits"), PNG_KINDS)
def test_png_of_every_depth_and_colour_type(masks, colour_type, bits, interlaced):
    values = noise(2**bits, dtype=np.uint16)
    channels = [values] * (3 if colour_type in (2, 6) else 1)
    channels += [FREE * np.uint16(1)] if colour_type in (4, 6) else []
    palette = [(b"PLTE", bytes([9, 0, 0] * 2**bits))] if colour_type == 3 else []
    content = png(np.dstack(channels), bits, colour_type, interlaced, palette)
    limit = 2**bits // 2 + (bits > 1)
    scale = 255 // (2**bits - 1) if colour_type == 0 and bits < 8 else 1
    visible = FREE if colour_type in (4, 6) else True
    masks.expect(content, (values >= limit) & visible, "--threshold", limit * scale)


@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (3, 3), (5, 2)])
def test_interlaced_png_with_empty_passes(masks, shape):
    values = np.arange(1, 1 + shape[0] * shape[1]).reshape(shape)
    content = png(values, 8, 0, interlaced=True)
    circles = masks.answer(content, "--labels", "--model", "pixel")["circles"]
    assert [(c["y"], c["x"]) for c in circles] == list(np.ndindex(shape))


@pytest.mark.parametrize(("colour_type", "bits"), [(0, 2), (0, 16), (2, 8), (2, 16)])
def test_png_colour_key(masks, colour_type, bits):
    samples = noise(3, (*SHAPE, 3 if colour_type == 2 else 1))
    key = [1, 2, 1][: samples.shape[2]]
    content = png(samples, bits, colour_type, chunks=[(b"tRNS", pack_samples(np.array(key), 16))])
    masks.expect(content, (samples != key).any(axis=2), "--threshold", 0)


def test_an_animated_png_is_a_stack(masks):
    content = pillow(FREE, "PNG", save_all=True, append_images=[Image.fromarray(~FREE)])
    masks.run(content).refused("2 x 131 x 139", "--page 0")
    masks.expect(content, FREE, "--page", 0)


def plain(header, samples, gap=" ", line_end="\n"):
    rows = [gap.join(map(str, row.ravel())) for row in samples]
    return line_end.join([*header, *rows]).encode()


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_plain_netpbm(masks, line_end):
    size = ["# made by a test", "139 131 # columns, rows"]
    masks.expect(plain(["P1", *size], FREE * 1, "", line_end), ~FREE)
    wide = noise(1000, dtype=int)
    masks.expect(plain(["P2", *size, "999"], wide, " ", line_end), wide >= 300, "--threshold", 300)
    content = plain(["P3", *size, "255"], RGB, "\t", line_end)
    masks.expect(content, brightness(RGB) >= 99, "--threshold", 99)


def test_raw_netpbm_whose_first_pixels_look_like_blanks(masks):
    free = np.array([[True, False, False]])
    for header in [b"P5 3 1 255\n", b"P5\n3 1\n255\r", b"P5\r\n3 1\r\n255\r\n", b"P5 3 1 255#c\n"]:
        masks.expect(header + b"\n\r ", free, "--value", 10)


def test_wide_pgm_pam_and_pfm(masks):
    wide = noise(65536, dtype=">u2")
    masks.expect(b"P5 139 131 65535\n" + wide.tobytes(), wide >= 999, "--threshold", 999)
    pam = b"P7\nWIDTH 139\nHEIGHT 131\nDEPTH 2\nMAXVAL 255\nTUPLTYPE GRAYSCALE_ALPHA\nENDHDR\n"
    masks.expect(pam + np.dstack([GREY, FREE]).tobytes(), (GREY >= 9) & FREE, "--threshold", 9)
    masks.expect(pillow(np.float32(GREY / 255), "PPM"), GREY >= 128, "--threshold", 0.5)


def test_netpbm_pictures_in_a_row_are_a_stack(masks):
    content = pillow(GREY, "PPM") + pillow(FREE, "PPM")
    masks.run(content).refused("2 x 131 x 139", "--page")
    masks.expect(content, FREE, "--page", 1)


@pytest.mark.parametrize("mode", ["L", "RGB"])
@pytest.mark.parametrize("progressive", [False, True])
def test_jpeg_is_cut_at_half(masks, mode, progressive):
    free = np.kron(noise(2, (9, 11)), np.ones((13, 13))) > 0
    picture = Image.fromarray(free).convert(mode)
    content = pillow(picture, "JPEG", progressive=progressive, comment=b"x" * 60000)
    decoded = np.asarray(Image.open(io.BytesIO(content)).convert("L"))
    assert ((decoded > 0) != free).any()
    masks.expect(content, free, warning="from 128 up")
    masks.expect(content, ~free, "--threshold", 100, "--invert")
    assert "blurs labels" in masks.run(content, "--labels").err


@pytest.mark.parametrize("byteorder", "<>")
@pytest.mark.parametrize(("orientation", "warning"), [(1, None), (6, "as they are stored")])
def test_a_turned_photograph_is_pointed_out(masks, byteorder, orientation, warning):
    exif = Image.Exif()
    exif.endian = byteorder
    exif.update({271: "a camera", 274: orientation})
    white = np.full((8, 16), 255, np.uint8)
    masks.expect(pillow(white, "JPEG", exif=exif), white > 0, warning=warning)


def bmp_rows(rows):
    return b"".join(row + bytes(-len(row) % 4) for row in rows)


def test_bmp_with_the_top_row_first_and_four_bits(masks):
    indices = noise(16)
    pixels = bmp_rows(pack_samples(row, 4) for row in indices)
    content = bmp((-131, 139), 4, pixels, greys=range(15, -1, -1))
    masks.expect(content, indices <= 5, "--threshold", 10)


def test_bmp_with_bit_fields(masks):
    green = bmp_rows((row * 0x07E0).astype("<u2").tobytes() for row in FREE[::-1])
    assert masks.labels(bmp(SHAPE, 16, green, 3, fields=(0xF800, 0x07E0, 0x1F))) == [0x00FF00]
    blue = bmp_rows((row * 0x001F).astype("<u2").tobytes() for row in FREE[::-1])
    masks.expect(bmp(SHAPE, 16, blue), FREE, "--value", 29)
    pixels = np.dstack([RGB, FREE])[::-1].tobytes()
    content = bmp(SHAPE, 32, pixels, 3, fields=(0xFF, 0xFF00, 0xFF0000, 0xFF000000))
    masks.expect(content, (brightness(RGB) >= 50) & FREE, "--threshold", 50)


def test_the_oldest_bmp(masks):
    pixels = bmp_rows(pack_samples(row, 1) for row in FREE[::-1])
    header = b"BM" + struct.pack("<IIIIHHHH", 0, 0, 32, 12, 139, 131, 1, 1)
    masks.expect(header + bytes([255] * 3 + [0] * 3) + pixels, ~FREE)


@pytest.mark.parametrize(
    ("bits", "runs"),
    [
        (8, "0201 0003 000100 00 0000 0002 0201 0101 0001"),
        (4, "0211 0003 0100 0000 0002 0201 0210 0001"),
    ],
)
def test_bmp_with_runs_literals_and_jumps(masks, bits, runs):
    content = bmp((4, 5), bits, bytes.fromhex(runs), 1 if bits == 8 else 2, greys=(0, 255))
    masks.expect(content, np.array([[0] * 5, [0, 0, 1, 0, 0], [0] * 5, [1, 1, 0, 1, 0]], bool))


@pytest.mark.parametrize("interlace", [False, True])
def test_gif_rows(masks, interlace):
    masks.expect(pillow(GREY, "GIF", interlace=interlace), GREY >= 77, "--threshold", 77)


@pytest.mark.parametrize("disposal", [0, 1, 2, 3])
def test_a_gif_page_is_what_the_animation_shows(masks, disposal):
    pages = [FREE.copy() for _ in range(3)]
    pages[1][20:40, 70:90] ^= True
    pages[2][5:9, 3:50] ^= True
    first, *rest = [Image.fromarray(page).convert("L") for page in pages]
    disposals = [1, disposal, 1]
    content = written(first.save, "GIF", save_all=True, append_images=rest, disposal=disposals)
    masks.run(content).refused("3 x 131 x 139", "--page")
    shown = Image.open(io.BytesIO(content))
    for page in range(3):
        shown.seek(page)
        masks.expect(content, np.asarray(shown.convert("L")) > 0, "--page", page)


@pytest.mark.parametrize("bits", [1, 2, 8])
def test_a_colour_key_loses_its_bits_past_the_depth(masks, bits):
    values = noise(2**bits)
    content = png(values, bits, 0, chunks=[(b"tRNS", b"\xff\xff")])
    masks.expect(content, values != 2**bits - 1, "--threshold", 0)


@pytest.mark.parametrize("place", [b"IDAT", b"IEND"])
def test_a_turned_png_is_pointed_out(masks, place):
    exif = Image.Exif()
    exif[274] = 8
    content = pillow(FREE, "PNG")
    at = content.index(place) - 4
    content = content[:at] + png_chunk(b"eXIf", exif.tobytes()[6:]) + content[at:]
    masks.expect(content, FREE, warning="as they are stored")


def test_gifs_that_browsers_forgive(masks):
    content = pillow(FREE.astype(np.uint8) * 255, "GIF")
    frame = content.index(b",\0\0\0\0")
    masks.expect(content[:frame] + b"\0\0" + content[frame:-1] + b"\0;", FREE)
    for side in (0, 9):
        masks.expect(content[:6] + struct.pack("<HH", side, side) + content[10:], FREE)


def test_a_later_gif_frame_is_cut_at_the_screen(masks):
    black, white = (
        pillow(with_palette(np.full((6, 8), i, np.uint8), GREYS), "GIF", optimize=False)
        for i in (0, 1)
    )
    frame = white[white.index(b",\0\0\0\0") :]
    content = black[:-1] + b"," + struct.pack("<HH", 5, 4) + frame[5:]
    free = np.zeros((6, 8), bool)
    free[4:, 5:] = True
    masks.expect(content, free, "--page", 1, "--channel", "index")


def test_jpegs_whose_faults_lose_no_pixel(masks):
    content = pillow(np.kron(FREE[:4, :4], np.full((8, 8), 255, np.uint8)), "JPEG")
    scan = content.index(b"\xff\xda")
    padded = content[:scan] + b"\1\2\3" + content[scan:]
    # The scan's header ends with the range of coefficients, which some cameras leave at 0.
    zeroed = content[: scan + 8] + b"\0" + content[scan + 9 :]
    assert masks.answer(padded) == masks.answer(zeroed) == masks.answer(content)


def test_text_after_a_plain_picture(masks):
    masks.expect(b"P1 2 1\n0 1\n2024: drawn with a pen\n", np.array([[True, False]]))
    masks.run(b"P1 2 1\n0 1\n1 1\n").refused("more pixels")


def test_a_pfm_s_scale_divides_its_values(masks):
    content = b"Pf 3 1 -4.0\n" + np.array([1, 2, 4], "<f4").tobytes()
    masks.expect(content, np.array([[0, 1, 1]], bool), "--threshold", 0.5, warning="scale")
