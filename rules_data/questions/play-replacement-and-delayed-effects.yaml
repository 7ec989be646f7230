editions: {cr: "1.5", tr: "2026-10-09"}
topic: Replacement, prevention and delayed effects
questions:
  - ask: "What is a replacement effect?"
    also: [instead effects, would die instead, how do replacement effects work, replacement vs trigger, as i enter]
    told:
      - the card says if it would die do something instead, is that a trigger
    answer: "It changes an event before that event happens, and is usually marked by \"would,\" \"instead\" or \"as.\" An event that is replaced by something else never occurs."
    rules: [cr/369, cr/369.1, cr/370.1.c]
  - ask: "Can I respond to a replacement effect?"
    also: [does instead use the chain, react to a death save, counter a replacement, do replacement effects go on the stack, kill the gear as it saves, does a save use the chain, destroy the gear in response to the save]
    told:
      - his gear saves the unit instead of it dying, can I destroy the gear at that moment
    answer: "No. It applies in the middle of the event it changes, without using the chain, so you must deal with its source beforehand."
    rules: [cr/369, cr/370.1.c]
  - ask: "Does a unit count as dying if its death is replaced?"
    also: [saved unit deathknell, would die recall instead death trigger, did i kill it if it was saved, death prevented still triggers, banished instead of dying, does the killer get a kill trigger if it is saved, does a saved unit trigger when a unit dies]
    told:
      - I dealt lethal but it was saved and sent home, does my when you kill ability count it
      - if a death is replaced does anything that triggers on dying or killing still happen
    answer: "No. The kill never happened, so Deathknell and other abilities that trigger on that death do not trigger."
    rules: [cr/370.1.a.1, cr/383.2.c.3.a, cr/808.1.d.1]
  - ask: "Who orders two replacement effects that apply to the same event?"
    also: [multiple replacement effects, two insteads which first, prevent and double order, two death saves on one unit, who picks replacement order]
    told:
      - two different instead effects apply to the same thing, who picks
    answer: "The controller of the affected object, or the affected player. For an uncontrolled battlefield, the turn player decides."
    rules: [cr/372, cr/372.1, cr/372.2]
  - ask: "Which unit does a one-time save protect when several die at once?"
    also: [two units die one save, can i choose who to save, board wipe with a death replacement, simultaneous deaths replacement, next time a unit would die multiple, several units die in combat which is saved, does it save all of them, do i pick the unit to save]
    told:
      - three of my units die in the same fight and I have a single save, do I choose which one lives
      - does my one save cover every unit that dies at the same moment or only one
    answer: "The replacement effect's controller chooses. Each death is a separate event, and that player decides which one to apply the effect to first."
    rules: [cr/373]
  - ask: "Is a replacement effect optional?"
    also: [do i have to use my death save, can i decline instead, forced to save a token, keep the replacement for a better unit, mandatory replacement, can i choose not to use the save, must it trigger on the first death, is the save automatic, can i keep the save for a later unit, must it save the first unit that dies]
    told:
      - a worthless token is about to die and would use up my save, can I hold on to it for my champion
    answer: "Only if it says \"may.\" Otherwise it applies to any event that qualifies, whether you want it to or not."
    rules: [cr/370.1, cr/371.2]
  - ask: "Can a replacement effect apply to its own result?"
    also: [replacement loop, infinite token doubling, does it apply twice, replacement applies once, two copies replacing each other]
    answer: "No. Each replacement effect applies once to an event, and cannot apply again to whatever replaced that event."
    rules: [cr/370.2]
  - ask: "Can a unit's replacement effect save others that die along with it?"
    also: [protector dies at the same time, saves allies in a board wipe, source dies simultaneously replacement, does the save work if it dies too, replacement while leaving play]
    told:
      - my protector dies in the same blast as the units it protects, does it still save them
    answer: "Yes. Its replacement effect still applies to events that happen at the same moment as it leaves the board."
    rules: [cr/370.4]
  - ask: "Does an extra token from a replacement effect get the same modifications?"
    also: [extra token enters exhausted, doubled token also temporary, additional copy ready, replacement inherits, token doubler details]
    answer: "Yes, where they can apply. If the original effect made its token exhausted or gave it a keyword, tokens played by the replacement get that too."
    rules: [cr/375]
  - ask: "What is a delayed ability?"
    also: [delayed trigger, the next time this turn, effect that happens later, lingering effects, next spell you play, when is the next spell effect used up, next card costs less and a free or hidden card, does a next time effect expire]
    told:
      - the spell says the next time something happens this turn, what if it never does
    answer: "It is an effect set up by a spell or ability that works at a stated later time or during a stated window, such as \"the next time it takes damage this turn.\""
    rules: [cr/391, cr/392]
  - ask: "Does a delayed effect still happen if its source is gone?"
    also: [source died before end of turn effect, delayed trigger without the unit, kill it to stop the later effect, lingering effect source removed, does next time still apply]
    told:
      - the card that set up an end of turn effect is dead now, does the effect still come
    answer: "Yes. Once created, it happens at its stated time whether or not the source is still on the board, unless its own duration depends on that source."
    rules: [cr/393, cr/391.5.b]
  - ask: "What if an \"at end of turn\" effect is created after that moment has passed?"
    also: [end of turn effect during ending phase, missed end step, does it wait for next turn, delayed trigger too late, played in the end step]
    told:
      - an end of turn effect got created during the end of turn, does it happen next turn
    answer: "It never happens. A delayed ability whose time has already gone by is not created, and it does not wait for the next turn."
    rules: [cr/359.3.e.16]
  - ask: "What does \"banished with this\" refer to?"
    also: [linked abilities, exiled with, can another copy use the banished cards, cards banished by something else, two copies share banished cards]
    told:
      - can my second copy use the cards the first one banished
    answer: "Only cards banished by that same object's linked abilities. Cards banished by anything else, even another copy of the card, do not count."
    rules: [cr/398, cr/428.3.a]
  - ask: "How does preventing damage work?"
    also: [prevent the next 3 damage, damage prevention, damage shield, barrier, does leftover prevention stay, prevent all spell and ability damage, does prevention stop combat damage, next time it would be dealt damage with several hits]
    told:
      - it prevents the next 3 damage and got hit for 2, is there some left
    answer: "The next damage that would be dealt to the unit is reduced by the prevent amount, which is used up as it works. Whatever is left stays until it is used or its duration ends."
    rules: [cr/438.2, cr/438.3, cr/438.1.b.2]
  - ask: "Does prevented damage count as damage dealt?"
    also: [when i take damage but prevented, does 0 damage trigger, fully blocked damage, zero damage counts, damaged trigger with prevention]
    told:
      - all the damage was stopped, did it take damage for triggers
    answer: "No. If all of it is prevented, the unit was not dealt damage, and nothing triggers on it taking damage."
    rules: [cr/438.4, cr/418.1.e.1]
  - ask: "What does skip mean?"
    also: [skip your draw phase, skip a turn, do triggers happen in a skipped phase, skip the next move, skipped step]
    told:
      - I skip a phase, do its triggers happen
    answer: "The skipped event, step, phase or turn is replaced with nothing. Abilities that would trigger on it do not trigger."
    rules: [cr/444.1, cr/444.2.a]
  - ask: "Can a replacement effect that works from the trash save a unit that dies together with its card?"
    also: [save from the trash at the same time, replacement enters the zone too late]
    told:
      - my card protects units while it is in the trash and it died in the same fight, does it work
    answer: "No. The card has to be in that zone before the event that it would replace."
    rules: [cr/370.3]
