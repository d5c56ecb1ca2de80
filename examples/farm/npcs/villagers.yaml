- id: marta
  name: Marta
  job: I keep the shop. Nine to five, and never on a Sunday.
  tags: ["shop:seeds"]
  place: till
  home: shop_bed
  schedules:
    - if: harvest_home or wedding
      entries: [{at: "10:00", place: green}, {at: "22:00", do: sleep}]
    - entries:
        - {at: "08:30", place: till, do: work, days: [mon, tue, wed, thu, fri, sat]}
        - {at: "10:00", place: jetty, do: fish, days: sunday}
        - {leave: "17:00", place: corner, do: sit}
        - {at: "22:00", do: sleep}    # she lets herself in

- id: bram
  name: Bram
  job: Shoes, hinges and ploughshares.
  talk: villager
  place: forge
  home: forge_bed
  schedules:
    - if: harvest_home or wedding
      entries: [{at: "10:00", place: green, do: fiddle}, {at: "23:00", do: sleep}]
    - entries:
        - {at: "07:00", place: forge, do: work}
        - {at: "19:00", place: long_table, do: eat}
        - {at: "23:00", do: sleep}

- id: pip
  name: Pip
  job: I run errands for my sister Hazel.
  talk: villager
  place: green
  home: cot
  speed_m_s: 1.8
  schedules:
    - if: harvest_home or wedding
      entries: [{at: "09:00", place: square, movement: {kind: wander, radius_m: 4, pause_s: 1}}, {at: "22:00", do: sleep}]
    - entries:
        - {at: "10:00", place: counter, days: [mon, wed, sat]}
        - {at: "12:00", place: green, movement: {kind: wander, radius_m: 8}}
        - {at: "20:00", do: sleep}

- id: odo
  name: Odo
  job: I keep the Plough.
  talk: villager
  essential: true
  place: bar
  home: inn_bed
  schedule: [{at: "08:00", do: work}, {at: "24:00", do: sleep}]

- id: pedlar
  name: The pedlar
  job: Ribbons and needles, all summer long.
  talk: villager
  exists: summer
  place: west_road
  home: guest_bench
  schedule: [{at: "09:00", do: work}, {at: "20:00", do: sleep}]

- {id: hen, name: A hen, count: 3, place: yard, movement: {kind: wander, radius_m: 5, speed_m_s: 0.5}}

# For the game to hire, and to put where it likes.
- {id: farmhand, archetype: true, talk: villager, do: work, movement: {kind: wander, radius_m: 3}}
