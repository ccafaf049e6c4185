format: muster-pack
version: 1
system: custom
language: 1

name: Cepheus Engine
summary: Serve four years at a time in any of 24 careers, and muster out before the dice kill you.
credit: >-
  From the Cepheus Engine System Reference Document (Samardan Press, 2016). Cepheus Engine and Samardan Press are
  trademarks of Jason "Flynn" Kemp, and Muster has no tie to either.
colour: 110
emblem: chevrons
scene: fleet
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
  Service record: { holds: text, hidden: yes }
  Rank: { min: 0, max: 6, about: 'Standing in the latest career, from 0 to 6.' }
  Rank title: { text: '{Occupation.ranks[Rank + 1]}' }
  Noble title: { text: '{Noble titles[Soc - 9]}', about: Comes with a Social Standing of 10 or more. }
  Credits:
    { start: 0, min: 0, show: 'Cr{score}', about: 'What the careers paid, less debts, before any shopping.' }
  Cash: { min: 0, show: 'Cr{score}', better: neither, about: What is left after shopping. }
  Debt: { min: 0, show: 'Cr{score}', better: lower, about: Owed to doctors and lawyers. }
  Pension: { min: 0, show: 'Cr{score} a year', about: Paid for life after five terms in one career. }
  Ship Shares: { min: 0, max: 200, about: 'Each is worth Cr2,000,000 towards a ship, and is never cash.' }
  Weeks saved:
    { min: 0, max: 9999, better: neither, about: 'Weeks of training, towards the next level of a skill.' }
  Benefits: { list of: Benefits, about: What a career gives to those who leave it. }
  Gear: { list of: [Weapons, Armour, Equipment] }

house rules:
  Mishaps:
    about: Whether a failed survival roll kills.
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
    about: How many terms a character may serve.
    min: 1
    max: 20
    default: 7
    means: A character retires after term {n}, unless a natural 12 compels another.
    no limit: Nobody has to retire before term 30.
    chapter: Term
  Highest tech level:
    id: max-tech-level
    about: How advanced the shops’ wares are.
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
          - roll: Six rolls
            id: characteristic
            dice: 2d6
            for: Characteristics
            help: Roll all six, and then put each where you like.
            as: six rolls
          - assign: Place the six rolls
            id: placing
            values: six rolls
            to: Characteristics
        else:
          - roll: Characteristics
            id: characteristic
            dice: 2d6
            help: Seven is average. A score of 9 or more helps the rolls that use it, and 5 or less hinders them.
      # No rule reads "fate". It only makes one life's story differ from the next.
      - let: { fate: sum(Characteristics), full terms: [] }

  Homeworld:
    rule: Step 2
    era: Youth
    steps:
      - pick: What kind of world is home?
        id: homeworld
        from: Trade codes
        about: Teaches {it.skill}.
        help: What you grew up with, you know at level 0, which spares you the −3 for having no training.
      - pick: How strict is its law?
        id: law
        from: Law
        about: Teaches {it.skill}.
      - let: { background: 3 + Edu.modifier }
      - pick: Which did you learn?
        id: homeworld-skill
        from: [Trade code.skill, Law.skill]
        count: min(2, background)
        level: 0
        help: With so little Education, you have only one background skill.
      - tell: '{cycle(where(Characteristics, it >= max(9, Characteristics)), fate).gifted}'
      - tell: '{cycle(where(Characteristics, it <= min(4, Characteristics)), fate).lacking}'
      - pick: Schooling
        from: Skills
        where: it.taught at school and not has(it)
        count: background - 2
        level: 0
        help: Your Education gives you {spelled(background - 2, "more skill")}, at level 0.
        tell: At school, picked up a little {each(it, it.subject or lower(it))}.

  Term:
    rule: Steps 3 to 11
    until: finished
    steps:
      - if: staying
        then:
          when: not compelled
          tell:
            - At {Age}, {cycle(["chose to carry on", "saw no reason to stop", "had no better offer"], fate)}.
            - By {Age}, knew the life too well to leave it.
            - At {Age}, thought of leaving, and stayed.
            - At {Age}, was one of the old hands.
            - Even at {Age}, was not ready to stop.
            - At {Age}, promised that this would be the last time.
        else: { do: Find a career }
      - if: career
        then: { do: Serve a term }
        else: { let: { finished: yes } }

  Outfitting:
    rule: Step 11
    era: Setting out
    steps:
      - let: { repaid: 'min(Credits, Debt)' }
      - when: repaid > 0
        set: { Credits: Credits - repaid, Debt: Debt - repaid }
        tell: Paid off {repaid} credits of debt.
      - set: { Cash: Credits }
      - when: Debt > 0
        tell: At {Age}, went down to the starport, owing {Debt} credits and ready for any work at all.
      - when: Debt = 0 and Credits = 0
        tell: At {Age}, went down to the starport with empty pockets, to see who was hiring.
      - when: Credits > 0
        tell: >-
          At {Age}, went down to the starport with {if(Credits >= 50000, "money to burn", if(Credits >= 10000,
          "something put by", "a few weeks’ rent"))}, and {cycle(["read the list of departures",
          "asked who needed a hand", "did not look back", "waited for something to happen"], fate)}.
      - shop: Shopping
        from: [Weapons, Armour, Equipment]
        pay with: Cash
        coin: credit
        needs: it.TL <= Highest tech level
        why: Nothing above tech level {Highest tech level} is on sale.
        about: >-
          {if(it.damage, "Damage " & it.damage & ". Uses " & it.skill & ".")}
          {if(it.rating or it.against lasers, "Stops " & it.rating & " damage."
          & if(it.against lasers, " Against lasers, " & it.against lasers & ".")
          & if(it.skill, " Needs " & it.skill & "."))}
        favour: if(it.skill, max(0, 1 + 10 * max(each(it.skill, it.modifier))), 0.5)
        carry: 2 * Str

