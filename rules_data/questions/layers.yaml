editions: {cr: "1.5", tr: "2026-10-09"}
topic: Layers and changing Might
questions:
  - ask: "How do layers work?"
    also: [layer system, what order do continuous effects apply, order of layers, several effects on one unit which goes first, static effects order]
    told:
      - there are several effects changing the same unit's stats and abilities, in what sequence do we work them out
    answer: "Effects that change an object apply in four layers: copy effects, then changes to traits, then changes to abilities, then arithmetic. The layers are run through again until every effect has applied once and nothing more changes."
    rules: [cr/479, cr/478]
  - ask: "Do Might increases or decreases apply first?"
    also: [plus or minus might first, pump and debuff on the same unit, how to calculate might with modifiers, order of stat changes, add before subtract]
    told:
      - my unit got plus three and minus four in the same turn, how do we do the math
    answer: "Increases are applied first and decreases last. An amount that a spell locked in earlier because of a minimum or maximum stays as it was."
    rules: [cr/479.4.e.1.a, cr/479.4.e.2.a, cr/479.4.b]
  - ask: "How does a Might reduction \"to a minimum of 1\" work?"
    also: [min 1 might, minus might to a minimum then pump, does the rest of the debuff apply later, can a second debuff take it below the minimum, might floor, two reductions with a minimum, reduced to 1 and then given might, does the minimum apply when assault or a buff ends, already at 1 might, reduced to 1 and then buffed, two reductions with a floor, minimum 1 and then assault or shield ends, reduction on a unit that already has 1 might]
    told:
      - he shrank my guy by 4 to a minimum of 1 and then I pumped it, does the leftover minus eat my pump
      - two minus might spells both say minimum 1, can the second take it to zero
    answer: "Unless it comes from a passive ability, the reduction is worked out once and stays that size: -4 to a minimum of 1 on a 3 Might unit is -2 for the whole duration. The minimum does not limit other effects, and later bonuses do not make the reduction grow."
    rules: [cr/479.4.b, cr/479.4.e.2.b]
  - ask: "What is snapshotting?"
    also: [snapshot, is the amount locked in, does a capped bonus get recalculated, do auras snapshot, might increased to 5]
    told:
      - is the size of a capped reduction fixed when it resolves or does it keep updating
    answer: "When an increase or decrease has a limit and does not come from a passive ability, its size is fixed as it is applied and kept for its duration. Passive abilities never snapshot, so they keep adjusting."
    rules: [cr/479.4.b, cr/479.4.e.1.b]
  - ask: "What does a copy of a unit get from the original?"
    also: [does a clone keep buffs, copyable traits, does a copy get damage or equipment, copy a pumped unit, does a copy have the same cost and name, how big is the reflection, does the copy get might bonuses, is the copy empowered, does the copy keep granted keywords, does a copy keep buffs equipment or damage, does a copy get temporary might bonuses]
    told:
      - I made a copy of a unit that was buffed, damaged and holding a sword, what carries over to the clone
    answer: "It gets the printed traits, such as name, type, tags, cost, domain, rules text and Might, or the ones a token was created with. Buffs, damage, attached gear and other changes to the original are not copied."
    rules: [cr/479.1.b.1, cr/479.1.c, cr/479.1.b]
  - ask: "What happens when I copy something that is already a copy?"
    also: [copy of a copy, clone a clone, copying a token that copied a unit, do copied traits get copied]
    told:
      - I copy a token that is itself a copy, what do I get
    answer: "You get what it is currently copying, because copied traits take the place of printed ones as its copyable traits."
    rules: [cr/479.1.b.1, cr/479.1.b]
  - ask: "Do bonuses still apply after a unit's base Might is set to a new number?"
    also: [set might then buff, base might becomes, stat setting vs pump, does changing base might remove bonuses, might becomes 1 with equipment]
    told:
      - an effect sets its might to a fixed number, do the buff and weapon still add on top
    answer: "Yes. Base Might changes in the trait layer, and buffs, Might Bonuses and other increases and decreases are applied afterward, whichever came first in time."
    rules: [cr/479.2.a, cr/479.4.a, cr/143.2.a]
  - ask: "What happens if I double a negative Might?"
    also: [double might below zero, doubling a debuffed unit, increase by a negative number, does doubling make negative might worse]
    answer: "Nothing changes. A value cannot be increased by a negative amount, so it goes up by 0."
    rules: [cr/479.4.c, cr/433.1]
  - ask: "Which of two effects in the same layer applies first?"
    also: [timestamp order, does the newest effect win, conflicting effects, gain and lose a keyword at once, older effect or newer effect]
    answer: "If one depends on the other, the one it depends on goes first. Otherwise they apply from oldest to newest, within each layer and sublayer."
    rules: [cr/482.3, cr/481.2, cr/482]
  - ask: "What is a dependency between effects?"
    also: [dependency, one effect changes what another does, when do timestamps not matter, how to tell which effect depends]
    answer: "One effect depends on another in the same layer when applying the other changes whether it exists, how many objects it reaches or its outcome. It applies right after the effect it depends on; if each alters the other, there is no dependency and timestamps decide."
    rules: [cr/480.1, cr/481.2, cr/481.1]
  - ask: "Does a bonus that makes a unit Mighty turn on its \"while I'm Mighty\" keywords?"
    also: [buff enables while mighty ability, abilities layer comes before might, are layers rechecked, keywords that depend on might]
    answer: "Yes. After the arithmetic raises its Might, the layers are checked again and any effect that now qualifies is applied."
    rules: [cr/478.3, cr/478]
  - ask: "Can a keyword that a unit has only while Mighty keep it Mighty?"
    also: [shield keeps itself mighty, lose buff while defending and mighty, self sustaining bonus, circular might bonus]
    answer: "No. Once the bonus that got it to 5 Might is gone, the layers are worked through afresh, so it never gains the keyword or the Might that the keyword would give."
    rules: [cr/478.4, cr/478.2]
  - ask: "How do I work out two units whose abilities depend on each other?"
    also: [circular dependency, two auras checking each other, dependency loop, abilities that look at another unit's might]
    answer: "Take the smallest group of objects in the loop and work through their layers together, one layer at a time. Anything outside the group that they refer to is worked out first."
    rules: [cr/478.1.c, cr/478.1.a]
  - ask: "Does an ability get a new timestamp when it turns back on?"
    also: [timestamp reset, inactive text timestamp, level ability comes back which order, reactivated effect order]
    answer: "Yes. Rules text loses its timestamp on becoming inactive and gets a fresh one when it is active again."
    rules: [cr/482.2]
  - ask: "In which layer does Equipment apply?"
    also: [equipment layer, when is might bonus added, gear text in layers, attached card effect order]
    answer: "The abilities in its effect text are added in the ability layer, and its Might Bonus is counted in the arithmetic layer."
    rules: [cr/479.3.c, cr/479.4.d]
