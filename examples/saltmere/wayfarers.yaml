# yaml-language-server: $schema=../../schemas/wayfarers.schema.json
# Those who walk the road. Drop a pile beside it, and one of them carries it to Ezra's chandlery.
notice_m: 5
templates:
  walker:
    tags: [wayfarer]
    movement: {kind: travel, speed_m_s: 1.2, pause_s: 20}
