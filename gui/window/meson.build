gui_sources += files(
  'compare-window.c',
  'drop-overlay.c',
  'job-panel.c',
  'job-row.c',
  'path-row.c',
  'plan.c',
  'preferences.c',
  'window-actions.c',
  'window-drop.c',
  'window-history.c',
  'window-jobs.c',
  'window.c',
)
gui_resources += [
  'window/compare-window.ui',
  'window/drop-overlay.ui',
  'window/job-panel.ui',
  'window/job-row.ui',
  'window/path-row.ui',
  'window/preferences.ui',
  'window/style.css',
  'window/window.ui',
]
