publish_sources = files(
  'booklet.c',
  'pages.c',
  'walkthrough-html.c',
  'walkthrough-pages.c',
  'walkthrough.c',
)
