app_id = 'org.erakit.Erakit'

gui_sources = files(
  'application.c',
  'pages/browse/browse-actions.c',
  'pages/browse/browse-page.c',
  'pages/browse/glimpse.c',
  'pages/browse/listing.c',
  'pages/browse/preview.c',
  'pages/buildings/buildings-page.c',
  'pages/buildings/ring.c',
  'pages/buildings/slot-button.c',
  'pages/buildings/tables.c',
  'core/item.c',
  'core/job.c',
  'core/picture.c',
  'core/queue.c',
  'core/review.c',
  'core/rows.c',
  'core/session.c',
  'core/watch.c',
  'core/words.c',
  'core/work.c',
  'core/world.c',
  'pages/edit/edit-actions.c',
  'pages/edit/edit-page.c',
  'pages/edit/editor.c',
  'pages/edit/marks.c',
  'pages/edit/search-bar.c',
  'pages/edit/text-file.c',
  'pages/game/game-page.c',
  'pages/home/home-page.c',
  'jobs/file-jobs.c',
  'jobs/game-jobs.c',
  'jobs/mod-jobs.c',
  'pages/mods/clashes.c',
  'pages/mods/mod-details.c',
  'pages/mods/mod-row.c',
  'pages/mods/mods-page.c',
  'pages/mods/new-mod-dialog.c',
  'widgets/code-view.c',
  'widgets/dialogs.c',
  'widgets/item-list.c',
  'widgets/item-model.c',
  'widgets/item-row.c',
  'widgets/no-game.c',
  'widgets/page.c',
  'widgets/review-panel.c',
  'window/compare-window.c',
  'window/drop-overlay.c',
  'window/job-panel.c',
  'window/job-row.c',
  'window/path-row.c',
  'window/plan.c',
  'window/preferences.c',
  'window/window-actions.c',
  'window/window-drop.c',
  'window/window-jobs.c',
  'window/window.c',
)
gui_resources = import('gnome').compile_resources('resources', 'resources.xml', c_name: 'gui')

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
  link_with: static_library(
    'gui', gui_sources, gui_resources, c_args: gui_args, dependencies: gui_deps,
  ),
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