routines:
  # Step 3
  Find a career:
    - let:
        {
          career: nothing,
          drafted: no,
          benefit rolls: 0,
          paid: no,
          services: 'where(rows(Careers), it.draft and not it.off)',
        }
    - pick: Choose a career
      id: career
      when: not frail
      from: Careers
      needs: it = Drifter or not it in Careers
      why: You have left this career, and cannot go back.
      help: >-
        These odds are your own{if(Terms, ", with −2 to qualify for each career behind you")}. Survival is rolled
        every term, and a failure {if(Mishaps, "ends the career", "is death")}.
      about: '{it.about}'
      group: '{it.group}'
      odds: [Qualify, Survival, Commission, Advancement]
      preview:
        Rolls: >-
          {if(it.qualify, "Qualify on " & it.qualify & ".")} Survive on {it.survival}. Re-enlist on {it.reenlist}.
        Basic training: '{it.service}'
        Specialist skills: '{distinct(it.specialist)}'
        Ranks: '{it.ranks or "None, but there are two skill rolls a term"}'
        Cash on leaving: Cr{min(it.cash)} to Cr{max(it.cash)} a roll
        Or in kind: '{distinct(it.material)}'
      favour: (odds("Qualify") or 20) * max(1, odds("Survival") - 55) / 100
      as: career
    - check: Qualify
      when: career != Drifter
      target: career.qualify
      plus: { Earlier careers: -2 * count(distinct(Careers)) }
      help: If you fail, you must drift{if(not draft used, " or take the draft")}.
      passed: Accepted
      failed: Turned away
      fail:
        - tell:
            - At {Age}, tried to get into {Tales[career].called or career}, and was turned away.
            - At {Age}, had hopes of {Tales[career].called or career}, but nothing came of them.
        - let: { career: nothing }
    - { tell: 'At {Age}, was in no state to pass anyone’s medical.', when: frail }
    - if: career
      then: { tell: 'At {Age}, {Tales[career].joined or "took up a new career"}.' }
      else: { do: Fall back }
    - { do: Enter the career, when: career }

  Fall back:
    - pick: What now?
      id: fallback
      options:
        - name: Take the draft
          about: One die chooses among {services}. You can do this once in a life.
          when: services
          needs: not draft used
          why: You have been drafted once already.
          favour: 3
          then:
            - roll: Draft
              on: services
              tell: Was drafted into {Tales[it].called or it}.
              as: career
            - let: { draft used: yes, drafted: yes }
        - name: Drift
          about: Be a Drifter, which needs no roll. {Drifter.about}
          when: not Drifter.off
          then:
            - let: { career: Drifter }
            - tell: ['With nowhere else to go, took to the road.', 'In the end, went back on the road.']

  # Step 4
  Enter the career:
    - set: { Occupation: career, Rank: 0 }
    - let: { lore: 'Tales[career]', spell: 0 }
    - if: Terms = 0
      then: { gain: career.service, level: 0 }
      else:
        - pick: Basic training
          from: career.service
          where: not has(it)
          level: 0
          help: A later career teaches only one of its service skills, at level 0.
    - gain: career.rank skills[1]

  # Step 5
  Serve a term:
    - set: { Terms: Terms + 1, Careers: Careers + career }
    - let: { staying: no, compelled: no, began: Age, spell: spell + 1 }
    - caption: '{career}{if(Rank title, ", " & Rank title)} · from age {Age}'
    - check: Survival
      target: career.survival
      fails on: 2
      stakes: harm
      help: A failure {if(Mishaps, "is a mishap, and ends this career", "is death")}. Two ones always fail.
      passed: Survived
      failed: '{if(Mishaps, "Mishap", "Killed")}'
      as: margin
      pass:
        - if: margin = 0
          then: [do: Meet a peril, tell: '{peril.escape}']
          else: { do: Tell of the term }
        - do: Rise
        - do: Learn
        - set: { Age: Age + 4 }
        - let: { drafted: no, benefit rolls: benefit rolls + 1, full terms: full terms + career }
        - do: Grow older
        - do: Re-enlist
      fail:
        - do: Meet a peril
        - when: not Mishaps
          do: Close the record
          die: '{peril.last line or "Died in service."}'
        - set: { Age: Age + 2 }
        - roll: Mishap
    - caption: '{career}{if(Rank title, ", " & Rank title)} · age {began} to {Age}'
    - { do: Muster out, when: not staying }

  Meet a peril:
    - let: { scares: scares + 1, peril: 'cycle(where(Perils, it.career = career), fate + scares)' }
    - when: peril
      tell: '{cycle(["In the second year", "In the first few months", "Before the term was half over"], fate + scares)}, {peril.danger}'

  Tell of the term:
    - if: count(Careers, career) <= count(lore.deeds)
      then: { tell: '{cycle(lore.deeds, fate + count(Careers, career))}' }
      else:
        tell:
          - Showed the newcomers how it was done.
          - Went to more funerals than weddings.
          - Became someone that others told stories about.
          - Had seen it all before, and said so.

  # Step 6
  Rise:
    - let: { skill rolls: 'if(career.commission, 1, 2)' }
    - check: Commission
      when: Rank = 0 and not drafted
      target: career.commission
      optional: yes
      stakes: reward
      help: Success makes you {a(career.ranks[2] or "officer")}, with one more skill roll. Failure costs nothing.
      passed: Commissioned
      failed: Passed over
      pass: Promotion
    - check: Advancement
      when: Rank >= 1 and Rank <= 5
      target: career.advancement
      optional: yes
      stakes: reward
      help: Success makes you {a(career.ranks[Rank + 2] or "officer")}, with one more skill roll. Failure costs nothing.
      passed: Promoted
      failed: Passed over
      pass: Promotion

  Promotion:
    - set: { Rank: Rank + 1 }
    - let: { skill rolls: skill rolls + 1 }
    - when: Rank title
      tell:
        - Made a good impression, and became {a(Rank title)}.
        - Rose to {Rank title}.
        - Earned promotion to {Rank title}.
        - Moved up to {Rank title}.
    - gain: career.rank skills[Rank + 1]

  # Step 7
  Learn:
    - repeat: Skill
      times: skill rolls
      as: lesson
      steps:
        - pick: What do you work at?
          id: table
          help: Skill roll {lesson} of {skill rolls}. One die picks from the table that you choose.
          options:
            - name: Personal development
              about: '{career.personal}'
              then: { let: { training: career.personal } }
            - name: Service skills
              about: '{career.service}'
              then: { let: { training: career.service } }
            - name: Specialist skills
              about: '{career.specialist}'
              then: { let: { training: career.specialist } }
            - name: Advanced education
              about: '{career.advanced}'
              needs: Edu >= 8
              why: It needs an Education of 8 or more.
              then: { let: { training: career.advanced } }
        - roll: Skill
          on: training

  # Step 8
  Grow older:
    - if: Terms >= 4
      then:
        - roll: Aging
          plus: { Terms: -Terms }
          as: toll
        - gain: toll
        - assign: Where do the years show?
          id: losses
          when: toll.losses
          values: toll.losses
          to: [Str, Dex, End]
          add: yes
          help: A score that falls to 0 is a crisis.
        - do: Crisis

  # Step 9. A ledger has only so much room, so even with no limit a life stops at 30 terms.
  Re-enlist:
    - check: Re-enlist
      id: reenlist
      target: career.reenlist
      critical on: 12
      stakes: harm
      help: A failure ends this career. Two sixes keep you in it, whether you like it or not.
      passed: '{if(Terms < Most terms, "Free to stay or go", "Retired")}'
      failed: Let go
      critical is: Must stay
      critical:
        - tell: '{lore.kept}'
        - let: { staying: yes, compelled: yes }
      fail:
        - tell: '{lore.ended}'
      pass:
        - { do: Stay or leave, when: 'Terms < min(Most terms, 30)' }
    - when: not staying
      tell: >-
        After {spelled(4 * spell, "year")}, {if(Terms < Most terms, "left", "retired from")}
        {lore.called or career}{if(Rank title and Rank, " as " & a(Rank title))}.

  Stay or leave:
    - let: { served: 'count(full terms, career)' }
    - pick: Another term?
      id: next
      help: You are {Age}. Each term brings more skills and another benefit, and one more survival roll.
      show:
        Coming through the term: '{odds("Survival")}%'
        A commission: '{if(Rank = 0 and career.commission, odds("Commission") & "%")}'
        A promotion: '{if(Rank >= 1 and Rank <= 5, odds("Advancement") & "%")}'
        Losing points to age: '{if(Terms >= 3, chance("2d6", 2, Terms + 1), "Not until the fourth term")}'
        Skill rolls: '{if(career.commission, "One, and one for each step up in rank", "Two")}'
        Benefit rolls: '{benefit rolls + max(0, Rank - 3)} now, and at least one more'
        Pension: '{if(served >= 4, "Cr" & 2000 * (served + 1) & " a year")}'
      options:
        - name: Serve another term
          id: stay
          about: Four more years, which you come through {if(Mishaps, "with no mishap", "alive")} {odds("Survival")} times in 100.
          favour: max(0.1, odds("Survival") - 60) / (5 * Terms)
          then: { let: { staying: yes } }
        - name: Muster out
          id: leave
          about: Take {spelled(benefit rolls + max(0, Rank - 3), "benefit roll")}. Then start another career, or finish.

  # Step 10
  Muster out:
    - do: Close the record
    - let: { retired: 'count(full terms, career) >= 5 or Terms >= 7', cash bonus: retired or has(Gambling) }
    - repeat: Benefit
      times: if(disgraced, 0, benefit rolls + max(0, Rank - 3))
      as: turn
      steps:
        - pick: Cash, or something in kind?
          id: table
          help: Benefit roll {turn} of {benefit rolls + max(0, Rank - 3)}.
          options:
            - name: Cash
              about: >-
                From Cr{career.cash[1 + cash bonus]} to Cr{career.cash[6 + cash bonus]}. You have
                {spelled(3 - cash rolls, "cash roll")} left in this life.
              needs: cash rolls < 3
              why: You have had your three cash rolls.
              favour: 3 - cash rolls
              then:
                - roll: Cash benefit
                  id: benefit
                  on: career.cash
                  dice: d6
                  plus: { Gambling or retired: cash bonus }
                  as: pay
                - set: { Credits: Credits + pay }
                - let: { cash rolls: cash rolls + 1 }
                - when: pay > 0 and paid
                  tell:
                    - On top of that, had {pay} credits in savings.
                    - For good measure, called in {pay} credits of old debts.
                - when: pay > 0 and not paid
                  tell: ['Came away with {pay} credits.', 'Was {pay} credits the richer for it.']
                  let: { paid: yes }
            - name: In kind
              id: material
              about: '{distinct(career.material)}'
              then:
                - roll: Material benefit
                  id: benefit
                  on: career.material
                  dice: d6
                  plus: { Rank: Rank >= 5 }
    - let: { pensioned: 'where(distinct(full terms), count(full terms, it) >= 5)', disgraced: no }
    - when: pensioned or Pension
      set: { Pension: 'sum(each(pensioned, 10000 + 2000 * (count(full terms, it) - 5)))' }
    - { tell: 'Earned a pension of {Pension} credits a year.', when: career in pensioned }
    # Step 11
    - let: { finished: yes }
    - pick: Another career?
      id: after
      when: Terms < min(Most terms, 30)
      help: You are {Age}, with {spelled(Terms, "term")} behind you.
      options:
        - name: Start another career
          id: another
          about: >-
            {if(frail, "Since your crisis, only drifting or the draft is open to you.",
            "Each career behind you takes 2 off the roll to qualify. Drifting is always open.")}
          favour: 2 / (Terms * Terms)
          then: { let: { finished: no } }
        - name: Finish
          about: Pay any debts, go shopping, and begin play.

  Close the record:
    - set:
        Service record: >-
          {if(Service record, Service record & ";")} {career} ({spelled(spell, "term")}{if(Rank, ", " & Rank title)})

  Weapon:
    - pick: A second weapon, or skill with the first?
      id: weapon-or-skill
      options:
        - name: A weapon
          then:
            - pick: Choose a weapon
              id: weapon
              from: Weapons
              where: it.TL <= Highest tech level
              about: Damage {it.damage}, with {it.skill}. Worth Cr{it.price}.
              favour: 1 + 10 * max(each(it.skill, it.modifier))
              as: keepsake
            - gain: keepsake
            - let: { keepsakes: '[keepsake] + keepsakes' }
            - { tell: 'Took {a(lower(keepsake))} as a keepsake.', when: keepsake }
        - name: A level of skill
          about: In {distinct(each(keepsakes, it.skill))}.
          when: keepsakes
          favour: 3
          then:
            - { pick: 'Which skill?', id: weapon-skill, from: 'each(keepsakes, it.skill)' }

  # Mishaps and injuries
  Disgrace:
    - let: { disgraced: yes, full terms: 'where(full terms, it != career)' }

  Wounded in action:
    - pick: How badly?
      id: wound
      options:
        - name: A severe injury
          about: Lose d6 from one physical score.
          then: { let: { wound: 'Injury[2]' } }
        - name: Roll twice, and take the lower
          about: It is better {chance("2d6kl1", 3)} of the time, and worse {chance("2d6kl1", 1, 1)} of the time.
          then: { roll: Injury, dice: 2d6kl1, as: wound }
    - do: Suffer the injury

  Invalided out:
    - { roll: Injury, as: wound }
    - do: Suffer the injury

  Suffer the injury:
    - let: { old Str: Str, old Dex: Dex, old End: End }
    - gain: wound
    - do: Crisis
    - let: { lost: old Str + old Dex + old End - Str - Dex - End }
    - { do: Medical care, when: lost > 0 }

  Grave wounds:
    - { pick: 'Which is hurt worst?', id: worst, from: [Str, Dex, End], help: It loses d6., as: worst }
    - { roll: Points lost, dice: d6, as: points }
    - { gain: worst, amount: -points }
    - let: { others: '[Str, Dex, End] - worst' }
    - pick: And the other two?
      id: others
      options:
        - { name: 2 off both, then: { gain: others, amount: -2 } }
        - { name: '4 off {others[1]}', id: first, then: { gain: 'others[1]', amount: -4 } }
        - { name: '4 off {others[2]}', id: second, then: { gain: 'others[2]', amount: -4 } }

  Medical care:
    - roll: Medical cover
      plus: Rank
      help: >-
        A lost point can be bought back for Cr5,000. This career pays {career.medical cover[1]}% of that with basic
        cover, {career.medical cover[2]}% with good cover and {career.medical cover[3]}% with the best.
      as: cover
    - let: { fee: '5000 * (100 - career.medical cover[cover.grade]) / 100' }
    - if: fee = 0
      then:
        - set: { Str: old Str, Dex: old Dex, End: old End }
        - tell: In the end, was made whole again, and never saw the bill.
      else:
        - spend: Treatment
          points: lost
          on: [Str, Dex, End]
          max: if(it = Str, old Str, if(it = Dex, old Dex, old End))
          help: Each point that you buy back adds Cr{fee} to your debts.
          leftover: What you do not buy back now is lost for good.
          tell: In the end, went under the knife, and signed for the cost.
          as: untreated
        - { set: { Debt: Debt + fee * (lost - untreated) }, when: untreated < lost }

  Crisis:
    - if: min(Characteristics) = 0
      then:
        - tell: [Sank so low that the doctors sent for the family., Came to the edge of death a second time.]
        - pick: A crisis
          id: care
          help: Your {where(Characteristics, it = 0)} fell to 0. Without costly care, you will die.
          options:
            - name: Pay for care
              about: It costs d6 × Cr10,000, which you can owe. You will never again qualify for a career.
              favour: 1000
              then:
                - { roll: The bill, id: crisis, dice: d6×10000, as: bill }
                - { gain: 'where(Characteristics, it = 0)', level: 1 }
                - set: { Debt: Debt + bill }
                - let: { frail: yes }
                - tell: Was kept alive at a cost of {bill} credits.
            - name: Let go
              about: This life ends here.
              favour: 0
              then:
                - do: Close the record
                - die: Asked for the window to be opened, and for the machines to be turned off.

