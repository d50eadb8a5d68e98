# The library's resources serve the command line too; the rest are the window's.
resources = {}
foreach name : ['library', 'app']
  bundle = gnome.compile_resources(
    name + '-resources', name + '.gresource.xml',
    c_name: 'pincer_' + name,
    source_dir: ['.', '..'],
  )
  resources += {name: [bundle[0]]}
endforeach
