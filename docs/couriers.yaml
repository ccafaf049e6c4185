format: muster-pack
version: 1
system: custom

name: Night Couriers
credit: By me.
colour: purple
dice: 2d6

traits:
  Stats: { each: [Body, Mind, Cool], min: 0, max: 12, modifier: floor(score / 3) - 2 }
  Home: { one of: Homes }
  Skills: { each: [Drive, Fight, Hack, Talk], untrained: -2, max: 3 }
  Cash: 100
  Gear: { list of: Kit }
  Health: Body + 4

house rules:
  Deadly: A courier whose Body falls below 3 dies.

chapters:
  Childhood:
    - roll: Stats
      dice: 2d6
  Youth:
    - pick: Home
    - spend: Skills
      points: 2
  Job:
    times: 5
    as: jobs
    until: choice = "Get out"
    steps:
      - check: Make the delivery
        target: Cool + Drive 6+
        pass:
          - gain: d6×100 Cash
          - tell: Got the parcel through.
        fail:
          - roll: Trouble
      - die: Made one run too many.
        when: Deadly and Body < 3
      - pick: Another job?
        when: jobs < 5
        options: [Keep driving, Get out]
        odds: Make the delivery
        as: choice
  Outfitting:
    - shop: Kit
      from: Kit
      pay with: Cash
    - write: Your ride
      fields: [Make and colour]

play:
  money: Cash
  gear: Gear
  shop: Kit
  tracks: [Health]
  states: { Down: Health = 0 }
  rolls:
    Task: { ask: { Skill: Skills, Stat: Stats }, target: Skill + Stat 8+ }

awards:
  A lesson learned:
    - spend: Skills
      points: 1

tables:
  Homes:
    - { name: The Docks, gain: +1 Body, story: Grew up under the cranes. }
    - { name: The Towers, gain: 200 Cash, story: Grew up above the smog. }
    - { name: The Warrens, gain: Hack or Talk, story: Grew up where the maps stop. }
  Trouble:
    dice: d6
    rows:
      - { roll: 1-2, name: A crash, gain: -2 Body, story: Woke in the wreck. }
      - { roll: 3-5, name: An ambush, gain: Fight, story: Lost the parcel and kept the scar. }
      - { roll: 6, name: A stranger, gain: +1 Cool, story: Was let go with a warning. }
  Kit:
    - { name: Helmet, price: 50, about: It has saved you once already. }
    - { name: Stun baton, price: 150 }
    - { name: Deck, price: 400, needs: has(Hack) }
