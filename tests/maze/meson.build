foreach name : ['solvers', 'listings', 'narration', 'guesses', 'generators', 'timeline']
  unit_tests += {'maze-' + name: files('test-' + name + '.c', 'mazes.c')}
endforeach
