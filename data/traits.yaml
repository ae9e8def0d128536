# The SRDs' odd entries, for where the grammar leaves something unread. The first that fits is
# taken: one of its `names`, and text that matches `says`. docs/content.md describes the patterns.

- names: [Gnome Cunning]
  says: ["saving throws against magic"]
  features:
    - modifiers: [{ has: advantage on saves against magic }]
      support: { approximated: it has advantage on every save against magic }

- names: [Turn Defiance, Turning Defiance]
  says: ["turn undead"]
  features:
    - modifiers: [{ has: advantage against being turned }]
      support: { approximated: it does not shield the ghouls around it }

- names: [Damage Transfer]
  says: ["half"]
  features:
    - modifiers: [{ has: passes half its damage to whoever it holds }]

- names: [Steadfast]
  says: ["can't be frightened while"]
  features:
    - modifiers: [{ immune_to: [frightened] }]
      support: { approximated: "it is never frightened, even alone" }

- names: [Freedom of Movement]
  says: ["restrained"]
  features:
    - modifiers: [{ immune_to: [restrained, grappled] }]
      support: { approximated: "it is never held at all, but can be slowed" }

- names: [Reactive Heads]
  says: ["extra reaction"]
  features:
    - modifiers: [{ extra_reactions: 4 }]

- names: [Reflective Carapace]
  says: [line spell]
  features:
    - modifiers: [{ has: deflects_rays }, { has: deflects_darts }, { has: deflects_lines }]
      support: { approximated: no spell is ever reflected }

- names: [Reflective Carapace]
  says: ["magic missile"]
  features:
    - modifiers: [{ has: deflects_rays }, { has: deflects_darts }]
      support: { approximated: no spell is ever reflected }

- names: [Limited Magic Immunity]
  says: ['spells of (?<level>\d)']
  features:
    - modifiers: [{ immune_to_spells: = level }, { has: advantage on saves against magic }]

- names: [Greater Magic Resistance]
  says: ["automatically succeeds"]
  features:
    - modifiers: [{ immune_to_spells: 9 }, { has: advantage on saves against magic }]
      support: { approximated: "no spell affects it, even for half damage" }

- names: [Multiple Heads]
  says: ["five heads"]
  features:
    - modifiers:
        - regenerates: { hp: 20, stopped_by: [fire] }
      support:
        approximated:
          it keeps five heads, and regains 20 HP a turn unless it has taken fire damage

- names: [Sunlight, Sunlight Hypersensitivity]
  says: ['takes (?<damage>\d+) radiant damage (?:when|if) it starts its turn']
  features:
    - when: its turn starts
      target: { who: itself }
      effects:
        - damage: { dice: = flat(damage), type: radiant }
        - status:
            modifiers: [{ has: disadvantage on attacks }]
            lasts: until its next turn starts
      only_if: [sunlight]

- names: [Berserk]
  says: ["berserk"]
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
  says: ["antennae"]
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
  says: ["darkness"]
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
  says: [ethereal plane|casts the etherealness]
  features:
    - effects: [{ move: depart }]
      support: { approximated: "it is used only to flee, and takes nobody along" }

- names: [Teleport]
  says: [up to 1 mile]
  features:
    - effects: [{ move: depart }]
      support: { approximated: "it is used only to flee, and takes nobody along" }

- names: [Tree Stride]
  says: ["tree"]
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
  says: ["specter"]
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
  says: ["splits into two"]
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
  says: ["add a d4"]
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

- names: [Multiattack]
  says: ['^the \w+ makes as many (?<attack>\w+) attacks as it has heads\.$']
  features:
    - effects:
        - use: { one_of: [= attack], times: 5 }
      support: { approximated: it keeps five heads }
