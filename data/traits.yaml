# Entries that many stat blocks share. The first that fits is taken: one of its `names`, if
# it has any, and text that matches `says`. docs/content.md describes the patterns.

- names: [Pack Tactics]
  features:
    - modifiers: [{ advantage_if: ally_beside_target }]

- names: [Blood Frenzy]
  features:
    - modifiers: [{ advantage_if: target_hurt }]

- names: [Grappler]
  features:
    - modifiers: [{ advantage_if: target_held }]

- names: [Bloodied Fury]
  features:
    - modifiers: [{ advantage_if: bloodied }]

- names: [Ambusher]
  features:
    - modifiers: [{ advantage_if: target_surprised }]

- names: [Assassinate]
  features:
    - modifiers: [{ advantage_if: target_yet_to_act }, { has: crits against the surprised }]

- names: [Magic Resistance]
  features:
    - modifiers: [{ has: advantage on saves against magic }]

- names: [Gnome Cunning]
  features:
    - modifiers: [{ has: advantage on saves against magic }]
      support: { approximated: it has advantage on every save against magic }

- names: [Magic Weapons, Angelic Weapons, Hellish Weapons]
  features:
    - modifiers: [{ has: magic weapons }]

- names: [Evasion]
  features:
    - modifiers: [{ has: evasion }]

- names: [Flyby, Agile]
  features:
    - modifiers: [{ has: provokes no opportunity attacks }]

- names: [Incorporeal Movement]
  features:
    - modifiers: [{ has: provokes no opportunity attacks }]
      support: { approximated: it slips past the front rank and out of melee freely }

- names: [Turn Defiance, Turning Defiance]
  features:
    - modifiers: [{ has: advantage against being turned }]
      support: { approximated: it does not shield the ghouls around it }

