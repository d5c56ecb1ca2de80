# A town with every place, person and part of a level that the manual's snippets name.
name: Stage
maps:
  main: {file: maps/harbour.tmx}
  cellar: {size_m: [8, 6]}
  chapel: {file: maps/chapel.tmx}
facts: {rain: 0, flood: 0}
flags:
  loaves: {game: true}
verbs:
  give: {item: text, count: optional number}
places:
  bakery: [20, 12]
  cottage: [30, 14]
  mill: [34, 24]
  green: [26, 26]
  almshouse: [24, 32]
  gate: [38, 14]
  inn: {at: [28, 20], tags: [inn]}
  bench: {at: [22, 28], tags: [bench, shrine, view]}
  field: [20, 40]
  barn: [30, 40]
  chapel: [32, 30]
  square: [46, 14]
  ashby_square: [110, 60]
  brill_square: [266, 48]
lots:
  croft: {min: [62, 4], max: [71, 21]}
roster: [sentry]
