format: 1
name: Crème
seed: 11
maps:
  main:
    size_m: [40, 20]
    boxes: [{min: [18, 0, 4], max: [22, 3, 16]}]
  cellar: {size_m: [8, 6]}
links:
  hatch: {from: {map: main, at: [4, 16]}, to: {map: cellar, at: [1, 1]}, seconds: 2}
places:
  bakery: {at: [4, 10]}
  cottage: {at: [36, 10]}
  bench: {at: [10, 4], tags: [bench], slots: 2}
  vats: {map: cellar, at: [5, 4]}
facts: {rain: 0}
flags:
  loaves: {game: true}
verbs:
  give: {item: text, count: optional number}