- names: [Devil's Sight]
  features:
    - modifiers: [{ has: sees_in_darkness }]

- names: [Turn Resistance]
  features:
    - modifiers: [{ has: advantage against being turned }]

- names: [Blurred Form]
  features:
    - modifiers: [{ has: attackers have disadvantage }]

- names: [Swarm]
  features:
    - modifiers: [{ has: no healing }]

- names: [Damage Transfer]
  features:
    - modifiers: [{ has: passes half its damage to whoever it holds }]

- names: [Brave]
  features:
    - modifiers: [{ advantage_against: [frightened] }]

- names: [Dark Devotion]
  features:
    - modifiers: [{ advantage_against: [charmed, frightened] }]

- names: [Fey Ancestry]
  features:
    - modifiers: [{ advantage_against: [charmed] }]

- names: [Sure-Footed]
  features:
    - modifiers: [{ advantage_against: [prone] }]

- names: [Duergar Resilience]
  features:
    - modifiers:
        - has: advantage on saves against magic
        - advantage_against: [poisoned, charmed, paralyzed]

- names: [Two Heads, Two-Headed]
  features:
    - modifiers:
        - advantage_against: [blinded, charmed, deafened, frightened, stunned, unconscious]

- names: [Steadfast]
  features:
    - modifiers: [{ immune_to: [frightened] }]
      support: { approximated: "it is never frightened, even alone" }

- names: [Freedom of Movement]
  features:
    - modifiers: [{ immune_to: [restrained, grappled] }]

- names: [Reactive]
  features:
    - modifiers: [{ extra_reactions: 10 }]

- names: [Reactive Heads]
  features:
    - modifiers: [{ extra_reactions: 4 }]

- names: [Reflective Carapace]
  says: [line spell]
  features:
    - modifiers: [{ has: deflects_rays }, { has: deflects_darts }, { has: deflects_lines }]
      support: { approximated: no spell is ever reflected }

- names: [Reflective Carapace]
  features:
    - modifiers: [{ has: deflects_rays }, { has: deflects_darts }]
      support: { approximated: no spell is ever reflected }

- names: [Limited Magic Immunity]
  says: ['spells of (?<level>\d)']
  features:
    - modifiers: [{ immune_to_spells: = level }, { has: advantage on saves against magic }]

- names: [Greater Magic Resistance]
  features:
    - modifiers: [{ immune_to_spells: 9 }, { has: advantage on saves against magic }]
      support: { approximated: "no spell affects it, even for half damage" }

- says:
    - '^whenever the [\w ]+ is subjected to (?<kind><type>)'
    - " damage, it (?:takes no damage and (?:instead )?)?regains"
  features:
    - modifiers: [{ absorbs: = kind }]

- names: [Regeneration]
  says:
    - 'regains (?<hp>\d+) hit points at the start'
    - .*takes (?<kind><type>) or (?<second_kind><type>) damage.*dies only if
  features:
    - modifiers:
        - regenerates: { hp: = hp, stopped_by: [= kind, = second_kind], from_zero: true }

- names: [Regeneration]
  says: ['regains (?<hp>\d+) hit points at the start.*takes (?<kind><type>) damage']
  features:
    - modifiers:
        - regenerates: { hp: = hp, stopped_by: [= kind] }

- names: [Regeneration]
  says: ['regains (?<hp>\d+) hit points at the start']
  features:
    - modifiers: [{ regenerates: { hp: = hp } }]

- names: [Multiple Heads]
  features:
    - modifiers:
        - regenerates: { hp: 20, stopped_by: [fire] }
      support:
        approximated:
          it keeps five heads, and regains 20 HP a turn unless it has taken fire damage

- names: [Aura of Authority]
  says: ['(?<feet>\d+)-foot']
  features:
    - target: { who: ally, range: 0, area: { shape: emanation, feet: = feet } }
      modifiers:
        - has: advantage on attacks
        - save_advantage:
            [ strength, dexterity, constitution, intelligence, wisdom, charisma ]

- names: [Legendary Resistance]
  features:
    - when: it fails a save
      target: { who: itself }
      effects: [succeed]

- names: [Undead Fortitude]
  features:
    - when: it would drop to 0 HP
      target: { who: itself }
      effects:
        - stay_up: { hp: 1, dc: 5, dc_adds_damage: true }
      only_if:
        - not: crit
        - not: { damage_of: [radiant] }

- names: [Relentless]
  says: ['takes (?<most>\d+) damage or less']
  features:
    - when: it would drop to 0 HP
      target: { who: itself }
      effects:
        - stay_up: { hp: 1 }
      only_if: [{ damage_at_most: = most }]

- names: [Reckless]
  features:
    - when: its turn starts
      target: { who: itself }
      effects:
        - status:
            modifiers:
              - has: advantage on melee attacks
              - has: attackers have advantage
            lasts: until its next turn starts

- names: [Bloodied Frenzy]
  features:
    - when: it takes damage
      target: { who: itself }
      effects:
        - status:
            modifiers:
              - has: advantage on attacks
              - save_advantage:
                  [ strength, dexterity, constitution, intelligence, wisdom, charisma ]
      only_if: [bloodied, { not: { under: Bloodied Frenzy } }]

- names: [Invisibility]
  says: ['^the \w+ (?:is invisible|has the invisible)']
  features:
    - when: the fight starts
      target: { who: itself }
      effects:
        - status: { conditions: [invisible] }

- names: [Invisibility, Invisible Passage, Vanish]
  says: [turns invisible|become invisible|have the invisible]
  features:
    - target: { who: itself }
      effects:
        - status: { conditions: [invisible], ends_on: [attacking] }
      concentration: true

- names: [Sunlight Sensitivity, Sunlight Weakness]
  says: [saving throws|d20 tests]
  features:
    - when: the fight starts
      target: { who: itself }
      effects:
        - status:
            modifiers:
              - has: disadvantage on attacks
              - save_disadvantage:
                  [ strength, dexterity, constitution, intelligence, wisdom, charisma ]
      only_if: [sunlight]

- names: [Sunlight Sensitivity, Sunlight Weakness]
  features:
    - when: the fight starts
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ has: disadvantage on attacks }]
      only_if: [sunlight]

- names: [Light Sensitivity]
  features:
    - when: the fight starts
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ has: disadvantage on attacks }]
      only_if: [sunlight]
      support: { approximated: only sunlight counts as bright light }

