format: muster-pack
version: 1
system: custom
language: 1

name: Salvage Run
summary: Grow up on the edge, and work the wrecks for as long as your luck holds.
credit: A small game that comes with Muster, as an example to change.
colour: teal
emblem: cog
scene: wreck
dice: 2d6

traits:
  Origin: { one of: Origins }
  Stats: { each: [Grit, Wits, Nerve], min: 0, max: 4 }
  Skills: { each: [Pilot, Fix, Shoot, Talk, Medicine], untrained: -1, max: 3 }
  Age: { start: 18, max: 99, better: neither }
  Credits: 200
  Hit points: 6 + Grit * 2
  Gear: { list of: Kit }

house rules:
  Deadly: A run that goes wrong can kill.

chapters:
  Youth:
    - assign: Stats
      values: [2, 1, 0]
    - pick: Origin
    - spend: Skills
      points: 2

  Run:
    times: 4
    until: next = "Settle down"
    steps:
      - set: { Age: Age + 2 }
      - check: Board the wreck
        target: Nerve 6+
        pass:
          - roll: Finds
        fail:
          - roll: Mishaps
          - die: Never came back from that wreck.
            when: Deadly and Grit = 0
      - pick: What next?
        options: [Another run, Settle down]
        odds: Board the wreck
        as: next

  Outfitting:
    - shop: Kit
      from: Kit
      pay with: Credits

play:
  money: Credits
  gear: Gear
  shop: Kit
  tracks: [Hit points]
  states: { Out cold: Hit points = 0 }
  rolls:
    Check: { ask: { Skill: Skills, Stat: Stats }, target: Skill + Stat 8+ }

awards:
  A lesson learned: [{ spend: Skills, points: 1 }]

hopes:
  a pilot: [Pilot, Fix]
  a medic: Medicine

tables:
  Origins:
    - { name: Belter, gain: +1 Grit, story: Grew up in a hollow rock. }
    - { name: Spacer, gain: Pilot, story: Was born between two ports. }
    - { name: Heir, gain: 500 Credits, story: Ran away from money. }
  Finds:
    dice: d6
    rows:
      - { roll: 1-3, name: Scrap, gain: 1d6×100 Credits, story: Hauled home a hold of scrap. }
      - { roll: 4-5, name: A survivor, gain: Medicine or Talk, story: Found someone still breathing. }
      - { roll: 6, name: An old mind, gain: '+1 Wits, Fix', story: Woke a ship’s mind., tone: triumph }
  Mishaps:
    dice: d6
    rows:
      - { roll: 1-2, name: Decompression, gain: -1 Grit, story: Breathed vacuum for nine seconds. }
      - { roll: 3+, name: Claim jumpers, gain: Shoot, story: Lost the haul to a rival crew. }
  Kit:
    - { name: Vacuum suit, price: 200 }
    - { name: Cutting torch, price: 80 }
    - { name: Pistol, price: 150 }
