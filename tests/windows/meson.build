# For ./dev test-windows, which runs this folder's tests under wine.
shared_module('probe', '../window/probe.c', '../window/inspect.c',
              dependencies: [app_deps, core_deps, cc.find_library('winpthread')],
              link_args: '-Wl,--export-all-symbols')
# Not named .dll, or GIO would load it along with the probe.
shared_module('kbdus', 'keyboard.c', name_prefix: '', name_suffix: 'layout')
