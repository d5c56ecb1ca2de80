trails:
  road:
    stops: [gate, square, bench]
    wayfarers: [{id: silas, like: walker, name: Silas Crake, category: crier}]