- names: [Sunlight, Sunlight Hypersensitivity]
  says: ['takes (?<damage>\d+) radiant']
  features:
    - when: its turn starts
      target: { who: itself }
      effects:
        - damage: { dice: = flat(damage), type: radiant }
        - status:
            modifiers: [{ has: disadvantage on attacks }]
            lasts: until its next turn starts
      only_if: [sunlight]

- names: [Aversion of Fire, Aversion to Fire]
  features:
    - when: it takes damage
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ has: disadvantage on attacks }]
            lasts: until its next turn ends
      only_if: [{ damage_of: [fire] }]

- names: [Freeze]
  features:
    - when: it takes damage
      target: { who: itself }
      effects:
        - status:
            modifiers: [{ speed: -20 }]
            lasts: until its next turn ends
      only_if: [{ damage_of: [cold] }]

- names: [Berserk]
  features:
    - when: its turn starts
      target: { who: itself }
      effects:
        - if:
            percent: 8
            then:
              - status:
                  modifiers: [{ has: fights for the other side }]
                  lasts: this turn
      only_if: [bloodied]
      support:
        approximated: while bloodied, it now and then turns on its own side for a turn

- names: [Sneak Attack]
  says: ['\((?<damage><dice>)\)']
  features:
    - when: it hits
      effects:
        - damage: { dice: = damage }
      only_if:
        - weapon_attack
        - any_of: [had_advantage, ally_beside_target]
        - not: had_disadvantage
      limits: [{ per: turn }]

- names: [Martial Advantage]
  says: ['\((?<damage><dice>)\)']
  features:
    - when: it hits
      effects:
        - damage: { dice: = damage }
      only_if: [weapon_attack, ally_beside_target]
      limits: [{ per: turn }]

- names: [Surprise Attack]
  says: ['\((?<damage><dice>)\)']
  features:
    - when: it hits
      effects:
        - damage: { dice: = damage }
      only_if: [target_surprised]

- names: [Divine Eminence]
  says: ['\d+ \((?<damage><dice>)\) (?<kind><type>) damage']
  features:
    - takes: bonus action
      when: it hits
      effects:
        - damage: { dice: = damage, type: = kind }
      only_if: [melee_attack]
      support: { approximated: "it is spent on a hit, at its base damage" }
      spell: { level: 1, slot: true }

- names: [Charge]
  says:
    - 'moves at least (?<run_up>\d+) ft straight toward .*?'
    - ' with (?:an?|its) (?<weapon>\w+)(?: attack)?.*?extra \d+ \((?<damage><dice>)\)'
    - '.*dc (?<dc>\d+).*pushed'
  features:
    - when: it hits
      effects:
        - damage: { dice: = damage }
        - save:
            ability: strength
            dc: = dc
            fail:
              - push: 10
              - status: { conditions: [prone] }
      only_if: [{ charged: = run_up }, { attack_with: = weapon }]
      limits: [{ per: turn }]

- names: [Charge]
  says:
    - 'moves at least (?<run_up>\d+) ft straight toward .*?'
    - ' with (?:an?|its) (?<weapon>\w+)(?: attack)?.*?extra \d+ \((?<damage><dice>)\)'
    - '.*dc (?<dc>\d+)'
  features:
    - when: it hits
      effects:
        - damage: { dice: = damage }
        - save:
            ability: strength
            dc: = dc
            fail:
              - status: { conditions: [prone] }
      only_if: [{ charged: = run_up }, { attack_with: = weapon }]
      limits: [{ per: turn }]

- names: [Charge]
  says:
    - 'moves at least (?<run_up>\d+) ft straight toward .*?'
    - ' with (?:an?|its) (?<weapon>\w+)(?: attack)?.*?extra \d+ \((?<damage><dice>)\)'
  features:
    - when: it hits
      effects:
        - damage: { dice: = damage }
      only_if: [{ charged: = run_up }, { attack_with: = weapon }]
      limits: [{ per: turn }]

