config = configure_file(
  output: 'config.h',
  configuration: {
    'CAROM_VERSION': '"@0@"'.format(meson.project_version()),
    'CAROM_APP_ID': '"@0@"'.format(app_id),
  },
)

foreach layer : ['base', 'code', 'physics', 'maze', 'scene', 'timeline', 'render', 'export', 'document',
                 'cli', 'app']
  subdir(layer)
endforeach

core_dep = declare_dependency(
  link_with: static_library('carom-core', core_sources, dependencies: core_deps),
  include_directories: include_directories('.'),
  dependencies: core_deps,
)
carom_cli = executable('carom-cli', cli_sources, program_resources['carom-cli'],
                       dependencies: core_dep, install: true)

# Whole, because the templates in its resources register themselves.
app_dep = declare_dependency(
  link_whole: static_library('carom-app', app_sources, dependencies: [core_dep, app_deps]),
  dependencies: [core_dep, app_deps],
)
carom = executable('carom', app_main, program_resources['carom'], dependencies: app_dep,
                   install: true, win_subsystem: 'windows')
