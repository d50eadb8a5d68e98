fs = import('fs')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-criticals',
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
})

support_library = static_library('test-support', run_command(list, '*.c', 'support', check: true).stdout().split(), include_directories: source_root, dependencies: [gio, json, pangocairo, pixbuf])
support = declare_dependency(link_with: support_library, include_directories: include_directories('.'))

foreach suite, needs : {'core': engine, 'solver': engine, 'rating': engine, 'explain': engine, 'formats': engine, 'game': desk, 'render': desk, 'import': desk, 'publish': desk, 'learn': desk, 'generator': desk, 'cli': desk}
  foreach source : run_command(list, 'test-*.c', suite, check: true).stdout().split()
    program = executable(suite + '-' + fs.stem(source), source, dependencies: [needs, support], override_options: 'optimization=0', build_by_default: false)
    test(fs.stem(source).substring(5), program, suite: suite, env: test_env, protocol: 'tap', depends: suite == 'cli' ? cli : [], timeout: 300)
  endforeach
endforeach

driver_sources = run_command(list, '*.c', 'window/support', check: true).stdout().split()
if driver_sources.length() > 0
  driver_library = static_library('window-driver', driver_sources, include_directories: source_root, dependencies: [json, gtk, adwaita])
  driver = declare_dependency(link_with: driver_library, dependencies: [app, support])
  on_display = find_program('window/on-display')
  foreach source : run_command(list, 'test-*.c', 'window', check: true).stdout().split()
    program = executable('window-' + fs.stem(source), source, dependencies: driver, override_options: 'optimization=0', build_by_default: false)
    test(fs.stem(source).substring(5), on_display, args: program, suite: 'window', env: test_env, protocol: 'tap', depends: [schemas, pincer], timeout: 300)
  endforeach
  foreach source : run_command(list, 'window-*.c', 'benchmarks', check: true).stdout().split()
    program = executable(fs.stem(source), source, dependencies: driver, override_options: 'optimization=0', build_by_default: false)
    benchmark(fs.stem(source), on_display, args: program, env: test_env, depends: [schemas, pincer], timeout: 0)
  endforeach
endif

foreach source : run_command(list, 'bench-*.c', 'benchmarks', check: true).stdout().split()
  program = executable(fs.stem(source), source, dependencies: [desk, support], override_options: 'optimization=0', build_by_default: false)
  benchmark(fs.stem(source), program, env: test_env, depends: cli, timeout: 0)
endforeach

foreach source : run_command(list, '*.c', '../build-aux/tools', check: true).stdout().split()
  executable(fs.stem(source), source, dependencies: desk, override_options: 'optimization=0', build_by_default: false)
endforeach

test('api', executable('api-test-api', 'api/test-api.c', link_with: libpincer, include_directories: ['.', source_root], dependencies: gio, override_options: 'optimization=0', build_by_default: false), suite: 'api', env: test_env, protocol: 'tap')
installed_env = test_env
installed_env.set('EXAMPLE_CFLAGS', get_option('b_sanitize') == 'none' ? '' : '-fsanitize=' + get_option('b_sanitize'))
test('installed', executable('api-test-installed', 'api/test-installed.c', include_directories: ['.', source_root], dependencies: gio, override_options: 'optimization=0', build_by_default: false), suite: 'api', env: installed_env, protocol: 'tap', depends: [libpincer, cli, pincer, installed_data], timeout: 120)
