# yaml-language-server: $schema=../../../schemas/npc.schema.json
# One character in a file of her own, so her id is the file's name. She talks from talk/odile.talk.
name: Odile Garrow
job: baker
gender: f
voice: en-gb+f3
place: bakery
home: rose_cottage
tags: ["shop:bread"]
friends: [maren, dorcas]
acquaintances: [tobias, bram, isaude, verity, marigold]
schedule:
  - {at: "04:00", place: oven, do: work, outfit: apron}
  - {at: "06:30", place: bakery, do: work}
  - {at: "10:00", place: pews, do: pray, days: sunday}
  - {leave: "11:00", place: bakery, do: work, days: sunday}
  - {leave: "16:30", place: quay_bench, outfit: shawl, movement: free}
  - {at: "19:00", place: window_seat, do: eat}
  - {leave: "21:00", do: sleep}
