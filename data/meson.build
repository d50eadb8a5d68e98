datadir = get_option('datadir')

installed_data = []
foreach file : [
  {'name': '.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'name': '.metainfo.xml', 'type': 'xml', 'folder': 'metainfo'},
]
  installed_data += i18n.merge_file(
    input: app_id + file['name'] + '.in',
    output: app_id + file['name'],
    type: file['type'],
    po_dir: '../po',
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach
installed_data += translations

install_data(app_id + '.xml', install_dir: datadir / 'mime/packages')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: datadir / 'icons/hicolor/symbolic/apps')
install_man('man/pincer.1', 'man/pincer-cli.1')

schema_files = [app_id + '.gschema.xml', app_id + '.Export.gschema.xml']
schemas = gnome.compile_schemas(build_by_default: true, depend_files: schema_files)
install_data(schema_files, install_dir: datadir / 'glib-2.0/schemas')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
