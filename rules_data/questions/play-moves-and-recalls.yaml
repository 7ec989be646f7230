editions: {cr: "1.5", tr: "2026-10-09"}
topic: Moving and recalls
questions:
  - ask: "What counts as a move?"
    also: [how does movement work, does playing a unit count as moving, is returning to hand a move, when i move trigger, does going back to base count as moving]
    told:
      - which things count as moving for my card, being played, being bounced, going home
    answer: "A move is a permanent going from one place on the board to another, by Standard Move or by an effect. Being played, leaving the board and being recalled are not moves."
    rules: [cr/448.1, cr/448.2, cr/458]
  - ask: "Can my opponent react to a move?"
    also: [respond to movement, kill it before it arrives, stop a unit from moving in response, reaction when they retreat, reaction when a unit moves to my battlefield, respond before the showdown begins]
    same: [can i respond to a move, can i respond to a unit moving, does moving use the chain, does moving start a chain]
    told:
      - she walks a unit from one place to another, can I zap it on the way before it gets there
      - does a standard move go on the chain
    answer: "No, a move is instant and does not use the chain. They can act if it triggers an ability or starts a showdown, and they can react to a spell that would move a unit."
    rules: [cr/448.3.c, cr/448.3, cr/453]
  - ask: "Can a spell move an exhausted unit?"
    also: [move a tapped unit with a spell, does a move effect exhaust, forced move taps the unit, does it stay ready after being moved, move a unit i just played with an effect, does a unit moved by an ability exhaust, move an exhausted enemy, swap places with an exhausted unit, does being moved by an effect exhaust it, does it stay ready after the spell moves it]
    same: [can i move an exhausted unit with a spell, can an exhausted unit be moved by a spell]
    told:
      - my unit is already sideways, can a spell still relocate it, and would a standing one get tapped by that
      - does moving a unit with a spell or ability exhaust it
    answer: "Yes. Exhausting is only the cost of the Standard Move, so a move from an effect leaves the unit ready or exhausted as it was."
    rules: [cr/451, cr/421.3.a, cr/451.1, cr/144.2]
  - ask: "Can a spell move a unit between battlefields without Ganking?"
    also: [move effect battlefield to battlefield, do i need ganking for a move spell, where can move a unit send it, spell movement restrictions, lane swap with a spell]
    told:
      - my spell says move a unit, can it go from one battlefield directly to the other when it has no ganking
    answer: "Yes, unless the spell itself limits the destination. The base-to-battlefield limit belongs to the Standard Move only."
    rules: [cr/451.1, cr/355.4.a, cr/144.4]
  - ask: "Can a unit move more than once in a turn?"
    also: [move twice, attack twice with the same unit, ready and move again, movement limit per turn, second move after untapping]
    same: [can a unit move twice in a turn, can a unit move twice in one turn, can i move a unit twice in one turn]
    told:
      - I moved, won, and then stood my unit back up with a spell, can it go again
    answer: "Yes. No rule limits moves per turn, but each Standard Move exhausts the unit, so you must ready it again or move it with an effect."
    rules: [cr/411.1.b, cr/421.3, cr/421.3.a, cr/144.2]
  - ask: "What happens when I move a unit to a battlefield I do not control?"
    also: [walk onto an empty battlefield, move into enemy units, does moving start a fight, contest a battlefield, what happens after i move in]
    told:
      - what is the next step after I walk into a battlefield that is not mine
    answer: "The battlefield becomes contested. With enemy units there a combat follows; with none, a showdown without combat does."
    rules: [cr/452, cr/453, cr/454]
  - ask: "Does moving a unit with a spell trigger \"when I move\"?"
    also: [forced movement triggers, enemy moves my unit does it trigger, move trigger from effect, pushed to base move ability, only standard move triggers]
    told:
      - my opponent's spell dragged my unit somewhere, do I get its move ability
    answer: "Yes. A move caused by any player's spell or ability is still a move, unless the effect calls it a recall."
    rules: [cr/448.1, cr/451, cr/458.1]
  - ask: "Can I play a move spell on a unit that can't move?"
    also: [cant move from here to base, move is blocked does the rest happen, move and ready but stuck, spell vs movement restriction, rooted unit]
    told:
      - the unit isn't allowed to move, can I still cast my move spell for the other half
    answer: "Yes. The spell is legal to play; the forbidden move does not happen, and its other instructions still do unless they depend on that move."
    rules: [cr/358.3.a, cr/359.3.e.6, cr/359.3.e.14.b]
  - ask: "Can a third player move into a battlefield where two others are fighting?"
    also: [three way combat, join someone elses fight, 3 players at one battlefield, third party a battle, multiplayer combat more than two]
    told:
      - two other players are fighting over a battlefield, can I pile in as well
    answer: "No. Combat is always between exactly two players, and an outsider can neither move nor play units there; a unit forced to go there ends up in its base."
    rules: [cr/464.1, cr/449.2.c, cr/464.2.a]
  - ask: "What is a recall?"
    also: [what does recall mean, does recall go to hand, recalled unit goes where, send back to base, is recall a bounce, do attackers go back to base exhausted, is a recalled unit played again]
    told:
      - the card says recall it, does that mean to my hand like in other games or to base
    answer: "A recall puts a permanent in its base without moving it. It stays on the board and does not return to your hand."
    rules: [cr/457, cr/458]
  - ask: "Does a recall trigger move abilities?"
    also: [is recall a move, recall vs move, when i move on recall, attackers sent home move trigger, retreat after combat counts as moving, does when i move trigger after a failed attack, saved and recalled is that a move]
    same: [does a recall count as a move, is a recall a move, does recall trigger when i move]
    told:
      - is being recalled the same as moving for triggers and restrictions
    answer: "No. A recall changes the permanent's location, but it is not a move."
    rules: [cr/458.1, cr/458, cr/457]
  - ask: "Can a unit that \"can't move\" be recalled?"
    also: [recall vs cant move to base, movement lock and recall, stuck at battlefield after a tie, prevent a recall, trapped unit recalled]
    told:
      - units can't move to base from there, so what happens to attackers that have to be sent back
    answer: "Yes. Effects that restrict or block movement do not stop a recall."
    rules: [cr/458.3]
  - ask: "Does a recall heal, ready or exhaust a unit?"
    also: [recalled unit tapped, keep buffs when recalled, does damage stay after recall, does recall remove equipment, come back ready]
    told:
      - when it is recalled does it come back standing or sideways, and does it keep what was on it
    answer: "No, its damage and statuses stay as they were unless the effect says otherwise. Attackers recalled after combat are healed by the Combat Cleanup, not by the recall."
    rules: [cr/460.1, cr/460, cr/468.1.a.1]
  - ask: "Does moving a unit with a spell start a combat?"
    also: [move effect into enemy battlefield, drag an enemy into my units, does a pull start a fight, conquer with a move spell, forced move showdown]
    told:
      - I used a spell to put my unit on their battlefield, does that start a fight like walking in would
    answer: "Yes, if it leaves opposing units together at a battlefield. The combat begins once the chain is empty and no showdown or combat is going on elsewhere."
    rules: [cr/454, cr/452, cr/462]
  - ask: "Does a unit keep its damage and buffs when it moves?"
    also: [does moving heal, retreat to base to heal, lose buffs when moving, does going home reset a unit, stun after moving]
    told:
      - if I walk my hurt unit home does it heal or lose its buff
    answer: "Yes. Moving changes only where the unit is, and no rule heals it or removes its buffs or statuses for moving, even to base."
    rules: [cr/448.1, cr/143.3.b, cr/705]
  - ask: "Can I recall my own unit whenever I want?"
    also: [voluntary recall, recall as an action, go back to base for free, recall an exhausted unit, b to base]
    told:
      - my guy is sideways at a battlefield, can I just take him back home for nothing
    answer: "No. A recall happens only when a rule or effect calls for one; to go back by choice, exhaust the unit for its Standard Move."
    rules: [cr/457, cr/144.4.b, cr/144.2]
  - ask: "Does playing a unit to a battlefield count as moving it?"
    also: [does an ambush or hidden unit trigger when i move, is entering the board a move, is returning to hand a move]
    told:
      - my unit came in with ambush, did it move
    answer: "No. A move goes from one place on the board to another, and a unit that is played comes from off the board."
    rules: [cr/448.2, cr/448.1]
  - ask: "Does a unit that a spell moves become exhausted?"
    also: [moved by an effect exhausts, forced move taps, move spell cost]
    answer: "No. Exhausting is the cost of the Standard Move alone."
    rules: [cr/144.2, cr/451, cr/421.3.a]
  - ask: "Can a spell move a unit to where it already is?"
    also: [move in place, move to the same battlefield, move to base from base]
    answer: "No. The destination must be another location where the unit may be."
    rules: [cr/355.4.a, cr/421.1]
  - ask: "Who is moving a unit when my spell moves an enemy?"
    also: [when you move an enemy, when an opponent moves, forced move responsibility]
    answer: "You are responsible for the move, unless the spell has another player make it. Either way, the unit's own \"when I move\" still triggers."
    rules: [cr/412.4, cr/412.1, cr/448.1]
