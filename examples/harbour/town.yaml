# yaml-language-server: $schema=../../schemas/town.schema.json
format: 1
name: Saltmere
seed: 7
language: en

clock:
  day_length_s: 1440
  day_starts: "03:00"    # so closing time at the inn belongs to the evening before
calendar:
  festivals:
    herring_fair: {season: autumn, day: 14, days: 2}
facts: {rain: 0}
flags: {loaves: {game: true}, egg_trades: {game: true}}    # the game reads these
free_time:
  appeal:
    bench: {if: rain, score: 0}
    view: [{if: rain, score: 0}, {hours: 18:00-21:00, score: 1.2}]
    tavern: {if: rain and time 11:00-23:00, score: 2}
  home: {if: rain, score: 0.8}
verbs:
  give: {item: text, count: optional number}

maps:
  harbour:
    size_m: [100, 68]
    boxes:
      - {min: [10, 0, 17], max: [20, 5, 25]}    # the bakery
      - {min: [24, 0, 18], max: [32, 4, 25]}    # the apothecary's
      - {min: [47, 0, 35], max: [61, 6, 42]}    # the Drowned Bell
      - {min: [52, 0, 5], max: [60, 9, 16]}     # the chapel
      - {min: [78, 0, 8], max: [87, 8, 17]}     # the mill
      - {min: [6, 0, 4], max: [12, 3, 9]}       # three cottages
      - {min: [16, 0, 3], max: [22, 3, 8]}
      - {min: [26, 0, 4], max: [32, 3, 9]}
      - {min: [10, 0, 36], max: [22, 4, 42]}    # the net loft
      - {min: [27, 0, 36], max: [33, 4, 41]}    # the watch house
      - {min: [42, 0, 20], max: [44, 1, 22]}    # the well
      - {min: [89, 0, 54], max: [93, 14, 58]}   # the light
    water:
      - polygon: [[0, 50], [38, 50], [38, 62], [42, 62], [42, 50], [66, 50], [74, 49], [81, 52], [85, 59], [91, 62],
                  [97, 59], [100, 52], [100, 68], [0, 68]]    # the sea, round the pier and the point
      - polygon: [[73, 0], [76, 0], [76, 16], [72, 24], [72, 28], [69, 28], [69, 23], [73, 15]]    # the mill stream
      - polygon: [[69, 32], [72, 32], [73, 42], [75, 51], [68, 51], [70, 42]]                      # and below the bridge
    areas:
      - {min: [0, 28], max: [100, 32], cost: 0.6}    # the high street
      - {min: [38, 32], max: [42, 62], cost: 0.6}    # Pier Lane
      - {min: [4, 45], max: [66, 50], cost: 0.6}     # the quay
      - {min: [35, 11], max: [38, 28], cost: 0.6}    # Cottage Lane
      - {min: [6, 11], max: [35, 14], cost: 0.6}
      - {min: [76, 36], max: [86, 47], cost: 3}      # the salt marsh
  inn:
    size_m: [14, 9]
    boxes:
      - {min: [9, 0, 2.5], max: [14, 1.1, 3.5]}      # the bar
      - {min: [3, 0, 5], max: [5, 0.8, 6.5]}         # a table

links:
  inn_door: {from: {map: harbour, at: [54, 34]}, to: {map: inn, at: [6, 1]}, seconds: 1}

lots:    # for players to own; see docs/lots.md
  croft: {min: [62, 4], max: [71, 21], name: Chapel Croft}
roster: [innkeeper, herald, angler, gardener, sentry, minstrel]

places:
  bakery: {at: [15, 26.5], name: the bakery, facing: south}
  apothecary: {at: [28, 26.5], name: the apothecary's, facing: south}
  green: {at: [46, 22], name: the green}
  well: {at: [43, 23.5], name: the well, tags: [well]}
  green_bench: {at: [50, 25], name: the bench on the green, tags: [bench], facing: south}
  quay_bench: {at: [34, 48.5], name: the bench on the quay, tags: [bench], slots: 3, facing: south}
  almshouse: {at: [36, 34], name: the almshouse}
  chapel: {at: [56, 17.5], name: the chapel}
  mill: {at: [82, 18.5], name: the mill}
  rose_cottage: {at: [9, 10], name: Rose Cottage}
  gull_cottage: {at: [19, 9], name: Gull Cottage}
  end_cottage: {at: [29, 10], name: End Cottage, tags: [doorstep]}
  net_loft: {at: [16, 43.5], name: the net loft}
  watch_house: {at: [30, 34.5], name: the watch house}
  fish_stall: {at: [46, 46], name: the fish stall, tags: [market], facing: west}
  pier: {at: [40, 60.5], name: the end of the pier, tags: [view], facing: south}
  light: {at: [91, 52.5], name: the light}
  west_road: {at: [1, 30], name: the west road}
  bar: {map: inn, at: [11.5, 1.5], name: the bar of the Drowned Bell, facing: south}
  fireside: {map: inn, at: [1.5, 7.5], name: the fireside, tags: [tavern], slots: 3}
  table: {map: inn, at: [6, 6], name: the long table, facing: west}
  stool: {map: inn, at: [11, 4.5], name: a stool at the bar, facing: north}
