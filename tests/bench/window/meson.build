# A script runs this one, since it needs a desktop of its own.
benchmark('window', python,
          args: [files('bench_window.py'),
                 executable('bench-window', 'bench-window.c', dependencies: app_dep,
                            build_by_default: false),
                 meson.project_build_root() / 'data'],
          env: {'PYTHONDONTWRITEBYTECODE': '1'}, timeout: 0)
