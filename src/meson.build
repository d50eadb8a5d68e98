source_root = include_directories('.')

engine_library = static_library(
  'pincer-engine',
  run_command(list, '*.c', 'core', 'solver', 'explain', 'formats', check: true).stdout().split(),
  dependencies: [gio, json, maths],
  gnu_symbol_visibility: 'hidden',
)
engine = declare_dependency(link_whole: engine_library, include_directories: source_root, dependencies: [gio, json, maths])

libpincer = shared_library(
  'pincer', 'api/pincer.c',
  dependencies: engine,
  gnu_symbol_visibility: 'hidden',
  link_args: '-Wl,--version-script=' + meson.current_source_dir() / 'api/exports.map',
  link_depends: 'api/exports.map',
  version: '1.0.0',
  install: true,
)
install_headers('api/pincer.h')
import('pkgconfig').generate(
  libpincer,
  description: 'Sudoku deductions with checked proofs and explanations',
  requires: 'gio-2.0',
)

desk_library = static_library(
  'pincer-desk',
  run_command(list, '*.c', 'game', 'render', 'import', 'publish', 'learn', 'generator', check: true).stdout().split(),
  resources['library'],
  dependencies: [gio, json, maths, pangocairo, pixbuf],
)
desk = declare_dependency(link_whole: desk_library, dependencies: [engine, pangocairo, pixbuf])

cli_sources = run_command(list, '*.c', 'cli', check: true).stdout().split()
cli = []
if cli_sources.length() > 0
  cli = executable('pincer-cli', cli_sources, dependencies: [desk, gio_unix], install: true)
endif

app_sources = []
foreach source : run_command(list, '*.c', 'app', check: true).stdout().split()
  if source != 'app/main.c'
    app_sources += source
  endif
endforeach
app_library = static_library('pincer-app', app_sources, resources['app'], include_directories: source_root, override_options: 'optimization=0', dependencies: [json, gtk, adwaita])
app = declare_dependency(link_whole: app_library, dependencies: [desk, gtk, adwaita])
pincer = []
if import('fs').exists('app/main.c')
  pincer = executable('pincer', 'app/main.c', dependencies: app, install: true)
endif
