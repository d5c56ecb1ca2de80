# yaml-language-server: $schema=../../../schemas/npc.schema.json
- id: admiral
  name: Admiral
  job: cat
  tags: [animal]
  place: fish_stall
  schedules:
    - if: rain
      entries: [{at: "06:00", place: fireside, do: sleep}]
    - entries:
        - {at: "08:00", do: prowl, movement: {kind: wander, radius_m: 4, speed_m_s: 0.6, pause_s: 30}}
        - {at: "19:00", place: fireside, do: sleep}

- id: biscuit
  name: Biscuit
  job: dog
  tags: [animal]
  place: square
  home: chapel    # beside Col
  speed_m_s: 2
  schedule:
    - {at: "07:00", do: sniff, movement: {kind: wander, radius_m: 9, pause_s: 10}}
    - {at: "20:00", place: inn_bench, do: beg}
    - {leave: "23:00", do: sleep}

# Scenery on legs: they have no talk, and nobody gives directions to them.
- {id: sheep, name: A sheep, count: 7, tags: [animal], hidden: true, talk: false, place: pasture, do: graze,
   movement: {kind: wander, radius_m: 12, speed_m_s: 0.4, pause_s: 40}}
- {id: hen, name: A hen, count: 4, tags: [animal], hidden: true, talk: false, place: farm, do: peck,
   movement: {kind: wander, radius_m: 5, speed_m_s: 0.5, pause_s: 12}}
