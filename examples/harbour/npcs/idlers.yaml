# yaml-language-server: $schema=../../../schemas/npc.schema.json
- id: pensioner
  name: An old hand
  count: 6
  friends: [pensioner]
  talk: villager
  place: almshouse
  speed_m_s: 1.1
  movement: {kind: free}

- id: wenna
  name: Wenna Pascoe
  friends: [jory, isaude]
  talk: villager
  place: end_cottage
  traits: {sociability: 1, homebody: 0.1}
  movement: {kind: free, leash_m: 34}

- id: jory
  name: Jory Pascoe
  job: miller's boy
  talk: villager
  home: end_cottage
  schedule:
    - {at: "07:00", place: mill, do: work}
    - {leave: "13:00", place: green, movement: {kind: free}}
    - {at: "22:00", place: home, do: sleep}