- names: [Pounce, Trampling Charge]
  says:
    - 'moves at least (?<run_up>\d+) ft straight toward .*?'
    - ' with (?:an?|its) (?<weapon>\w+)(?: attack)?.*dc (?<dc>\d+)'
    - '.*can make (?:one|another) (?:attack with its )?(?<attack>\w+)'
  features:
    - when: it hits
      effects:
        - save:
            ability: strength
            dc: = dc
            fail:
              - status: { conditions: [prone] }
      only_if: [{ charged: = run_up }, { attack_with: = weapon }]
      limits: [{ per: turn }]
    - name: " (follow-up)"
      takes: bonus action
      effects:
        - use: { one_of: [= attack] }
      only_if: [attacked, { target_has: [prone] }]

- names: [Rampage]
  says: ['to 0 hit points.*make an? (?<attack>\w+) attack']
  features:
    - takes: bonus action
      when: it drops an enemy
      effects:
        - advance: = speed / 2
        - use: { one_of: [= attack] }

- names: [Rampage]
  says: ['already bloodied.*makes one (?<attack>\w+) attack']
  features:
    - effects:
        - advance: = speed / 2
        - use: { one_of: [= attack] }
      only_if: [{ hits_this_turn: 1 }, target_bloodied]
      support: { approximated: any hit that leaves its target bloodied sets it off }

- names: [Parry, Whirlwind of Sand]
  says: ['adds (?<bonus>\d+) to its ac against (?:one melee|that)']
  features:
    - takes: reaction
      when: it would be hit
      target: { who: itself }
      effects: [{ parry: = flat(bonus) }]
      only_if: [melee_attack]

- names: [Whirlwind of Sand]
  says: ['adds (?<bonus>\d+) to its ac']
  features:
    - takes: reaction
      when: it would be hit
      target: { who: itself }
      effects:
        - parry: = flat(bonus)
        - teleport: 60
      support: { approximated: it blinds nobody }

- names: [Riposte]
  says: ['adds (?<bonus>\d+) to its ac.*makes one (?<attack>\w+)']
  features:
    - takes: reaction
      when: it would be hit
      target: { who: itself }
      effects:
        - parry: = flat(bonus)
        - use: { one_of: [= attack] }
      only_if: [melee_attack]

- names: [Shield, Protection]
  says: ['\+(?<bonus>\d) bonus']
  features:
    - takes: reaction
      when: it or an ally would be hit
      target: { who: ally, range: 5 }
      effects: [{ parry: = flat(bonus) }]
      support: { approximated: "it guards anyone in its rank, against one attack" }

- names: [Deflect Missile]
  says: ['by \d+ \((?<less><dice>)\)']
  features:
    - takes: reaction
      when: an attack would hurt it
      target: { who: itself }
      effects: [{ deflect: = less }]
      only_if: [{ not: melee_attack }, { damage_of: [bludgeoning, piercing, slashing] }]
      support: { approximated: it never throws the missile back }

- names: [Burst of Ingenuity]
  says: ['adds (?<bonus>\d+)']
  features:
    - takes: reaction
      when: it fails a save
      target: { who: itself }
      effects:
        - add_to_save: = flat(bonus)
      support: { approximated: only on its own saves }

- names: [Fire Aura]
  says:
    - 'within (?<feet>\d+) ft of it takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage'
    - '.*hits (?:it|the \w+) with a melee attack'
    - '[^.]*takes \d+ \((?<second_damage><dice>)\) (?<second_kind><type>) damage'
  features:
    - when: its turn starts
      target: { range: 0, area: { shape: emanation, feet: = feet } }
      effects:
        - damage: { dice: = damage, type: = kind }
    - name: " (when hit)"
      when: it is hit
      target: { range: 10 }
      effects:
        - damage: { dice: = second_damage, type: = second_kind }
      only_if: [melee_attack]

- names: [Corrosive Form]
  says:
    - 'hits (?:it|the \w+) with a melee attack'
    - '[^.]*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage'
    - .*penalty to attack rolls
  features:
    - when: it is hit
      target: { range: 10 }
      effects:
        - damage: { dice: = damage, type: = kind }
      only_if: [melee_attack]
    - name: " (weapons)"
      when: it is hit
      target: { range: 10 }
      effects:
        - status: { modifiers: [{ to_hit: -1 }], stacks: true }
      only_if: [melee_attack, weapon_attack]
      support: { approximated: "any melee weapon corrodes, and none is destroyed" }

