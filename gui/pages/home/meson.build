gui_sources += files(
  'home-page.c',
)
gui_resources += [
  'pages/home/home-page.ui',
  'pages/home/style.css',
]