rulings:
  - A debt may stand, so a crisis can always be paid for.
  - Retired, for the +1 on cash, means five terms in that career or seven in all.
  - An empty seventh row of material benefits gives the sixth.
  - Prospecting, which the Belter’s tables give and the book’s list of skills lacks, is a skill.
  - The player picks the homeworld’s law and one trade code.
  - Characters are human. Alien species, psionics and anagathics are left out.
  - A rank’s skill is a level like any other, so it adds to one that is held.
  - A term that a mishap cuts short has no aging roll and earns no pension. It still counts as a term served.
  - To lose all benefits is to lose those of that career, with its pension. Earlier careers’ are kept.
  - Whoever comes back to a career starts again at rank 0. It is still one career, for a pension and for the −2 to qualify.
  - Gambling at level 0 earns the +1 on cash. With retirement too, it is still +1.
  - One bill pays for a crisis, however many scores fell to 0.
  - A Weapon benefit is any weapon that is on sale.
  - Aircraft and Watercraft are within Vehicle, so a level in any vehicle makes all the others count as level 0.
  - With no limit on terms, Muster still retires a character after 30.
  - In play, Muster suggests a characteristic for each skill, and Intelligence where none stands out. Any can be chosen.
  - A wound is a first wound if all three physical scores are whole. Healing is left to the table.
  - A new skill is trained to level 0 first, and no level takes less than a week. One award buys up to six levels.

play:
  money: Cash
  gear: Gear
  shop: Shopping
  tracks: [Str, Dex, End]
  states:
    Unconscious:
      when: count([Str, Dex, End], 0) = 2
      about: Two physical scores are at 0. Raise them here as they heal.
    Dead:
      when: Str + Dex + End = 0
      about: All three physical scores are at 0.
  changes:
    Take a hit:
      help: Armour stops some of the damage, and the rest comes off your physical scores.
      ask:
        Damage: { min: 1, help: Before your armour. }
        Wearing:
          from: where(Armour, has(it))
          or: No armour
          about: stops {it.rating}
          usual: where(Armour, has(it) and it.rating = max(each(where(Armour, has(it)), it.rating)))
        From a laser: no
        Take it on:
          from: [End, Str, Dex]
          about: '{sum(it)} left'
          usual: if(End > 0, "End", if(Str >= Dex, "Str", "Dex"))
          help: A first wound comes off Endurance, whichever you choose. What one score cannot take goes on to the next.
      lower: ['if(Str + Dex + End = full(Str + Dex + End), "End")', Take it on, End, Str, Dex]
      by: Damage - if(From a laser and Wearing.against lasers, Wearing.against lasers, Wearing.rating)
  rolls:
    Task:
      help: Roll 2d6, and add the skill, a characteristic’s DM and the difficulty. 8 or more succeeds.
      ask:
        Skill: where(Skills, it != Jack-of-all-Trades)
        Characteristic: { from: Characteristics, usual: Skill.usually with or "Int" }
        Difficulty: { from: Difficulties, about: '{if(it.DM >= 0, "+")}{it.DM}', usual: Average }
      target: Skill + Characteristic 8+
      plus:
        Jack-of-all-Trades: if(Skill < 0, min(3, max(0, Jack-of-all-Trades)))
        Difficulty: Difficulty.DM
      as: Effect
      results: Effects
    Attack:
      help: A task with the weapon’s skill. A hit does the weapon’s dice plus the Effect, less armour.
      ask:
        Weapon: ['where(Weapons, has(it))', Unarmed]
        Characteristic:
          from: [Dex, Str]
          usual: if(Weapon.skill[1] in Melee Combat.includes and Str.modifier > Dex.modifier, "Str", "Dex")
        Difficulty: { from: Difficulties, about: '{if(it.DM >= 0, "+")}{it.DM}', usual: Average }
        Armour: { max: 99, help: The target’s rating. Leave it at 0 if they take the hit on their own sheet. }
      needs: Characteristic = Dex or Weapon.skill[1] in Melee Combat.includes
      why: Strength counts only in melee.
      target: Characteristic 8+
      plus:
        Skill: max(each(Weapon.skill, Skills[it]))
        Jack-of-all-Trades: if(max(each(Weapon.skill, Skills[it])) < 0, min(3, max(0, Jack-of-all-Trades)))
        Difficulty: Difficulty.DM
      as: Effect
      results: Effects
      damage: { dice: '{Weapon.damage}', plus: { Effect: Effect, Armour: -Armour } }

awards:
  Training:
    help: Weeks of study. A level takes as many as all the character’s skill levels, plus the level sought. The rest are saved.
    as: weeks
    unit: week of training
    usual: 2
    max: 52
    steps:
      - set: { Weeks saved: Weeks saved + weeks }
      - let: { levels: 'sum(each(Skills, max(0, it)))', saving: '"Save the weeks"' }
      - repeat: Lesson
        times: 6
        while: Weeks saved >= max(1, levels)
        until: lesson = saving
        steps:
          - pick: What do you train?
            id: lesson
            help: You have {spelled(Weeks saved, "week")} to spend.
            from: [saving, 'where(Skills, it > 0)', Skills]
            where: not it.includes
            needs: it = saving or it != Jack-of-all-Trades and Weeks saved >= levels + max(0, it + 1)
            why: >-
              {if(it = Jack-of-all-Trades, "It cannot be learned.",
              "Level " & max(0, it + 1) & " takes " & spelled(max(1, levels + max(0, it + 1)), "week") & ".")}
            group: '{if(it = saving, "Not yet", if(it > 0, "Your best skills", if(has(it), "At level 0", "New skills")))}'
            about: >-
              {if(it = saving, "Keep them towards a higher level.",
              "Level " & max(0, it + 1) & " takes " & spelled(max(1, levels + max(0, it + 1)), "week") & ".")}
            as: lesson
          - if: lesson != saving
            then:
              - let: { sought: 'max(0, lesson + 1)' }
              - set: { Weeks saved: 'Weeks saved - max(1, levels + sought)', lesson: sought }
              - let: { levels: 'levels + min(1, sought)' }
              - tell: ['Trained in {lesson}.', 'Put in weeks of work at {lesson}.']

sheet:
  headline: >-
    {if(Occupation != Rank title, Rank title)}, {Occupation}, {if(Terms, spelled(Terms, "term"))},
    {if(sum(Characteristics), Profile)}
  form: Discharge papers
  masthead: frame
  scores: tab
  sections:
    Record:
      - { Profile: Profile, when: sum(Characteristics) }
      - Age
      - { Terms: Terms, when: Terms }
      - Noble title
      - { Homeworld: '{Trade code}, {lower(Law)}', when: Law }
      - { Career: Occupation, when: Occupation }
      - { Rank: '{Rank title} ({Rank})', when: Rank title }
      - Service record: '{Service record}'
      - { Weeks saved: Weeks saved, when: Weeks saved }
    Characteristics: Characteristics
    Skills: { show: Skills, column: left }
    Means:
      column: right
      show:
        - Cash
        - { Mustering-out pay: Credits, when: Credits }
        - { Debt: Debt, when: Debt }
        - { Pension: Pension, when: Pension }
        - { Ship Shares: Ship Shares, when: Ship Shares }
    Benefits: { show: Benefits, column: right }
    Gear: { show: Gear, column: right }
    Protection:
      column: right
      show:
        - when: where(Armour, has(it))
          Best armour: max(each(where(Armour, has(it)), it.rating))
          Against lasers: max(each(where(Armour, has(it)), it.against lasers or it.rating))

hopes:
  a pilot: [Piloting, Navigation, Zero-G]
  a medic: [Medicine, Life Sciences]
  an engineer: [Engineering, Mechanics, Electronics]
  a soldier: [Gun Combat, Tactics, Battle Dress]
  a gunner: [Gunnery, Comms]
  a hacker: [Computer, Electronics]
  a diplomat: [Liaison, Linguistics, Carousing]
  a trader: [Broker, Admin, Steward]
  a rogue: [Streetwise, Bribery, Gambling]
  a scout: [Recon, Survival]
  a scientist: [Sciences, Computer]

words:
  characteristic: One of the six scores of body, mind and standing, where 7 is ordinary.
  DM: A dice modifier, which is a number that is added to a roll.
  term: Four years in a career, and one chance of dying in it.
  homeworld: The world where you grew up, which gave you your first skills.
  qualify, qualification: To make the roll that gets you into a career, which is harder for each one that you have had.
  draft, drafted, draftee: A way into one of the armed services or the Scouts, chosen by a die, and open once in a life.
  basic training: The skills that a career teaches at level 0 to those who join it.
  level 0: Enough of a skill to use it with no penalty, and no bonus.
  untrained: Without a skill, which takes 3 off a roll that needs it.
  survival roll: The roll that each term begins with, where a failure is death unless your GM plays with mishaps.
  natural 2, natural 12: What the two dice show, before anything is added.
  mishap: An accident or a disgrace that ends a career, in place of a death.
  commission, commissioned: The step up to rank 1, which brings an extra skill.
  advancement: A promotion of one rank for someone who has a commission, which brings an extra skill.
  personal development: The table of a career that mostly raises characteristics.
  service skills: The six skills that everyone in a career is taught.
  specialist skills: The table of a career’s less common skills.
  advanced education: The table of a career that is open only with an Education of 8 or more.
  aging: The roll at the end of each term from the fourth on, which may lower characteristics.
  crisis: A characteristic brought to 0, which is death unless the doctors are paid.
  re-enlist: To make the roll that lets you stay in a career for another term.
  muster out, mustering out, mustering-out, mustered out: To leave a career, and roll for the cash and benefits that it owes you.
  Cr: Credits, the money that is good on every world.
  tech level, TL: How advanced a thing is, from 0 for a stone age to 15 for the best in known space.
  jump: A starship’s leap from one star to another, which takes about a week.
  Effect: How far a roll is above or below its target, where 6 either way is exceptional.

