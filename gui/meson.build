app_id = 'org.erakit.Erakit'

# Each folder adds its sources, and its templates and style sheets by their paths below gui/.
gui_sources = files('application.c')
gui_resources = ['gtk/help-overlay.ui']
subdir('core')
subdir('jobs')
subdir('widgets')
subdir('widgets/texture')
subdir('pages/browse')
subdir('pages/data')
subdir('pages/data/changes')
subdir('pages/data/menu')
subdir('pages/data/table')
subdir('pages/data/tree')
subdir('pages/edit')
subdir('pages/game')
subdir('pages/home')
subdir('pages/mods')
subdir('window')

# The app loads every style sheet that it finds in styles/.
resource_lines = []
foreach file : gui_resources
  alias = file.endswith('.css') ? 'styles' / file.underscorify() : file
  resource_lines += '<file alias="@0@">@1@</file>'.format(alias, file)
endforeach
gui_sources += import('gnome').compile_resources(
  'resources',
  configure_file(
    input: 'resources.xml.in',
    output: 'resources.xml',
    configuration: {'FILES': '\n    '.join(resource_lines)},
  ),
  c_name: 'gui',
)

gui_deps = [
  era_dep,
  patcher_dep,
  base_dep,
  math_dep,
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  dependency('gtksourceview-5', include_type: 'system'),
]
# Later versions of the toolkit deprecate what has no successor in Debian 12's.
gui_args = [
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8', '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
]

# All but main(), so that the tests can drive the real window.
gui_dep = declare_dependency(
  link_with: static_library('gui', gui_sources, c_args: gui_args, dependencies: gui_deps),
  compile_args: gui_args,
  include_directories: include_directories('.'),
  dependencies: gui_deps,
)

erakit_gui = executable(
  'erakit-gui', 'main.c', windows_resources,
  dependencies: gui_dep,
  win_subsystem: 'windows',
  install: true,
  install_rpath: install_rpath,
)

subdir('data')
