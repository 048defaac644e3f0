# GtkSourceView 5.6 reads a style only from a file, not from a resource.
foreach style : ['dark.xml', 'light.xml']
  configure_file(input: style, output: style, copy: true,
                 install_dir: get_option('datadir') / 'carom' / 'editor-styles')
endforeach
