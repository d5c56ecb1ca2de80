# yaml-language-server: $schema=../schemas/npc.schema.json
# One character. Her id is this file's name, and talk/odile.talk is what she says.
name: Odile Garrow
place: bakery
home: cottage
tags: ["shop:bread"]
schedule:                      # she is there by `at`, having left early enough
  - {at: "06:00", place: bakery, do: work}
  - {at: "18:00", place: green, do: sit}
  - {at: "22:00", place: cottage, do: sleep}
