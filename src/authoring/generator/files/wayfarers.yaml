# What wayfarers are like. Edit it, and the next build follows. trails.yaml says who walks where.
format: 1
max_length_m: <trail limit>     # of a trail, one way
notice_m: 5            # how far from her trail she sees a dropped pile
shop_within_m: <trail limit>    # how far she will carry it to a general store

templates:
  pedlar:
    job: pedlar
    talk: pedlar
    tags: [wayfarer]
    movement: {kind: travel, speed_m_s: 1.2, pause_s: 5}
  pilgrim:
    job: pilgrim
    talk: pilgrim
    tags: [wayfarer]
    movement: {kind: travel, speed_m_s: 1, pause_s: 8}
  courier:
    job: courier
    talk: courier
    tags: [wayfarer]
    movement: {kind: travel, speed_m_s: 1.8, pause_s: 2}
