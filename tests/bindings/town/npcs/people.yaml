- id: odile
  name: Odile
  place: bakery
  home: cottage
  schedule:
    - {at: "06:00", place: bakery, do: work}
    - {at: "22:00", place: cottage, do: sleep}
- id: bram
  name: Bram
  place: cottage
  schedules:
    - if: rain
      entries: [{at: "07:00", place: vats}]
    - entries: [{at: "09:10", place: bench}, {at: "15:00", place: vats}, {at: "21:00", place: cottage}]
- {id: guard, name: Guard, place: [8, 14], movement: {kind: patrol, waypoints: [[0, 0], [8, 0]], pause_s: 1}}
- {id: idler, name: Idler, count: 3, place: bench, movement: {kind: free}}