tables:
  Characteristics:
    - name: Strength
      id: str
      about: Muscle, for lifting, carrying and hitting hard.
      story: Put on muscle.
      gifted: Could lift a grown man at the age of ten.
      lacking: Was a slight child, and lost every fight.
    - name: Dexterity
      id: dex
      about: Quick hands, balance and a steady aim.
      story: Developed very quick hands.
      gifted: Could juggle knives at the age of six.
      lacking: Was never trusted with the good plates.
    - name: Endurance
      id: end
      about: How much strain and injury a body can take.
      story: Built up the stamina of a mule.
      gifted: Never had a day’s illness.
      lacking: Spent much of childhood in bed with one thing or another.
    - name: Intelligence
      id: int
      about: How fast a mind works, and how much it notices.
      story: Learned to think before speaking.
      gifted: Asked questions that the teachers dreaded.
      lacking: Was never the first to get a joke.
    - name: Education
      id: edu
      about: All that schools and books have taught.
      story: Read everything within reach.
      gifted: Had finished the town library by twelve.
      lacking: Was seldom seen at school.
    - name: Social Standing
      id: soc
      about: Where one stands in society, from the gutter to a dukedom.
      story: Began to be asked to better parties.
      gifted: Came of a family whose name opened doors.
      lacking: Came of a family that the neighbours did not mention.

  Skills:
    - name: Admin
      about: Getting what you need out of offices, forms and officials.
      taught at school: yes
      story: Found out which forms really matter.
      subject: bookkeeping
      usually with: Edu
    - name: Advocate
      about: Knowing the law, and arguing a case.
      taught at school: yes
      story: Read law in the evenings.
      subject: law
      usually with: Edu
    - name: Aircraft
      about: Flying within an atmosphere.
      includes: [Grav Vehicle, Rotor Aircraft, Winged Aircraft]
      usually with: Dex
    - name: Animals
      about: Living and working with beasts.
      includes: [Farming, Riding, Survival, Veterinary Medicine]
      taught at school: yes
      subject: animal handling
    - name: Archery
      about: Shooting with a bow or a crossbow.
      story: Practised with a bow until the blisters hardened.
      usually with: Dex
    - name: Athletics
      about: Running, climbing, swimming and throwing.
      story: Trained every morning before dawn.
      usually with: Dex
    - name: Battle Dress
      about: Moving and fighting in powered armour.
      story: Broke a few doors while getting used to powered armour.
      usually with: Dex
    - name: Bay Weapons
      about: Firing the big weapons that fill a warship’s bays.
      story: Drilled with the heavy batteries.
    - name: Bludgeoning Weapons
      about: Fighting with a club or a staff.
      story: Discovered how much a stout stick can settle.
      usually with: Str
    - name: Bribery
      about: Knowing whom to pay, how much, and how to offer it.
      story: Learned what an official costs.
      usually with: Soc
    - name: Broker
      about: Finding a buyer or a seller, and getting a good price.
      story: Got the better of some hard bargainers.
    - name: Carousing
      about: Making friends and hearing things over a drink.
      taught at school: yes
      story: Made friends in a great many bars.
      subject: bad behaviour
      usually with: Soc
    - name: Comms
      about: Working radios and sensors, and jamming those of others.
      taught at school: yes
      story: Sat up nights picking voices out of static.
      subject: radio work
      usually with: Edu
    - name: Computer
      about: Using, programming and breaking into computers.
      taught at school: yes
      story: Talked computers into things that their makers never meant.
      subject: programming
      usually with: Edu
    - name: Demolitions
      about: Setting explosives, and making them safe.
      story: Handled explosives without losing a finger.
      usually with: Edu
    - name: Electronics
      about: Building and mending electronic devices.
      taught at school: yes
      story: Took radios apart until they began to work afterwards.
      usually with: Edu
    - name: Energy Pistol
      about: Shooting with a laser pistol or the like.
      story: Burned through a crate of targets with a laser pistol.
      usually with: Dex
    - name: Energy Rifle
      about: Shooting with a laser rifle or carbine.
      story: Won a prize for shooting with a laser rifle.
      usually with: Dex
    - name: Engineering
      about: Keeping a starship’s drives and power plant running.
      taught at school: yes
      story: Came to know a jump drive by its hum.
      usually with: Edu
    - name: Farming
      about: Raising crops and livestock.
      story: Coaxed a crop out of bad soil.
      usually with: Edu
    - name: Gambling
      about: Winning at games of chance, and spotting a cheat.
      story: Paid dearly for an education at cards.
    - name: Grav Vehicle
      about: Flying a craft that floats on antigravity.
      story: Drove an air raft rather faster than was legal.
      usually with: Dex
    - name: Gravitics
      about: Mending the machines that make and cancel gravity.
      story: Mended gravity plates, often from the ceiling.
      usually with: Edu
    - name: Gun Combat
      about: Shooting with personal weapons.
      includes: [Archery, Energy Pistol, Energy Rifle, Shotgun, Slug Pistol, Slug Rifle]
      usually with: Dex
    - name: Gunnery
      about: Firing the weapons of ships and vehicles.
      includes: [Bay Weapons, Heavy Weapons, Screens, Spinal Mounts, Turret Weapons]
    - name: Heavy Weapons
      about: Firing launchers, cannon and other support weapons.
      story: Went a little deaf on the artillery range.
      usually with: Dex
    - name: Jack-of-all-Trades
      about: Muddling through, which eases the penalty for any skill that you lack.
      story: Did a bit of everyone else’s job.
    - name: Leadership
      about: Getting people to follow you, and to work together.
      story: Spoke up in a bad moment, and found that people followed.
      usually with: Soc
    - name: Liaison
      about: Smoothing the way between people of different ranks and cultures.
      story: Got sworn enemies to share a table.
      usually with: Soc
    - name: Life Sciences
      about: The study of living things.
      taught at school: yes
      story: Filled notebooks with alien wildlife.
      subject: biology
      usually with: Edu
    - name: Linguistics
      about: Speaking, reading and puzzling out other languages.
      taught at school: yes
      story: Picked up another language, oaths first.
      subject: grammar
      usually with: Edu
    - name: Mechanics
      about: Mending engines, locks and anything else with moving parts.
      taught at school: yes
      story: Kept worn-out machines alive with wire.
      usually with: Edu
    - name: Medicine
      about: Treating wounds and illness, from first aid to surgery.
      taught at school: yes
      story: Stitched up people who could not wait for anyone better.
      subject: first aid
      usually with: Edu
    - name: Melee Combat
      about: Fighting hand to hand.
      includes: [Bludgeoning Weapons, Natural Weapons, Piercing Weapons, Slashing Weapons]
      usually with: Str
    - name: Mole
      about: Driving a machine that tunnels through the ground.
      story: Drove a tunnelling machine through a mountain.
      usually with: Dex
    - name: Motorboats
      about: Handling a small powered boat.
      story: Ran a fast launch through shoal water.
      usually with: Dex
    - name: Natural Weapons
      about: Fighting with fists and feet.
      story: Settled some arguments bare-handed.
      usually with: Str
    - name: Navigation
      about: Plotting a course, between the stars or across a world.
      story: Plotted courses by hand, to check the computer.
      usually with: Edu
    - name: Ocean Ships
      about: Handling a large powered ship at sea.
      story: Took the helm of a big ship in heavy seas.
    - name: Physical Sciences
      about: The study of matter and energy.
      taught at school: yes
      story: Worked through the physics that everyone else took on trust.
      subject: physics
      usually with: Edu
    - name: Piercing Weapons
      about: Fighting with a dagger, a spear or a foil.
      story: Took lessons from an old knife fighter.
      usually with: Dex
    - name: Piloting
      about: Flying a spacecraft.
      story: Logged long hours at a spacecraft’s controls.
      usually with: Dex
    - name: Prospecting
      about: Finding ore that is worth the digging.
      story: Developed a nose for ore.
    - name: Recon
      about: Scouting ahead, and seeing without being seen.
      story: Got the knack of seeing without being seen.
    - name: Riding
      about: Handling an animal from its back.
      story: Stayed on an animal that had other plans.
      usually with: Dex
    - name: Rotor Aircraft
      about: Flying a helicopter or the like.
      story: Landed helicopters in unreasonable places.
      usually with: Dex
    - name: Sailing Ships
      about: Handling a vessel under sail.
      story: Crossed an ocean under sail.
      usually with: Dex
    - name: Sciences
      about: Studying how the universe works.
      includes: [Life Sciences, Physical Sciences, Social Sciences, Space Sciences]
      usually with: Edu
    - name: Screens
      about: Working the fields that shield a warship.
      story: Tuned a defensive screen until nothing got through.
    - name: Shotgun
      about: Shooting with a shotgun.
      story: Wore out a shoulder with a shotgun.
      usually with: Dex
    - name: Slashing Weapons
      about: Fighting with a sword, a cutlass or an axe.
      story: Learned swordplay, and has the scars.
      usually with: Str
    - name: Slug Pistol
      about: Shooting with a handgun that fires bullets.
      story: Spent the off hours on the pistol range.
      usually with: Dex
    - name: Slug Rifle
      about: Shooting with a long gun that fires bullets.
      story: Became a fine shot with a rifle.
      usually with: Dex
    - name: Social Sciences
      about: The study of people and their societies.
      taught at school: yes
      story: Made a study of why people do as they do.
      subject: history
      usually with: Edu
    - name: Space Sciences
      about: The study of stars, planets and what lies between them.
      taught at school: yes
      story: Lost a lot of sleep to a telescope.
      subject: astronomy
      usually with: Edu
    - name: Spinal Mounts
      about: Firing a gun so large that a ship is built around it.
      story: Helped to aim a gun as long as a starship.
    - name: Steward
      about: Feeding passengers and keeping them happy.
      story: Kept difficult people fed and happy.
      usually with: Soc
    - name: Streetwise
      about: Knowing a city’s underside, and who runs it.
      story: Found out who really runs a port.
    - name: Submarine
      about: Handling a vessel under water.
      story: Steered a submarine by ear.
    - name: Survival
      about: Finding food, water and shelter in the wild.
      story: Lived off the land for a season.
      usually with: End
    - name: Tactics
      about: Planning a fight, and reading the enemy’s plan.
      story: Refought old battles on the dinner table.
    - name: Tracked Vehicle
      about: Driving a tank or a crawler.
      story: Drove a crawler over everything in its way.
      usually with: Dex
    - name: Turret Weapons
      about: Firing the guns in a starship’s turret.
      story: Put in long shifts in a gun turret.
      usually with: Dex
    - name: Vehicle
      about: Driving, sailing or flying on a world.
      includes: [Aircraft, Mole, Tracked Vehicle, Watercraft, Wheeled Vehicle]
      usually with: Dex
    - name: Veterinary Medicine
      about: Treating sick and injured animals.
      story: Doctored animals that were not grateful.
      usually with: Edu
    - name: Watercraft
      about: Handling boats and ships.
      includes: [Motorboats, Ocean Ships, Sailing Ships, Submarine]
      usually with: Dex
    - name: Wheeled Vehicle
      about: Driving a car or a truck.
      story: Drove trucks over terrible roads.
      usually with: Dex
    - name: Winged Aircraft
      about: Flying an aeroplane.
      story: Flew anything that had wings.
      usually with: Dex
    - name: Zero-G
      about: Working without weight, and in a vacuum suit.
      story: Got used to having no floor.
      usually with: Dex

  Trade codes:
    - name: Agricultural
      skill: Animals
      about: A world of farms, which feeds its neighbours.
      story: Grew up on a farm world, with the nearest neighbour below the horizon.
    - name: Asteroid
      skill: Zero-G
      about: Tunnels and domes in a belt of rocks.
      story: Was born inside an asteroid, and was ten before seeing a sky.
    - name: Desert
      skill: Survival
      about: A world with no open water.
      story: Grew up on a desert world, where water was counted by the cup.
    - name: Fluid Oceans
      skill: Watercraft
      about: Its seas are of something other than water.
      story: Grew up beside a sea of ammonia.
    - name: Garden
      skill: Animals
      about: A mild, green world, much like old Earth.
      story: Grew up on a world so green that tourists wept.
    - name: High Population
      skill: Streetwise
      about: Billions of people, living close together.
      story: Was born on the ninetieth level of a city that covered a continent.
    - name: High Technology
      skill: Computer
      about: A world at the forefront of science.
      story: Was brought up largely by the house computer.
    - name: Ice-Capped
      skill: Zero-G
      about: Little air, and all its water frozen.
      story: Grew up in tunnels under the ice.
    - name: Industrial
      skill: Broker
      about: A world of factories and freight yards.
      story: Grew up between a foundry and a freight yard.
    - name: Low Technology
      skill: Survival
      about: A world that gets by on muscle, wind and steam.
      story: Grew up by candlelight, on a world where few ships called.
    - name: Poor
      skill: Animals
      about: Thin air, thin soil and little to sell.
      story: Grew up herding goats on a world that had little else.
    - name: Rich
      skill: Carousing
      about: A pleasant world with money to spare.
      story: Grew up on a rich world, where even the drains were handsome.
    - name: Vacuum
      skill: Zero-G
      about: A world with no air at all.
      story: Was born under a dome, and learned to check a seal before learning to read.
    - name: Water World
      skill: Watercraft
      about: One ocean, with hardly any land.
      story: Was born on a raft, on a world with no shore.

  Law:
    - { name: No law, skill: Gun Combat, about: Anyone may carry anything. }
    - { name: Low law, skill: Gun Combat, about: Only the worst weapons are banned. }
    - { name: Medium law, skill: Gun Combat, about: Most guns need a permit. }
    - { name: High law, skill: Melee Combat, about: Guns are banned outright. }

  Careers:
    - name: Aerospace Defense
      group: The services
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
      group: Public life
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
      group: Public life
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
      group: The frontier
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
      group: The frontier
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
      group: Public life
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
      group: The frontier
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
      group: Public life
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
      group: The fringe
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
      group: Public life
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
      group: The frontier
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
      group: The services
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
      group: The services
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
      group: The fringe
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
      group: The professions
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
      group: The services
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
      group: Public life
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
      group: The professions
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
      group: The fringe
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
      group: The fringe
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
      group: The professions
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
      group: The services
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
      group: The services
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
      group: The professions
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
    note: From the end of the fourth term, 2d6 less the terms served. Each loss is to a different physical score.
    rows:
      - roll: -6 or less
        name: Lose 2, 2 and 2, and 1 from the mind
        losses: [-2, -2, -2]
        gain: −1 Int or −1 Edu or −1 Soc
        story: Grew old all at once, and began to lose names.
      - roll: -5
        name: Lose 2, 2 and 2
        losses: [-2, -2, -2]
        story: Aged ten years in four.
      - roll: -4
        name: Lose 2, 2 and 1
        losses: [-2, -2, -1]
        story: Began to be offered a seat on the shuttle.
      - roll: -3
        name: Lose 2, 1 and 1
        losses: [-2, -1, -1]
        story: Felt every old injury when the weather turned.
      - roll: -2
        name: Lose 1, 1 and 1
        losses: [-1, -1, -1]
        story: Found that the stairs had grown steeper.
      - roll: -1
        name: Lose 1 and 1
        losses: [-1, -1, 0]
        story: Took longer to get up in the mornings.
      - roll: 0
        name: Lose 1
        gain: −1 Str or −1 Dex or −1 End
        story: Noticed some more grey hairs.
      - roll: 1+
        name: No effect

  Mishap:
    dice: d6
    note: Under the house rule, a failed survival roll ends the career after two years, with no benefit roll for that term.
    rows:
      - name: Injured in action
        gain: Wounded in action
        story: Was carried away on a stretcher, and never went back.
      - name: Discharged
        story: Lived to tell of it, but had no heart to go on.
      - name: Discharged, in debt
        gain: 10,000 Debt
        story: Lived to tell of it, but the court case that followed left a lawyer’s bill and no way back.
      - name: Dismissed
        gain: Disgrace
        story: Lived to tell of it, but took the blame, and lost all that those years had earned.
      - name: Dismissed, and imprisoned
        gain: Disgrace, +4 Age
        story: Lived to tell of it, but the questions that followed led to four years in prison.
      - name: Discharged, and injured
        gain: Invalided out
        story: Woke in a sickbed, and was told that there would be no going back.

  Injury:
    dice: d6
    rows:
      - name: Nearly killed
        gain: Grave wounds
        story: In the first week, was twice given up for dead.
      - name: Severely injured
        gain: −d6 Str or −d6 Dex or −d6 End
        story: For most of a year, had to learn to walk again.
      - name: Maimed
        gain: −2 Str or −2 Dex
        story: By then, had lost the use of a hand.
      - name: Scarred
        gain: −2 Str or −2 Dex or −2 End
        story: When the bandages came off, had a scar that strangers tried not to look at.
      - name: Hurt
        gain: −1 Str or −1 Dex or −1 End
        story: Over the months, mended, though not quite straight.
      - name: No lasting harm
        story: To the doctors’ surprise, healed without a mark.

  Medical cover:
    dice: 2d6
    note: 2d6 plus rank. Each career has the share that it pays with basic, good and the best cover.
    rows:
      - { roll: 3 or less, name: No cover, grade: 0, tone: disaster }
      - { roll: 4-7, name: Basic cover, grade: 1 }
      - { roll: 8-11, name: Good cover, grade: 2 }
      - { roll: 12+, name: The best cover, grade: 3 }

  Noble titles: [Lord or Lady, Knight or Dame, Baron, Marquis, Count, Duke]

  Benefits:
    - name: Low Passage
      about: A ticket for one jump, frozen in a cold berth.
      story: Was handed a ticket for a frozen berth.
    - name: Mid Passage
      about: A ticket for one jump in an ordinary cabin.
      story: Got a cabin ticket to anywhere.
    - name: High Passage
      about: A ticket for one jump, first class.
      story: Was seen off with a first-class ticket.
    - name: Explorers’ Society
      once: yes
      about: Membership for life of a club for those who travel far.
      story: Was elected to the Explorers’ Society.
    - name: Courier Vessel
      about: The use of a small scout ship, which the service may call back.
      story: Was lent an old courier ship, on the promise of coming when called.
    - name: Research Vessel
      about: The use of a ship that is fitted out as a laboratory.
      story: Talked a foundation into the loan of a research ship.

  # prettier-ignore
  Weapons:
    - { name: Cudgel, TL: 0, price: 10, weight: 1, damage: 3d6, skill: Bludgeoning Weapons, about: A stout length of wood for hitting people. }
    - { name: Dagger, TL: 0, price: 10, weight: 0.25, damage: 1d6, skill: Piercing Weapons, about: A short knife that is easy to hide. }
    - { name: Spear, TL: 0, price: 10, weight: 1.5, damage: 3d6, skill: Piercing Weapons, about: A pole with a point on it. }
    - { name: Pike, TL: 1, price: 40, weight: 8, damage: 4d6, skill: Piercing Weapons, about: A spear twice as long as its bearer. }
    - { name: Sword, TL: 1, price: 150, weight: 1, damage: 3d6, skill: [Piercing Weapons, Slashing Weapons], about: A straight blade that can cut or thrust. }
    - { name: Broadsword, TL: 2, price: 300, weight: 3, damage: 4d6, skill: Slashing Weapons, about: A heavy sword that takes both hands. }
    - { name: Halberd, TL: 2, price: 75, weight: 3, damage: 4d6, skill: Slashing Weapons, about: An axe head on a long pole. }
    - { name: Bayonet, TL: 3, price: 10, weight: 0.25, damage: 1d6, skill: Piercing Weapons, about: A knife that fits on the end of a rifle. }
    - { name: Blade, TL: 3, price: 50, weight: 0.35, damage: 2d6, skill: Piercing Weapons, about: Halfway between a knife and a sword. }
    - { name: Cutlass, TL: 3, price: 100, weight: 1.25, damage: 3d6, skill: Slashing Weapons, about: A short curved sword that suits a ship’s corridors. }
    - { name: Foil, TL: 3, price: 100, weight: 0.5, damage: 3d6, skill: Piercing Weapons, about: A light and springy sword for thrusting. }
    - { name: Bow, TL: 1, price: 60, weight: 1, damage: 2d6, skill: Archery, about: It shoots arrows with hardly a sound. }
    - { name: Crossbow, TL: 2, price: 75, weight: 3, damage: 2d6, skill: Archery, about: A bow on a stock that is slow to load. }
    - { name: Revolver, TL: 4, price: 150, weight: 0.9, damage: 2d6, skill: Slug Pistol, about: A sturdy handgun with a turning cylinder. }
    - { name: Auto Pistol, TL: 5, price: 200, weight: 0.75, damage: 2d6, skill: Slug Pistol, about: A handgun that loads itself from a magazine. }
    - { name: Carbine, TL: 5, price: 200, weight: 3, damage: 2d6, skill: Slug Rifle, about: A short and handy rifle. }
    - { name: Rifle, TL: 5, price: 200, weight: 4, damage: 3d6, skill: Slug Rifle, about: A long gun for single aimed shots. }
    - { name: Shotgun, TL: 5, price: 1500, weight: 3.75, damage: 4d6, skill: Shotgun, about: A long gun that sprays pellets at close range. }
    - { name: Submachinegun, TL: 5, price: 500, weight: 2.5, damage: 2d6, skill: Slug Rifle, about: A small gun that fires pistol rounds in bursts. }
    - { name: Auto Rifle, TL: 6, price: 1000, weight: 5, damage: 3d6, skill: Slug Rifle, about: A heavy rifle that can fire in bursts. }
    - { name: Assault Rifle, TL: 7, price: 300, weight: 3, damage: 3d6, skill: Slug Rifle, about: A soldier’s light and cheap automatic rifle. }
    - { name: Body Pistol, TL: 7, price: 500, weight: 0.25, damage: 2d6, skill: Slug Pistol, about: A tiny handgun that is made to be hidden. }
    - { name: Laser Carbine, TL: 8, price: 2500, weight: 5, damage: 4d6, skill: Energy Rifle, about: A short laser gun that runs off a power pack. }
    - { name: Snub Pistol, TL: 8, price: 150, weight: 0.25, damage: 2d6, skill: Slug Pistol, about: A handgun with little recoil for use aboard ship. }
    - { name: Accelerator Rifle, TL: 9, price: 900, weight: 2.5, damage: 3d6, skill: Slug Rifle, about: A rifle with little recoil for use without gravity. }
    - { name: Laser Rifle, TL: 9, price: 3500, weight: 6, damage: 5d6, skill: Energy Rifle, about: A long laser gun that hits harder than any other rifle. }
    - { name: Advanced Combat Rifle, TL: 10, price: 1000, weight: 3.5, damage: 3d6, skill: Slug Rifle, about: An assault rifle with electronic sights. }
    - { name: Gauss Rifle, TL: 12, price: 1500, weight: 3.5, damage: 4d6, skill: Slug Rifle, about: A rifle that throws needles with magnets. }
    - { name: Laser Pistol, TL: 12, price: 1000, weight: 1.2, damage: 4d6, skill: Energy Pistol, about: A laser gun that fits in one hand. }

  # prettier-ignore
  Armour:
    - { name: Ablat, TL: 9, price: 75, weight: 2, rating: 3, against lasers: 8, about: Cheap armour that boils away to stop a laser. }
    - { name: Battle Dress, TL: 13, price: 200000, weight: 60, rating: 18, skill: Battle Dress, about: Powered armour for elite troops. }
    - { name: Cloth, TL: 6, price: 250, weight: 2, rating: 9, about: A suit of fabric that stops bullets. }
    - { name: Combat Armor, TL: 11, price: 20000, weight: 18, rating: 11, skill: Zero-G, about: A soldier’s sealed suit of hard plates. }
    - { name: Hostile Env Vacc Suit, TL: 12, price: 18000, weight: 40, rating: 8, skill: Zero-G, about: A heavy space suit for worlds that would ruin a plain one. }
    - { name: Jack, TL: 1, price: 50, weight: 1, rating: 3, about: A jacket of thick leather. }
    - { name: Mesh, TL: 7, price: 150, weight: 2, rating: 5, about: A jacket lined with fine metal links. }
    - { name: Reflec, TL: 10, price: 1500, weight: 1, rating: 0, against lasers: 14, about: A mirrored suit that stops lasers and nothing else. }
    - { name: Vacc Suit, TL: 9, price: 9000, weight: 8, rating: 6, skill: Zero-G, about: A space suit with its own air. }

  # prettier-ignore
  Equipment:
    - { name: Long Range Communicator, TL: 6, price: 500, weight: 15, about: A backpack radio that can reach a ship in orbit. }
    - { name: Medium Range Communicator, TL: 5, price: 200, weight: 10, about: A radio that can reach the next town. }
    - { name: Short Range Communicator, TL: 5, price: 100, weight: 5, about: A radio for a team that stays close together. }
    - { name: Personal Communicator, TL: 8, price: 250, weight: 0.3, about: A pocket phone that needs a world’s network. }
    - { name: Magnetic Compass, TL: 3, price: 10, weight: 0, about: It points north on a world that has a magnetic field. }
    - { name: Wrist Watch, TL: 4, price: 100, weight: 0, about: It tells the time. }
    - { name: Radiation Counter, TL: 5, price: 250, weight: 1, about: It warns of radioactivity nearby. }
    - { name: Metal Detector, TL: 6, price: 300, weight: 1, about: It finds metal that is buried or hidden. }
    - { name: Hand Calculator, TL: 7, price: 10, weight: 0.1, about: It does sums and little else. }
    - { name: Inertial Locator, TL: 9, price: 1200, weight: 1.5, about: It always knows the way back to where you set out. }
    - { name: Electromagnetic Probe, TL: 10, price: 1000, weight: 0, about: It finds devices that are switched on. }
    - { name: Hand Computer, TL: 11, price: 1000, weight: 0.5, about: A computer that fits in a pocket. }
    - { name: Holographic Projector, TL: 11, price: 1000, weight: 1, about: It throws a solid-looking picture into the air. }
    - { name: Densitometer, TL: 14, price: 20000, weight: 5, about: It maps the inside of a thing without opening it. }
    - { name: Bioscanner, TL: 15, price: 350000, weight: 3.5, about: It sniffs out living things and poisons. }
    - { name: Neural Activity Sensor, TL: 15, price: 35000, weight: 10, about: It finds brains at work nearby. }
    - { name: Torch, TL: 1, price: 1, weight: 0.25, about: A stick that burns for a short while. }
    - { name: Lamp Oil, TL: 2, price: 2, weight: 0, about: Fuel for an oil lamp. }
    - { name: Oil Lamp, TL: 2, price: 10, weight: 0.5, about: A steady light that needs no power. }
    - { name: Binoculars, TL: 3, price: 75, weight: 1, about: They bring far things close. }
    - { name: Electric Torch, TL: 5, price: 10, weight: 0.5, about: A beam of light from a battery. }
    - { name: Cold Light Lantern, TL: 6, price: 20, weight: 0.25, about: A lamp that glows for days with no heat. }
    - { name: Infrared Goggles, TL: 6, price: 500, weight: 0, about: They show warm things in the dark. }
    - { name: Light Intensifier Goggles, TL: 7, price: 500, weight: 0, about: They turn starlight into day. }
    - { name: Tarpaulin, TL: 1, price: 10, weight: 2, about: A waterproof sheet for a rough shelter. }
    - { name: Tent, TL: 2, price: 200, weight: 3, about: It keeps the weather off two people. }
    - { name: Pre-Fabricated Cabin, TL: 6, price: 10000, weight: 4000, about: A hut that comes in pieces and is not airtight. }
    - { name: Basic Life Support Supplies, TL: 7, price: 100, weight: 2, about: Air and food for one person in a sealed shelter. }
    - { name: Pressure Tent, TL: 7, price: 2000, weight: 25, about: An airtight tent for a world with bad air or none. }
    - { name: Advanced Base, TL: 8, price: 50000, weight: 6000, about: An airtight hut that comes in pieces. }
    - { name: Cold Weather Clothing, TL: 1, price: 200, weight: 2, about: It keeps you alive in a hard frost. }
    - { name: Filter Mask, TL: 3, price: 10, weight: 0, about: It strains dust and fumes out of the air. }
    - { name: Swimming Equipment, TL: 3, price: 200, weight: 1, about: A wet suit with fins and a mask. }
    - { name: Combination Mask, TL: 5, price: 150, weight: 0, about: A filter mask and a respirator in one. }
    - { name: Oxygen Tanks, TL: 5, price: 500, weight: 5, about: Some hours of air to breathe. }
    - { name: Respirator, TL: 5, price: 100, weight: 0, about: It packs thin air until it is fit to breathe. }
    - { name: Underwater Air Tanks, TL: 5, price: 800, weight: 5, about: Some hours of air for a diver. }
    - { name: Artificial Gill, TL: 8, price: 4000, weight: 4, about: It draws air out of water. }
    - { name: Environment Suit, TL: 8, price: 500, weight: 0, about: It keeps out heat and cold but not vacuum. }
    - { name: Rescue Bubble, TL: 9, price: 600, weight: 3, about: An airtight bag in which to wait for help. }
    - { name: Thruster Pack, TL: 9, price: 2000, weight: 5, about: Small jets for getting about without gravity. }
    - { name: Portable Generator, TL: 10, price: 500000, weight: 15, about: It powers a camp and recharges its gear. }

  # The rest is story, and our own. No rule depends on it.
  Tales:
    source: stand-in
    note: Muster’s own words for each career’s story. No rule depends on them.
    rows:
      - name: Aerospace Defense
        called: the air force
        joined: joined the air force, and was issued a helmet two sizes too big
        deeds:
          - Flew dawn patrols along the edge of space.
          - Chased a smuggler’s launch through a thunderstorm, and forced it down in a beet field.
          - Spent a year on a polar airstrip, waiting for a raid that never came.
          - Talked a burning liner down through the clouds.
        kept: A border scare cancelled every discharge in the wing.
        ended: The squadron was replaced by drones.
      - name: Agent
        called: the intelligence service
        joined: answered a dull advertisement, and was recruited as a spy
        deeds:
          - Lived for two years under the name of a dead dentist.
          - Turned an embassy cook, who proved to know everything.
          - Watched one door for eleven months, and saw who came out of it.
          - Traced a leak to the next desk.
        kept: The service did not let go of people who knew so much.
        ended: A defector’s memoirs ended all hope of undercover work.
      - name: Athlete
        called: professional sport
        joined: was spotted by a talent scout, and turned professional
        deeds:
          - Won a final that people still argue about.
          - Toured nine worlds, and lost only in the heaviest gravity.
          - Refused to throw a match, and made some rich enemies.
          - Sat out a bad season, and came back faster.
        kept: The small print of the contract ran for another four years.
        ended: The sponsors found someone younger.
      - name: Barbarian
        called: the warband
        joined: passed the ordeal, and was given a spear
        deeds:
          - Led the herds over the pass ahead of the snow.
          - Raided the river clans, and came home with salt and iron.
          - Guided some strangers from the sky, and asked a great many questions.
          - Ended a blood feud with one fight and three weddings.
        kept: The clan went to war, and nobody could be spared.
        ended: The elders read the omens, and pointed at the stars.
      - name: Belter
        called: belt mining
        joined: leased a patched suit, and went prospecting in the belt
        deeds:
          - Assayed four hundred rocks, of which three were worth the fuel.
          - Struck platinum, and lost most of it to the refinery’s scales.
          - Went fourteen months without hearing a live voice.
          - Saw off claim jumpers with a mining laser and a loud bluff.
        kept: The company store called in its account, and it took four years to clear.
        ended: The price of ore fell through the floor.
      - name: Bureaucrat
        called: the civil service
        joined: passed the civil service examination
        deeds:
          - Redesigned a form, and saved the public a century of queuing.
          - Found a whole moon that had never been taxed.
          - Outlasted three ministers and their reforms.
          - Lost a file on purpose, and so saved a village.
        kept: Nobody could find the form for resigning.
        ended: The department was merged out of existence.
      - name: Colonist
        called: the colonies
        joined: took a one-way ticket to a new colony
        deeds:
          - Cleared forty acres of something like bamboo.
          - Brought in the first harvest that anyone could eat.
          - Dug the wells for a town that was still only pegs and string.
          - Held the settlement together in the year that the supply ship was late.
        kept: No ship called for four years.
        ended: The colony’s charter was sold, and the new owners brought their own people.
      - name: Diplomat
        called: the diplomatic corps
        joined: entered the diplomatic corps, and learned which fork to use
        deeds:
          - Spent three years agreeing on the shape of a table.
          - Stopped a war by mistranslating an insult.
          - Got two hundred citizens out before the port closed.
          - Ate something alive at a state banquet, and won a trade treaty.
        kept: The talks were at a delicate stage, and stayed there for four years.
        ended: The host government asked for a different face.
      - name: Drifter
        called: the drifting life
        joined: packed one bag, and took the first ship going anywhere
        deeds:
          - Washed dishes on eleven worlds.
          - Stowed away for one port, and woke up at another.
          - Followed the harvests round a planet with two summers.
          - Spent a winter in a scrapped lifeboat, with a cat.
          - Sold umbrellas on a world where it rained once in nine years.
          - Was mistaken for a prophet, and ate well until the mistake came out.
          - Walked the length of a continent, for want of the fare.
        kept: The fare to anywhere better was always just out of reach.
        ended: The port police made it clear that the wandering had to stop.
      - name: Entertainer
        called: show business
        joined: got through an audition, and went on the stage
        deeds:
          - Played a lovable doctor in three hundred episodes.
          - Had one hit, which is still played in every starport lift.
          - Toured the mining camps, and learned to duck.
          - Was banned on two worlds, and sold out on all the rest.
        kept: The studio took up its option on four more years.
        ended: The public moved on to somebody else.
      - name: Hunter
        called: big-game hunting
        joined: hired on as gun bearer to a big-game hunter
        deeds:
          - Tracked a man-eater across two continents.
          - Took rich fools on safari, and brought nearly all of them back.
          - Caught something for a zoo that has yet to be classified.
          - Had the last of a species in the sights, and lowered the rifle.
        kept: A client with deep pockets would not go home without a trophy.
        ended: The game reserve was closed, and the licence with it.
      - name: Marine
        called: the Marines
        joined: enlisted in the Marines
        deeds:
          - Boarded a pirate cruiser through a hole that had not been there before.
          - Dropped from orbit on to the wrong continent, and took it anyway.
          - Guarded an embassy through two coups and a coronation.
          - Held a spaceport for forty days on ten days’ rations.
        kept: The regiment was ordered to the front, and all discharges were torn up.
        ended: The battalion was disbanded, and its colours were hung in a museum.
      - name: Maritime Defense
        called: the wet navy
        joined: went to sea with the wet navy
        deeds:
          - Spent a whole year under the polar ice.
          - Hunted smugglers through ten thousand islands.
          - Took a town off its roofs in the great flood.
          - Tracked something on sonar that was longer than the ship.
        kept: The fleet sailed under sealed orders, and nobody went ashore.
        ended: The ship was sold for scrap, and the crew paid off.
      - name: Mercenary
        called: the mercenary trade
        joined: signed with a mercenary company
        deeds:
          - Fought on both sides of one war, and was paid by neither.
          - Guarded a mine against its own miners, and did not sleep well.
          - Trained a duke’s peasants until they were good enough to depose him.
          - Took a fortress by buying its gatekeeper a farm.
        kept: The company took a new contract, and desertion was a shooting matter.
        ended: The company went bankrupt when peace broke out.
      - name: Merchant
        called: the merchant service
        joined: signed articles on a tramp freighter
        deeds:
          - Hauled grain out and machine parts back, forty times over.
          - Sold a hold of spoiled fruit as a rare liqueur.
          - Ran medicine through a blockade, at only twice the usual price.
          - Shared a long jump with six hundred escaped chickens.
        kept: The ship was a long way out, and the articles ran until it got home.
        ended: The bank took the ship.
      - name: Navy
        called: the Navy
        joined: joined the Navy, and saw home shrink to a dot
        deeds:
          - Stood four years of watches on a picket at the edge of nowhere.
          - Served in the line at a battle that lasted eleven seconds.
          - Showed the flag at twenty ports, and was thrown out of two.
          - Escorted convoys through a long war, and never lost a ship.
        kept: The fleet was mobilised, and every discharge was cancelled.
        ended: The fleet was cut back, and there were no berths left.
      - name: Noble
        called: court life
        joined: was presented at court
        deeds:
          - Managed the family’s estates, and found out where the money went.
          - Arranged a marriage that joined two moons.
          - Backed the right heir, by a matter of hours.
          - Gave a ball so splendid that a government fell.
        kept: The throne asked for four more years, and it was not a question.
        ended: A rival’s whisper closed every door at court.
      - name: Physician
        called: medicine
        joined: began to walk the wards of a teaching hospital
        deeds:
          - Delivered three hundred babies, and one thing that hatched.
          - Traced an epidemic to a single ice machine.
          - Operated by torchlight through a week of shelling.
          - Saved a crime lord’s life, and has had a hamper every year since.
        kept: An epidemic closed the port, and no doctor was allowed to leave.
        ended: The hospital changed hands, and the new board had a list.
      - name: Pirate
        called: piracy
        joined: threw in with a pirate crew
        deeds:
          - Took a liner without a shot, by posing as the customs.
          - Lay in wait behind a gas giant for seven months.
          - Seized a treasure ship, which turned out to be carrying fertiliser.
          - Voted out one captain, and helped to maroon the next.
        kept: Nobody left that crew, or not by the door.
        ended: The crew voted, and the nearest port was thought generous.
      - name: Rogue
        called: the underworld
        joined: fell in with thieves, and showed a talent
        deeds:
          - Sold the same moon to three different buyers.
          - Emptied a bank vault during its own anniversary party.
          - Ran a card game behind the police station.
          - Lay low for a year as a monk, and was tempted to stay.
        kept: The boss would not hear of anyone retiring.
        ended: A face on every wanted poster was bad for business.
      - name: Scientist
        called: research
        joined: won a junior post at a research institute
        deeds:
          - Proved a famous professor wrong, and was never forgiven.
          - Spent four years on one mould, which repaid the attention.
          - Dug up a city that was older than it had any right to be.
          - Published a footnote that started a whole new field.
        kept: The experiment could not be stopped, and nobody else understood it.
        ended: The grant was not renewed.
      - name: Scout
        called: the Scouts
        joined: joined the Scouts, and was handed a ship older than anyone’s grandmother
        deeds:
          - Charted nine systems, and named a moon after a dog.
          - Carried the mail to worlds that had forgotten there was any.
          - Found a lost colony, which asked to stay lost.
          - Was the first to stand on a world where it rains glass.
        kept: The recall signal took four years to catch up.
        ended: The survey was wound up, and the ship was wanted back.
      - name: Surface Defense
        called: the army
        joined: enlisted in the army
        deeds:
          - Dug in along a border, and watched the other side do the same.
          - Drove a supply column across a desert that was not on the map.
          - Was ordered to fire on a crowd, and had trouble with the radio.
          - Spent a summer fighting forest fires, and a winter fighting mud.
        kept: The emergency was extended, and so was everyone’s service.
        ended: The army was halved in the next budget.
      - name: Technician
        called: the technical trades
        joined: was taken on as an apprentice technician
        deeds:
          - Kept a city’s air plant running with parts from a brewery.
          - Found the fault that six experts had missed, which was a loose plug.
          - Rewired an orbital station without once turning it off.
          - Invented a better valve, for which the firm got the patent.
        kept: Nobody else knew how the old system worked, so leaving was out of the question.
        ended: The firm bought a machine that mended itself.

  Perils:
    source: stand-in
    note: Muster’s own words for a survival roll that is failed, or only just passed.
    rows:
      - name: Over the ice cap
        career: Aerospace Defense
        danger: lost both engines over the ice cap.
        escape: In the end, glided for an hour and walked for nine days.
        last line: The wreck was found in the spring, with the beacon still blinking.
      - name: A cracked heat shield
        career: Aerospace Defense
        danger: came down from orbit with a crack in the heat shield.
        escape: Even so, landed on melted tyres in time for breakfast.
        last line: It was seen from three cities, and children made wishes on it.
      - name: The meeting
        career: Agent
        danger: went to a meeting that the other side had arranged.
        escape: At the last moment, noticed the waiter’s shoes and left by the kitchen.
        last line: The grave has the wrong name on it.
      - name: The border
        career: Agent
        danger: reached the border an hour after the passwords changed.
        escape: In the end, crossed it under a load of cabbages.
        last line: The service has never heard of any such person.
      - name: The wet track
        career: Athlete
        danger: went for the record on a wet track.
        escape: After a long slide, missed the wall by a hand.
        last line: The record still stands, since nobody has cared to try again.
      - name: A blow to the head
        career: Athlete
        danger: played on after a blow to the head.
        escape: In the end, won, and remembered none of it.
        last line: The crowd was still cheering when the stretcher came.
      - name: The ford
        career: Barbarian
        danger: stood at the ford when the hill clans came.
        escape: At dusk, was still standing there.
        last line: The ford has a new name now, and a song.
      - name: The cave
        career: Barbarian
        danger: followed a wounded beast into its cave.
        escape: For years afterwards, wore its hide.
        last line: The clan found the spear, and raised a cairn over that.
      - name: The tether
        career: Belter
        danger: felt the tether part, a long way from the ship.
        escape: In the end, got back by throwing tools, one at a time.
        last line: The suit is still in orbit, and passes the claim every six years.
      - name: The gas pocket
        career: Belter
        danger: drilled into a pocket of frozen gas.
        escape: By pure luck, was blown clear, still holding the drill.
        last line: The rock is now two rocks, and the charts name the smaller one in memory.
      - name: The air gauge
        career: Belter
        danger: found the air gauge stuck on full, nine days out.
        escape: After sleeping most of the way home, docked with blue lips.
        last line: The ship came home on autopilot, with the best ore that anyone had seen.
      - name: The harbour accounts
        career: Bureaucrat
        danger: noticed that the harbour accounts did not add up.
        escape: Before going home, sent copies to five newspapers.
        last line: The verdict was misadventure, and the file is sealed for ninety years.
      - name: The bread riots
        career: Bureaucrat
        danger: stayed at the counter on the day of the bread riots.
        escape: By noon, had the mob in an orderly queue.
        last line: The pension was refused, as the death had not been reported in person.
      - name: The fever
        career: Colonist
        danger: caught the fever that came with the first thaw.
        escape: After a month, got up and went back to the ploughing.
        last line: The first grave on that world has a fine view of the town.
      - name: The pump
        career: Colonist
        danger: went out in a dust storm to mend the pump.
        escape: In the end, crawled home along the pipe.
        last line: The pump has run ever since.
      - name: The embassy
        career: Diplomat
        danger: stayed to burn the papers when the embassy was stormed.
        escape: At dawn, left on the last shuttle, smelling of smoke.
        last line: The ministry sent a strongly worded note.
      - name: The toast
        career: Diplomat
        danger: drank a toast that was meant for the president.
        escape: From long habit, had only pretended to swallow.
        last line: The treaty was signed at the funeral.
      - name: The cargo pod
        career: Drifter
        danger: bedded down in a cargo pod that was bound for vacuum.
        escape: For three hours, hammered on the wall, until a loader heard.
        last line: The manifest was found to be sixty kilos out.
      - name: The dockside bar
        career: Drifter
        danger: won too much from the wrong people in a dockside bar.
        escape: In the end, left by the window, without the winnings.
        last line: Nobody at the port could supply a surname.
      - name: The cold night
        career: Drifter
        danger: was locked out of the dome on the coldest night of the year.
        escape: By midnight, had found a warm vent and made peace with the rats.
        last line: The bag held a spoon, a blanket and a ticket home.
      - name: The stunt
        career: Entertainer
        danger: did the big stunt without a double.
        escape: By a miracle, caught the very edge of the net.
        last line: It was the best take, and they used it.
      - name: The joke
        career: Entertainer
        danger: told the joke about the dictator, on the dictator’s own world.
        escape: After a long silence, heard one laugh from the dictator’s box.
        last line: The joke is still told there, in whispers.
      - name: The long grass
        career: Hunter
        danger: followed a blood trail into the long grass.
        escape: In the end, fired once, at a range of two paces.
        last line: The bearers found the rifle, still loaded.
      - name: The pair
        career: Hunter
        danger: learned too late that the quarry hunted in pairs.
        escape: For three days, sat in a tree.
        last line: The species now bears the name of the first person that it ate.
      - name: The misfire
        career: Hunter
        danger: heard the click of a misfire as the herd turned.
        escape: For an hour, lay behind a dead bull while the ground shook.
        last line: The client sent a wreath, and had the head of the bull mounted.
      - name: The airlock
        career: Marine
        danger: was first through the airlock of a ship that had only pretended to surrender.
        escape: After ten minutes, came out with a dented helmet and nine prisoners.
        last line: The second one through lived, and named a child in thanks.
      - name: The drop
        career: Marine
        danger: rode a drop capsule down through heavy fire.
        escape: By good luck, landed in a lake, and waded to the war.
        last line: The roll is still called with that name in it, and the whole company answers.
      - name: The retreat
        career: Marine
        danger: stayed behind to cover the retreat.
        escape: At a dead run, caught the last boat by its ramp.
        last line: The last boat got away with everyone else aboard.
      - name: The typhoon
        career: Maritime Defense
        danger: was on watch when the typhoon rolled the ship over.
        escape: After two days, was picked off the keel.
        last line: The ship’s bell washed ashore, and nothing else did.
      - name: The flooded compartment
        career: Maritime Defense
        danger: shut a flooding compartment from the inside.
        escape: For six hours, breathed from a pocket of air, until the divers came.
        last line: The other ninety got home.
      - name: The turncoat
        career: Mercenary
        danger: was still in the trenches when the employer changed sides.
        escape: After dark, marched out in the enemy’s coats.
        last line: The company docked the last month’s pay, for loss of equipment.
      - name: The minefield
        career: Mercenary
        danger: led the way through a minefield with a second-hand map.
        escape: On the far side, learned that it had been upside down.
        last line: The map was right about all but one.
      - name: The hilltop
        career: Mercenary
        danger: was cut off on a hilltop that was not in the contract.
        escape: Even so, held it, and sent a bill.
        last line: The war ended next morning, in a draw.
      - name: The crate
        career: Merchant
        danger: opened a crate that had been labelled as farm tools.
        escape: With great gentleness, shut it again and put it out of the airlock.
        last line: The insurers paid for the cargo.
      - name: Cheap fuel
        career: Merchant
        danger: was aboard when the ship jumped on cheap fuel.
        escape: After seven weeks, came out far adrift, with one tin of beans left.
        last line: The ship is still listed as overdue.
      - name: The code
        career: Merchant
        danger: refused to give pirates the code to the hold.
        escape: For two days, stalled them, until a patrol came by.
        last line: The hold was empty, as it happened.
      - name: The missile
        career: Navy
        danger: was at battle stations when a missile opened the hull.
        escape: With one breath to spare, reached a rescue bubble.
        last line: The ship fought on for an hour, and is remembered for it.
      - name: The reactor
        career: Navy
        danger: went into the reactor room to shut it down by hand.
        escape: After ninety seconds, came out, and was bald for a year.
        last line: The Navy has since named a frigate after that minute and a half.
      - name: The derelict
        career: Navy
        danger: took a boat across to a derelict that was calling for help.
        escape: At the hatch, saw the wires just in time.
        last line: The derelict is still calling, and the charts now say not to answer.
      - name: The duel
        career: Noble
        danger: accepted a challenge from the best blade at court.
        escape: In the event, lost an earlobe and gained a reputation.
        last line: It was agreed that honour had been satisfied.
      - name: The cousin
        career: Noble
        danger: went hunting with a cousin who stood to inherit.
        escape: At just the right moment, bent down for a dropped glove.
        last line: The cousin wore black beautifully.
      - name: The plague ward
        career: Physician
        danger: went into the plague ward, and had the door sealed.
        escape: After ninety days, walked out with most of the patients.
        last line: The notes were kept up to the last hour, and the cure came from them.
      - name: The vaccine
        career: Physician
        danger: tried a new vaccine on the nearest volunteer, there being only one.
        escape: After a week of fever, sat up and published.
        last line: The second batch worked.
      - name: The decoy
        career: Pirate
        danger: boarded a fat freighter that was full of marines.
        escape: In the confusion, got back across in a stolen uniform.
        last line: The trial took ten minutes, and the airlock less.
      - name: The shares
        career: Pirate
        danger: questioned the captain’s sums at the sharing of the loot.
        escape: To general surprise, was given a double share, for nerve.
        last line: The shares came out even after that.
      - name: The cruiser
        career: Pirate
        danger: ran for the jump point with a cruiser astern.
        escape: In the end, jumped with half a ship.
        last line: The cruiser’s log gives it one line.
      - name: The time lock
        career: Rogue
        danger: was inside the vault when the time lock closed.
        escape: By good luck, was let out by a rival gang, who had come to rob it.
        last line: The vault was next opened in the new year.
      - name: The informer
        career: Rogue
        danger: was named as the informer, by the informer.
        escape: After six hours of talking, was believed.
        last line: The new spaceport has very solid foundations.
      - name: The readings
        career: Scientist
        danger: stayed at the instruments as the readings went off the scale.
        escape: At the cost of both eyebrows, got the data.
        last line: The crater is used as a unit of measurement.
      - name: The specimen
        career: Scientist
        danger: took a closer look at a specimen that was thought to be dead.
        escape: With some difficulty, got the lid back on.
        last line: The paper came out that autumn, with a black border.
      - name: The crust
        career: Scout
        danger: set down on a plain that turned out to be a crust.
        escape: In the nick of time, lifted off with lava on the landing legs.
        last line: The chart marks the place as unsuitable for landing.
      - name: The far star
        career: Scout
        danger: jumped for a star that nobody had visited.
        escape: After a month of searching, found just enough ice to fuel the way home.
        last line: The service never lists a scout as dead, only as not yet reported.
      - name: Clean air
        career: Scout
        danger: took off the helmet on a world where the air tested clean.
        escape: For a year afterwards, did little but sneeze.
        last line: The last entry in the log says that it smells of apples.
      - name: The bridge
        career: Surface Defense
        danger: was in the leading vehicle when the bridge blew.
        escape: At the bottom of the river, got the hatch open.
        last line: The new bridge has a plaque.
      - name: Shellfire
        career: Surface Defense
        danger: went out under shellfire to bring in a wounded friend.
        escape: After an hour in the mud, got them both back.
        last line: The two of them were buried side by side.
      - name: The live circuit
        career: Technician
        danger: reached into a circuit that had been signed off as dead.
        escape: After a while, woke on the far side of the room, with smoking boots.
        last line: The safety rule that followed is known by that name on forty worlds.
      - name: The turbine
        career: Technician
        danger: was inside the turbine when someone began the test run.
        escape: With a second to spare, jammed it with a favourite spanner.
        last line: The lights of the city dipped for a moment, and came back.

  Difficulties:
    - { name: Simple, DM: 6 }
    - { name: Easy, DM: 4 }
    - { name: Routine, DM: 2 }
    - { name: Average, DM: 0 }
    - { name: Difficult, DM: -2 }
    - { name: Very Difficult, DM: -4 }
    - { name: Formidable, DM: -6 }

  Effects:
    - { roll: -6 or less, name: Exceptional failure }
    - { roll: -5 to -1, name: Failure }
    - { roll: 0 to 5, name: Success }
    - { roll: 6+, name: Exceptional success }

  Unarmed:
    - { name: Unarmed, damage: 1d6, skill: Natural Weapons, about: Fighting with bare hands and feet. }
