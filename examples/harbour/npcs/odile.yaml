# yaml-language-server: $schema=../../../schemas/npc.schema.json
name: Odile Garrow
job: baker
place: bakery
home: rose_cottage
tags: ["shop:bread"]
gender: f
friends: [tobias, maren]
acquaintances: [bram, hester, isaude]
schedule:
  - {at: "05:00", place: bakery, do: work, outfit: apron}
  - {at: "16:00", place: pier, do: sit, outfit: shawl}
  - {at: "19:00", place: table, do: eat}
  - {at: "22:00", place: rose_cottage, do: sleep}
