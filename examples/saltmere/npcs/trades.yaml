# yaml-language-server: $schema=../../../schemas/npc.schema.json
# The square and the hill.
- id: tobias
  name: Tobias Quill
  job: miller
  gender: m
  voice: en-gb-x-gbclan+m1
  place: mill
  acquaintances: [odile, marigold, dagny]
  schedule:
    - {at: "06:00", do: work}
    - {at: "09:00", place: bakery, do: deliver}
    - {leave: "10:00", do: work}
    - {at: "19:00", place: bar_stools, movement: {kind: free, leash_m: 8}}
    - {leave: "22:30", do: sleep}

- id: dagny
  name: Dagny Orr
  job: smith
  gender: f
  voice: en-gb-scotland+f1
  place: smithy
  acquaintances: [hester, tobias, joss]
  schedule:
    - {at: "07:00", do: work, days: &weekdays [monday, tuesday, wednesday, thursday, friday, saturday]}
    - {at: "09:00", place: bridge, do: fish, days: sunday}
    - {at: "19:00", place: fireside, movement: {kind: free, leash_m: 8}}
    - {leave: "22:00", do: sleep}

- id: isaude
  name: Isaude Fenn
  job: apothecary
  gender: f
  voice: en-gb-x-rp+f2
  place: apothecary
  tags: ["shop:physic"]
  essential: true    # always there when a player needs her
  acquaintances: [odile, corin, wenna, hob]

- id: ambrose
  name: Father Ambrose
  job: priest
  gender: m
  voice: en-gb-x-rp+m2
  place: chapel
  home: parsonage
  speed_m_s: 1.2
  acquaintances: [col, philippa, verity, wenna]
  schedule:
    - {at: "07:00", place: altar, do: work}
    - {leave: "08:30", place: chapel, do: work, days: *weekdays}
    - {at: "12:30", place: well, do: visit}
    - {leave: "13:30", place: churchyard, do: garden, movement: {kind: wander, radius_m: 5, pause_s: 30}}
    - {at: "18:00", place: altar, do: work}
    - {at: "20:30", place: snug, do: drink}
    - {leave: "22:00", do: sleep}

- id: verity
  name: Verity Lamb
  job: teacher
  gender: f
  voice: en-gb-x-rp+f3
  place: school
  acquaintances: [odile, ambrose, lucan, nan]
  schedule:
    - {at: "08:00", do: work, days: &school_days [monday, tuesday, wednesday, thursday, friday]}
    - {at: "10:00", place: pews, do: pray, days: sunday}
    - {at: "10:00", place: market, movement: free, days: saturday}
    - {leave: "13:00", place: square, movement: free}
    - {at: "17:00", place: cove, do: write}
    - {at: "21:00", do: sleep}

- id: marigold
  name: Marigold Oake
  job: farmer
  gender: f
  voice: en-gb-x-gbcwmd+f2
  place: farm
  acquaintances: [odile, tobias, senara, nan]
  schedule:
    - {at: "05:00", do: work}
    - {at: "08:00", place: egg_stall, do: work}
    - {leave: "13:00", place: pasture, do: work, movement: {kind: wander, radius_m: 10, pause_s: 20}}
    - {leave: "18:00", place: overy, movement: free}
    - {at: "21:00", do: sleep}

# The children keep the teacher's days.
- id: child
  archetype: true
  category: child
  tags: [child]
  speed_m_s: 1.8
  place: square
  schedule:
    - {at: "08:30", place: school, do: learn, movement: {kind: wander, radius_m: 2.5, pause_s: 90}, days: *school_days}
    - {at: "09:00", place: cove, do: play, movement: &playing {kind: wander, radius_m: 6, pause_s: 12}, days: [saturday, sunday]}
    - {leave: "12:00", place: square, do: play, movement: *playing}
    - {at: "16:00", place: east_jetty, do: crab, movement: {kind: wander, radius_m: 3, pause_s: 40}}
    - {at: "19:30", do: sleep}

- {id: kit, like: child, name: Kit Brill, gender: m, voice: en-gb+f5, home: gull_cottage, friends: [tansy]}
- {id: tansy, like: child, name: Tansy Gammon, gender: f, voice: en-gb+f4, home: gammon_house}
