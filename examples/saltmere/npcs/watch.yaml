# yaml-language-server: $schema=../../../schemas/npc.schema.json
# Three share one beat. Each has a day shift, a night shift and a day off, in turn, so somebody is always on duty.
- {id: constable, archetype: true, job: guard, category: guard, tags: [watch], place: watch_house}

- id: bram
  like: constable
  name: Sergeant Bram Tolley
  gender: m
  voice: en-gb+m1
  acquaintances: [odile, isaude, col, philippa, hester, noll]
  cycle:
    - &days    # an anchor, so that the other two can have the same day
      - at: "06:00"
        do: work
        outfit: uniform
        movement: &beat {kind: patrol, waypoints: [[-18, 6], [-45, 1], [-40, 30], [-18, 28], [7, 31], [8, 5]], pause_s: 8}
      - {leave: "18:00", place: bar_stools, movement: free}
      - {at: "23:00", do: sleep}
    - &nights
      - {at: "05:00", do: sleep}
      - {at: "18:00", do: work, outfit: cloak, movement: *beat}
    - &rest
      off: true
      outfit: shirtsleeves
      entries:
        - {leave: "06:00", do: sleep}
        - {at: "13:00", place: harbour, movement: free}
        - {at: "22:00", do: sleep}

- id: hester
  like: constable
  name: Hester Rooke
  gender: f
  voice: en-gb+f1
  acquaintances: [linnet, dagny, bram, noll]
  cycle: [*rest, *days, *nights]

- id: noll
  like: constable
  name: Noll Pascoe
  gender: m
  voice: en-gb+m4
  acquaintances: [linnet, wenna, bram, hester]
  cycle: [*nights, *rest, *days]
