rsvg_convert = find_program('rsvg-convert')
icon_images = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_images += custom_target(input: f'../icons/hicolor/scalable/apps/@app_id@.svg',
                               output: f'carom-@size@.png',
                               command: [rsvg_convert, '-w', size, '-o', '@OUTPUT@', '@INPUT@'])
endforeach
icon = custom_target(input: icon_images, output: 'carom.ico',
                     command: [find_program('icotool'), '-c', '-o', '@OUTPUT@', '@INPUT@'])

foreach program : program_resources.keys()
  script = configure_file(input: 'program.rc.in', output: program + '.rc', configuration: {
    'PROGRAM': program,
    'VERSION': meson.project_version(),
    'NUMBERS': meson.project_version().replace('.', ','),
  })
  program_resources += {program: import('windows').compile_resources(
    script, depends: icon, depend_files: 'program.manifest', args: '--codepage=65001',
    include_directories: include_directories('.'))}
endforeach

executable('Carom', 'launcher.c', program_resources['carom'], link_args: ['-municode', '-static'],
           win_subsystem: 'windows', install: true, install_dir: '.')
