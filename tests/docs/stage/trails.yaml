trails:
  coast:
    stops: [ashby_square, [140, 62], [170, 60]]
    wayfarers: [{id: tam, like: pedlar}]
