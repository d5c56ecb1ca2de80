# yaml-language-server: $schema=../../schemas/town.schema.json
format: 1
name: Thistledown
seed: 3

calendar:
  festivals:
    harvest_home: {season: autumn, day: 16}
facts:
  rain: 0
  forecast: 0    # rain tomorrow
  wedding: 0     # today is Hazel's and Rowan's day
  married: 0
flags:
  seed_packets: {game: true}    # the game reads it

maps:
  village: {file: maps/village.tmx, paths: grid4, water: Water, areas: [{name: Paths, cost: 0.6}]}
  farm: {file: maps/farm.tmx, paths: grid4, water: Water, areas: [{name: Paths, cost: 0.6}]}
  inn: {file: maps/inn.tmx, paths: grid4}

links:
  farm_lane: {from: east_road, to: lane}
  inn_door: {from: inn_step, to: inn_porch}

doorways:
  shop_door: {object: ShopDoor, in: counter, open: time 9am-5pm and not sunday and not festival, keys: marta}
  cottage_door: {object: CottageDoor, in: south, open: not night, keys: [hazel, pip]}
  forge_door: {object: ForgeDoor, in: south, open: not night, keys: bram}
  farm_door: {map: farm, object: FarmDoor, in: north}    # never locked, but it keeps the hens out

places:
  till: {object: till, name: the shop, facing: south}
  counter: {object: counter, name: the shop, facing: north}
  shop_bed: {object: shop_bed, name: the room behind the shop}
  cottage: {object: cottage, name: the cottage}
  cot: {object: cot, name: the cottage}
  forge: {object: forge, name: the forge, facing: south}
  forge_bed: {object: forge_bed, name: the forge}
  square: {object: square, name: the square, facing: south}
  green: {object: green, name: the green}
  maypole: {object: maypole, name: the maypole}
  stall: {object: stall, name: the flower stall, facing: south, exists: not winter}
  jetty: {object: jetty, name: the river bank, facing: east}
  inn_step: {object: inn_step, name: the Plough}
  east_road: {object: east_road, name: the east road}
  west_road: {object: west_road, name: the west road}

  lane: {map: farm, object: lane, name: the farm lane}
  field: {map: farm, object: field, name: the field}
  orchard: {map: farm, object: orchard, name: the orchard}
  yard: {map: farm, object: yard, name: the farmyard}
  kitchen: {map: farm, object: kitchen, name: the farm kitchen, facing: north}
  farm_bed: {map: farm, object: farm_bed, name: the farmhouse}
  new_bed: {map: farm, object: new_bed, name: the farmhouse, exists: married}

  inn_porch: {map: inn, object: inn_porch, name: the porch of the Plough}
  bar: {map: inn, object: bar, name: the bar of the Plough, facing: south}
  inn_bed: {map: inn, object: inn_bed, name: the back room of the Plough}
  hearth: {map: inn, object: hearth, name: the hearth}
  long_table: {map: inn, object: long_table, name: the long table, facing: west}
  corner: {map: inn, object: corner, name: the corner table, facing: north}
  guest_bench: {map: inn, object: guest_bench, name: the bench by the fire, facing: north}
