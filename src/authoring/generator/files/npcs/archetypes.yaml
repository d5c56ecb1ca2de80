# yaml-language-server: $schema=../schemas/npc.schema.json
# What everyone is `like`. Each talks from the file of the same name under talk/, and a change here reaches them all.

# Shopkeepers stand at their doors while they work.
- {id: grocer, archetype: true, job: grocer, tags: ["shop:general"]}
- {id: publican, archetype: true, job: innkeeper, tags: ["shop:ale", publican]}
- {id: baker, archetype: true, job: baker, tags: ["shop:bread"], health: "Floury, but sound."}
- {id: smith, archetype: true, job: smith, tags: ["shop:iron"], health: "A little deaf. What?"}
- {id: butcher, archetype: true, job: butcher, tags: ["shop:meat"], health: "All ten fingers, thank you."}
- {id: tailor, archetype: true, job: tailor, tags: ["shop:cloth"]}
- {id: apothecary, archetype: true, job: apothecary, tags: ["shop:herbs"], health: "Excellent. I take nothing that I sell."}
- {id: stallholder, archetype: true, job: stallholder, tags: ["shop:produce"]}

- {id: guard, archetype: true, job: guard, tags: [guard], category: guard, outfit: uniform, health: "It is the feet."}
- {id: crier, archetype: true, job: crier, category: crier, health: "Hoarse, but undefeated."}
- {id: priest, archetype: true, job: priest, outfit: robe}
- {id: fiddler, archetype: true, job: fiddler, tags: [fiddler], movement: {kind: wander, radius_m: 3, pause_s: 40}}

# These move about their place while they work.
- {id: joiner, archetype: true, job: joiner, tags: [joiner]}
- {id: apprentice, archetype: true, job: apprentice, tags: [apprentice], movement: {kind: wander, radius_m: 4, pause_s: 25}}
- {id: farmhand, archetype: true, job: farmhand, tags: [farmhand], movement: {kind: wander, radius_m: 9, speed_m_s: 0.6, pause_s: 12}}
- {id: shepherd, archetype: true, job: shepherd, movement: {kind: wander, radius_m: 8, speed_m_s: 0.8, pause_s: 30}}
- {id: fisher, archetype: true, job: fisher}
- {id: porter, archetype: true, job: porter, movement: {kind: wander, radius_m: 30, pause_s: 8}, health: "Do not ask about my back."}
- {id: weaver, archetype: true, job: weaver, movement: {kind: wander, radius_m: 2, pause_s: 60}}
- {id: launderer, archetype: true, job: launderer, movement: {kind: wander, radius_m: 4, pause_s: 30}}
- {id: housekeeper, archetype: true, movement: {kind: wander, radius_m: 5, pause_s: 20}}
- {id: elder, archetype: true, tags: [elder], speed_m_s: 1, traits: {sociability: 0.9, patience: 0.9}}
- {id: child, archetype: true, tags: [child], traits: {haste: 1}, movement: {kind: wander, radius_m: 16, speed_m_s: 2, pause_s: 6}}

- id: dog
  talk: house_dog
  archetype: true
  tags: [animal]
  movement: {kind: wander, radius_m: 22, speed_m_s: 1.9, pause_s: 7}
  schedule: &daylight [{leave: "06:00", do: roam}, {at: "21:30", do: sleep}]
- id: cat
  talk: house_cat
  archetype: true
  tags: [animal]
  movement: {kind: wander, radius_m: 14, speed_m_s: 0.9, pause_s: 25}
  schedule: [{leave: "16:00", do: prowl}, {at: "10:00", do: sleep}]
- {id: hen, archetype: true, tags: [animal], schedule: *daylight, movement: {kind: wander, radius_m: 4, speed_m_s: 0.5}}
- {id: sheep, archetype: true, tags: [animal], do: graze, movement: {kind: wander, radius_m: 9, speed_m_s: 0.4, pause_s: 20}}
