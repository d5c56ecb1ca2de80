# yaml-language-server: $schema=../../../schemas/npc.schema.json
# Those who live by the sea.
- id: fisher
  archetype: true
  job: fisher
  tags: [fisher]
  place: net_loft
  schedules:
    - if: rain or sunday    # nobody puts to sea
      entries:
        - {at: "08:00", place: net_loft, do: mend, movement: &mending {kind: wander, radius_m: 3, pause_s: 45}}
        - {at: "15:00", place: long_table, movement: free}
        - {leave: "22:00", do: sleep}
    - entries:
        - {at: "05:00", place: long_jetty, present: false}    # at sea
        - {leave: "08:30", place: harbour, do: work, movement: {kind: wander, radius_m: 9, pause_s: 15}}
        - {at: "14:00", place: net_loft, do: mend, movement: *mending}
        - {at: "18:30", place: long_table, movement: {kind: free, leash_m: 8}}
        - {leave: "22:00", do: sleep}

- {id: ansa, like: fisher, name: Ansa Brill, job: skipper, gender: f, voice: en-gb-scotland+f2, home: gull_cottage,
   friends: [corin], acquaintances: [dorcas, philippa, joss]}
- {id: corin, like: fisher, name: Corin Brill, gender: m, voice: en-gb-scotland+m2, home: gull_cottage, speed_m_s: 1.2,
   acquaintances: [hob, isaude, maren]}
- {id: deckhand, like: fisher, name: A deckhand, job: deckhand, count: 6, home: lodgings}

- id: dorcas
  name: Dorcas Gammon
  job: fishwife
  gender: f
  voice: en-gb-x-gbclan+f4
  place: fish_stall
  home: gammon_house
  tags: ["shop:fish"]
  acquaintances: [odile, ansa, gaspard, maren]
  schedule:
    - {at: "06:00", place: smokehouse, do: gut}
    - {at: "08:00", place: fish_stall, do: work}
    - {leave: "17:00", place: harbour, movement: free}
    - {at: "19:30", place: window_seat, do: drink}
    - {leave: "21:30", do: sleep}

- id: philippa
  name: Philippa Strake
  job: harbourmaster
  gender: f
  voice: en-gb-x-rp+f1
  place: harbour_office
  home: strake_house
  acquaintances: [ansa, ezra, bram, ambrose]
  schedule:
    - {at: "07:30", place: harbour_office, do: work}
    - {at: "10:30", place: long_jetty, do: work}
    - {leave: "11:30", place: harbour_office, do: work}
    - {at: "18:00", place: mole, do: watch}    # to see the light lit
    - {at: "20:30", place: snug, do: eat}
    - {leave: "22:00", do: sleep}

- id: ezra
  name: Ezra Mudge
  job: chandler
  gender: m
  voice: en-gb+m2
  place: chandlery
  tags: ["shop:general"]    # wayfarers bring him what they find on the road
  acquaintances: [philippa, joss, silas]
  schedule:
    - {at: "07:30", do: work}
    - {leave: "19:00", place: settle, do: drink}
    - {leave: "22:00", do: sleep}

- id: joss
  name: Joss Tregear
  job: boatwright
  gender: m
  voice: en-gb-x-gbcwmd+m3
  place: boatyard
  home: boat_shed
  friends: [dagny]
  acquaintances: [senara, wick, ansa]
  schedule:
    - {at: "07:00", do: work, movement: {kind: wander, radius_m: 4, pause_s: 30}}
    - {at: "19:00", place: bar_stools, movement: {kind: free, leash_m: 8}}
    - {leave: "22:00", do: sleep}

- id: senara
  name: Senara Lisle
  job: salter
  gender: f
  voice: en-gb+f5
  place: salt_pans
  home: salt_house
  acquaintances: [joss, marigold, wick]
  schedules:
    - if: rain    # which undoes a week's work
      entries:
        - {at: "11:30", place: fireside, movement: {kind: free, leash_m: 8}}
        - {leave: "20:00", do: sleep}
    - entries:
        - {at: "06:00", do: work, movement: {kind: patrol, waypoints: [[-9, -1], [16, 2]], pause_s: 20}}
        - {at: "12:00", place: salt_stall, do: work}
        - {leave: "16:00", place: salt_pans, do: work}
        - {leave: "21:00", do: sleep}
