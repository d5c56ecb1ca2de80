# yaml-language-server: $schema=../schemas/npc.schema.json
# A file may hold a list, each item with an id.
- id: watchman
  name: Bram Tolley
  place: well
  movement:                    # waypoints are metres east and south of his place
    {kind: patrol, waypoints: [[0, 0], [14, 0], [14, 8], [0, 8]], pause_s: 3}

- id: child
  name: A child
  count: 3                     # three of them, each with a stroll of her own
  place: green
  movement: {kind: wander, radius_m: 7, speed_m_s: 1.0, pause_s: 4}
