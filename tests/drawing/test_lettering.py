import pygame

from nqueens_viz.drawing.fonts import BODY, LEAD, SMALL, font_file
from nqueens_viz.drawing.painting.raster import MOST_RESIZES, Lettering

TEXT = "Queen 8 皇后"


def key(font):
    pixels = pygame.image.tobytes(font.render(TEXT, True, "black"), "RGBA")
    return font.size(TEXT), font.get_ascent(), pixels


def test_a_size_looks_the_same_in_a_shared_face_and_in_its_own():
    lettering, fonts = Lettering(2), (SMALL, BODY, LEAD)
    expected = [key(pygame.Font(font_file(each.face), each.size * 2)) for each in fonts]
    assert len({id(lettering.sized(each)) for each in fonts}) == 1
    for _ in range(MOST_RESIZES + 2):
        assert [key(lettering.sized(each)) for each in fonts] == expected
    assert len({id(lettering.sized(each)) for each in fonts}) == 3
