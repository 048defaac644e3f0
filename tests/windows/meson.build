# For ./dev test-windows, which runs this folder's tests under wine.
shared_module('probe', '../window/probe.c', '../window/inspect.c',
              dependencies: [app_deps, core_deps])
shared_module('kbdus', 'keyboard.c', name_prefix: '')
