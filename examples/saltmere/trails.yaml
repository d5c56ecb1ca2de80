# yaml-language-server: $schema=../../schemas/trails.schema.json
trails:
  high_road:
    stops: [west_road, square, bridge, overy]
    wayfarers:
      - {id: silas, like: walker, name: Silas Crake, job: pedlar, gender: m, voice: en-gb+m5, category: crier}
  post_round:
    stops: [overy, bridge, harbour, harbour_office]
    wayfarers:
      - {id: nan, like: walker, name: Nan Fleet, job: postwoman, gender: f, voice: en-gb-x-gbclan+f2}
