# yaml-language-server: $schema=schemas/town.schema.json
format: 1
name: Newtown
seed: 1                        # another seed gives other strolls

clock: {day_length_s: 1440}    # a day lasts 24 minutes

# Metres: x runs east and z south. A point is [x, z], or [x, y, z] with a height.
level:
  size_m: [60, 40]             # flat ground; or `file: maps/town.glb` (or .obj, .gltf, .tmx, .tmj, .map)
  boxes:                       # solid things to walk round
    - {min: [8, 0, 6], max: [18, 4, 13]}      # the bakery
    - {min: [44, 0, 26], max: [52, 3, 33]}    # the cottage
    - {min: [29, 0, 17], max: [32, 1, 20]}    # the well

places:
  bakery: {at: [13, 15], name: the bakery}
  cottage: {at: [48, 24], name: the cottage}
  green: {at: [22, 29], name: the green}
  well: {at: [27, 15], name: the well}
