# The library's resources serve the command line too; the rest are the window's.
bundles = {
  'library': run_command(list, '*', 'lessons', 'bank', check: true).stdout().split(),
  'app': run_command(list, '*', 'style.css', 'style-dark.css', 'style-hc.css', 'style-hc-dark.css', 'icons', 'examples', 'gtk', '../ui', check: true).stdout().replace('../', '').split(),
}
resources = {}
foreach name, paths : bundles
  entries = ''
  foreach path : paths
    entries += '<file>@0@</file>'.format(path)
  endforeach
  manifest = configure_file(
    input: 'resources.gresource.xml.in',
    output: name + '.gresource.xml',
    configuration: {'FILES': entries},
  )
  resources += {
    name: gnome.compile_resources(
      name + '-resources', manifest,
      c_name: 'pincer_' + name,
      source_dir: ['.', '..'],
    )[0],
  }
endforeach
