- id: odile
  was: baker
  name: Odile Garrow
  job: baker
  gender: f
  place: square
  home: bakery
  tags: ["shop:bread"]
  hours: 06:00-18:00
  friends: [bram]
  acquaintances: [idler]
  model: {persona: Brisk and floury.}
  schedule:
    - {at: "06:00", place: square, do: work, outfit: apron}
    - {leave: "16:30", place: bench, movement: free}
    - {at: "19:00", place: top, days: sunday}
    - {at: "23:00", place: bakery, do: sleep}
- id: bram
  name: Bram Garrow
  gender: m
  talk: odile
  place: gate
  friends: [odile]
  schedules:
    - if: rain or not present silas
      entries: [{at: "07:00", place: vats, movement: {kind: wander, radius_m: 2}}]
    - cycle:
        - [{at: "06:00", place: [6, 6]}, {at: "15:00", place: vats}, {at: "18:00", place: stall}, {at: "21:00", place: bakery}]
        - {off: true, neg: [odile], entries: [{at: "09:00", place: top, movement: wander}, {at: "20:00", present: false}]}
- {id: guard, name: Guard, place: [8, 12], exists: bell, movement: {kind: patrol, waypoints: [[0, 0], [4, -2]], pause_s: 1}}
- {id: idler, name: Idler, count: 2, place: square, traits: {sociability: 1}, movement: {kind: free, leash_m: 12}}
- {id: visitor, archetype: true, name: Visitor, place: gate, movement: {kind: wander, radius_m: 3, pause_s: 2}}
