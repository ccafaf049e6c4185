format: muster-pack
version: 1
system: custom
language: 1

name: Cepheus Engine
summary: Serve four years at a time in any of 24 careers, and muster out before the dice kill you.
credit: >-
  From the Cepheus Engine System Reference Document (Samardan Press, 2016). Cepheus Engine and Samardan Press are
  trademarks of Jason "Flynn" Kemp, and Muster has no tie to either.
colour: red
dice: 2d6

traits:
  Characteristics:
    { id: characteristic, each: Characteristics, min: 0, max: 15, modifier: floor(score / 3) - 2 }
  Profile:
    text: '{digit(Str)}{digit(Dex)}{digit(End)}{digit(Int)}{digit(Edu)}{digit(Soc)}'
    about: The six characteristics in order, with 10 to 15 written as A to F.
  Skills: { id: skill, each: Skills, untrained: -3 }
  Age: { start: 18, min: 18, max: 200, better: neither }
  Terms: { start: 0, min: 0, max: 50, better: neither, about: A term is four years in a career. }
  Law: { one of: Law, about: How tightly the homeworld is policed. }
  Trade code: { one of: Trade codes, about: What the homeworld is known for. }
  Occupation: { one of: Careers, about: The latest career. }
  Careers: { list of: Careers, better: neither, about: The career of each term. }
  Rank: { min: 0, max: 6, about: 'Standing in the latest career, from 0 to 6.' }
  Rank title: { text: '{Occupation.ranks[Rank + 1]}' }
  Noble title: { text: '{Noble titles[Soc - 9]}', about: Comes with a Social Standing of 10 or more. }
  Credits:
    { start: 0, min: 0, show: 'Cr{score}', about: 'What the careers paid, less debts, before any shopping.' }
  Cash: { min: 0, show: 'Cr{score}', better: neither, about: What is left after shopping. }
  Debt: { min: 0, show: 'Cr{score}', better: lower, about: Owed to doctors and lawyers. }
  Pension: { min: 0, show: 'Cr{score} a year', about: Paid for life after five terms in one career. }
  Ship Shares: { min: 0, max: 200, about: 'Each is worth Cr2,000,000 towards a ship, and is never cash.' }
  Benefits: { list of: Benefits, about: What a career gives to those who leave it. }
  Gear: { list of: [Weapons, Armour, Equipment] }

house rules:
  Mishaps:
    about: What a failed survival roll means.
    on: A failed survival roll is a mishap, which ends the career and not the life.
    off: A failed survival roll is death.
    chapter: Term
  Place the rolls:
    id: assign
    about: Whether the six characteristics are rolled in order.
    on: The six rolls are placed at will.
    off: The six characteristics are rolled in order.
  Most terms:
    id: max-terms
    about: When a character must retire.
    min: 1
    max: 20
    default: 7
    means: A character retires after term {n}, unless a natural 12 compels another.
    no limit: Nobody has to retire.
    chapter: Term
  Highest tech level:
    id: max-tech-level
    about: What the shops sell.
    min: 0
    max: 15
    default: 12
    means: Nothing above tech level {n} is on sale.
    chapter: Outfitting

presets:
  By the book:
  Nobody dies: { Mishaps: on }
  Heroes to order: { Mishaps: on, Place the rolls: on }

chapters:
  Characteristics:
    rule: Step 1
    era: Youth
    steps:
      - if: Place the rolls
        then:
          - { roll: Characteristics, id: characteristic, dice: 2d6, as: six rolls }
          - { assign: Place the six rolls, id: placing, values: six rolls, to: Characteristics }
        else:
          - { roll: Characteristics, id: characteristic, dice: 2d6 }

  Homeworld:
    rule: Step 2
    era: Youth
    steps:
      - {
          pick: 'What kind of world is home?',
          id: trade-code,
          from: Trade codes,
          about: 'Teaches {it.skill}.',
        }
      - { pick: 'How strict is its law?', id: law, from: Law, about: 'Teaches {it.skill}.' }
      - let: { background: 3 + Edu.modifier }
      - { pick: Homeworld skill, from: [Trade code.skill, Law.skill], count: 'min(2, background)', level: 0 }
      - pick: Schooling
        from: Skills
        where: it.taught at school and not has(it)
        count: background - 2
        level: 0
      - let: { full terms: [], services: 'where(Careers, it.draft)' }

  Term:
    rule: Steps 3 to 11
    until: finished
    steps:
      - { do: Find a career, when: not career }
      - if: career
        then: { do: Serve a term }
        else: { let: { finished: yes } }

  Outfitting:
    rule: Step 11
    steps:
      - let: { repaid: 'min(Credits, Debt)' }
      - { set: { Credits: Credits - repaid, Debt: Debt - repaid }, when: repaid > 0 }
      - set: { Cash: Credits }
      - shop: Shopping
        from: [Weapons, Armour, Equipment]
        pay with: Cash
        needs: it.TL <= Highest tech level
        why: Tech level {it.TL} is not on sale.
        carry: 2 * Str

