name: Odile Garrow
place: bakery
home: cottage
tags: ["shop:bread"]
model: true
schedule:
  - {at: "06:00", place: bakery, do: work, outfit: apron}
  - {at: "22:00", place: cottage, do: sleep}
