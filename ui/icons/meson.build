# Each icon also comes as a PNG at its usual size, since reading SVG would slow the start.
encode = find_program('gtk4-encode-symbolic-svg')
entries = []
bitmaps = []
foreach name : ['next-mark', 'pause', 'play', 'previous-mark', 'restart', 'sidebar', 'step-back',
                'step-forward', 'zoom-fit', 'zoom-in', 'zoom-out']
  svg = f'carom-@name@-symbolic.svg'
  png = f'carom-@name@-symbolic.symbolic.png'
  bitmaps += custom_target(input: svg, output: png,
                           command: [encode, '-o', '@OUTDIR@', '@INPUT@', '16x16'])
  entries += [f'<file alias="scalable/actions/@svg@">@svg@</file>',
              f'<file alias="16x16/actions/@png@">@png@</file>']
endforeach

app_sources += gnome.compile_resources(
  'symbols',
  configure_file(input: 'symbols.gresource.xml.in', output: '@BASENAME@',
                 configuration: {'FILES': ''.join(entries)}),
  dependencies: bitmaps,
  c_name: 'carom_symbols',
)
