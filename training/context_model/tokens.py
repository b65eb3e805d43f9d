"""Token and shape ids, as src/engine/language-model/neural/vocabulary.ts defines them."""

BOUNDARY_ID = 0
NAME_ID = 1
UNKNOWN_ID = 9
FIRST_WORD_ID = 10

LOWER_SHAPE = 0
TITLE_SHAPE = 1
UPPER_SHAPE = 2
SHAPE_COUNT = 4
