editions: {cr: "1.5", tr: "2026-10-09"}
topic: Equipment and attachment
questions:
  - ask: "What does Equip do?"
    also: [how to equip, how does equipment work, put gear on a unit, attach a weapon, do i pay twice for equipment, can i equip an enemy unit, do i have to equip it when i play it, does equipment enter attached]
    told:
      - I paid for the sword and put it on my guy, my friend says there is a second cost for that, how does it get onto a unit
    answer: "Equip is an activated ability of Equipment on the board: pay its cost to attach that gear to a unit you control. The Equip cost is separate from the cost of playing the gear."
    rules: [cr/818.1.c.2, cr/818.1.b, cr/718.3]
  - ask: "When can I use Equip?"
    also: [equip during showdown, equip at instant speed, equip in combat, equip the turn i play it, equip on opponent's turn, attach gear as a reaction without quick draw, is equip action speed, put equipment on during a fight]
    told:
      - can I suit up a unit during the enemy turn or in the middle of combat
      - is equipping sorcery speed or can I do it after blockers like a combat trick
    answer: "In your own Main Phase, with no chain and no showdown, unless the card says otherwise. You can do it on the turn you play the gear."
    rules: [cr/151.2, cr/818.1, cr/818.1.c.5]
  - ask: "Can my opponent respond to Equip?"
    also: [kill unit in response to equip, does equipping target, does equip count as choosing]
    same: [can i respond to equip, can i respond to equipping, does equip use the chain]
    told:
      - I paid to equip and he killed the unit in response, what happens to the gear and my runes
    answer: "Yes. Equip uses the chain and targets your unit, so if that unit is gone when it resolves, the gear stays unattached and the cost stays paid."
    rules: [cr/818.1.b.1, cr/377.3.b.2, cr/359.3.e.5]
  - ask: "Can I equip a unit that is at a battlefield?"
    also: [equip from base to battlefield, does the unit need to be in base to equip, equip exhausted unit, remote equip]
    same: [can i equip a unit at a battlefield]
    told:
      - my gear is at home and the unit is out on a battlefield, do I have to bring it back to put the gear on
    answer: "Yes. Equip can choose any unit you control, wherever it is and whether or not it is ready, and the gear joins it there."
    rules: [cr/818.1.c.2, cr/435.4]
  - ask: "Can I move Equipment from one unit to another?"
    also: [re-equip, swap weapon to another unit, switch who holds my gear, pay equip again, take gear off a unit]
    told:
      - I put the sword on a small guy early and now have a better one, can I pay again to hand it over
    answer: "Not with its own Equip ability, which is inactive while the gear is attached. You need an effect such as Weaponmaster, or the gear has to become detached first."
    rules: [cr/718.2, cr/721.2, cr/725.3, cr/436.2.a, cr/435.1.e]
  - ask: "What happens to Equipment when its unit dies?"
    also: [does gear die with the unit, equipped unit bounced, weapon falls off, equipment left at battlefield, unit banished with gear on, where does the gear go when the unit returns to hand, does equipment go to the trash or hand with it, token with equipment dies, equipped unit is bounced to hand, equipped unit is banished, does the gear die with the unit, equipment on a token that dies]
    told:
      - my unit died carrying two weapons, do they go in the trash with it or do I keep them
      - he bounced my guy that was wearing armor, where does the armor end up
      - after my equipped unit dies at a battlefield does the gear come back to base and do I have to pay to equip it again
    answer: "It detaches and stays on the board, as it does whenever the unit leaves the board. If that leaves it at a battlefield, it is recalled to its controller's base in the next cleanup."
    rules: [cr/719.5, cr/436.4.a, cr/436.4.b, cr/459.1]
  - ask: "How many pieces of Equipment can a unit have?"
    also: [equipment limit, two weapons on one unit, stack gear on a unit, max attachments, same equipment twice]
    told:
      - can I load three swords onto the same champion
    answer: "No rule sets a limit, and the unit gets the Might Bonus and effect text of each. Each piece can be attached to only one unit at a time."
    rules: [cr/818.3.b, cr/718.5.d, cr/435.1.d]
  - ask: "Which text on Equipment applies while it is attached?"
    also: [two text boxes on gear, bottom text of equipment, what does the unit get from gear, does unattached equipment do anything, number in the corner of gear]
    told:
      - the gear has two boxes of text and a plus number, which parts does the wearer get
    answer: "While it is attached, the unit gets its effect text and Might Bonus, and its printed rules text is inactive. While it is unattached, only the rules text works."
    rules: [cr/718.3, cr/718.2, cr/724]
  - ask: "Does Equipment move with its unit?"
    also: [gear follows unit, weapon goes to battlefield, is attached gear recalled, move attached gear alone, does gear stay on when the unit is recalled or moved to base, does it fall off after combat]
    told:
      - when my equipped unit walks to a battlefield does the weapon come along
    answer: "Yes. Attached cards go wherever their unit goes on the board and cannot be moved separately."
    rules: [cr/719.3.a, cr/718.5.c]
  - ask: "Can attached Equipment be targeted or killed?"
    also: [destroy equipped gear, is attached equipment still gear, artifact removal on a weapon, does worn gear count as gear i control, kill gear that is on a unit, is equipment part of the unit, return attached gear to hand, does the unit's deflect protect its gear]
    same: [can i target attached equipment, can i kill attached equipment, can attached equipment be killed, can attached equipment be targeted]
    told:
      - can my gear removal hit a weapon someone is already wearing
    answer: "Yes. It is still a gear on the board, with all its types and tags, so effects can choose it and count it."
    rules: [cr/718.5.b, cr/718.5.a]
  - ask: "Does Equipment exhaust when its unit does?"
    also: [tap gear with unit, stunned unit's equipment, ready attached gear, does gear share status]
    told:
      - when my unit taps to move does its weapon tap as well
    answer: "No. The unit and its attached cards share a location, but each is ready, exhausted or Empowered on its own."
    rules: [cr/719.4, cr/719.4.a]
  - ask: "Who controls the Equipment when an equipped unit is stolen?"
    also: [mind control unit with gear, take control of equipped unit, do i get their weapon, stolen unit keeps bonus]
    told:
      - he stole my unit that had my sword on it, whose sword is it now
    answer: "Control of the Equipment does not change. It stays attached and still gives the unit its Might Bonus and effect text."
    rules: [cr/718.5.f, cr/718.5.e, cr/718.5.g]
  - ask: "What does Quick-Draw do?"
    also: [quickdraw, flash equipment, attach gear as a reaction, do i pay equip cost with quick draw, instant speed weapon]
    told:
      - my gear has quick draw, can I drop it mid fight and does it go on the unit without paying the equip
    answer: "A gear with Quick-Draw has Reaction, and playing it triggers an ability that attaches it to a unit you control. You pay the card's cost but not its Equip cost."
    rules: [cr/819.1.d, cr/819.1.b]
  - ask: "Does Quick-Draw let me use Equip as a Reaction?"
    also: [quick draw gear already in base, re-equip quickdraw in combat, quick draw after unit dies, is the equip ability fast]
    told:
      - my quick draw gear fell off and is back in base, can I put it on again as a reaction
    answer: "No. Quick-Draw gives Reaction to the card and attaches it only when it is played. After that, its Equip ability has the usual timing."
    rules: [cr/819.1.d, cr/151.2]
  - ask: "What does Weaponmaster do?"
    also: [weapon master, equip when played, equip discount, free equip on entry, use weaponmaster later, weaponmaster on the opponent's turn, do i still pay the energy of the equip cost]
    told:
      - I played a weaponmaster, does he get a sword for free or only cheaper
    answer: "When you play the unit, you may choose an Equipment you control and attach it to that unit by paying its Equip cost, reduced by [A] (1 Power) where the cost contains that. This happens only on playing the unit, and Equip's usual timing does not matter."
    rules: [cr/821.1.c, cr/821.1.c.3, cr/821.1.b]
  - ask: "Can Weaponmaster take Equipment that is already attached?"
    also: [weaponmaster steal gear from my other unit, move weapon with weaponmaster, weaponmaster from hand, which equipment can weaponmaster pick]
    told:
      - my new weaponmaster wants the blade another of my units is holding, can he grab it
    answer: "Yes. It can choose any Equipment you control on the board, even one on another unit, but not one in your hand."
    rules: [cr/821.1.c, cr/725.3, cr/435.1.f]
  - ask: "Does Weaponmaster count as activating Equip?"
    also: [weaponmaster choose triggers, do equip discounts work with weaponmaster, does weaponmaster target the unit, weaponmaster activated ability]
    answer: "No. You pay the Equip cost, but the ability is not activated and the unit is not chosen. Effects that lower Equip costs still apply, unless they depend on the ability being played."
    rules: [cr/821.1.c.6, cr/821.1.c.2.a, cr/821.1.c.2.b]
  - ask: "Does a unit lose the Might Bonus as soon as its Equipment is detached or killed?"
    also: [destroy the equipment during combat, damaged unit loses its gear, might after the equipment moves to another unit]
    told:
      - they broke my sword mid fight and the unit already had damage, does it shrink right away and die
    answer: "Yes. A Might Bonus applies only while its card is attached, so a damaged unit can die from losing one."
    rules: [cr/137.3.a, cr/436.1.e, cr/142.4.b]
  - ask: "What does \"this\" mean in an Equipment's lower text box?"
    also: [this or me in effect text, does the gear or the unit get killed, card name in effect text]
    told:
      - the worn gear says kill this, is that the gear or the unit wearing it
    answer: "It means the Equipment, and so does the Equipment's own name. It never means the unit that carries it."
    rules: [cr/136.2.d]
  - ask: "Can I attach an Equipment to the unit that already has it?"
    also: [reattach to the same unit, equip again for the trigger]
    told:
      - can I put the sword on the same guy again to get the attach bonus a second time
    answer: "Attaching a card to the unit that it is already on has no effect."
    rules: [cr/435.1.g]
  - ask: "Does Weaponmaster trigger twice if a unit has it twice?"
    also: [two instances of weaponmaster, does weaponmaster stack]
    told:
      - my weaponmaster was given weaponmaster again, does he pick up two weapons
    answer: "Yes. Each instance triggers by itself, and they may choose different Equipment."
    rules: [cr/821.1.c.7]
  - ask: "Do I pay both an Equipment's cost and its Equip cost?"
    also: [pay twice for equipment, play then equip, is equip extra, equip the turn i play it]
    answer: "Yes. You play the gear to your base, and Equip is an ability with its own cost. Quick-Draw attaches it without that."
    rules: [cr/818.1.b, cr/818.1.c.2, cr/819.1.d]
  - ask: "Can I take Equipment off a unit?"
    also: [unequip, detach voluntarily, drop a weapon, swap gear]
    answer: "Only when an effect detaches it or attaches it elsewhere. Its own Equip is inactive while it is attached."
    rules: [cr/436.2.a, cr/718.1, cr/718.2]
  - ask: "Can I equip an enemy unit?"
    also: [attach to opponent's unit, equip my teammate's unit, equip a legend]
    answer: "No. Equip attaches the gear to a unit that you control."
    rules: [cr/818.1.c.2]
  - ask: "What happens to Equipment when its unit is returned to hand or banished?"
    also: [bounce an equipped unit, does gear go to hand too, blink with equipment]
    answer: "It detaches and stays on the board. At a battlefield, the next cleanup recalls it to base."
    rules: [cr/719.5, cr/436.4.b, cr/436.4.a]
  - ask: "Do I pay the Equip cost when I play a Quick-Draw gear?"
    also: [quick draw pays to attach, quickdraw extra cost]
    answer: "No. Playing it triggers an ability that attaches it."
    rules: [cr/819.1.d, cr/819.1.c]
  - ask: "Can Weaponmaster attach Equipment from my hand?"
    also: [weaponmaster plays gear, equipment not in play, weaponmaster later in the game]
    answer: "No. It chooses an Equipment that you control on the board, once, when you play the unit."
    rules: [cr/821.1.c, cr/821.1.b, cr/821.2]
  - ask: "Does an Equipment's Might Bonus count as the unit's Might?"
    also: [mighty through equipment, gear bonus for might limits]
    answer: "Yes. It raises the unit's Might while attached, though it is not a buff."
    rules: [cr/718.4, cr/137.3, cr/143.2.a.1]
