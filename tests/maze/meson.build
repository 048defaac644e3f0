foreach name : ['solvers', 'narration', 'answers', 'generators', 'timeline']
  unit_tests += {'maze-' + name: files('test-' + name + '.c', 'mazes.c')}
endforeach
