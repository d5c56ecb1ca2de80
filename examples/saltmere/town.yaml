# yaml-language-server: $schema=../../schemas/town.schema.json
# Saltmere: the rules first, then the places, and the ground last. README.md is the guide to the folder.
format: 1
name: Saltmere
seed: 7
language: en

clock:
  day_length_s: 3600     # a day lasts an hour, so the walk out to Overy takes about 40 of the town's minutes
  day_starts: "03:00"    # closing time at the inn belongs to the evening before
calendar:
  festivals:
    herring_fair: {season: autumn, day: 14, days: 2}

facts:
  rain: 0                # the game sets this; the boats stay in, and the inn fills early

verbs:
  give: {item: text, count: optional number}
  open_shop: []

# What draws those who have free time. Other tags keep their usual appeal.
free_time:
  appeal:
    bench: {if: rain, score: 0}
    market: {if: rain, score: 0}
    view: [{if: rain, score: 0}, {hours: 17:00-20:00, score: 1.1}]
    tavern: [{if: rain and time 11:00-23:00, score: 2}, {hours: 18:00-23:30, score: 2}]
  home: {if: rain, score: 0.8}

street:
  categories: [child, busker]
  areas:
    market_place: {min: [86, 46], max: [112, 63]}

# Ground that a player can own, and whom she may place on it.
lots:
  croft: {name: Wend Croft, polygon: [[178, 67], [192, 60], [202, 70], [198, 84], [185, 86], [177, 78]]}
roster: [innkeeper, herald, angler, gardener, sentry, minstrel]

