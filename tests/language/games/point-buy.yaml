format: muster-pack
version: 1
system: custom

name: Cold Haul
summary: Ice miners a long way from a warm bed, built on points.
credit: A small game written by a model from Muster's docs.
colour: teal
emblem: cog
scene: wreck
dice: 2d6

house rules:
  Build points: { min: 10, max: 30, default: 16, means: 'A miner is built on {n} points.' }
  No implants: Nobody may take Wired reflexes.
presets:
  Greenhorns: { Build points: 12, No implants: on }

traits:
  Attributes: { each: Attribute list, start: 1, min: 1, max: 5 }
  Skills: { each: Skill list, untrained: -1, max: 5 }
  Edges: { list of: Edge list, once: yes }
  Flaws: { list of: Flaw list, once: yes }
  Gear: { list of: Stores }
  Scrip: { start: 300, show: '{score} chits' }
  Experience: 0
  Health: 4 + Muscle * 2 + if(has(Tough), 2, 0) - if(has(Brittle bones), 2, 0)
  Reaction: Reflex + Wits + if(has(Wired reflexes), 2, 0)
  Air hours: ceil((Muscle + Nerve) / 2)

chapters:
  Baggage:
    - spend: Flaws
      points: 2
      help: Take up to two. Each gives you more points to build with.
      leftover: A miner with fewer flaws has fewer points.
  Build:
    - spend: Edges
      points: Build points + sum(each(Flaws, it.refund))
      leftover: What is left goes to your attributes.
      as: left
    - spend: Attributes
      points: left
      leftover: Each point that is left buys two levels of skill.
      as: left
    - spend: Skills
      points: 4 + left * 2
      max: Attributes[it.attribute]
      leftover: What is left is kept as experience.
      as: left
    - set: { Experience: left }
  Signing on:
    - shop: Company store
      from: Stores
      pay with: Scrip
      coin: chit
    - write: Your contract
      fields: { Reason: Why did you sign? }
    - tell: Signed for five years on the ice.

tables:
  Attribute list:
    - { name: Muscle, cost: 2 }
    - { name: Reflex, cost: 3 }
    - { name: Wits, cost: 2 }
    - { name: Nerve, cost: 1 }
  Skill list:
    - { name: Drilling, attribute: Muscle }
    - { name: Brawling, attribute: Muscle }
    - { name: Piloting, attribute: Reflex }
    - { name: Repair, attribute: Wits }
    - { name: First aid, attribute: Wits }
    - { name: Haggling, attribute: Nerve }
  Edge list:
    - { name: Tough, cost: 2, needs: not has(Brittle bones), about: Two more Health. }
    - {
        name: Wired reflexes,
        cost: 3,
        needs: not No implants and not has(Pure blood),
        about: Two more Reaction.,
      }
    - { name: Pure blood, cost: 1, needs: not has(Wired reflexes), about: No drug or germ troubles you. }
    - { name: Nest egg, cost: 1, needs: not has(In debt), gain: 400 Scrip }
  Flaw list:
    - { name: Brittle bones, refund: 2, about: Two less Health. Gives 2 points. }
    - {
        name: In debt,
        refund: 1,
        about: Gives 1 point.,
        gain: -200 Scrip,
        story: Owed the company before the first shift.,
      }
    - { name: The shakes, refund: 3, about: Every task is at −1 after any wound. Gives 3 points. }
  Stores:
    - { name: Patch kit, price: 40, weight: 1 }
    - { name: Spare tank, price: 90, weight: 4 }
    - { name: Ice axe, price: 60, weight: 2 }
    - { name: Thermal lance, price: 350, weight: 6, needs: Drilling >= 2 }

sheet:
  headline: Ice miner
  form: Labour contract
  sections:
    Attributes: Attributes
    Figures: [Health, Reaction, Air hours, Scrip, Experience]
    Skills: { show: Skills, column: left }
    Edges and flaws: { show: [Edges, Flaws], column: right }
    Gear: Gear

play:
  money: Scrip
  gear: Gear
  shop: Company store
  tracks: [Health]
  states:
    Hurt: { when: Health <= full(Health) / 2 and Health > 0, about: Every task is at −2. }
    Out cold: Health = 0
  changes:
    Take a hit: { ask: { Damage: 1 }, lower: Health, by: Damage }
    A week in the bunk: { raise: Health }
  rolls:
    Task:
      ask: { Skill: Skills, Attribute: Attributes }
      target: Skill + Attribute 10+
      plus:
        Hurt: if(Hurt, -2)
        Shakes: if(has(The shakes) and Health < full(Health), -1)

awards:
  End of a haul:
    as: earned
    usual: 3
    steps:
      - spend: Skills
        points: Experience + earned
        cost: 3
        max: Attributes[it.attribute]
        leftover: What is left is saved for next time.
        as: left
      - set: { Experience: left }
