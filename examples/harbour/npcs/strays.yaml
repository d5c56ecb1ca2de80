# yaml-language-server: $schema=../../../schemas/npc.schema.json
- id: child
  name: A Brill child
  count: 3
  place: green
  home: gull_cottage
  speed_m_s: 1.8
  schedule:
    - {at: "08:00", place: green, do: play, movement: {kind: wander, radius_m: 8, pause_s: 6}}
    - {at: "20:00", place: gull_cottage, do: sleep}

- id: admiral
  name: Admiral, the cat
  place: fish_stall
  do: prowl
  movement: {kind: wander, radius_m: 7, speed_m_s: 0.6, pause_s: 25}
