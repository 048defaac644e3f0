# The colours of the drawn listings (src/render/listing-picture.c), for the code editor.
# GtkSourceView 5.6 reads a style only from a file, not from a resource.
foreach style : [
  {'name': 'light', 'keyword': '#781c9e', 'literal': '#b04a00', 'faint': '#63636e', 'bracket': '#dcdce0'},
  {'name': 'dark', 'keyword': '#e0b0ff', 'literal': '#ffa659', 'faint': '#aeb0b8', 'bracket': '#55555c'},
]
  configure_file(input: 'style.xml.in', output: style['name'] + '.xml', configuration: style,
                 install_dir: datadir / 'carom' / 'editor-styles')
endforeach
