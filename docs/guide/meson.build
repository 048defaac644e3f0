# Copied into the build folder too, so that F1 works uninstalled.
foreach language : ['en', 'zh_CN', 'zh_TW']
  foreach name : ['@0@.md', 'collisions-@0@.png', 'lessons-@0@.png', 'maze-@0@.png',
                  'presenting-@0@.png']
    import('fs').copyfile(name.format(language), install: true,
                          install_dir: get_option('datadir') / 'doc' / 'carom' / 'guide')
  endforeach
endforeach
