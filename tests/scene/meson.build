unit_tests += {'scene': files('test-scene.c'), 'scene-file': files('test-scene-file.c')}
