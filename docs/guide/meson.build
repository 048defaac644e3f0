# The window shows the guide from its resources, where each page is a GtkBuilder file.
builder_python = import('python').find_installation(
  find_program('/usr/bin/python3', 'python3').full_path(), modules: ['markdown'])
guides = []
foreach page : ['en', 'zh_CN', 'zh_TW', 'students-en', 'students-zh_CN', 'students-zh_TW']
  guides += custom_target(
    input: ['to_ui.py', page + '.md'],
    output: page + '.ui',
    command: [builder_python, '@INPUT@', '@OUTPUT@'],
  )
endforeach
app_sources += gnome.compile_resources('guide-resources', 'guide.gresource.xml',
                                       c_name: 'carom_guide', dependencies: guides)