- names: [Corrosive Form]
  says:
    - 'hits (?:it|the \w+) with a melee attack'
    - '[^.]*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage'
  features:
    - when: it is hit
      target: { range: 10 }
      effects:
        - damage: { dice: = damage, type: = kind }
      only_if: [melee_attack]
    - name: " (weapons)"
      when: it is hit
      target: { range: 10 }
      effects:
        - status: { modifiers: [{ weapon_damage: -1 }], stacks: true }
      only_if: [melee_attack, weapon_attack]
      support: { approximated: "any melee weapon corrodes, and none is destroyed" }

- names: [Corrosive Form]
  says: [penalty to attack rolls]
  features:
    - when: it is hit
      target: { range: 10 }
      effects:
        - status: { modifiers: [{ to_hit: -1 }], stacks: true }
      only_if: [melee_attack, weapon_attack]
      support: { approximated: "any melee weapon corrodes, and none is destroyed" }

- names: [Corrode Metal, Rust Metal]
  says: [penalty to damage rolls]
  features:
    - when: it is hit
      target: { range: 10 }
      effects:
        - status: { modifiers: [{ weapon_damage: -1 }], stacks: true }
      only_if: [melee_attack, weapon_attack]
      support: { approximated: "any melee weapon corrodes, and none is destroyed" }

- names: [Antennae]
  says: ['dc (?<dc>\d+)']
  features:
    - effects:
        - save:
            ability: dexterity
            dc: = dc
            fail:
              - status: { modifiers: [{ ac: -1 }], stacks: true }
      support: { approximated: "any target loses 1 AC, whatever it wears" }

- names: [Reflexive Antennae]
  features:
    - when: it is hit
      effects:
        - use: { one_of: [Antennae] }
      only_if: [melee_attack]

- names: [Adhesive]
  says: ['(?<largest><size>) or smaller.*escape dc (?<dc>\d+)']
  features:
    - when: it hits
      effects:
        - status: { conditions: [grappled], escape_dc: = dc + 5 }
      only_if: [{ size_at_most: = largest }]
      support:
        approximated: whatever it hits sticks, and 5 more on the DC stands for disadvantage

- names: [Darkness Aura]
  features:
    - target: { who: itself }
      effects:
        - status: { modifiers: [{ has: in_darkness }] }
      concentration: true
      support: { approximated: it hides only itself and whoever fights it }

- names: [Ink Cloud]
  says: ['^trigger']
  features:
    - when: it takes damage
      target: { who: itself }
      effects:
        - status: { modifiers: [{ has: in_darkness }], lasts: 1 minute }
      support: { approximated: "it is always under water, and stays in its cloud" }

- names: [Ink Cloud]
  says: [heavily obscured for 1 minute]
  features:
    - target: { who: itself }
      effects:
        - status: { modifiers: [{ has: in_darkness }], lasts: 1 minute }
      support: { approximated: "it is always under water, and stays in its cloud" }

- names: [Etherealness, Ethereal Stride]
  says: [ethereal plane]
  features:
    - effects: [{ move: depart }]
      support: { approximated: "it is used only to flee, and takes nobody along" }

- names: [Teleport]
  says: [up to 1 mile]
  features:
    - effects: [{ move: depart }]
      support: { approximated: "it is used only to flee, and takes nobody along" }

- names: [Tree Stride]
  features:
    - effects: [{ teleport: 60 }]
      only_if: [somewhere_to_hide]
      support: { approximated: there are trees wherever there is somewhere to hide }

- names: [Pursuit]
  says: ['within (?<jump>\d+) ft']
  features:
    - takes: reaction
      when: its turn starts
      effects: [{ teleport: = jump }]
      only_if: [{ not: in_melee }]
      support: { approximated: it follows as its own turn starts }

- names: [Create Specter]
  features:
    - effects:
        - summon: { monster: Specter, count: "1" }
      only_if: [enemy_lies_dead]
      limits: [{ per: day }]
      support: { approximated: "it raises one, from any enemy who has died" }

