# These tests run on a private X server.
x11_dep = cc.find_library('X11', has_headers: 'X11/Xlib.h', required: false, disabler: true)
inspect_dep = declare_dependency(
  link_with: static_library('inspect', 'inspect.c', dependencies: app_deps, pic: true),
  include_directories: '.',
  dependencies: [app_deps, x11_dep],
)
shared_module('probe', 'probe.c', dependencies: [inspect_dep, core_deps])
