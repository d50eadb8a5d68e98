schemas = []
if import('fs').exists(app_id + '.gschema.xml')
  schemas = gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
endif