routines:
  Find a career:
    - let: { drafted: no, benefit rolls: 0 }
    - pick: Choose a career
      id: career
      when: not frail
      from: Careers
      needs: it = Drifter or not it in Careers
      why: You have left this career, and cannot go back.
      odds: [Qualify, Survival, Commission, Advancement]
      as: career
    - check: Qualify
      when: career != Drifter
      target: career.qualify
      plus: { Earlier careers: -2 * count(distinct(Careers)) }
      fail: { let: { career: nothing } }
    - pick: What now?
      id: fallback
      when: not career
      options:
        - name: Take the draft
          needs: not draft used and where(services, not it.off)
          why: The draft is once in a life.
          then:
            - { roll: Draft, on: services, as: career }
            - let: { draft used: yes, drafted: yes }
        - { name: Drift, when: not Drifter.off, then: { let: { career: Drifter } } }
    - { do: Enter the career, when: career }

  Enter the career:
    - set: { Occupation: career, Rank: 0 }
    - if: Terms = 0
      then: { gain: career.service, level: 0 }
      else: { pick: Basic training, from: career.service, where: not has(it), level: 0 }
    - gain: career.rank skills[1]

  Serve a term:
    - set: { Terms: Terms + 1, Careers: Careers + career }
    - let: { staying: no }
    - check: Survival
      target: career.survival
      fails on: 2
      stakes: harm
      pass: [do: Rise and learn, do: Grow older, do: Stay or leave]
      fail:
        - { die: Died in service., when: not Mishaps }
        - set: { Age: Age + 2 }
        - roll: Mishap
        - do: Grow older
    - { do: Muster out, when: not staying }

  Rise and learn:
    - let: { skill rolls: 'if(career.commission, 1, 2)' }
    - {
        check: Commission,
        when: Rank = 0 and not drafted,
        target: career.commission,
        optional: yes,
        stakes: reward,
        pass: Promotion,
      }
    - {
        check: Advancement,
        when: Rank >= 1 and Rank <= 5,
        target: career.advancement,
        optional: yes,
        stakes: reward,
        pass: Promotion,
      }
    - repeat: Skill
      times: skill rolls
      steps:
        - pick: Which table?
          id: table
          options:
            - { name: Personal development, then: { let: { training: career.personal } } }
            - { name: Service skills, then: { let: { training: career.service } } }
            - { name: Specialist skills, then: { let: { training: career.specialist } } }
            - { name: Advanced education, needs: Edu >= 8, then: { let: { training: career.advanced } } }
        - { roll: Skill, on: training }
    - set: { Age: Age + 4 }
    - let: { drafted: no, benefit rolls: benefit rolls + 1, full terms: full terms + career }

  Promotion:
    - set: { Rank: Rank + 1 }
    - let: { skill rolls: skill rolls + 1 }
    - gain: career.rank skills[Rank + 1]

  Grow older:
    - if: Terms >= 4
      then:
        - { roll: Aging, plus: { Terms: -Terms }, as: toll }
        - {
            assign: Where do the years show?,
            id: losses,
            when: toll.losses,
            values: toll.losses,
            to: [Str, Dex, End],
            add: yes,
          }
        - gain: toll
        - do: Crisis

  Crisis:
    - if: min(Characteristics) = 0
      then:
        - { roll: Crisis, dice: d6×10000, as: bill }
        - { gain: Characteristics, level: 1 }
        - set: { Debt: Debt + bill }
        - let: { frail: yes }

  Stay or leave:
    - check: Re-enlist
      id: reenlist
      target: career.reenlist
      critical on: 12
      critical: { let: { staying: yes } }
      pass:
        - pick: Another term?
          when: Terms < Most terms
          options: [{ name: Another term, then: { let: { staying: yes } } }, Muster out]

  Muster out:
    - repeat: Benefit
      times: benefit rolls + max(0, Rank - 3)
      steps:
        - pick: Cash or kind?
          id: table
          options:
            - name: Cash
              needs: cash rolls < 3
              then:
                - { roll: Benefit, on: career.cash, dice: d6, as: pay }
                - set: { Credits: Credits + pay }
                - let: { cash rolls: cash rolls + 1 }
            - name: Material
              then: { roll: Benefit, on: career.material, dice: d6 }
    - let: { career: nothing, finished: yes }
    - pick: What next?
      when: Terms < Most terms
      options: [{ name: Another career, then: { let: { finished: no } } }, Finish]

  Weapon:
    - { pick: Choose a weapon, from: Weapons, where: it.TL <= Highest tech level }

rulings:
  - A debt may stand, so a crisis can always be paid for.

