# The game sets `wedding` for one day, and `married` from that evening on.
- id: hazel
  name: Hazel
  job: I sell flowers, while there are any.
  place: stall
  home: cottage
  schedules:
    - if: wedding and not married
      entries:
        - {at: "10:00", place: square, do: wed, outfit: gown}
        - {at: "14:00", place: long_table, do: eat}
        - {at: "23:00", place: cottage, do: sleep}
    - if: married and harvest_home
      entries: [{at: "10:00", place: maypole, do: dance}, {at: "22:00", place: new_bed, do: sleep}]
    - if: harvest_home
      entries: [{at: "10:00", place: maypole, do: dance}, {at: "22:00", do: sleep}]
    - if: married and (rain or winter)
      entries: [{at: "08:00", place: kitchen, do: sit}, {at: "22:00", place: new_bed, do: sleep}]
    - if: married
      entries:
        - {at: "09:00", place: stall, do: work}
        - {at: "17:00", place: orchard, movement: {kind: wander, radius_m: 4}}
        - {at: "22:00", place: new_bed, do: sleep}
    - if: rain
      entries: [{at: "10:00", place: corner, do: sit}, {at: "20:00", do: sleep}]
    - entries:
        - {at: "09:00", place: stall, do: work}    # in winter there is no stall, and she stays at home
        - {at: "17:00", place: green}
        - {at: "22:00", do: sleep}

- id: rowan
  name: Rowan
  job: I work the farm over the bridge.
  place: field
  home: farm_bed
  schedules:
    - if: wedding
      entries:
        - {at: "10:00", place: square, do: wed, outfit: best_coat}
        - {at: "14:00", place: long_table, do: eat}
        - {at: "22:00", do: sleep}
    - if: harvest_home
      entries: [{at: "10:00", place: maypole, do: dance}, {at: "22:00", do: sleep}]
    - if: rain or winter
      entries:
        - {at: "07:00", place: kitchen, do: mend}
        - {at: "18:00", place: hearth, do: sit}
        - {at: "22:00", do: sleep}
    - entries:
        - {at: "06:00", place: field, do: work, movement: {kind: patrol, waypoints: [[-4, 0], [4, 0], [4, -2], [-4, -2]]}}
        - {at: "14:00", place: counter, days: [tuesday, friday]}
        - {at: "16:00", place: orchard, do: work}
        - {at: "21:00", do: sleep}
