# yaml-language-server: $schema=../../../schemas/npc.schema.json
- id: tobias
  name: Tobias Quill
  job: miller
  gender: m
  friends: [odile]
  place: mill
  schedule:
    - {at: "06:00", place: mill, do: work}
    - {at: "09:00", place: bakery, do: deliver}
    - {at: "11:00", place: mill, do: work}
    - {at: "19:00", place: stool, do: drink}
    - {at: "23:00", place: mill, do: sleep}

- id: maren
  name: Maren Holt
  job: innkeeper
  acquaintances: [odile, ansa, corin, bram, hester]
  place: bar
  tags: ["shop:ale"]
  keepalive: true
  zones: [inn]
  schedule:
    - {at: "08:00", place: fish_stall, do: haggle}
    - {at: "10:00", place: bar, do: work}
    - {at: "01:00", place: fireside, do: sleep}

- id: isaude
  name: Isaude Fenn
  job: healer
  talk: villager
  place: apothecary
  essential: true    # always there when a player needs her

- id: wick
  name: Old Wick
  job: keeper of the light
  talk: villager
  place: light
  speed_m_s: 0.9
  schedule:
    - {at: "06:30", place: light, do: sleep}
    - {at: "14:00", place: chapel, do: pray, days: [sunday]}
    - {at: "20:00", place: light, do: work}

- id: pedlar
  name: Silas the pedlar
  category: crier
  place: green
  schedule:          # he comes by the west road, on two days of the week
    - {leave: "08:00", place: green, do: work, days: [monday, thursday]}
    - {at: "17:00", place: west_road, present: false}
