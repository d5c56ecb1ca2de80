# yaml-language-server: $schema=../../../schemas/npc.schema.json
# The Drowned Bell.
- id: maren
  name: Maren Holt
  job: innkeeper
  gender: f
  voice: en-gb+f2
  place: bar
  tags: ["shop:ale"]
  zones: [inn]
  friends: [odile]
  acquaintances: [dorcas, ansa, corin, ezra, philippa]
  schedule:
    - {at: "08:00", place: inn, do: sweep}
    - {at: "11:00", place: bar, do: work}
    - {leave: "00:30", place: snug, do: sleep}

- id: gaspard
  name: Gaspard
  job: cook
  gender: m
  voice: fr
  place: kitchen
  acquaintances: [dorcas, odile]
  schedule:
    - {at: "09:00", place: market, do: haggle}
    - {at: "11:30", place: fish_stall, do: haggle}
    - {leave: "12:30", place: kitchen, do: work}
    - {leave: "23:00", place: kitchen, do: sleep}

- id: lucan
  name: Lucan Reed
  job: fiddler
  gender: m
  voice: en-gb-x-rp+m3
  category: busker
  place: fiddlers_corner
  home: lodgings
  acquaintances: [verity, col, linnet]
  schedules:
    - if: rain    # the first schedule whose gate holds is kept
      entries:
        - {at: "12:00", place: fiddlers_corner, do: work}
        - {leave: "23:30", do: sleep}
    - entries:
        - {at: "11:00", place: square, do: work}
        - {leave: "15:00", place: harbour, movement: free}
        - {at: "19:00", place: fiddlers_corner, do: work}
        - {leave: "23:30", do: sleep}
