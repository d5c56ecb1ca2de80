notice_m: 5
templates:
  walker:
    movement: {kind: travel, speed_m_s: 1.2, pause_s: 5}
