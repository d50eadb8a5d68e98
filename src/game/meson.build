game_sources = files(
  'aids.c',
  'document.c',
  'drawing.c',
  'game.c',
  'mistakes.c',
  'moves.c',
  'shelf.c',
  'state.c',
)