tables:
  Characteristics:
    - { id: str, name: Strength, about: 'Muscle, for lifting, carrying and hitting hard.' }
    - { id: dex, name: Dexterity, about: 'Quick hands, balance and a steady aim.' }
    - { id: end, name: Endurance, about: How much strain and injury a body can take. }
    - { id: int, name: Intelligence, about: 'How fast a mind works, and how much it notices.' }
    - { id: edu, name: Education, about: All that schools and books have taught. }
    - { id: soc, name: Social Standing, about: 'Where one stands in society, from the gutter to a dukedom.' }

  Skills:
    - name: Admin
      about: Getting what you need out of offices, forms and officials.
      taught at school: yes
    - name: Advocate
      about: Knowing the law, and arguing a case.
      taught at school: yes
    - name: Aircraft
      about: Flying within an atmosphere.
      includes: [Grav Vehicle, Rotor Aircraft, Winged Aircraft]
    - name: Animals
      about: Living and working with beasts.
      includes: [Farming, Riding, Survival, Veterinary Medicine]
      taught at school: yes
    - name: Archery
      about: Shooting with a bow or a crossbow.
    - name: Athletics
      about: Running, climbing, swimming and throwing.
    - name: Battle Dress
      about: Moving and fighting in powered armour.
    - name: Bay Weapons
      about: Firing the big weapons that fill a warship’s bays.
    - name: Bludgeoning Weapons
      about: Fighting with a club or a staff.
    - name: Bribery
      about: Knowing whom to pay, how much, and how to offer it.
    - name: Broker
      about: Finding a buyer or a seller, and getting a good price.
    - name: Carousing
      about: Making friends and hearing things over a drink.
      taught at school: yes
    - name: Comms
      about: Working radios and sensors, and jamming those of others.
      taught at school: yes
    - name: Computer
      about: Using, programming and breaking into computers.
      taught at school: yes
    - name: Demolitions
      about: Setting explosives, and making them safe.
    - name: Electronics
      about: Building and mending electronic devices.
      taught at school: yes
    - name: Energy Pistol
      about: Shooting with a laser pistol or the like.
    - name: Energy Rifle
      about: Shooting with a laser rifle or carbine.
    - name: Engineering
      about: Keeping a starship’s drives and power plant running.
      taught at school: yes
    - name: Farming
      about: Raising crops and livestock.
    - name: Gambling
      about: Winning at games of chance, and spotting a cheat.
    - name: Grav Vehicle
      about: Flying a craft that floats on antigravity.
    - name: Gravitics
      about: Mending the machines that make and cancel gravity.
    - name: Gun Combat
      about: Shooting with personal weapons.
      includes: [Archery, Energy Pistol, Energy Rifle, Shotgun, Slug Pistol, Slug Rifle]
    - name: Gunnery
      about: Firing the weapons of ships and vehicles.
      includes: [Bay Weapons, Heavy Weapons, Screens, Spinal Mounts, Turret Weapons]
    - name: Heavy Weapons
      about: Firing launchers, cannon and other support weapons.
    - name: Jack-of-all-Trades
      about: Muddling through, which eases the penalty for any skill that you lack.
    - name: Leadership
      about: Getting people to follow you, and to work together.
    - name: Liaison
      about: Smoothing the way between people of different ranks and cultures.
    - name: Life Sciences
      about: The study of living things.
      taught at school: yes
    - name: Linguistics
      about: Speaking, reading and puzzling out other languages.
      taught at school: yes
    - name: Mechanics
      about: Mending engines, locks and anything else with moving parts.
      taught at school: yes
    - name: Medicine
      about: Treating wounds and illness, from first aid to surgery.
      taught at school: yes
    - name: Melee Combat
      about: Fighting hand to hand.
      includes: [Bludgeoning Weapons, Natural Weapons, Piercing Weapons, Slashing Weapons]
    - name: Mole
      about: Driving a machine that tunnels through the ground.
    - name: Motorboats
      about: Handling a small powered boat.
    - name: Natural Weapons
      about: Fighting with fists and feet.
    - name: Navigation
      about: Plotting a course, between the stars or across a world.
    - name: Ocean Ships
      about: Handling a large powered ship at sea.
    - name: Physical Sciences
      about: The study of matter and energy.
      taught at school: yes
    - name: Piercing Weapons
      about: Fighting with a dagger, a spear or a foil.
    - name: Piloting
      about: Flying a spacecraft.
    - name: Prospecting
      about: Finding ore that is worth the digging.
    - name: Recon
      about: Scouting ahead, and seeing without being seen.
    - name: Riding
      about: Handling an animal from its back.
    - name: Rotor Aircraft
      about: Flying a helicopter or the like.
    - name: Sailing Ships
      about: Handling a vessel under sail.
    - name: Sciences
      about: Studying how the universe works.
      includes: [Life Sciences, Physical Sciences, Social Sciences, Space Sciences]
    - name: Screens
      about: Working the fields that shield a warship.
    - name: Shotgun
      about: Shooting with a shotgun.
    - name: Slashing Weapons
      about: Fighting with a sword, a cutlass or an axe.
    - name: Slug Pistol
      about: Shooting with a handgun that fires bullets.
    - name: Slug Rifle
      about: Shooting with a long gun that fires bullets.
    - name: Social Sciences
      about: The study of people and their societies.
      taught at school: yes
    - name: Space Sciences
      about: The study of stars, planets and what lies between them.
      taught at school: yes
    - name: Spinal Mounts
      about: Firing a gun so large that a ship is built around it.
    - name: Steward
      about: Feeding passengers and keeping them happy.
    - name: Streetwise
      about: Knowing a city’s underside, and who runs it.
    - name: Submarine
      about: Handling a vessel under water.
    - name: Survival
      about: Finding food, water and shelter in the wild.
    - name: Tactics
      about: Planning a fight, and reading the enemy’s plan.
    - name: Tracked Vehicle
      about: Driving a tank or a crawler.
    - name: Turret Weapons
      about: Firing the guns in a starship’s turret.
    - name: Vehicle
      about: Driving, sailing or flying on a world.
      includes: [Aircraft, Mole, Tracked Vehicle, Watercraft, Wheeled Vehicle]
    - name: Veterinary Medicine
      about: Treating sick and injured animals.
    - name: Watercraft
      about: Handling boats and ships.
      includes: [Motorboats, Ocean Ships, Sailing Ships, Submarine]
    - name: Wheeled Vehicle
      about: Driving a car or a truck.
    - name: Winged Aircraft
      about: Flying an aeroplane.
    - name: Zero-G
      about: Working without weight, and in a vacuum suit.

  Trade codes:
    - { name: Agricultural, skill: Animals, about: 'A world of farms, which feeds its neighbours.' }
    - { name: Asteroid, skill: Zero-G, about: Tunnels and domes in a belt of rocks. }
    - { name: Desert, skill: Survival, about: A world with no open water. }
    - { name: Fluid Oceans, skill: Watercraft, about: Its seas are of something other than water. }
    - { name: Garden, skill: Animals, about: 'A mild, green world, much like old Earth.' }
    - { name: High Population, skill: Streetwise, about: 'Billions of people, living close together.' }
    - { name: High Technology, skill: Computer, about: A world at the forefront of science. }
    - { name: Ice-Capped, skill: Zero-G, about: 'Little air, and all its water frozen.' }
    - { name: Industrial, skill: Broker, about: A world of factories and freight yards. }
    - { name: Low Technology, skill: Survival, about: 'A world that gets by on muscle, wind and steam.' }
    - { name: Poor, skill: Animals, about: 'Thin air, thin soil and little to sell.' }
    - { name: Rich, skill: Carousing, about: A pleasant world with money to spare. }
    - { name: Vacuum, skill: Zero-G, about: A world with no air at all. }
    - { name: Water World, skill: Watercraft, about: 'One ocean, with hardly any land.' }

  Law:
    - { name: No law, skill: Gun Combat, about: Anyone may carry anything. }
    - { name: Low law, skill: Gun Combat, about: Only the worst weapons are banned. }
    - { name: Medium law, skill: Gun Combat, about: Most guns need a permit. }
    - { name: High law, skill: Melee Combat, about: Guns are banned outright. }

  Careers:
    - name: Aerospace Defense
      about: A world’s air force, which guards its skies and low orbit.
      qualify: End 5+
      survival: Dex 5+
      commission: Edu 6+
      advancement: Edu 7+
      reenlist: 5+
      ranks:
        [
          Airman,
          Flight Officer,
          Flight Lieutenant,
          Squadron Leader,
          Wing Commander,
          Group Captain,
          Air Commodore,
        ]
      rank skills: [Aircraft, none, none, Leadership]
      personal: [+1 Str, +1 Dex, +1 End, Athletics, Melee Combat, Vehicle]
      service: [Electronics, Gun Combat, Gunnery, Melee Combat, Survival, Aircraft]
      specialist: [Comms, Gravitics, Gun Combat, Gunnery, Recon, Piloting]
      advanced: [Advocate, Computer, Jack-of-all-Trades, Medicine, Leadership, Tactics]
      material: [Low Passage, +1 Edu, Weapon, Mid Passage, Weapon, High Passage, +1 Soc]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [75, 100, 100]
      draft: yes

    - name: Agent
      about: Spying and detective work, for a government or a company.
      qualify: Soc 6+
      survival: Int 6+
      commission: Edu 7+
      advancement: Edu 6+
      reenlist: 6+
      ranks:
        [
          Agent,
          Special Agent,
          Special Agent in Charge,
          Unit Chief,
          Section Chief,
          Assistant Director,
          Director,
        ]
      rank skills: [Streetwise, none, none, none, Admin]
      personal: [+1 Dex, +1 End, +1 Int, +1 Edu, Athletics, Carousing]
      service: [Admin, Computer, Streetwise, Bribery, Leadership, Vehicle]
      specialist: [Gun Combat, Melee Combat, Bribery, Leadership, Recon, Survival]
      advanced: [Advocate, Computer, Liaison, Linguistics, Medicine, Leadership]
      material: [Low Passage, +1 Int, Weapon, Mid Passage, +1 Soc, High Passage, Explorers’ Society]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [50, 75, 100]

    - name: Athlete
      about: Professional sport, with the fame and the injuries that go with it.
      qualify: End 8+
      survival: Dex 5+
      reenlist: 6+
      rank skills: [Athletics]
      personal: [+1 Dex, +1 Int, +1 Edu, +1 Soc, Carousing, Melee Combat]
      service: [Athletics, Admin, Carousing, Computer, Gambling, Vehicle]
      specialist: [Zero-G, Athletics, Athletics, Computer, Leadership, Gambling]
      advanced: [Advocate, Computer, Liaison, Linguistics, Medicine, Sciences]
      material: [Low Passage, +1 Int, Weapon, High Passage, Explorers’ Society, High Passage]
      cash: [2000, 10000, 20000, 20000, 50000, 100000, 100000]
      medical cover: [50, 75, 100]

    - name: Barbarian
      about: Life by spear and wits on a world without machines.
      qualify: End 5+
      survival: Str 6+
      reenlist: 5+
      rank skills: [Melee Combat]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, Athletics, Gun Combat]
      service: [Mechanics, Gun Combat, Melee Combat, Recon, Survival, Animals]
      specialist: [Gun Combat, Jack-of-all-Trades, Melee Combat, Recon, Animals, Tactics]
      advanced: [Advocate, Linguistics, Medicine, Leadership, Tactics, Broker]
      material: [Low Passage, +1 Int, Weapon, Weapon, +1 End, Mid Passage]
      cash: [0, 1000, 2000, 5000, 5000, 10000, 10000]
      medical cover: [0, 50, 75]

    - name: Belter
      about: Prospecting among the asteroids, one thin suit away from vacuum.
      qualify: Int 4+
      survival: Dex 7+
      reenlist: 5+
      rank skills: [Zero-G]
      personal: [+1 Str, +1 Dex, +1 End, Zero-G, Melee Combat, Gambling]
      service: [Comms, Demolitions, Gun Combat, Gunnery, Prospecting, Piloting]
      specialist: [Zero-G, Computer, Electronics, Prospecting, Sciences, Vehicle]
      advanced: [Advocate, Engineering, Medicine, Navigation, Comms, Tactics]
      material: [Low Passage, +1 Int, Weapon, Mid Passage, 1d6 Ship Shares, High Passage]
      cash: [1000, 5000, 5000, 5000, 10000, 20000, 50000]
      medical cover: [0, 50, 75]

    - name: Bureaucrat
      about: A desk in a government office, and a long ladder to climb.
      qualify: Soc 6+
      survival: Edu 4+
      commission: Soc 5+
      advancement: Int 8+
      reenlist: 5+
      ranks: [Assistant, Clerk, Supervisor, Manager, Chief, Director, Minister]
      rank skills: [Admin, none, none, none, Advocate]
      personal: [+1 Dex, +1 End, +1 Int, +1 Edu, Athletics, Carousing]
      service: [Admin, Computer, Carousing, Bribery, Leadership, Vehicle]
      specialist: [Admin, Computer, Recon, Leadership, Steward, Vehicle]
      advanced: [Advocate, Computer, Liaison, Linguistics, Medicine, Admin]
      material: [Low Passage, +1 Edu, +1 Int, Mid Passage, Mid Passage, High Passage, +1 Soc]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [50, 75, 100]

    - name: Colonist
      about: Settling a raw world, and perhaps one day governing it.
      qualify: End 5+
      survival: End 6+
      commission: Int 7+
      advancement: Edu 6+
      reenlist: 5+
      ranks:
        [
          Citizen,
          District Leader,
          District Delegate,
          Council Advisor,
          Councilor,
          Lieutenant Governor,
          Governor,
        ]
      rank skills: [Survival, none, none, Liaison]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, Athletics, Gun Combat]
      service: [Mechanics, Gun Combat, Animals, Electronics, Survival, Vehicle]
      specialist: [Athletics, Carousing, Jack-of-all-Trades, Engineering, Animals, Vehicle]
      advanced: [Advocate, Linguistics, Medicine, Liaison, Admin, Animals]
      material: [Low Passage, +1 Int, Weapon, Mid Passage, Mid Passage, High Passage, +1 Soc]
      cash: [1000, 5000, 5000, 5000, 10000, 20000, 50000]
      medical cover: [0, 50, 75]

    - name: Diplomat
      about: Speaking for one government at the court of another.
      qualify: Soc 6+
      survival: Edu 5+
      commission: Int 7+
      advancement: Soc 7+
      reenlist: 5+
      ranks: [Attaché, Third Secretary, Second Secretary, First Secretary, Counselor, Minister, Ambassador]
      rank skills: [Liaison, none, none, Admin]
      personal: [+1 Dex, +1 End, +1 Int, +1 Edu, Athletics, Carousing]
      service: [Admin, Computer, Carousing, Bribery, Liaison, Vehicle]
      specialist: [Carousing, Linguistics, Bribery, Liaison, Steward, Vehicle]
      advanced: [Advocate, Computer, Liaison, Linguistics, Medicine, Leadership]
      material: [Low Passage, +1 Edu, Mid Passage, High Passage, +1 Soc, High Passage, Explorers’ Society]
      cash: [1000, 5000, 10000, 20000, 20000, 50000, 100000]
      medical cover: [50, 75, 100]

    - name: Drifter
      about: No home and no job, from one port to the next.
      survival: End 5+
      reenlist: 5+
      personal: [+1 Str, +1 Dex, +1 End, Melee Combat, Bribery, Gambling]
      service: [Streetwise, Mechanics, Gun Combat, Melee Combat, Recon, Vehicle]
      specialist: [Electronics, Melee Combat, Bribery, Streetwise, Gambling, Recon]
      advanced: [Computer, Engineering, Jack-of-all-Trades, Medicine, Liaison, Tactics]
      material: [Low Passage, +1 Int, Weapon, Weapon, Mid Passage, Mid Passage]
      cash: [0, 1000, 2000, 5000, 5000, 10000, 10000]
      medical cover: [0, 50, 75]

    - name: Entertainer
      about: A life before an audience, on stage or on screen.
      qualify: Soc 8+
      survival: Int 4+
      reenlist: 6+
      rank skills: [Carousing]
      personal: [+1 Dex, +1 Int, +1 Edu, +1 Soc, Carousing, Melee Combat]
      service: [Athletics, Admin, Carousing, Bribery, Gambling, Vehicle]
      specialist: [Computer, Carousing, Bribery, Liaison, Gambling, Recon]
      advanced: [Advocate, Computer, Carousing, Linguistics, Medicine, Sciences]
      material: [Low Passage, +1 Edu, +1 Soc, High Passage, Explorers’ Society, High Passage]
      cash: [2000, 10000, 20000, 20000, 50000, 100000, 100000]
      medical cover: [50, 75, 100]

    - name: Hunter
      about: Tracking big game on wild worlds, for pay or for trophies.
      qualify: End 5+
      survival: Str 8+
      reenlist: 6+
      rank skills: [Survival]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, Athletics, Gun Combat]
      service: [Mechanics, Gun Combat, Melee Combat, Recon, Survival, Vehicle]
      specialist: [Admin, Comms, Electronics, Recon, Animals, Vehicle]
      advanced: [Advocate, Linguistics, Medicine, Liaison, Tactics, Animals]
      material: [Low Passage, +1 Int, Weapon, High Passage, 1d6 Ship Shares, High Passage]
      cash: [1000, 5000, 10000, 20000, 20000, 50000, 100000]
      medical cover: [50, 75, 100]

    - name: Marine
      about: The fleet’s soldiers, first through the airlock and first on the ground.
      qualify: Int 6+
      survival: End 6+
      commission: Edu 6+
      advancement: Soc 7+
      reenlist: 6+
      ranks: [Trooper, Lieutenant, Captain, Major, Lt Colonel, Colonel, Brigadier]
      rank skills: [Zero-G, none, none, Tactics]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, Melee Combat]
      service: [Comms, Demolitions, Gun Combat, Gunnery, Melee Combat, Battle Dress]
      specialist: [Electronics, Gun Combat, Melee Combat, Survival, Recon, Vehicle]
      advanced: [Advocate, Computer, Gravitics, Medicine, Navigation, Tactics]
      material: [Low Passage, +1 Edu, Weapon, Mid Passage, +1 Soc, High Passage, Explorers’ Society]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [75, 100, 100]
      draft: yes

    - name: Maritime Defense
      about: A world’s wet navy, on its seas and under them.
      qualify: End 5+
      survival: End 5+
      commission: Int 6+
      advancement: Edu 7+
      reenlist: 5+
      ranks: [Seaman, Ensign, Lieutenant, Lt Commander, Commander, Captain, Admiral]
      rank skills: [Watercraft, none, none, Leadership]
      personal: [+1 Str, +1 Dex, +1 End, Athletics, Melee Combat, Vehicle]
      service: [Mechanics, Gun Combat, Gunnery, Melee Combat, Survival, Watercraft]
      specialist: [Comms, Electronics, Gun Combat, Demolitions, Recon, Watercraft]
      advanced: [Advocate, Computer, Jack-of-all-Trades, Medicine, Leadership, Tactics]
      material: [Low Passage, +1 Edu, Weapon, Mid Passage, Weapon, High Passage, +1 Soc]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [75, 100, 100]
      draft: yes

    - name: Mercenary
      about: Soldiering in other people’s wars, for whoever pays.
      qualify: Int 4+
      survival: End 6+
      commission: Int 7+
      advancement: Int 6+
      reenlist: 5+
      ranks: [Private, Lieutenant, Captain, Major, Lt Colonel, Colonel, Brigadier]
      rank skills: [Gun Combat, none, none, Tactics]
      personal: [+1 Str, +1 Dex, +1 End, Zero-G, Melee Combat, Gambling]
      service: [Comms, Mechanics, Gun Combat, Melee Combat, Gambling, Battle Dress]
      specialist: [Gravitics, Gun Combat, Gunnery, Melee Combat, Recon, Vehicle]
      advanced: [Advocate, Engineering, Medicine, Navigation, Sciences, Tactics]
      material: [Low Passage, +1 Int, Weapon, High Passage, +1 Soc, High Passage, 1d6 Ship Shares]
      cash: [1000, 5000, 10000, 20000, 20000, 50000, 100000]
      medical cover: [50, 75, 100]

    - name: Merchant
      about: Crewing the ships that carry cargo and passengers between stars.
      qualify: Int 4+
      survival: Int 5+
      commission: Int 5+
      advancement: Edu 8+
      reenlist: 4+
      ranks: [Crewman, Deck Cadet, Fourth Officer, Third Officer, Second Officer, First Officer, Captain]
      rank skills: [Steward, none, none, Piloting]
      personal: [+1 Str, +1 Dex, +1 End, Zero-G, Melee Combat, Steward]
      service: [Comms, Engineering, Gun Combat, Melee Combat, Broker, Vehicle]
      specialist: [Carousing, Gunnery, Jack-of-all-Trades, Medicine, Navigation, Piloting]
      advanced: [Advocate, Engineering, Medicine, Navigation, Sciences, Tactics]
      material: [Low Passage, +1 Edu, Weapon, High Passage, 1d6 Ship Shares, High Passage, Explorers’ Society]
      cash: [1000, 5000, 10000, 20000, 20000, 50000, 100000]
      medical cover: [50, 75, 100]

    - name: Navy
      about: The warships that keep the peace between the stars.
      qualify: Int 6+
      survival: Int 5+
      commission: Soc 7+
      advancement: Edu 6+
      reenlist: 5+
      ranks: [Starman, Midshipman, Lieutenant, Lt Commander, Commander, Captain, Commodore]
      rank skills: [Zero-G, none, none, Tactics]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, Melee Combat]
      service: [Comms, Engineering, Gun Combat, Gunnery, Melee Combat, Vehicle]
      specialist: [Gravitics, Jack-of-all-Trades, Melee Combat, Navigation, Leadership, Piloting]
      advanced: [Advocate, Computer, Engineering, Medicine, Navigation, Tactics]
      material: [Low Passage, +1 Edu, Weapon, Mid Passage, +1 Soc, High Passage, Explorers’ Society]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [75, 100, 100]
      draft: yes

    - name: Noble
      about: Estates, intrigue and duty among the ruling families.
      qualify: Soc 8+
      survival: Soc 4+
      commission: Edu 5+
      advancement: Int 8+
      reenlist: 6+
      ranks: [Courtier, Knight, Baron, Marquis, Count, Duke, Archduke]
      rank skills: [Carousing, none, none, none, Advocate]
      personal: [+1 Dex, +1 Int, +1 Edu, +1 Soc, Carousing, Melee Combat]
      service: [Athletics, Admin, Carousing, Leadership, Gambling, Vehicle]
      specialist: [Computer, Carousing, Gun Combat, Melee Combat, Liaison, Animals]
      advanced: [Advocate, Computer, Liaison, Linguistics, Medicine, Sciences]
      material:
        [High Passage, +1 Edu, +1 Int, High Passage, Explorers’ Society, High Passage, 1d6 Ship Shares]
      cash: [2000, 10000, 20000, 20000, 50000, 100000, 100000]
      medical cover: [50, 75, 100]

    - name: Physician
      about: Treating the sick and the hurt, from the wards upwards.
      qualify: Edu 6+
      survival: Int 4+
      commission: Int 5+
      advancement: Edu 8+
      reenlist: 5+
      ranks:
        [
          Intern,
          Resident,
          Senior Resident,
          Chief Resident,
          Attending Physician,
          Service Chief,
          Hospital Administrator,
        ]
      rank skills: [Medicine, none, none, none, Admin]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, Gun Combat]
      service: [Admin, Computer, Mechanics, Medicine, Leadership, Sciences]
      specialist: [Computer, Carousing, Electronics, Medicine, Medicine, Sciences]
      advanced: [Advocate, Computer, Jack-of-all-Trades, Linguistics, Medicine, Sciences]
      material: [Low Passage, +1 Edu, +1 Int, High Passage, Explorers’ Society, High Passage, +1 Soc]
      cash: [2000, 10000, 20000, 20000, 50000, 100000, 100000]
      medical cover: [50, 75, 100]

    - name: Pirate
      about: Taking ships and their cargoes by force.
      qualify: Dex 5+
      survival: Dex 6+
      commission: Str 7+
      advancement: Int 6+
      reenlist: 5+
      ranks: [Crewman, Corporal, Lieutenant, Lt Commander, Commander, Captain, Commodore]
      rank skills: [Gunnery, none, Piloting]
      personal: [+1 Str, +1 Dex, +1 End, Melee Combat, Bribery, Gambling]
      service: [Streetwise, Electronics, Gun Combat, Melee Combat, Recon, Vehicle]
      specialist: [Zero-G, Comms, Engineering, Gunnery, Navigation, Piloting]
      advanced: [Computer, Gravitics, Jack-of-all-Trades, Medicine, Advocate, Tactics]
      material: [Low Passage, +1 Int, Weapon, High Passage, +1 Soc, High Passage, 1d6 Ship Shares]
      cash: [1000, 5000, 10000, 20000, 20000, 50000, 100000]
      medical cover: [50, 75, 100]

    - name: Rogue
      about: Theft, fraud and the rackets, alone or in a gang.
      qualify: Dex 5+
      survival: Dex 4+
      commission: Str 6+
      advancement: Int 7+
      reenlist: 4+
      ranks: [Independent, Associate, Soldier, Lieutenant, Underboss, Consigliere, Boss]
      rank skills: [Streetwise, none, Gun Combat]
      personal: [+1 Str, +1 Dex, +1 End, Melee Combat, Bribery, Gambling]
      service: [Streetwise, Mechanics, Gun Combat, Melee Combat, Recon, Vehicle]
      specialist: [Computer, Electronics, Bribery, Broker, Recon, Vehicle]
      advanced: [Computer, Gravitics, Jack-of-all-Trades, Medicine, Advocate, Tactics]
      material: [Low Passage, +1 Int, Weapon, Mid Passage, Weapon, High Passage, +1 Soc]
      cash: [1000, 5000, 5000, 5000, 10000, 20000, 50000]
      medical cover: [0, 50, 75]

    - name: Scientist
      about: Research and teaching, in the laboratory and the field.
      qualify: Edu 6+
      survival: Edu 5+
      commission: Int 7+
      advancement: Int 6+
      reenlist: 5+
      ranks:
        [
          Instructor,
          Adjunct Professor,
          Research Professor,
          Assistant Professor,
          Associate Professor,
          Professor,
          Distinguished Professor,
        ]
      rank skills: [Sciences, none, none, Computer]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, Gun Combat]
      service: [Admin, Computer, Electronics, Medicine, Bribery, Sciences]
      specialist: [Navigation, Admin, Sciences, Sciences, Animals, Vehicle]
      advanced: [Advocate, Computer, Jack-of-all-Trades, Linguistics, Medicine, Sciences]
      material: [Low Passage, +1 Edu, +1 Int, Mid Passage, +1 Soc, High Passage, Research Vessel]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [50, 75, 100]

    - name: Scout
      about: Surveying unknown worlds in a small ship, far from help.
      qualify: Int 6+
      survival: End 7+
      reenlist: 6+
      rank skills: [Piloting]
      personal: [+1 Str, +1 Dex, +1 End, Jack-of-all-Trades, +1 Edu, Melee Combat]
      service: [Comms, Electronics, Gun Combat, Gunnery, Recon, Piloting]
      specialist: [Engineering, Gunnery, Demolitions, Navigation, Medicine, Vehicle]
      advanced: [Advocate, Computer, Linguistics, Medicine, Navigation, Tactics]
      material: [Low Passage, +1 Edu, Weapon, Mid Passage, Explorers’ Society, Courier Vessel]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [75, 100, 100]
      draft: yes

    - name: Surface Defense
      about: A world’s army, which holds its ground.
      qualify: End 5+
      survival: Edu 5+
      commission: End 6+
      advancement: Edu 7+
      reenlist: 5+
      ranks: [Private, Lieutenant, Captain, Major, Lt Colonel, Colonel, General]
      rank skills: [Gun Combat, none, none, Leadership]
      personal: [+1 Str, +1 Dex, +1 End, Athletics, Melee Combat, Vehicle]
      service: [Mechanics, Gun Combat, Gunnery, Melee Combat, Recon, Battle Dress]
      specialist: [Comms, Demolitions, Gun Combat, Melee Combat, Survival, Vehicle]
      advanced: [Advocate, Computer, Jack-of-all-Trades, Medicine, Leadership, Tactics]
      material: [Low Passage, +1 Int, Weapon, Mid Passage, Weapon, High Passage, +1 Soc]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [75, 100, 100]
      draft: yes

    - name: Technician
      about: Building and mending the machines that everyone else relies on.
      qualify: Edu 6+
      survival: Dex 4+
      commission: Edu 5+
      advancement: Int 8+
      reenlist: 5+
      ranks: [Technician, Team Lead, Supervisor, Manager, Director, Vice-President, Executive Officer]
      rank skills: [Computer, none, none, none, Admin]
      personal: [+1 Str, +1 Dex, +1 End, +1 Int, +1 Edu, Gun Combat]
      service: [Admin, Computer, Mechanics, Medicine, Electronics, Sciences]
      specialist: [Computer, Electronics, Gravitics, Linguistics, Engineering, Animals]
      advanced: [Advocate, Computer, Jack-of-all-Trades, Linguistics, Medicine, Sciences]
      material: [Low Passage, +1 Edu, +1 Int, Mid Passage, Mid Passage, High Passage, +1 Soc]
      cash: [1000, 5000, 10000, 10000, 20000, 50000, 50000]
      medical cover: [50, 75, 100]

  Aging:
    dice: 2d6
    rows:
      - { roll: -6 or less, name: Worn out, losses: [-2, -2, -2], gain: -1 Int or -1 Edu or -1 Soc }
      - { roll: -5, name: Failing, losses: [-2, -2, -2] }
      - { roll: -4, name: Old, losses: [-2, -2, -1] }
      - { roll: -3, name: Grey, losses: [-2, -1, -1] }
      - { roll: -2, name: Slower, losses: [-1, -1, -1] }
      - { roll: -1, name: Stiff, losses: [-1, -1, 0] }
      - { roll: 0, name: A twinge, losses: [-1, 0, 0] }
      - { roll: 1+, name: No effect }

  Mishap:
    dice: d6
    rows: [Injured in action, Discharged, Sued, Dismissed, Imprisoned, Invalided out]

  Noble titles: [Lord or Lady, Knight or Dame, Baron, Marquis, Count, Duke]

  Benefits:
    - { name: Low Passage, about: 'A ticket for one jump, frozen in a cold berth.' }
    - { name: Mid Passage, about: A ticket for one jump in an ordinary cabin. }
    - { name: High Passage, about: 'A ticket for one jump, first class.' }
    - { name: Explorers’ Society, once: yes, about: Membership for life of a club for those who travel far. }
    - { name: Courier Vessel, about: 'The use of a small scout ship, which the service may call back.' }
    - { name: Research Vessel, about: The use of a ship that is fitted out as a laboratory. }

  Weapons:
    - { name: Cudgel, TL: 0, price: 10, weight: 1, damage: 3d6, skill: Bludgeoning Weapons }
    - { name: Dagger, TL: 0, price: 10, weight: 0.25, damage: 1d6, skill: Piercing Weapons }
    - { name: Spear, TL: 0, price: 10, weight: 1.5, damage: 3d6, skill: Piercing Weapons }
    - { name: Pike, TL: 1, price: 40, weight: 8, damage: 4d6, skill: Piercing Weapons }
    - { name: Sword, TL: 1, price: 150, weight: 1, damage: 3d6, skill: [Piercing Weapons, Slashing Weapons] }
    - { name: Broadsword, TL: 2, price: 300, weight: 3, damage: 4d6, skill: Slashing Weapons }
    - { name: Halberd, TL: 2, price: 75, weight: 3, damage: 4d6, skill: Slashing Weapons }
    - { name: Bayonet, TL: 3, price: 10, weight: 0.25, damage: 1d6, skill: Piercing Weapons }
    - { name: Blade, TL: 3, price: 50, weight: 0.35, damage: 2d6, skill: Piercing Weapons }
    - { name: Cutlass, TL: 3, price: 100, weight: 1.25, damage: 3d6, skill: Slashing Weapons }
    - { name: Foil, TL: 3, price: 100, weight: 0.5, damage: 3d6, skill: Piercing Weapons }
    - { name: Bow, TL: 1, price: 60, weight: 1, damage: 2d6, skill: Archery }
    - { name: Crossbow, TL: 2, price: 75, weight: 3, damage: 2d6, skill: Archery }
    - { name: Revolver, TL: 4, price: 150, weight: 0.9, damage: 2d6, skill: Slug Pistol }
    - { name: Auto Pistol, TL: 5, price: 200, weight: 0.75, damage: 2d6, skill: Slug Pistol }
    - { name: Carbine, TL: 5, price: 200, weight: 3, damage: 2d6, skill: Slug Rifle }
    - { name: Rifle, TL: 5, price: 200, weight: 4, damage: 3d6, skill: Slug Rifle }
    - { name: Shotgun, TL: 5, price: 1500, weight: 3.75, damage: 4d6, skill: Shotgun }
    - { name: Submachinegun, TL: 5, price: 500, weight: 2.5, damage: 2d6, skill: Slug Rifle }
    - { name: Auto Rifle, TL: 6, price: 1000, weight: 5, damage: 3d6, skill: Slug Rifle }
    - { name: Assault Rifle, TL: 7, price: 300, weight: 3, damage: 3d6, skill: Slug Rifle }
    - { name: Body Pistol, TL: 7, price: 500, weight: 0.25, damage: 2d6, skill: Slug Pistol }
    - { name: Laser Carbine, TL: 8, price: 2500, weight: 5, damage: 4d6, skill: Energy Rifle }
    - { name: Snub Pistol, TL: 8, price: 150, weight: 0.25, damage: 2d6, skill: Slug Pistol }
    - { name: Accelerator Rifle, TL: 9, price: 900, weight: 2.5, damage: 3d6, skill: Slug Rifle }
    - { name: Laser Rifle, TL: 9, price: 3500, weight: 6, damage: 5d6, skill: Energy Rifle }
    - { name: Advanced Combat Rifle, TL: 10, price: 1000, weight: 3.5, damage: 3d6, skill: Slug Rifle }
    - { name: Gauss Rifle, TL: 12, price: 1500, weight: 3.5, damage: 4d6, skill: Slug Rifle }
    - { name: Laser Pistol, TL: 12, price: 1000, weight: 1.2, damage: 4d6, skill: Energy Pistol }

  Armour:
    - { name: Ablat, TL: 9, price: 75, weight: 2, rating: 3, against lasers: 8 }
    - { name: Battle Dress, TL: 13, price: 200000, weight: 60, rating: 18, skill: Battle Dress }
    - { name: Cloth, TL: 6, price: 250, weight: 2, rating: 9 }
    - { name: Combat Armor, TL: 11, price: 20000, weight: 18, rating: 11, skill: Zero-G }
    - { name: Hostile Env Vacc Suit, TL: 12, price: 18000, weight: 40, rating: 8, skill: Zero-G }
    - { name: Jack, TL: 1, price: 50, weight: 1, rating: 3 }
    - { name: Mesh, TL: 7, price: 150, weight: 2, rating: 5 }
    - { name: Reflec, TL: 10, price: 1500, weight: 1, rating: 0, against lasers: 14 }
    - { name: Vacc Suit, TL: 9, price: 9000, weight: 8, rating: 6, skill: Zero-G }

  Equipment:
    - { name: Long Range Communicator, TL: 6, price: 500, weight: 15 }
    - { name: Medium Range Communicator, TL: 5, price: 200, weight: 10 }
    - { name: Short Range Communicator, TL: 5, price: 100, weight: 5 }
    - { name: Personal Communicator, TL: 8, price: 250, weight: 0.3 }
    - { name: Magnetic Compass, TL: 3, price: 10, weight: 0 }
    - { name: Wrist Watch, TL: 4, price: 100, weight: 0 }
    - { name: Radiation Counter, TL: 5, price: 250, weight: 1 }
    - { name: Metal Detector, TL: 6, price: 300, weight: 1 }
    - { name: Hand Calculator, TL: 7, price: 10, weight: 0.1 }
    - { name: Inertial Locator, TL: 9, price: 1200, weight: 1.5 }
    - { name: Electromagnetic Probe, TL: 10, price: 1000, weight: 0 }
    - { name: Hand Computer, TL: 11, price: 1000, weight: 0.5 }
    - { name: Holographic Projector, TL: 11, price: 1000, weight: 1 }
    - { name: Densitometer, TL: 14, price: 20000, weight: 5 }
    - { name: Bioscanner, TL: 15, price: 350000, weight: 3.5 }
    - { name: Neural Activity Sensor, TL: 15, price: 35000, weight: 10 }
    - { name: Torch, TL: 1, price: 1, weight: 0.25 }
    - { name: Lamp Oil, TL: 2, price: 2, weight: 0 }
    - { name: Oil Lamp, TL: 2, price: 10, weight: 0.5 }
    - { name: Binoculars, TL: 3, price: 75, weight: 1 }
    - { name: Electric Torch, TL: 5, price: 10, weight: 0.5 }
    - { name: Cold Light Lantern, TL: 6, price: 20, weight: 0.25 }
    - { name: Infrared Goggles, TL: 6, price: 500, weight: 0 }
    - { name: Light Intensifier Goggles, TL: 7, price: 500, weight: 0 }
    - { name: Tarpaulin, TL: 1, price: 10, weight: 2 }
    - { name: Tent, TL: 2, price: 200, weight: 3 }
    - { name: Pre-Fabricated Cabin, TL: 6, price: 10000, weight: 4000 }
    - { name: Basic Life Support Supplies, TL: 7, price: 100, weight: 2 }
    - { name: Pressure Tent, TL: 7, price: 2000, weight: 25 }
    - { name: Advanced Base, TL: 8, price: 50000, weight: 6000 }
    - { name: Cold Weather Clothing, TL: 1, price: 200, weight: 2 }
    - { name: Filter Mask, TL: 3, price: 10, weight: 0 }
    - { name: Swimming Equipment, TL: 3, price: 200, weight: 1 }
    - { name: Combination Mask, TL: 5, price: 150, weight: 0 }
    - { name: Oxygen Tanks, TL: 5, price: 500, weight: 5 }
    - { name: Respirator, TL: 5, price: 100, weight: 0 }
    - { name: Underwater Air Tanks, TL: 5, price: 800, weight: 5 }
    - { name: Artificial Gill, TL: 8, price: 4000, weight: 4 }
    - { name: Environment Suit, TL: 8, price: 500, weight: 0 }
    - { name: Rescue Bubble, TL: 9, price: 600, weight: 3 }
    - { name: Thruster Pack, TL: 9, price: 2000, weight: 5 }
    - { name: Portable Generator, TL: 10, price: 500000, weight: 15 }
