# yaml-language-server: $schema=../../../schemas/npc.schema.json
# The keeper, the lamplighter and the beggar, who have more to do with each other than they say.
- id: wick
  name: Old Wick
  job: keeper of the light
  gender: m
  voice: en-gb+m7
  place: light
  speed_m_s: 0.9
  schedule:
    - {leave: "06:00", place: light, do: sleep}
    - {leave: "11:00", place: light, do: sit}
    - {at: "14:00", place: boatyard, do: sit}
    - {at: "18:00", place: lantern, do: work}

- id: linnet
  name: Linnet Ash
  job: lamplighter
  gender: f
  voice: en-gb+f4
  place: lamp_cottage
  speed_m_s: 1.7
  acquaintances: [hester, noll, col, lucan]
  schedule:
    - {at: "05:30", place: lamp_quay, do: snuff_lamp}
    - {at: "06:00", place: lamp_square, do: snuff_lamp}
    - {leave: "06:15", do: sleep}
    - {at: "11:00", place: square, movement: free}
    - {at: "18:00", place: lamp_hill, do: light_lamp}
    - {at: "18:15", place: lamp_square, do: light_lamp}
    - {at: "18:30", place: lamp_lane, do: light_lamp}
    - {at: "18:50", place: lamp_west, do: light_lamp}
    - {at: "19:10", place: lamp_quay, do: light_lamp}
    - {at: "19:25", place: lamp_east, do: light_lamp}
    - {at: "19:45", place: lamp_bridge, do: light_lamp}
    - {at: "20:30", place: lantern, do: work}    # the eighth lamp, which is not on her list
    - {leave: "22:30", do: sleep}

- id: col
  name: Col Marrack
  job: beggar
  gender: m
  voice: en-gb+m6
  place: well
  home: chapel    # its porch
  speed_m_s: 1
  acquaintances: [ambrose, linnet, bram]
  schedules:
    - if: rain
      entries:
        - {at: "08:00", place: chapel, do: beg}
        - {leave: "22:00", do: sleep}
    - entries:
        - {at: "08:00", place: well, do: beg}
        - {at: "17:00", place: causeway, do: watch}
        - {at: "20:00", place: inn_bench, do: beg}
        - {leave: "23:00", do: sleep}
