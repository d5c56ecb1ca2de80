# yaml-language-server: $schema=../../../schemas/npc.schema.json
# Those whose time is their own. `burgh why examples/saltmere pensioner-1 --time 15:00` shows how they choose.
- id: hob
  name: Gaffer Hob
  gender: m
  voice: en-gb-x-gbcwmd+m7
  home: almshouse
  speed_m_s: 1
  friends: [wenna]
  schedule: &old_habits
    - {at: "08:30", place: quay_bench, do: sit}
    - {leave: "12:00", place: square, movement: free}
    - {at: "18:30", place: fireside, movement: {kind: free, leash_m: 8}}
    - {leave: "21:30", do: sleep}

- id: wenna
  name: Wenna Pascoe
  gender: f
  voice: en-gb-x-gbcwmd+f1
  home: almshouse
  speed_m_s: 1
  traits: {sociability: 1, curiosity: 0.9}
  acquaintances: [noll, isaude, ambrose]
  schedule: *old_habits

- id: pensioner
  name: An old hand
  count: 8
  place: almshouse
  speed_m_s: 1.1
  movement: {kind: free, leash_m: 50}
