# The tests drive the app through an X server of their own.
if windows
  subdir_done()
endif

drag_source = executable(
  'gui-drag-source', 'drag-source.c',
  dependencies: dependency('gtk4-x11', include_type: 'system'),
)

driver_deps = [gui_dep, support_dep]
driver_dep = declare_dependency(
  link_with: [
    static_library(
      'gui-driver', 'drag.c', 'driver.c', 'fixtures.c', 'usable.c', 'data/data.c',
      c_args: '-DDRAG_SOURCE_PATH="@0@"'.format(drag_source.full_path()),
      dependencies: driver_deps,
    ),
    asset_builder, pe_builder, play_world, snapshot,
  ],
  dependencies: driver_deps,
)

# Each folder adds its groups, as {name: sources}. The paths of a group's tests start with /name.
gui_test_groups = {}
subdir('window')
subdir('browse')
subdir('edit')
subdir('data')
subdir('look')
subdir('models')
subdir('mods')

gui_test_sources = files('main.c')
foreach group, sources : gui_test_groups
  gui_test_sources += sources
endforeach
gui_tests = executable('gui-tests', gui_test_sources, dependencies: driver_dep)
foreach group, sources : gui_test_groups
  test(
    'gui-' + group, gui_tests,
    args: ['-p', '/' + group],
    depends: [erakit, drag_source],
    # GLib and GTK leak a little, which only a far slower run can tell apart: see leaks.supp.
    env: test_env + {'ASAN_OPTIONS': 'detect_leaks=0'},
    protocol: 'tap',
    suite: 'gui',
    timeout: 1800,
  )
endforeach

desktop_file_validate = find_program('desktop-file-validate', required: false)
if desktop_file_validate.found()
  test(
    'gui-desktop-file', desktop_file_validate,
    args: files('../../gui/data' / app_id + '.desktop'),
    suite: 'gui',
  )
endif

programs = {
  'bench': ['main.c', 'bench/data.c', 'bench/files.c', 'bench/measure.c', 'bench/mods.c'],
  'shots': ['shots.c'],
  'data-shots': ['data/shots.c'],
}
foreach name, sources : programs
  executable(
    'gui-' + name, sources,
    dependencies: driver_dep,
    build_by_default: false,
  )
endforeach
