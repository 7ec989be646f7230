editions: {cr: "1.5", tr: "2026-10-09"}
topic: Exhausting, stunning, killing and other board actions
questions:
  - ask: "What does exhaust mean?"
    also: [tap, turn card sideways, what is exhausted, sideways card symbol, rest a card]
    told:
      - what does it mean when a card tells me to exhaust something, do I just turn it
    answer: "Turn the card sideways to show it is spent, usually as a cost of moving or using an ability. The exhaust symbol in a cost means \"exhaust this card.\""
    rules: [cr/415.1, cr/415.1.a, cr/415.5]
  - ask: "What does ready mean?"
    also: [untap, turn upright, ready a unit, when do my cards stand back up, refresh a card]
    told:
      - the card says ready a unit, does that mean untap it so it can move again
    answer: "Turn the card upright so that it can be exhausted again. You ready everything you control in your Awaken Phase, and effects can ready things at other times."
    rules: [cr/416.1, cr/416.3.a, cr/416.3.b]
  - ask: "Can I exhaust something that is already exhausted?"
    also: [tap a tapped unit, pay exhaust cost with exhausted unit, use tap ability the turn it enters, exhaust twice, already sideways, legend already exhausted when its trigger asks to exhaust it]
    told:
      - the cost is to tap it and it is already sideways, can I still use it
    answer: "No, so it cannot pay a cost of exhausting it, which includes a unit that has just entered exhausted. An effect that says to exhaust it does nothing to it."
    rules: [cr/415.1.b, cr/415.4, cr/415.1.c]
  - ask: "Does readying a unit that is already ready do anything?"
    also: [untap an untapped unit, when you ready me already ready, ready trigger on upright unit, ready twice, bank an extra ready]
    told:
      - can I ready a unit that is already standing to get the trigger
    answer: "No. It is not readied again, so abilities that trigger on it being readied do not trigger."
    rules: [cr/416.1.b, cr/416.1.c]
  - ask: "What does \"deal 3\" mean?"
    also: [deal x to a unit, how does spell damage work, can i damage my opponent directly, burn to face, can i damage gear or legends]
    told:
      - can I throw my damage spell at the other player's face or at their legend
    answer: "Mark 3 damage on the unit, which dies if its total damage reaches its Might. Damage is dealt to units, not to players, Legends or ordinary gear."
    rules: [cr/418.1.b, cr/418.1, cr/143.2.b]
  - ask: "Is damage dealt by the spell or by the unit?"
    also: [source of damage, fight spell damage source, does a fight effect count as spell damage, ability damage source, units deal damage to each other]
    told:
      - my spell makes two units hit each other, is that damage from the spell or from the unit
    answer: "The spell or ability is the source unless it names another. If it says that a unit deals the damage, that unit is the source and the spell is not."
    rules: [cr/418.6.a, cr/418.6.b.3, cr/418.6.b.2.a]
  - ask: "Is \"deal 2 for each\" one hit or several?"
    also: [for each damage instances, bonus damage on for each, separate pings, one instance of damage, multiple hits or total]
    told:
      - it deals 2 for each of something, is that separate hits
    answer: "One. Work out the total and deal it as a single instance of damage."
    rules: [cr/418.8]
  - ask: "What does heal mean?"
    also: [heal a unit, remove damage, does end of turn clearing count as healing, does healing restore might, restore health]
    told:
      - does healing a unit bring back might it lost
    answer: "Healing clears marked damage from a unit, and any clearing of damage counts as healing. It does not change Might."
    rules: [cr/419.1, cr/419.1.a]
  - ask: "What does kill mean?"
    also: [destroy, what counts as dying, sacrifice, can gear be killed, is bouncing or discarding a death, is a discarded or recycled unit killed, does dying in combat count as being killed, does a kill effect care about might, is discarding dying, is kill the same as die]
    told:
      - does a unit that was discarded or picked up count as having died
    answer: "A permanent is killed when it goes from the board to the trash, whether from an instruction, a cost or lethal damage. Returning to hand, being banished and being discarded are not deaths."
    rules: [cr/429.1, cr/429.1.a, cr/429.2.a]
  - ask: "Does lethal damage from a spell count as killing with that spell?"
    also: [kill with a spell damage, who gets kill credit, does burn count as a kill, when you kill a unit combat damage, kill attribution, who gets credit for the kill, is damage that kills a kill effect]
    told:
      - my spell dealt enough damage and the unit died, did I kill it with a spell for my trigger
    answer: "Yes. A death in the cleanup right after a spell or ability damaged the unit is credited to that spell or ability, and a death from combat damage is credited to the opposing units and their controller."
    rules: [cr/429.5.c, cr/429.5.c.1, cr/429.5.c.2]
  - ask: "Does damage prevention stop a kill effect?"
    also: [is kill damage, prevent vs destroy, cant take damage but killed, does high might stop kill a unit, damage immunity vs removal]
    told:
      - my unit can't take damage this turn and he played a spell that just says kill, does it survive
    answer: "No. A kill instruction sends the unit to the trash without dealing any damage."
    rules: [cr/429.1.a.1, cr/429.2, cr/438.1]
  - ask: "What does stun do?"
    also: [stunned, how does stun work, stun a unit meaning, does a stunned unit deal damage, freeze a unit, can a stunned unit still be damaged and killed, one of my attackers is stunned how much damage, does a stunned defender hit back, does a stunned unit still die or deal damage back, stun before the combat, does stun exhaust]
    told:
      - he stunned my attacker, what does that actually stop, does it still take hits
    answer: "A stunned unit adds nothing to its side's combat damage. It stays stunned until the end of the turn."
    rules: [cr/424.1.b, cr/424.1.a.2, cr/424.1.c]
  - ask: "When does stun wear off?"
    also: [how long does stun last, stun duration, still stunned next turn, does stun end after combat, stunned for second fight, does readying or healing remove a stun, does stun end if it moves]
    told:
      - my unit was stunned on their turn, is it back to normal on mine
    answer: "In the cleanup at the end of the current turn, whoever's turn it is. It lasts through any number of combats before then."
    rules: [cr/424.1.a.2]
  - ask: "Does a stunned unit have 0 Might?"
    also: [does stun make it easier to kill, how much damage to kill a stunned unit, stunned still mighty, stun lowers might, stunned unit damage from fight spell]
    same: [does stun make might 0, does stun reduce might]
    told:
      - their stunned unit deals nothing, so can I kill it with one damage or do I need the full amount
    answer: "No. It keeps its Might for everything except adding to combat damage, and it still takes damage equal to its full Might to kill it."
    rules: [cr/424.1.c, cr/424.1.b]
  - ask: "Can a stunned unit move, use abilities or hold a battlefield?"
    also: [does stun exhaust, does stun tap, stunned unit conquer, can stunned units retreat, does stun stop attack triggers, can a stunned unit conquer]
    same: [can a stunned unit move, can a stunned unit hold, can a stunned unit hold a battlefield, can a stunned unit use abilities, can i move a stunned unit]
    told:
      - my guy is stunned, can he still walk away, use his ability or keep the battlefield
      - does stunning a unit tap it or stop its abilities
    answer: "Yes. Stun only stops it contributing combat damage; no rule makes it exhaust the unit, silence it or stop it moving or scoring."
    rules: [cr/424.1.b, cr/424.1]
  - ask: "Can I stun a unit that is already stunned?"
    also: [double stun, does stun stack, when you stun trigger again, restun, target a stunned unit with stun, does stunning again trigger my legend, choose a stunned unit just to trigger]
    told:
      - it is stunned already, can I stun it again to get my reward a second time
    answer: "You can choose it, but it is not stunned again. Abilities that trigger on stunning do not trigger."
    rules: [cr/424.1.a.1]
  - ask: "Can I choose an already buffed unit for a buff effect?"
    also: [buff a buffed unit, when you buff me already buffed, does the second buff trigger, if it was buffed this way, target with buff again]
    told:
      - everything of mine already has a buff, can I pick one anyway and does it count as buffing
    answer: "Yes, but it gets no second buff unless an effect allows more than one. It does not count as being buffed by that effect, so \"when you buff\" abilities do not trigger."
    rules: [cr/427.1.c, cr/427.1.b.1, cr/427.1.b.2]
  - ask: "How does doubling Might work?"
    also: [double might, does double include buffs, doubled then pumped, double with assault or shield, x2 power]
    told:
      - I doubled its might and then added two, is the two doubled as well
    answer: "The unit gets a bonus equal to its current Might, counting every modifier it has at that moment. That bonus is then fixed for the stated duration, even if its Might changes later."
    rules: [cr/433.1, cr/433.1.a]
  - ask: "How does swapping Might work?"
    also: [swap might, switch two units power, exchange stats, swap then buff, does swap move damage, swap with equipment or assault counted, bonus added after the swap, does the swap use current might]
    told:
      - we swapped the might of two units and one had bonuses, what numbers do they end up with
    answer: "Find the difference between the two Mights, then give the lower unit that much more and the higher unit that much less for the stated duration. Nothing else is exchanged, and equal Mights do not change."
    rules: [cr/434.1.b, cr/434.1.c, cr/434.1.d]
  - ask: "What happens when one card is attached to another?"
    also: [what does attach mean, what does the unit get from equipment, top most card, gear under a unit, attach action]
    told:
      - how do I lay the gear under the unit and what does the unit gain
    answer: "The top card gains the attached card's Effect Text and Might Bonus, and the attached card's own Rules Text becomes inactive. Attaching neither readies nor exhausts either card."
    rules: [cr/435.1.c, cr/435.1.d, cr/435.1.e]
  - ask: "Where does a card go when it is detached?"
    also: [what does detach mean, unequip, equipment falls off, gear left at battlefield, detached gear location]
    answer: "It stays where the card it was attached to is, or last was on the board. Ordinary gear left at a battlefield this way is recalled to base in the next cleanup."
    rules: [cr/436.4, cr/436.4.a, cr/436.4.b]
  - ask: "What happens to a card that is replaced with a token?"
    also: [replace a battlefield, swap back, where does the replaced card go, does the token keep statuses, is replacing banishing]
    told:
      - a battlefield got swapped for a token, where does the old one go and do I still control it
    answer: "It waits in Banishment without counting as banished, and the token takes its place with all its effects and statuses. If an effect swaps it back, the token disappears and the card returns."
    rules: [cr/439.1, cr/439.5, cr/439.7.b]
  - ask: "What does create mean?"
    also: [create a token, is creating playing, who owns a created card, add a battlefield to the board, generate a card]
    answer: "Creating brings a new object into the game, directly in the zone the effect names or the usual zone for its type. The player who creates it owns it unless the effect says otherwise."
    rules: [cr/440.1, cr/440.2, cr/440.4]
  - ask: "What happens if an effect empowers something that is already Empowered?"
    also: [empower twice, does empower stack, empower again, multiple empowered statuses, re-empower]
    answer: "Nothing, unless an effect lets that object be Empowered more than once."
    rules: [cr/442.1.c, cr/442.1.c.1]
  - ask: "What does disempower mean?"
    also: [remove empowered, unempower, lose empowered status, disempower a normal unit, turn off empower]
    told:
      - what happens when my unit gets disempowered
    answer: "It removes the Empowered status, or just one of them if the object has several. It does nothing to an object that is not Empowered."
    rules: [cr/443.1, cr/443.1.b, cr/443.1.a.1]
  - ask: "How does doubling damage work?"
    also: [double damage, takes twice the damage, double damage in combat assignment, is it doubled twice, x2 damage source]
    told:
      - the damage is doubled, how much do I need to assign in combat
    answer: "It is a replacement effect: the same source deals twice the amount instead. In combat the doubling is applied as damage is assigned, and not again when it is dealt."
    rules: [cr/433.1.b, cr/467.2.c.5]
  - ask: "Does a spell that makes units damage each other count as combat?"
    also: [is a fight spell combat, duel effect attack triggers, assault during a fight effect, do units heal after a fight spell, combat damage vs effect damage, is ability damage combat damage, does tank or shield apply to a fight spell]
    told:
      - a spell made our units hit each other, does that count as a fight for assault, shield or healing
    answer: "No. It is damage from an effect, so it makes nobody an attacker or defender and is not followed by a Combat Cleanup."
    rules: [cr/418.7, cr/462, cr/418.6.b.3]
  - ask: "Can I kill my own unit or gear whenever I want?"
    also: [sacrifice at will, remove my own unit, trash my own gear, trigger deathknell on purpose, voluntarily destroy]
    same: [can i kill my own unit whenever i want, can i sacrifice a unit whenever i want]
    told:
      - I want my own unit dead for its ability, can I just throw it away when I like
    answer: "No. You can kill something only when an effect or a cost tells you to."
    rules: [cr/429.3.a, cr/429.1.a.1]
  - ask: "Does stunning a unit exhaust it or turn off its abilities?"
    also: [stun taps, stunned passive, stunned attack trigger, stun silences]
    answer: "No. It only stops the unit from adding its Might to combat damage."
    rules: [cr/424.1.b, cr/424.1]
  - ask: "Does readying a unit give it another move?"
    also: [untap and attack again, conquer both with one unit, ready after conquering]
    answer: "Yes. A ready unit can pay for another Standard Move, at the usual time."
    rules: [cr/144.2, cr/416.1, cr/411.1.b]
  - ask: "Can I exhaust my own cards just to have them exhausted?"
    also: [tap for no reason, tap a unit at will]
    answer: "No. You exhaust something only for a cost or an effect."
    rules: [cr/415.3, cr/415.3.a]
