# yaml-language-server: $schema=../../../schemas/npc.schema.json
- id: fisher
  archetype: true
  job: fisher
  tags: [fisher]
  talk: villager
  place: net_loft
  schedules:
    - if: rain       # nobody puts to sea
      entries:
        - {at: "08:00", place: net_loft, do: mend}
        - {at: "21:00", place: home, do: sleep}
    - entries:
        - {at: "05:00", place: pier, present: false}
        - {leave: "11:00", place: fish_stall, do: work}
        - {at: "16:00", place: net_loft, do: mend, movement: {kind: wander, radius_m: 5, pause_s: 20}}
        - {at: "21:00", place: home, do: sleep}

- {id: ansa, like: fisher, name: Ansa Brill, home: gull_cottage}
- {id: corin, like: fisher, name: Corin Brill, home: end_cottage, speed_m_s: 1.2}
