subdir('lessons')
subdir('schema')

datadir = get_option('datadir')

# The program reads a compiled copy of its own, which goes along when an installed tree is moved.
schema = files(app_id + '.gschema.xml')
compiled_schema = custom_target(
  input: schema,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '--targetdir=@OUTDIR@',
            meson.current_source_dir()],
  install: true,
  install_dir: datadir / 'carom',
)

app_sources += gnome.compile_resources('data-resources', 'data.gresource.xml', c_name: 'carom_data',
                                       dependencies: compiled_schema)

if for_windows
  subdir('windows')
  subdir_done()
endif

# Not i18n.merge_file(), which misses changes to the catalogues.
fs = import('fs')
translations = []
foreach language : fs.read('../po/LINGUAS').split()
  translations += files(f'../po/@language@.po')
endforeach
foreach file : [
  {'name': app_id + '.desktop', 'type': 'desktop', 'folder': 'applications'},
  {'name': app_id + '.metainfo.xml', 'type': 'xml', 'folder': 'metainfo'},
  {'name': app_id + '.xml', 'type': 'xml', 'folder': 'mime/packages'},
]
  custom_target(
    input: file['name'] + '.in',
    output: file['name'],
    command: ['msgfmt', '--' + file['type'], '--template', '@INPUT@', '-o', '@OUTPUT@',
              '-d', meson.project_source_root() / 'po'],
    depend_files: translations,
    install: true,
    install_dir: datadir / file['folder'],
  )
endforeach

install_subdir('icons/hicolor', install_dir: datadir / 'icons')

install_man('man/carom.1', 'man/carom-cli.1')

gnome.post_install(gtk_update_icon_cache: true, update_desktop_database: true,
                   update_mime_database: true)
subdir('editor-styles')