- names: [Fire Form]
  says:
    - 'hits (?:it|the \w+) with a melee attack'
    - '[^.]*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage'
  features:
    - when: it is hit
      target: { range: 10 }
      effects:
        - damage: { dice: = damage, type: = kind }
      only_if: [melee_attack]
      support: { approximated: it does not walk through enemies }

- names: [Heated Body]
  says:
    - 'hits (?:it|the \w+) with a melee attack'
    - '[^.]*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage'
  features:
    - when: it is hit
      target: { range: 10 }
      effects:
        - damage: { dice: = damage, type: = kind }
      only_if: [melee_attack]

- names: [Fire Form]
  says: ['\d+ \((?<damage><dice>)\) (?<kind><type>) damage']
  features:
    - when: its turn ends
      target: { range: 0, area: { shape: emanation, feet: 5, spares_allies: true } }
      effects:
        - damage: { dice: = damage, type: = kind }
      support: { approximated: it passes through those beside it once a turn }

- names: [Barbed Hide]
  says: ['\d+ \((?<damage><dice>)\) (?<kind><type>) damage']
  features:
    - when: its turn starts
      target: { range: 0, area: { shape: emanation, feet: 5, spares_allies: true } }
      effects:
        - damage: { dice: = damage, type: = kind }
      only_if: [target_held]

- names: [Gibbering]
  says: ['dc (?<dc>\d+)']
  features:
    - when: an enemy's turn starts
      target: { range: 20 }
      effects:
        - save:
            ability: wisdom
            dc: = dc
            fail:
              - status:
                  modifiers: [{ has: loses its turn }, { has: no reactions }]
                  lasts: this turn
      support: { approximated: a failed save loses the turn }

- names: [Split]
  features:
    - takes: reaction
      when: it takes damage
      target: { who: itself }
      effects:
        - summon: { monster: = itself, count: "1", splits: true }
      only_if: [{ damage_of: [lightning, slashing] }]
      support:
        approximated:
          only the first one splits, up to four times, and only for lightning or slashing
          damage

- names: [Nimble Escape, Prowl]
  features:
    - takes: bonus action
      effects: [{ move: disengage }]
    - name: " (hide)"
      takes: bonus action
      target: { who: itself }
      effects:
        - if:
            percent: 60
            then:
              - status:
                  conditions: [invisible]
                  lasts: until its next turn ends
                  ends_on: [attacking]
      only_if: [somewhere_to_hide, { not: in_melee }]
      support: { approximated: "with somewhere to hide, it does so at fixed odds" }

- names: [Cunning Action]
  features:
    - takes: bonus action
      effects: [{ move: disengage }]
    - name: " (dash)"
      takes: bonus action
      effects: [{ move: dash }]
    - name: " (hide)"
      takes: bonus action
      target: { who: itself }
      effects:
        - if:
            percent: 60
            then:
              - status:
                  conditions: [invisible]
                  lasts: until its next turn ends
                  ends_on: [attacking]
      only_if: [somewhere_to_hide, { not: in_melee }]
      support: { approximated: "with somewhere to hide, it does so at fixed odds" }

- names: [Deathless Agility]
  features:
    - takes: bonus action
      effects: [{ move: disengage }]
    - name: " (dash)"
      takes: bonus action
      effects: [{ move: dash }]

- names: [Shadow Stealth]
  features:
    - takes: bonus action
      target: { who: itself }
      effects:
        - if:
            percent: 60
            then:
              - status:
                  conditions: [invisible]
                  lasts: until its next turn ends
                  ends_on: [attacking]
      only_if: [somewhere_to_hide, { not: in_melee }]
      support: { approximated: "with somewhere to hide, it does so at fixed odds" }

- names: [Hasten]
  features:
    - takes: bonus action
      effects:
        - move: dash
        - move: disengage

- names: [Aggressive, Charge, Leap, Move]
  says: ['^(?:as a bonus action, )?the [\w-]+ (?:can move|moves) up to half']
  features:
    - effects: [{ advance: = speed / 2 }]

- names: [Aggressive, Charge, Move]
  says: ['^(?:as a bonus action, )?the [\w-]+ (?:can move|moves) up to its']
  features:
    - effects: [{ advance: = speed }]

