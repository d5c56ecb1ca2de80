# yaml-language-server: $schema=../../../schemas/npc.schema.json
# Two of the watch share one beat: a day shift, a night shift, and a day off each.
- id: bram
  name: Bram Tolley
  category: guard
  tags: [watch]
  acquaintances: [odile, isaude, pensioner]
  talk: watch
  place: watch_house
  cycle:
    - &days
      - at: "07:00"
        place: watch_house
        do: work
        outfit: uniform
        movement: &beat {kind: patrol, waypoints: [[0, -4], [35, -4], [35, 12], [-24, 12], [-24, -4]], pause_s: 4}
      - {at: "19:30", place: fireside, do: sit}
      - {at: "23:00", place: watch_house, do: sleep}
    - &nights
      - {at: "06:00", place: watch_house, do: sleep}
      - {at: "18:00", place: watch_house, do: work, outfit: cloak, movement: *beat}
    - "off"

- id: hester
  name: Hester Vane
  category: guard
  tags: [watch]
  acquaintances: [odile, wenna]
  talk: watch
  place: watch_house
  cycle: [*nights, "off", *days]
