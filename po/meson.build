translations = i18n.gettext('pincer', preset: 'glib', data_dirs: meson.current_source_dir(), args: ['--add-comments=Translators:', '--add-location=file'])[0]

devenv = environment()
devenv.set('PINCER_LOCALE_DIR', meson.current_build_dir())
meson.add_devenv(devenv)