- names: [Leap]
  says: [jumps up to]
  features:
    - effects: [{ advance: 20 }]

- names: [Teleport]
  says: ['up to (?<jump>\d+) ft to an unoccupied space.*make one (?<attack>\w+) attack']
  features:
    - effects:
        - teleport: = jump
        - use: { one_of: [= attack] }

- names: [Teleport]
  says: ['up to (?<jump>\d+) ft to an unoccupied']
  features:
    - effects: [{ teleport: = jump }]

- names: [Deathly Teleport]
  says:
    - 'up to (?<jump>\d+) ft.*within (?<feet>\d+) ft'
    - '.*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage'
  features:
    - target: { range: 0, area: { shape: emanation, feet: = feet } }
      effects:
        - damage: { dice: = damage, type: = kind }
        - on_itself: [{ teleport: = jump }]

- names: [Leadership]
  features:
    - target: { who: ally, range: 0, area: { shape: emanation, feet: 30 } }
      effects:
        - status:
            modifiers: [{ attack_die: 4 }, { save_die: 4 }]
            lasts: 1 minute
            ends_on: [its source being incapacitated]

- names: [Reel]
  says: ['up to (?<pull>\d+) ft']
  features:
    - target: { range: 0, area: { shape: emanation, feet: 60, spares_allies: true } }
      effects: [{ push: = 0 - pull }]
      only_if: [target_held]

- names: [Consume Life]
  says: ['dc (?<dc>\d+).*regains \d+ \((?<healing><dice>)\)']
  features:
    - takes: bonus action
      effects:
        - save:
            ability: constitution
            dc: = dc
            fail:
              - kill
              - on_itself: [{ heal: = healing }]
      only_if: [target_dying]
      magical: true

- names: [Swallow]
  says:
    - 'makes one (?<attack>\w+) attack against a (?<largest><size>) or smaller'
    - '.*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage at the start'
    - .*only one creature swallowed
    - '.*takes (?<inside>\d+) damage or more.*dc (?<dc>\d+)'
  features:
    - effects:
        - use: { one_of: [= attack] }
        - if:
            tests: [{ hits_this_turn: 1 }]
            then:
              - status:
                  conditions: [blinded, restrained]
                  modifiers: [{ has: swallowed }]
                  grants:
                    - name: Ongoing damage
                      when: its turn starts
                      target: { who: itself }
                      effects:
                        - damage: { dice: = damage, type: = kind }
                  regurgitate: { damage: = inside, dc: = dc }
                  holds: 1
      only_if: [{ size_at_most: = largest }, target_held]

- names: [Swallow]
  says:
    - 'makes one (?<attack>\w+) attack against a (?<largest><size>) or smaller'
    - '.*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage at the start'
    - '.*takes (?<inside>\d+) damage or more.*dc (?<dc>\d+)'
  features:
    - effects:
        - use: { one_of: [= attack] }
        - if:
            tests: [{ hits_this_turn: 1 }]
            then:
              - status:
                  conditions: [blinded, restrained]
                  modifiers: [{ has: swallowed }]
                  grants:
                    - name: Ongoing damage
                      when: its turn starts
                      target: { who: itself }
                      effects:
                        - damage: { dice: = damage, type: = kind }
                  regurgitate: { damage: = inside, dc: = dc }
      only_if: [{ size_at_most: = largest }, target_held]

- names: [Swallow]
  says:
    - 'makes one (?<attack>\w+) attack against a (?<largest><size>) or smaller'
    - '.*takes \d+ \((?<damage><dice>)\) (?<kind><type>) damage at the start'
  features:
    - effects:
        - use: { one_of: [= attack] }
        - if:
            tests: [{ hits_this_turn: 1 }]
            then:
              - status:
                  conditions: [blinded, restrained]
                  modifiers: [{ has: swallowed }]
                  grants:
                    - name: Ongoing damage
                      when: its turn starts
                      target: { who: itself }
                      effects:
                        - damage: { dice: = damage, type: = kind }
                  holds: 1
      only_if: [{ size_at_most: = largest }, target_held]