# Metres: x runs east and z south. A building's place is at its door.
places:
  # The square
  square: {at: [99, 57.5], name: the square, tags: [square], slots: 0}
  well: {at: [99, 51.8], name: the well, tags: [well]}
  market: {at: [104.5, 57.6], name: the market, tags: [market]}
  egg_stall: {at: [105.7, 48.4], name: the egg stall, facing: south}
  salt_stall: {at: [91.6, 49.4], name: the salt stall, facing: south}
  elm_bench: {at: [92.6, 59.2], name: the bench under the elm, tags: [bench], facing: north}
  bakery: {at: [91.2, 47.1], name: the bakery, tags: [shop], slots: 0, facing: south}
  apothecary: {at: [108.7, 46.6], name: the apothecary's, facing: south}
  watch_house: {at: [119.6, 52], name: the watch house, facing: south}
  school: {at: [78.3, 50.6], name: the school, facing: south}

  # The harbour
  harbour: {at: [92, 79], name: the harbour}
  inn: {at: [111.7, 76.5], name: the Drowned Bell inn, tags: [inn], slots: 0, facing: south}
  inn_bench: {at: [117.9, 80.5], name: the bench outside the inn, tags: [bench], facing: south}
  fish_stall: {at: [105.1, 78.7], name: the fish stall, facing: west}
  chandlery: {at: [87.4, 76.3], name: the chandlery, tags: [shop], slots: 2, facing: south}
  quay_bench: {at: [84, 81.3], name: the liars' bench, tags: [bench], slots: 3, facing: south}
  harbour_office: {at: [67.8, 81.1], name: the harbour office, facing: south}
  net_loft: {at: [41.9, 103.4], name: the net loft, facing: southeast}
  smokehouse: {at: [134.8, 82.9], name: the smokehouse, facing: south}
  long_jetty: {at: [96.2, 110.7], name: the long jetty, tags: [view], facing: south}
  west_jetty: {at: [69.6, 104.5], name: the west jetty, tags: [view], facing: southeast}
  east_jetty: {at: [122.9, 102.8], name: the east jetty, tags: [view], facing: south}
  mole: {at: [97, 142.8], name: the end of the mole, facing: east}
  cove: {at: [24, 113], name: the cove, facing: south}

  # Up the hill
  chapel: {at: [99.5, 27], name: the chapel, facing: south}
  churchyard: {at: [107, 28.7], name: the churchyard, tags: [bench], facing: south}
  mill: {at: [144.4, 30.5], name: the mill, facing: west}
  smithy: {at: [143.4, 62.4], name: the smithy, facing: north}
  west_road: {at: [2, 44.8], name: the west road}

  # Over the river
  bridge: {at: [155.5, 61.6], name: the bridge, facing: south}
  croft_gate: {at: [183, 62], name: Wend Croft}
  boatyard: {at: [169, 99.5], name: the boatyard, facing: southwest}
  boat_shed: {at: [176, 86.3], name: the boat shed}
  salt_pans: {at: [205, 97.4], name: the salt pans, facing: south}
  salt_house: {at: [199.1, 93.5], name: the salt house}
  causeway: {at: [181, 112], name: the causeway, facing: south}
  light: {at: [162, 134], name: the lighthouse, facing: northeast}
  overy: {at: [211, 30.5], name: Overy, tags: [town], slots: 0}
  farm: {at: [205.8, 20], name: the farm, facing: east}
  pasture: {at: [220, 57], name: the pasture}

  # Homes
  rose_cottage: {at: [74.1, 28.6], name: Rose Cottage}
  gull_cottage: {at: [51.3, 73.1], name: Gull Cottage}
  gammon_house: {at: [53.6, 77.4], name: the Gammon house}
  strake_house: {at: [56.6, 38.2], name: the Strake house}
  lamp_cottage: {at: [125.1, 65.3], name: Tallow Cottage}
  overy_cottage: {at: [215.7, 32.4], name: Thistle Cottage}
  parsonage: {at: [120, 34], name: the parsonage}
  almshouse: {at: [64.4, 50.3], name: the almshouse}
  lodgings: {at: [74.8, 63.8], name: the lodgings}

  # The lamplighter's round. A game can hang a light on each place that is tagged `lamp`.
  lamp_hill: {at: [102.5, 38.5], name: the hill lamp, tags: [lamp], slots: 0}
  lamp_square: {at: [87, 53], name: the square lamp, tags: [lamp], slots: 0}
  lamp_lane: {at: [59, 54], name: the lane lamp, tags: [lamp], slots: 0}
  lamp_west: {at: [54, 95], name: the west lamp, tags: [lamp], slots: 0}
  lamp_quay: {at: [99, 80.8], name: the quay lamp, tags: [lamp], slots: 0}
  lamp_east: {at: [125, 84], name: the east lamp, tags: [lamp], slots: 0}
  lamp_bridge: {at: [149, 59.5], name: the bridge lamp, tags: [lamp], slots: 0}

  # Indoors
  bar: {map: inn, at: [12, 1.6], name: the bar, facing: south}
  kitchen: {map: inn, at: [17.5, 2.5], name: the kitchen, facing: north}
  bar_stools: {map: inn, at: [11.5, 4.2], name: the stools, tags: [tavern], slots: 4, facing: north}
  fireside: {map: inn, at: [2.6, 3], name: the fireside, tags: [tavern], slots: 4}
  long_table: {map: inn, at: [5, 6.2], name: the long table, tags: [tavern], slots: 4, facing: south}
  settle: {map: inn, at: [5, 8.8], name: the settle, facing: north}
  snug: {map: inn, at: [17.5, 8.8], name: the snug, facing: north}
  window_seat: {map: inn, at: [13, 9.6], name: the window seat, facing: north}
  fiddlers_corner: {map: inn, at: [7, 1.5], name: the fiddler's corner, facing: south}
  oven: {map: bakehouse, at: [3, 2.8], name: the oven, facing: north}
  altar: {map: chapel, at: [14.2, 4], name: the altar, facing: west}
  pews: {map: chapel, at: [9.5, 4], name: the pews, facing: east}
  lantern: {map: lighthouse, at: [3.5, 5.2], name: the lantern room, facing: north}

links:
  inn_door: {from: {map: harbour, at: [116.5, 76.9]}, to: {map: inn, at: [9.5, 10]}}
  bakehouse_door:
    from: {map: harbour, at: [94, 46.2]}
    to: {map: bakehouse, at: [7, 6]}
    open: time 05:00-16:00
    keys: [odile]
  chapel_door: {from: {map: harbour, at: [99.5, 26.3]}, to: {map: chapel, at: [3, 7]}}
  lighthouse_stair: {from: {map: harbour, at: [160, 134.8]}, to: {map: lighthouse, at: [5.6, 5.6]}, seconds: 12}

# A shape's list says what it does to walkers, and its `kind` says what to draw.
maps:
  harbour:
    size_m: [240, 156]
    boxes:
      # Round the square
      - {kind: shop, polygon: [[84.6, 40.6], [93.2, 38], [95.2, 44.7], [86.6, 47.3]]}    # bakery
      - {kind: shop, polygon: [[105.5, 39.2], [113, 39.8], [112.5, 45.8], [105.1, 45.2]]}    # apothecary
      - {kind: hall, polygon: [[114.6, 45.6], [122.5, 44.4], [123.4, 50.4], [115.5, 51.5]]}    # watch house
      - {kind: hall, polygon: [[75.7, 42.8], [83.6, 44.3], [82.5, 50.2], [74.6, 48.7]]}    # school
      - {kind: well, top_m: 1, polygon: [[100.2, 54], [99.8, 54.8], [99, 55.2], [98.2, 54.8], [97.8, 54], [98.2, 53.2],
          [99, 52.8], [99.8, 53.2]]}
      # The chapel and its empty tower
      - {kind: hall, polygon: [[94.2, 17.4], [111.2, 16.2], [111.8, 24.6], [94.8, 25.8]]}
      - {kind: hall, polygon: [[89.5, 19.4], [94.5, 19], [94.9, 24], [89.9, 24.4]]}
      # Along the quay
      - {kind: inn, polygon: [[104.9, 67.6], [119.9, 68.8], [119.3, 76], [104.3, 74.8]]}    # the Drowned Bell
      - {kind: shop, polygon: [[81.3, 70.1], [91.1, 68.5], [92.1, 74.4], [82.3, 76]]}    # chandlery
      - {kind: hall, polygon: [[61.1, 75.9], [69.6, 72.9], [71.6, 78.5], [63.1, 81.6]]}    # harbour office
      - {kind: workshop, polygon: [[33.2, 105.5], [37.7, 95.5], [43.2, 98], [38.7, 108]]}    # net loft
      - {kind: workshop, polygon: [[133.7, 74.9], [141.2, 77.8], [138.9, 83.4], [131.5, 80.4]]}    # smokehouse
      # Trades
      - {kind: workshop, polygon: [[139.3, 62.9], [147.2, 64], [146.3, 70], [138.4, 68.9]]}    # smithy
      - {kind: workshop, polygon: [[145.5, 24], [152.5, 24], [152.5, 33], [145.5, 33]]}    # mill
      - {kind: workshop, polygon: [[172.3, 81.5], [177.8, 92.2], [171.6, 95.4], [166.1, 84.8]]}    # boat shed
      - {kind: workshop, polygon: [[196.9, 86.1], [204.6, 88.2], [203.2, 93.5], [195.5, 91.4]]}    # salt house
      # The light
      - {kind: hall, polygon: [[163.4, 139], [162.9, 140.7], [161.7, 141.9], [160, 142.4], [158.3, 141.9],
          [157.1, 140.7], [156.6, 139], [157.1, 137.3], [158.3, 136.1], [160, 135.6], [161.7, 136.1], [162.9, 137.3]]}
      - {kind: house, polygon: [[163, 140.5], [166.5, 138.5], [168.2, 141.5], [164.7, 143.5]]}
      # Homes
      - {kind: house, polygon: [[72.1, 21.3], [79.3, 23.1], [78, 28.4], [70.7, 26.6]]}    # rose cottage
      - {kind: house, polygon: [[51.7, 69.2], [48.9, 76.2], [43.8, 74.2], [46.5, 67.3]]}    # gull cottage
      - {kind: house, polygon: [[59.4, 73.6], [60, 80.1], [55.1, 80.6], [54.4, 74.1]]}    # gammon house
      - {kind: house, polygon: [[57.2, 45.1], [70.1, 43.5], [70.7, 48.4], [57.8, 50.1]]}    # almshouse
      - {kind: house, polygon: [[116.9, 36.8], [124.1, 33.2], [126.8, 38.6], [119.6, 42.1]]}    # parsonage
      - {kind: house, polygon: [[131, 61.9], [131.3, 67.9], [126.3, 68.2], [126, 62.2]]}    # lamp cottage
      - {kind: house, polygon: [[48.5, 37.9], [52.6, 31.1], [57.7, 34.2], [53.6, 41]]}    # strake house
      - {kind: house, polygon: [[74.7, 59.2], [72.7, 68], [67.8, 66.9], [69.8, 58.1]]}    # lodgings
      # Overy
      - {kind: house, polygon: [[198.7, 25], [198.7, 15], [204.7, 15], [204.7, 25]]}    # farmhouse
      - {kind: workshop, polygon: [[210.9, 21.9], [213.6, 11.2], [220.4, 12.9], [217.7, 23.6]]}    # barn
      - {kind: house, polygon: [[212.3, 33.9], [219.3, 33], [219.9, 38], [213, 38.8]]}
      - {kind: house, polygon: [[224, 31.4], [230.2, 29.4], [231.8, 34.1], [225.6, 36.2]]}
      - {kind: house, polygon: [[200.8, 40.5], [205.6, 36.8], [208.6, 40.8], [203.8, 44.4]]}
      - {kind: house, polygon: [[222, 20.4], [227.5, 18], [229.5, 22.5], [224.1, 25]]}
      # Other houses
      - {kind: house, polygon: [[87.8, 64], [94.8, 65], [94.2, 69.2], [87.2, 68.2]]}
      - {kind: house, polygon: [[79.6, 60.6], [85, 61], [84.4, 67.4], [79, 67]]}
      - {kind: house, polygon: [[78.7, 55], [83.7, 55.5], [83.3, 59.6], [78.3, 59.1]]}
      - {kind: house, polygon: [[100.9, 64.4], [106.3, 64.4], [106.3, 67.6], [100.9, 67.6]]}
      - {kind: house, polygon: [[112.3, 57.6], [118.4, 56.7], [119.2, 62.2], [113.1, 63.1]]}
      - {kind: house, polygon: [[133.8, 60.4], [139.3, 61.9], [137.9, 66.8], [132.4, 65.3]]}
      - {kind: house, polygon: [[124.7, 46.1], [130.4, 46.9], [129.8, 51.6], [124, 50.8]]}
      - {kind: house, polygon: [[132.5, 47.5], [137.4, 49.7], [135.3, 54.6], [130.4, 52.4]]}
      - {kind: house, polygon: [[146, 51.9], [153.2, 52.9], [152.4, 58.1], [145.3, 57.1]]}
      - {kind: house, polygon: [[26.6, 50.5], [33.4, 49.1], [34.4, 54.1], [27.6, 55.4]]}
      - {kind: house, polygon: [[35.7, 49.5], [41.6, 50.1], [41.1, 54.8], [35.2, 54.2]]}
      - {kind: house, polygon: [[44.1, 50.9], [49.5, 53.3], [47.4, 57.9], [42.1, 55.5]]}
      - {kind: house, polygon: [[50.4, 54.1], [56.4, 55.2], [55.6, 59.6], [49.6, 58.5]]}
      - {kind: house, polygon: [[61.2, 55.4], [66.5, 54.7], [67.1, 60], [61.9, 60.6]]}
      - {kind: house, polygon: [[26.2, 38.4], [32.1, 37.2], [33.1, 42.7], [27.3, 43.8]]}
      - {kind: house, polygon: [[34.6, 38.1], [40.1, 38.6], [39.5, 43.5], [34.1, 43]]}
      - {kind: house, polygon: [[43.5, 38.3], [49.2, 40.9], [47.1, 45.6], [41.4, 43.1]]}
      - {kind: house, polygon: [[55.8, 64], [52, 67.7], [48.2, 63.9], [52, 60.2]]}
      - {kind: house, polygon: [[66.1, 63], [64.1, 69.1], [59.5, 67.6], [61.6, 61.4]]}
      - {kind: house, polygon: [[133.9, 67.8], [134.6, 73.2], [129.7, 73.9], [129, 68.4]]}
      - {kind: house, polygon: [[59, 40.6], [61.7, 36.1], [65.6, 38.5], [62.9, 43]]}
      - {kind: house, polygon: [[65.6, 32.7], [71.7, 31.5], [72.5, 36], [66.4, 37.1]]}
      - {kind: house, polygon: [[74.6, 32], [80.9, 33.6], [79.7, 38.6], [73.3, 37]]}
      - {kind: house, polygon: [[57.8, 27], [63.6, 22.3], [66.7, 26.1], [60.9, 30.8]]}
      - {kind: house, polygon: [[143, 42.5], [142.3, 48.4], [137.3, 47.8], [138, 41.9]]}
      - {kind: house, polygon: [[124, 21.8], [130.8, 21.3], [131.2, 26.8], [124.4, 27.3]]}
      - {kind: house, polygon: [[134.2, 21.2], [140, 23.3], [138.2, 28.3], [132.4, 26.2]]}
      - {kind: house, polygon: [[152.8, 43.7], [152, 50.4], [146.9, 49.8], [147.7, 43.1]]}
    water:
      # The sea, from the west: round the mole, the three jetties, the causeway and the rock
      - {kind: water, polygon: [[0, 121], [6.8, 117.2], [11.5, 116.8], [16.5, 118.2], [21.5, 118.5], [26.5, 117.5],
          [30.8, 115.8], [34.2, 113.2], [37.1, 112.2], [40.6, 113], [41.9, 119.2], [43.2, 123.4], [45, 126.9],
          [47.3, 130.3], [50.2, 133.7], [53.8, 136.8], [57.9, 139.5], [62.6, 141.8], [67.8, 143.6], [73.2, 144.9],
          [78.7, 145.7], [85.7, 145.9], [98.1, 145.3], [100.5, 144.5], [100.5, 141.2], [97.9, 140.7], [85.6, 141.3],
          [79.1, 141.1], [74.1, 140.4], [69.2, 139.2], [64.4, 137.5], [60.2, 135.5], [56.6, 133.2], [53.5, 130.5],
          [51, 127.5], [48.9, 124.5], [47.4, 121.7], [46.4, 118.3], [46, 110], [50, 101], [57, 94], [60.2, 92],
          [69.1, 106.5], [71.6, 105], [62.8, 90.5], [66, 88.5], [77, 84.5], [89, 82.5], [93.2, 82.3], [94.5, 112.3],
          [98, 112.1], [96.8, 82.2], [101, 82], [113, 83], [124, 85.5], [127.6, 86.9], [120.9, 103.7], [123.7, 104.8],
          [130.4, 88.1], [134, 89.5], [143, 95], [150, 98], [153.8, 102.5], [157.2, 105], [161.8, 107], [166, 108.2],
          [170, 108.8], [173.5, 110.2], [178, 114], [178.7, 119.4], [177.1, 122.9], [174.3, 126.1], [171.3, 129],
          [165, 130.5], [160, 129.5], [155, 132], [152.5, 137], [154, 142.5], [159, 146], [165, 145.5], [169.5, 142],
          [170.5, 137], [170.8, 133.4], [173.2, 131.5], [176.7, 128.4], [179.9, 124.6], [181.8, 120.1], [183, 115],
          [189, 118], [194, 118.2], [200, 116.8], [206.2, 116.5], [212.8, 117.5], [219, 120], [225, 124], [231, 126.2],
          [240, 127], [240, 156], [0, 156]]}
      # The Wend, above the bridge
      - {kind: water, polygon: [[163.6, 0], [161.9, 5.7], [160.7, 9.3], [159.5, 11.9], [158, 14.3], [155.9, 16.8],
          [154.2, 19.9], [152.9, 23.3], [152.1, 26.9], [151.9, 30.7], [152, 34.4], [152.6, 37.9], [153.5, 41.3],
          [154.8, 44.3], [155.4, 46.9], [155.6, 49.3], [155.2, 52.5], [153.6, 58.9], [158.4, 60.1], [160.1, 53.5],
          [160.6, 49.5], [160.3, 46.1], [159.5, 42.7], [158.2, 39.7], [157.4, 36.8], [157, 33.9], [156.9, 30.8],
          [157.1, 27.6], [157.7, 24.7], [158.7, 22.1], [160.1, 19.7], [162, 17.2], [163.9, 14.3], [165.4, 11.1],
          [166.7, 6.9], [168.4, 0]]}
      # And below it
      - {kind: water, polygon: [[151.9, 62.7], [150.3, 68.5], [149.2, 71.5], [148.2, 73.8], [147, 76.2], [145.4, 78.9],
          [144.1, 82.2], [143.4, 85.9], [143.2, 90.7], [143.8, 99.2], [150.2, 98.8], [149.6, 90.5], [149.7, 86.5],
          [150.3, 83.9], [151.1, 81.6], [152.5, 79.3], [153.9, 76.6], [155.2, 73.8], [156.4, 70.4], [158.1, 64.5]]}
      # The mill pond
      - {kind: water, polygon: [[165.9, 17], [165.1, 20.6], [162.9, 23.7], [159, 23.9], [155.5, 23.1], [152.8, 20.6],
          [152.5, 17], [152.9, 13.5], [155.4, 10.7], [159, 9.5], [162.2, 11.5], [164.8, 13.7]]}
      # Salt pans
      - {kind: water, polygon: [[196.8, 98.2], [203.8, 99], [203.2, 103.8], [196.2, 103]]}
      - {kind: water, polygon: [[196, 104.6], [203, 105.4], [202.4, 110.2], [195.4, 109.4]]}
      - {kind: water, polygon: [[205.4, 99.3], [212.4, 100.1], [211.8, 104.9], [204.8, 104.1]]}
      - {kind: water, polygon: [[204.6, 105.7], [211.6, 106.5], [211, 111.3], [204, 110.5]]}
      - {kind: water, polygon: [[214, 100.4], [221, 101.2], [220.4, 106], [213.4, 105.2]]}
      - {kind: water, polygon: [[213.2, 106.8], [220.2, 107.6], [219.6, 112.4], [212.6, 111.6]]}
    areas:
      # Land
      - {kind: grass, min: [0, 0], max: [240, 156]}
      # Fields, pastures and woods
      - {kind: field, polygon: [[172, 3], [196, 2], [194, 24], [170, 27]]}
      - {kind: field, polygon: [[166, 30], [194, 27], [189, 41], [184, 52], [166, 57]]}
      - {kind: pasture, polygon: [[203, 50], [222, 41], [238, 38], [238, 70], [222, 76], [207, 69], [197, 56]]}
      - {kind: field, polygon: [[220, 2], [238, 2], [238, 16], [221, 14]]}
      - {kind: orchard, polygon: [[122, 4], [148, 3], [147, 21], [124, 20]]}
      - {kind: field, polygon: [[3, 54], [27, 55], [30, 76], [3, 80]]}
      - {kind: pasture, polygon: [[3, 83], [30, 79], [32, 88], [20, 103], [3, 106]]}
      - {kind: wood, polygon: [[0, 0], [58, 0], [52, 12], [38, 20], [28, 33], [12, 39], [0, 37]]}
      - {kind: orchard, polygon: [[61, 3], [84, 3], [82, 15], [57, 16]]}
      - {kind: wood, polygon: [[214, 82], [240, 75], [240, 116], [230, 112], [226, 96]]}
      - {kind: pasture, polygon: [[88, 10], [116, 8], [119, 28], [104, 31.5], [86, 27]]}    # the churchyard
      # Wend Croft, which is the lot
      - {kind: garden, polygon: [[178, 67], [192, 60], [202, 70], [198, 84], [185, 86], [177, 78]]}
      # Sand and rock
      - {kind: path, polygon: [[0, 121], [6.8, 117.2], [11.5, 116.8], [16.5, 118.2], [21.5, 118.5], [26.5, 117.5],
          [30.8, 115.8], [34.2, 113.2], [37.1, 112.2], [36, 108], [27, 109], [18, 111], [8, 110], [0, 114]]}
      - {kind: path, polygon: [[150, 98], [153.8, 102.5], [157.2, 105], [161.8, 107], [166, 108.2], [170, 108.8],
          [173.5, 110.2], [178, 114], [178, 107], [172, 101], [163, 98], [156, 93], [151, 92]]}
      - {kind: path, polygon: [[165, 130.5], [160, 129.5], [155, 132], [152.5, 137], [154, 142.5], [159, 146],
          [165, 145.5], [169.5, 142], [170.5, 137], [170, 132]]}
      # Streets, which people prefer to the grass
      # The quay
      - {kind: square, cost: 0.5, polygon: [[46.1, 110.1], [50.1, 101.1], [57.1, 94.1], [66, 88.6], [77, 84.6],
          [89, 82.6], [101, 82.1], [113, 83.1], [124, 85.6], [134, 89.6], [143, 95.1], [146.8, 88.8], [137.3, 83],
          [126.2, 78.5], [114.1, 75.8], [101.2, 74.7], [88.2, 75.2], [75.2, 77.4], [62.9, 81.9], [52.5, 88.3],
          [44, 96.8], [39.3, 107]]}
      # The west road
      - {kind: street, cost: 0.5, polygon: [[0, 46.1], [12.9, 49.9], [23.2, 50.2], [33.1, 48.2], [41.9, 49.1],
          [50.8, 53.1], [59.9, 54.7], [68.1, 53.7], [75.7, 53.9], [87.6, 56.2], [88.4, 51.8], [76.3, 49.6],
          [67.9, 49.3], [60.1, 50.3], [52.2, 48.9], [43.1, 44.9], [32.9, 43.8], [22.8, 45.8], [13.6, 45.6], [0, 41.9]]}
      # Bridge Street
      - {kind: street, cost: 0.5, polygon: [[110.3, 57.2], [120.6, 55.7], [126.9, 56.6], [133.8, 59.6], [141.1, 61.7],
          [151.7, 63.2], [152.3, 58.8], [141.9, 57.3], [135.2, 55.4], [128.1, 52.4], [120.4, 51.3], [109.7, 52.8]]}
      # The road to Overy
      - {kind: street, cost: 0.5, polygon: [[158.9, 64.1], [167.4, 64.5], [172.3, 64.2], [176.3, 63.3], [180.1, 61.7],
          [183.8, 59.6], [187.1, 57], [189.9, 54.1], [192.3, 50.7], [194, 47.2], [196, 44.1], [198.4, 41.3],
          [201.1, 38.7], [204.2, 36.3], [207.4, 34.5], [210.8, 33.1], [214.4, 32.1], [218.3, 31.6], [222.6, 30.6],
          [226.9, 29.2], [232.3, 26.8], [240, 21.7], [240, 18.3], [230.6, 23.4], [225.5, 25.7], [221.5, 27],
          [217.7, 27.9], [213.6, 28.4], [209.6, 29.4], [205.7, 31], [202.1, 33.2], [198.6, 35.8], [195.6, 38.7],
          [193, 41.9], [190.7, 45.3], [189, 48.8], [187, 51.7], [184.5, 54.2], [181.7, 56.4], [178.4, 58.3],
          [175.1, 59.6], [171.8, 60.5], [167.5, 60.8], [159.1, 60.3]]}
      # Fish Street
      - {kind: street, cost: 0.5, polygon: [[97.9, 61.1], [95.5, 66.6], [95.2, 71.3], [96.8, 77.6], [101.2, 76.4],
          [99.8, 70.7], [100, 67.9], [102.1, 62.9]]}
      # Crooked Lane
      - {kind: street, cost: 0.5, polygon: [[56.4, 53.3], [57.9, 60.5], [56.7, 64.1], [52.7, 68.1], [50.7, 73.3],
          [51.2, 78.4], [50.1, 82], [47.1, 85.5], [46.2, 90.2], [48.5, 96.6], [51.5, 95.4], [49.3, 89.8], [49.9, 87],
          [52.9, 83.5], [54.3, 78.6], [53.8, 73.7], [55.3, 69.9], [59.3, 65.9], [61.1, 60.5], [59.6, 52.7]]}
      # Cat Alley
      - {kind: street, cost: 0.5, polygon: [[71.9, 52.4], [74.1, 59], [74.3, 63.2], [73.3, 67.7], [73.9, 72.6],
          [76.9, 79.5], [79.1, 78.5], [76.1, 71.9], [75.7, 67.8], [76.7, 63.3], [76.4, 58.5], [74.1, 51.6]]}
      # Tar Lane
      - {kind: street, cost: 0.5, polygon: [[125.6, 54.4], [122.5, 62.2], [122.8, 67.5], [125.4, 71.5], [125.8, 74.5],
          [123.6, 79.4], [126.4, 80.6], [128.7, 75], [128.1, 70.5], [125.7, 66.5], [125.5, 62.8], [128.4, 55.6]]}
      # Chapel Hill
      - {kind: street, cost: 0.5, polygon: [[100.7, 47.7], [103, 42.2], [103.3, 37.8], [101.7, 31.6], [98.3, 32.4],
          [99.7, 38.2], [99.5, 41.3], [97.3, 46.3]]}
      # Back Lane
      - {kind: street, cost: 0.5, polygon: [[55.5, 51.3], [57.7, 41], [60.9, 35.7], [65.9, 31.6], [71.9, 30.5],
          [79.6, 32.5], [87.9, 34.5], [100.7, 37.5], [101.3, 34.5], [88.6, 31.5], [80.4, 29.5], [72.1, 27.5],
          [64.6, 28.9], [58.6, 33.8], [54.8, 40], [52.5, 50.7]]}
      # Mill Lane
      - {kind: street, cost: 0.5, polygon: [[101.3, 39.5], [112.6, 37.2], [120.1, 34.6], [126.9, 31.2], [133.3, 30.7],
          [139.7, 33], [143.1, 36.9], [144, 42.8], [143.3, 48.8], [139.6, 58.5], [142.4, 59.5], [146.2, 49.7],
          [147, 42.7], [145.9, 35.6], [141.3, 30.5], [133.7, 27.8], [126.1, 28.3], [118.9, 31.9], [111.9, 34.3],
          [100.7, 36.5]]}
      # The path to the light
      - {kind: path, cost: 0.5, polygon: [[167.8, 63.1], [168.6, 73], [171.2, 79.4], [175.7, 84.9], [178.9, 90.9],
          [180.8, 97.7], [181.3, 103.9], [179.8, 112.8], [182.2, 113.2], [183.7, 104.1], [183.2, 97.3], [181.1, 90.1],
          [177.8, 83.6], [173.3, 78.1], [170.9, 72.5], [170.2, 62.9]]}
      # The path to the pans
      - {kind: path, cost: 0.5, polygon: [[181.1, 94], [189.3, 93.2], [195, 93.9], [204.7, 96.5], [205.3, 94.5],
          [195.5, 91.9], [189.2, 91.3], [180.9, 92]]}
      # The path to the cove
      - {kind: path, cost: 0.5, polygon: [[48.6, 84.1], [40.3, 87.9], [35.1, 91.8], [30.5, 96.9], [26.9, 102],
          [23.1, 109.6], [24.9, 110.4], [28.6, 103], [32, 98.1], [36.4, 93.2], [41.2, 89.6], [49.4, 85.9]]}
      # The farm track
      - {kind: path, cost: 0.5, polygon: [[210.3, 30.7], [208.8, 24.1], [208.8, 20.2], [210.3, 14.3], [207.7, 13.7],
          [206.2, 19.8], [206.2, 24.4], [207.7, 31.3]]}
      # The square
      - {kind: square, cost: 0.5, polygon: [[86, 48], [96, 45], [109, 46], [113, 52], [111, 61], [101, 64], [89, 62],
          [85, 56]]}
      # The mole
      - {kind: square, cost: 0.5, polygon: [[40.7, 112.4], [41.9, 119.2], [43.2, 123.4], [45, 126.9], [47.3, 130.3],
          [50.2, 133.7], [53.8, 136.8], [57.9, 139.5], [62.6, 141.8], [67.8, 143.6], [73.2, 144.9], [78.7, 145.7],
          [85.7, 145.9], [100.6, 145.2], [100.4, 140.6], [85.6, 141.3], [79.1, 141.1], [74.1, 140.4], [69.2, 139.2],
          [64.4, 137.5], [60.2, 135.5], [56.6, 133.2], [53.5, 130.5], [51, 127.5], [48.9, 124.5], [47.4, 121.7],
          [46.4, 118.3], [45.3, 111.6]]}
      - {kind: square, cost: 0.5, polygon: [[39.8, 107.6], [40.1, 113.6], [46.1, 113.4], [45.8, 107.4]]}
      # The causeway
      - {kind: path, cost: 0.5, polygon: [[179.4, 112.8], [178.7, 119.4], [177.1, 122.9], [174.3, 126.1], [171.3, 129],
          [166.1, 132.7], [167.9, 135.3], [173.2, 131.5], [176.7, 128.4], [179.9, 124.6], [181.8, 120.1],
          [182.6, 113.2]]}
      # The chapel path
      - {kind: path, cost: 0.5, polygon: [[101.2, 31.9], [100.7, 25.9], [98.3, 26.1], [98.8, 32.1]]}
      # The mill wheel, the bridge and the jetties
      - {kind: bridge, polygon: [[152.6, 28.5], [154.2, 28.5], [154.2, 33.5], [152.6, 33.5]]}
      - {kind: bridge, cost: 0.5, polygon: [[151, 58.5], [160.8, 60.4], [160, 64.7], [150.2, 62.8]]}
      - {kind: bridge, polygon: [[60, 91.6], [69.1, 106.5], [71.6, 105], [62.5, 90]]}
      - {kind: bridge, polygon: [[93.2, 81.8], [94.5, 112.3], [98, 112.1], [96.8, 81.7]]}
      - {kind: bridge, polygon: [[127.8, 86.5], [120.9, 103.7], [123.7, 104.8], [130.6, 87.6]]}
      # Boats: each a hull of planks, and a cabin or a thwart
      - {kind: bridge, polygon: [[91.6, 110.4], [90.1, 108.1], [89.3, 104.5], [89.7, 98.8], [92.6, 98.7], [93.4, 104.3],
          [93, 108]]}
      - {kind: workshop, polygon: [[92.4, 101.1], [92.5, 104.7], [90.3, 104.8], [90.1, 101.2]]}
      - {kind: bridge, polygon: [[99.7, 96.8], [98.5, 95], [97.9, 92.1], [98.2, 87.6], [100.5, 87.5], [101.1, 92],
          [100.8, 94.9]]}
      - {kind: workshop, polygon: [[100.3, 89.5], [100.4, 92.3], [98.7, 92.4], [98.5, 89.5]]}
      - {kind: bridge, polygon: [[99.6, 109.1], [98.9, 107.9], [98.5, 106.1], [98.7, 103.3], [100.1, 103.2],
          [100.5, 106], [100.3, 107.9]]}
      - {kind: bench, polygon: [[100.3, 105.1], [100.4, 105.6], [98.6, 105.6], [98.6, 105.1]]}
      - {kind: bridge, polygon: [[66.1, 106.3], [64.3, 105.4], [62.6, 103.4], [60.9, 99.8], [62.6, 98.7], [65.1, 101.9],
          [66.1, 104.3]]}
      - {kind: workshop, polygon: [[63.4, 100.3], [64.7, 102.5], [63.3, 103.3], [62, 101.1]]}
      - {kind: bridge, polygon: [[72.1, 102], [71, 101.5], [69.9, 100.2], [68.8, 97.8], [69.9, 97.1], [71.5, 99.2],
          [72.1, 100.8]]}
      - {kind: bench, polygon: [[70.9, 98.5], [71.2, 98.9], [69.8, 99.8], [69.5, 99.3]]}
      - {kind: bridge, polygon: [[120.2, 100.1], [119.9, 98.7], [120.3, 97], [121.7, 94.4], [123, 95], [122.2, 97.7],
          [121.3, 99.3]]}
      - {kind: bench, polygon: [[122.4, 96.8], [122.3, 97.2], [120.6, 96.6], [120.8, 96.1]]}
      - {kind: bridge, polygon: [[127, 103.4], [126.6, 101.3], [127.2, 98.6], [129.2, 94.8], [131.2, 95.6],
          [130.1, 99.8], [128.7, 102.1]]}
      - {kind: workshop, polygon: [[130.3, 97.3], [129.3, 99.8], [127.8, 99.1], [128.8, 96.6]]}
      - {kind: bridge, polygon: [[65.3, 122.3], [67.6, 121.8], [70.6, 122.4], [74.9, 124.5], [74.1, 126.7],
          [69.4, 125.6], [66.8, 124.1]]}
      - {kind: workshop, polygon: [[72.2, 125.8], [69.4, 124.8], [70, 123], [72.9, 124]]}
      - {kind: bridge, polygon: [[113.5, 120.3], [114.9, 120.4], [116.6, 121.2], [118.7, 123], [117.9, 124.2],
          [115.4, 122.8], [114.1, 121.6]]}
      - {kind: bench, polygon: [[116.3, 123.3], [115.9, 123], [116.9, 121.6], [117.3, 121.8]]}
      - {kind: bridge, polygon: [[81.6, 129.4], [82.7, 129], [84.2, 129.2], [86.4, 130], [86.1, 131.2], [83.8, 130.8],
          [82.4, 130.2]]}
      - {kind: bench, polygon: [[84.6, 130.9], [84.2, 130.8], [84.5, 129.4], [85, 129.5]]}
      - {kind: bridge, polygon: [[133.9, 140.3], [132.2, 142.8], [128.9, 145], [123.1, 147], [121.7, 144.2],
          [127.1, 141], [130.9, 139.9]]}
      - {kind: workshop, polygon: [[124.3, 143.4], [127.8, 141.7], [128.9, 143.9], [125.3, 145.6]]}
      - {kind: bridge, polygon: [[164.8, 105.3], [164.5, 103.7], [164.9, 101.6], [166.4, 98.6], [167.9, 99.2],
          [167.1, 102.4], [166.1, 104.3]]}
      - {kind: bench, polygon: [[167.3, 101.3], [167.2, 101.8], [165.3, 101.1], [165.4, 100.6]]}
      - {kind: bridge, polygon: [[17.4, 115.7], [16.7, 114.9], [16.2, 113.6], [16.1, 111.5], [17.2, 111.3],
          [17.8, 113.4], [17.8, 114.7]]}
      - {kind: bench, polygon: [[17.5, 112.6], [17.6, 113.1], [16.3, 113.3], [16.2, 112.8]]}
      # Market stalls and benches
      - {kind: stall, polygon: [[90.2, 50.5], [93.3, 49.7], [93.8, 51.5], [90.7, 52.3]]}
      - {kind: stall, polygon: [[104, 48.9], [107.2, 49.3], [107, 51.1], [103.8, 50.7]]}
      - {kind: stall, polygon: [[102.7, 59], [105.8, 58.2], [106.3, 60], [103.2, 60.8]]}
      - {kind: stall, polygon: [[103.5, 79.3], [106.7, 79.5], [106.5, 81.3], [103.3, 81.1]]}
      - {kind: bench, polygon: [[91.4, 59.3], [93.7, 59.7], [93.6, 60.3], [91.3, 59.9]]}
      - {kind: bench, polygon: [[82.8, 81.8], [85.1, 81.4], [85.2, 82], [82.9, 82.4]]}
      - {kind: bench, polygon: [[95.8, 143.7], [98.2, 143.5], [98.2, 144.1], [95.8, 144.3]]}
      - {kind: bench, polygon: [[116.9, 79.3], [119.2, 79.8], [119.1, 80.3], [116.8, 79.8]]}
      - {kind: bench, polygon: [[105.8, 27.8], [108.2, 27.6], [108.2, 28.2], [105.8, 28.4]]}
      # Back gardens
      - {kind: garden, polygon: [[76.5, 38.6], [84.4, 40.1], [83.6, 44], [75.8, 42.5]]}
      - {kind: garden, polygon: [[138.4, 69.2], [146.3, 70.3], [145.4, 76.2], [137.5, 75.1]]}
      - {kind: garden, polygon: [[165.8, 84.9], [171.3, 95.5], [166, 98.3], [160.5, 87.7]]}
      - {kind: garden, polygon: [[73.1, 17.1], [80.4, 18.9], [79.4, 22.8], [72.1, 21]]}
      - {kind: garden, polygon: [[46.2, 67.1], [43.5, 74.1], [36.1, 71.2], [38.8, 64.2]]}
      - {kind: garden, polygon: [[41.4, 33.6], [45.5, 26.8], [52.4, 30.9], [48.2, 37.8]]}
      - {kind: garden, polygon: [[204, 44.7], [208.8, 41], [211.2, 44.2], [206.5, 47.8]]}
      - {kind: garden, polygon: [[113.1, 63.4], [119.3, 62.5], [119.8, 66.5], [113.7, 67.4]]}
      - {kind: garden, polygon: [[125.6, 39.9], [131.3, 40.7], [130.5, 46.6], [124.7, 45.8]]}
      - {kind: garden, polygon: [[27.6, 55.7], [34.4, 54.3], [36, 62.2], [29.2, 63.6]]}
      - {kind: garden, polygon: [[42, 55.8], [47.3, 58.2], [44, 65.5], [38.7, 63.1]]}
      - {kind: garden, polygon: [[25.3, 34.2], [31.2, 33], [32, 37], [26.1, 38.1]]}
      - {kind: garden, polygon: [[35.5, 29.8], [40.9, 30.4], [40.1, 38.3], [34.6, 37.8]]}
      - {kind: garden, polygon: [[66.5, 37.4], [72.6, 36.3], [73.6, 42.2], [67.6, 43.3]]}
      - {kind: garden, polygon: [[53.8, 22.1], [59.6, 17.4], [63.4, 22], [57.6, 26.8]]}
      - {kind: garden, polygon: [[137.7, 41.9], [137, 47.8], [131.1, 47.1], [131.8, 41.2]]}
      # Trees
      - {kind: tree, min: [87.2, 54.5], max: [91.2, 58.5]}
      - {kind: tree, min: [111, 11], max: [117, 17]}
      - {kind: tree, min: [88, 11.5], max: [93, 16.5]}
      - {kind: tree, min: [194, 70], max: [199, 75]}
      - {kind: tree, min: [211.5, 4.5], max: [214.5, 7.5]}
      - {kind: tree, min: [208.5, 81.5], max: [211.5, 84.5]}
      - {kind: tree, min: [205.5, 94.5], max: [208.5, 97.5]}
      - {kind: tree, min: [189, 87], max: [193, 91]}
      - {kind: tree, min: [190.5, 103.5], max: [195.5, 108.5]}
      - {kind: tree, min: [159.5, 73.5], max: [162.5, 76.5]}
      - {kind: tree, min: [95, 3], max: [99, 7]}
      - {kind: tree, min: [184, 87], max: [188, 91]}
      - {kind: tree, min: [205, 72], max: [209, 76]}
      - {kind: tree, min: [163, 25], max: [167, 29]}
      - {kind: tree, min: [84, 7], max: [88, 11]}
      - {kind: tree, min: [39.5, 80.5], max: [44.5, 85.5]}
      - {kind: tree, min: [136.5, 34.5], max: [141.5, 39.5]}
      - {kind: tree, min: [16.5, 38.5], max: [19.5, 41.5]}
      - {kind: tree, min: [193.5, 56.5], max: [198.5, 61.5]}
      - {kind: tree, min: [81.5, 19.5], max: [84.5, 22.5]}
      - {kind: tree, min: [187, 96], max: [193, 102]}
      - {kind: tree, min: [195, 29], max: [199, 33]}
      - {kind: tree, min: [156, 82], max: [160, 86]}
      - {kind: tree, min: [201.5, 6.5], max: [206.5, 11.5]}
      - {kind: tree, min: [217, 94], max: [221, 98]}
      - {kind: tree, min: [107, 63], max: [111, 67]}
      - {kind: tree, min: [160.5, 66.5], max: [165.5, 71.5]}
      - {kind: tree, min: [207, 2], max: [211, 6]}
      - {kind: tree, min: [210, 94], max: [214, 98]}
      - {kind: tree, min: [166, 18], max: [170, 22]}
      - {kind: tree, min: [13, 105], max: [17, 109]}
      - {kind: tree, min: [200, 64], max: [204, 68]}
      - {kind: tree, min: [173.5, 93.5], max: [178.5, 98.5]}
      - {kind: tree, min: [66, 21], max: [70, 25]}
      - {kind: tree, min: [46, 79], max: [50, 83]}
      - {kind: tree, min: [35, 75], max: [39, 79]}
      - {kind: tree, min: [210, 24], max: [214, 28]}
      - {kind: tree, min: [154.5, 75.5], max: [159.5, 80.5]}
      - {kind: tree, min: [220.5, 33.5], max: [223.5, 36.5]}
      - {kind: tree, min: [77, 68], max: [81, 72]}
      - {kind: tree, min: [41.5, 74.5], max: [46.5, 79.5]}
      - {kind: tree, min: [197.5, 7.5], max: [200.5, 10.5]}
      - {kind: tree, min: [31, 76], max: [35, 80]}
      - {kind: tree, min: [161, 34], max: [165, 38]}
      - {kind: tree, min: [202, 79], max: [206, 83]}
      - {kind: tree, min: [128.5, 34.5], max: [131.5, 37.5]}
      - {kind: tree, min: [162, 78], max: [166, 82]}

  inn:
    size_m: [20, 11]
    boxes:
      - {kind: wall, min: [0, 1.5], max: [1, 4.5]}                     # the hearth
      - {kind: wall, min: [15, 0], max: [15.4, 1]}                     # the kitchen's walls, and its range
      - {kind: wall, min: [15, 2.4], max: [15.4, 5.4]}
      - {kind: wall, min: [15, 5], max: [20, 5.4]}
      - {kind: wall, min: [16.5, 0], max: [19.5, 1.2]}
      - {kind: bench, min: [9.5, 0, 2.5], max: [15, 1.1, 3.3]}         # the bar, low enough to talk over
      - {kind: bench, min: [2.5, 0, 7], max: [7.5, 0.8, 8]}            # tables
      - {kind: bench, min: [16.5, 0, 7], max: [18.5, 0.8, 8]}
      - {kind: bench, min: [12.2, 0, 7.8], max: [13.8, 0.8, 8.8]}
    areas:
      - {kind: bridge, min: [0, 0], max: [20, 11]}                     # a floor of planks

  bakehouse:
    size_m: [9, 7]
    boxes:
      - {kind: wall, min: [1, 0], max: [5, 2]}                         # the oven
      - {kind: bench, min: [2, 0, 4.2], max: [5.5, 0.9, 5.2]}          # the kneading trough
      - {kind: stall, min: [7.6, 0, 0.4], max: [8.8, 1, 3]}            # eleven sacks
    areas:
      - {kind: square, min: [0, 0], max: [9, 7]}

  chapel:
    size_m: [17, 8]
    boxes:
      - {kind: stall, min: [15.2, 0, 2.8], max: [16.2, 1, 5.2]}        # the altar
      - {kind: well, min: [1.2, 0, 1.2], max: [2.2, 1, 2.2]}           # the font
    areas:
      - {kind: square, min: [0, 0], max: [17, 8]}
      - {kind: bench, min: [6, 0.6], max: [6.5, 3.2]}                  # pews
      - {kind: bench, min: [8.5, 0.6], max: [9, 3.2]}
      - {kind: bench, min: [11, 0.6], max: [11.5, 3.2]}
      - {kind: bench, min: [6, 4.8], max: [6.5, 7.4]}
      - {kind: bench, min: [8.5, 4.8], max: [9, 7.4]}
      - {kind: bench, min: [11, 4.8], max: [11.5, 7.4]}

  lighthouse:
    size_m: [7, 7]
    boxes:
      - {kind: stall, polygon: [[3, 2.3], [4, 2.3], [4.7, 3.3], [4, 4.3], [3, 4.3], [2.3, 3.3]]}    # the lantern
    areas:
      - {kind: square, min: [0, 0], max: [7, 7]}
