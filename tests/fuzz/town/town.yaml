# As small as a town can be while its pack has every table.
format: 1
name: Motley
seed: 5
language: en
clock: {day_length_s: 1440, day_starts: "03:00", periods: {morning: 06:00-12:00}}
calendar:
  festivals:
    fair: {season: spring, day: 2, days: 2}
walker: {radius_m: 0.3, jump_m: 0.6}
facts:
  rain: 0
  bell: {start: 1, was: chime}
flags:
  loaves: {game: true, was: buns}
verbs:
  give: {item: text, count: optional number}
  show: {who: resident, where: place}
talk: {typos: 2, auto_links: true, miss_days: 7}
model: {setting: A small town., verbs: [emote nod, directions bakery, end], blocked: [darn, heck*], placed: true}
free_time:
  appeal:
    bench: [{if: rain, score: 0}, {hours: 10:00-20:00, score: 1.1}]
  home: {if: rain, score: 0.8}
street:
  categories: [busker]
  emotes: {bow: 3}
  areas:
    market: {min: [1, 1], max: [9, 9]}
lots:
  croft: {name: The croft, polygon: [[1, 10], [7, 10], [7, 15], [1, 15]], was: plot}
roster: [sentry]

maps:
  main:
    size_m: [23, 15]
    boxes:
      - {min: [16, 0, 0], max: [17, 3, 6]}
      - {min: [16, 0, 8], max: [17, 3, 15]}
      - {kind: well, polygon: [[9, 6], [11, 6], [11, 8], [10, 7], [9, 8]]}
    areas: [{kind: street, cost: 0.6, min: [0, 3], max: [15, 5]}]
  cellar: {size_m: [6, 5], tile_m: 1, paths: grid4, boxes: [{min: [2, 1], max: [3, 3]}]}
  hill:
    heights: {cell_m: 2, rows: [[0, 0, 0, 0], [0, 0.4, 0.6, 0], [0, 0.5, 4, 0], [0, 0, 0, 0]]}
links:
  hatch: {from: {map: main, at: [13, 13]}, to: {map: cellar, at: [0.5, 0.5]}, seconds: 2, open: not rain, keys: bram}
  stile: {from: {map: main, at: [13, 1]}, to: {map: hill, at: [1, 1]}}
doorways:
  door: {line: [[16.5, 6], [16.5, 8]], in: east, open: time 06:00-22:00, keys: odile}

places:
  bakery: {at: [20, 4], name: the bakery, tags: [shop], slots: 2, facing: west}
  square: {at: [5, 5], name: the square, tags: [square], was: green}
  bench: {at: [13, 9], name: the bench, tags: [bench], slots: 2}
  stall: {at: [3, 2], name: the stall, exists: not winter and bell}
  gate: {at: [2, 8]}
  vats: {map: cellar, at: [4.5, 3.5]}
  top: {map: hill, at: [5, 1]}
