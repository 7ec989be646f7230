# How players put things, for search alone. Unlike slang, none of this is shown or explained.

# The game's words, and everyday ways to say them. Any form of a word matches: "walk" covers "walked".
hints:
  hidden facedown: [flip, flip up, flip over, facedown, unhide, out of hiding, from hidden, trap, set card]
  move: [walk, run into, step, march, send in, sent in, go in, jump, wander]
  move effect enemy: [drag, pull, push, yank, lure, shove, displace]
  move base: [go home, pull back, run away, retreat, flee, back to base, withdraw]
  recall: [sent home, send home, sent back, pushed back, kicked back, failed attack]
  returned hand: [pick it up, pick up, picked it up, back to hand, back to my hand, back to their hand]
  exhausted: [sideways, turned sideways, tired, rested, turning it, turn it sideways, used up, spent runes]
  ready: [stand up, straighten, refresh, upright, wake up, unspent runes, unused runes, runes open, open runes]
  combat: [fight, battle, brawl, clash, trade, trades with]
  combat damage: [hit back, fight back, strike back, swing]
  defend: [block, blocker, get attacked, being attacked, attacks me, attack me]
  attack: [swing in, swing into, swing with, move into]
  trigger: [go off, goes off, fire, set off, activate twice, kick in, pop, retrigger, activate when, activates when, prompt]
  trigger ability: [effect activate, effect trigger, passive trigger]
  play effect: [when you play me, when played, on play, comes down, come in, comes in, enter effect, play trigger, on enter, entrance, arrival effect, entry effect, summon effect, on summon, on entry]
  deathknell: [death trigger, death effect, death ability, dies trigger, death damage, when i die, on death]
  death replaced: [save, rescue, revive, survive instead, would die, prevent the death, prevent death, keep it alive]
  kill: [finish off, finish it, take out, blow up, nuke, remove, removal, wipe, snipe, feed]
  damage: [hit, zap, ping, shoot, hurt, wounded, injured, bolt, wound, harm, injury]
  excess damage: [overkill, extra damage, leftover damage, spill over, overflow]
  heal: [back to full, full health, recover, regenerate, damage reset, damage go away, damage stay, persist, wound stay, patch up, reset damage, damage carry over, damage linger, damage clear, damage removed]
  might: [health, strength, stats, big, bigger, smaller, size, stronger, weaker]
  might minus: [shrink, shrunk, weaken, nerf, lower its might, reduce its might, reduce might]
  might plus: [boost, grow, bonus might, extra might]
  target: [aim, pick, select, choose, point at, go at]
  choose: [target]
  target illegal: [dodge, no longer there, no longer valid, invalid target, target is gone, target gone, out of range, no longer qualifies, no longer legal, no longer eligible, disappears, vanishes, left the board]
  counter: [negate, cancel, stop a spell, stop the spell, stop it, stop my spell, stop their spell, stop his spell, stop her spell, nullify, shut down]
  respond: [in reaction, interrupt, chain to, answer it, on top of, in answer, cut in, jump in, intervene, retaliate]
  chain: [stack]
  attack defend trigger chain: [initial chain, combat chain]
  showdown without combat: [open showdown, non combat showdown, noncombat showdown]
  finalized: [announce, declare, on cast, locked in, committed, put on the chain]
  target illegal ignored: [whiff, mistarget, miss its target]
  passive: [aura, static, continuous, lord effect, anthem, always on, ongoing, constant effect, permanent effect]
  new object: [blink, flicker, replay, re enter, back from the dead, brought back, bring it back, resurrect, reanimate, comes back, came back, fresh copy]
  priority: [window, chance to respond, chance to react, get a chance, another go, opportunity, do anything before, do anything between, chance to act, allowed to act]
  simultaneous: [same time, at once, together, simultaneously, along with, both die]
  order: [first, sequence, before or after, sequencing, which goes first, precedence]
  twice again: [double up, second time, once more, multiple times, repeatedly, more than once, several times]
  cost: [expensive, price of playing, owe]
  additional cost: [extra cost, tax, pay extra, pay the extra, optional cost, pay more]
  discount: [cheaper, cost less, costs less, cost reduction, reduced cost, reduce the cost, reduces the cost, reducer]
  ignoring cost: [free, for free, without paying, cheat out, cheat in]
  refund: [runes back, energy back, mana back, get my runes, get it back]
  power: [colored part, colored symbol, pip, recycle a rune, recycle runes, colored cost, rune cost, rainbow]
  domain: [color, red, green, blue, orange, purple, yellow]
  equipment: [sword, weapon, armor, item, boots, equipped, equips, wearing, wielding]
  attach: [put on, strap, stick on, wear, worn, wield, holding the gear]
  detach: [fall off, falls off, unequip, take off, drop the]
  control: [steal, take over, takeover, own it, possess, mind controlled, changes sides, switch sides, changed hands]
  conquer: [capture, take a battlefield, take the battlefield, take one battlefield, claim, take it again, retake, reconquer, seize, win the battlefield, win a battlefield, take over a spot]
  hold: [keep a battlefield, keep the battlefield, keeping a battlefield, sit on, sitting on, camp, stay on]
  score: [get a point, get the point, gain a point, another point, get points, get a second point]
  final point: [last point, at 7, on 7, 7 points, 7th point, winning point, 8 points, game point, match point]
  empty battlefield: [open battlefield, unoccupied, uncontested, nobody there, no one there, undefended]
  battlefield: [field, spot, place, zone, location]
  base: [home]
  unit: [character, body, troop, man, soldier]
  token: [recruit, sprite, sand soldier, reflection, gold, bird, tentacle]
  copy: [duplicate, reflection, mirror]
  deck: [pile]
  burn out: [burnout, run out of cards, ran out of cards, no cards left, deck is empty, empty deck, pile was empty, deck runs out]
  beginning phase: [start of turn, start of my turn, start of their turn, beginning of turn, beginning of my turn, start of the turn]
  ending phase: [end of turn, end of my turn, end of their turn, end of the turn, turn ends]
  expire: [wear off, wears off, go away, goes away, run out, runs out, duration, last until, lasts until, carry over, forever]
  mandatory: [have to, has to, forced, must, required, obligated]
  optional may: [decline, choose not to, refuse, opt out]
  alone: [by itself, by himself, by herself, only unit, solo, lone, on its own]
  all units: [everything, every unit, whole board, mass]
  activated ability: [legend ability, use my legend, use the legend, exhaust ability, exhaust effect]
  draw: [loot, cantrip]
  look reveal: [peek, look at the top, top of my deck, top card]
  multiplayer: [3 player, 4 player, free for all, ffa]
  teammate: [partner, ally]
  sealed: [pre rift, prerift]
  forget missed: [didnt notice, didnt announce, didnt say, overlooked]
  accident: [by mistake, accidentally, without noticing, oops]
  dice random winner: [roll a die, roll dice, die roll, roll for it, flip a coin, coin flip]
  tie match: [a draw, drawn game, drawn match]
  single elimination playoff: [semifinal, semis, quarterfinal, finals, knockout, bracket, top cut, top 8]
  spectator: [was watching, while watching, am watching, bystander, onlooker, next table, another table]
  takeback undo: [take back, take it back, take that back, take the move back, take my move back, do over]
  announce trigger: [call it out, call out, out loud, without saying, never announced]
  event: [locals, qualifier, regional, nexus night, tourney, tournament]
  time round: [clock, timer, overtime]
  slow play: [takes ages, taking ages, takes forever, minutes every turn, minutes per turn, taking forever, too slow, too long, stall, dawdle, run the clock, running down the clock, time wasting, wasting time]
  trash: [bin, discard zone, junk pile, scrap pile, dumped]
  recycle: [bottom of the deck, on the bottom, to the bottom, under the deck, under my deck, underneath, put under]
  opponent turn: [not my turn, not active, non active, inactive player, off turn, enemy turn, other players turn]
  prevent: [damage is stopped, damage is blocked, absorb, soak, immune to damage, negate the damage, damage reduction]
  replacement: [would be killed, in place of]
  play trash: [resurrected, reanimated, recur, recursion]
  accelerate: [enter ready, entering ready, come in ready, come in untapped, enter untapped]
  repeat: [do it again, pay to do it again, pay again, second cast, echo, double cast]
  mode: [modal, bullet, bullet point, pick an option, both options, either option]
  deflect: [tax keyword, targeting tax, pay to target, extra to target, extra rune to target]
  untargetable: [cant be targeted, cannot be targeted, cant target, immune to spells, protection]
  instruction: [sentence, clause, second half, first half, second part, first part, rest of the card, rest of the spell, rest of the effect, other half, remaining text]
  impossible: [cant be done, cant happen, cant do, unable, nothing to discard, cant complete]
  base might: [set number, set to, set its might, becomes a, original might, natural might]
  printed: [original cost, written on the card, face value, in the corner]
  0 might: [no might, zero might]
  negative: [below zero, under zero, below 0, less than zero]
  mighty: [five or more, 5 or more]
  lethal: [enough to kill, fatal, killing blow]
  assign: [distribute, allocate, divvy, hand out, share out, divide the damage, put the damage]
  attacker: [aggressor, invader, invading, initiator]
  defender: [guarding, on defense]
  join combat: [which side, reinforce, reinforcement, backup, mid combat, mid fight, partway, late arrival, middle of the fight, middle of combat]
  both survive: [neither dies, nobody dies, no one dies, neither side dies, stalemate, standoff, both live, both lived]
  owner: [belongs to, whose card, original player]
  legend: [leader, hero card]
  chosen champion: [starting champion, main champion, selected champion, designated champion]
  main deck: [draw pile, draw deck]
  rune deck: [rune pile, resource deck]
  rune: [resource card]
  rune pool: [leftover energy, unspent, bank, store energy, save energy, spare energy]
  channel: [draw runes, draw a rune, gain runes, new runes, get runes, rune draw]
  mulligan: [opening hand, starting hand, swap cards, throw back]
  reveal: [show my hand, shown, expose, disclose, turn face up]
  discard: [pitch, toss, throw away, ditch]
  banish: [remove from the game, removed from the game, removed from play, out of the game]
  stun: [daze, incapacitate, disable]
  buff: [buff counter, plus one counter]
  target legal: [eligible, valid choice, nothing to hit, nothing to target, nothing to choose]
  showdown: [skirmish phase, action window, combat window]
  pass: [do nothing, decline to act, no response, no responses]
  victory score: [target score, points to win, win condition]
  concede: [forfeit, give up, resign, quit]
  penalty: [punish, punishment, in trouble, sanction, consequence, infraction]
  judge: [referee, ref, arbiter]
  notes: [jot, write down, writing down, notepad]
  decklist: [deck list, list i submitted, submitted my list, registered list, deck sheet]
  sideboard: [side cards, side in, side out, board in, board out, spare cards]
  marked: [bent, curled, warped, scuffed, scratched, creased, worn sleeves]
  alter: [painted, extended art, drawn on, autograph, autographed]
  proxy: [printout, photocopy, fake card, stand in, home printed]
  language: [chinese, japanese, korean, french, foreign, non english, translation]
  shuffle: [randomize, riffle, mash]
  late: [overslept, arrive after, showed up after, got to my table]
  bribery: [in exchange for, pay them to, offer packs, offered me]
  outside assistance: [coaching, coach, hint from]
  appeal: [overrule, second opinion, dispute the ruling, ruled against me, disagree with the judge]
  drop: [leave early, leave the event, leave the tournament, withdraw from]
  tiebreaker: [same record, ranked]
  phone electronic device: [tablet, smartwatch, headphones, earbuds]

# Words of the story around a question. A long search leaves them out.
filler: [
  friend, buddy, mate, wife, husband, girlfriend, boyfriend, brother, sister, son, daughter, kid, dad, mom, roommate,
  coworker, someone, somebody, people, everyone, yesterday, today, tonight, night, week, weekend, month, ago, recently,
  kitchen, question, quick, dumb, stupid, silly, sorry, noob, newbie, beginner, confused, confusing, argue, argument,
  disagree, insist, say, told, tell, ask, asked, wonder, curious, clarify, clarification, explain, understand, help, know,
  guess, believe, assume, feel, felt, seem, correct, true, right, wrong, supposed, scenario, situation, case, interaction,
  interact, ruling, answer, exactly, pretty, quite, kind, kinda, sort, bit, lot, much, well, now, here, anyway, even,
  though, because, since, ever, always, already, please, thank, hey, able, want, try, need, let, lets, way, whole,
  something, anything, up, down, out, over, than, too, either, whether, else, other, go, come, new, game, got,
  put, make, see, real, good, bad, little, later, earlier, possible, allowed, legal, example, suppose, currently,
]

# Subjects that no rulebook has. Search says so when a question is about one.
elsewhere: [
  best deck, best legend, best champion, best card, best, good, good deck, good against, any good, strongest, weakest, meta,
  tier, tier list, win rate, winrate, matchup, how to beat, do i beat, beat, strategy, tips, guide for, next ban, recommend,
  recommendation, suggestion, should i play, should i run, should i be running, should i buy, should i get, worth,
  viable, overpowered, broken, fun, budget, upgrade path, netdeck, build around, synergy, staple,
  price, buy, bought, purchase, sell, selling, sold, cheap, cheapest, dollars, euros, money, msrp, invest, value of my,
  market, ebay, tcgplayer, cardmarket, amazon, singles, booster box, booster case, pull rate, pull rates, drop rate, odds,
  rarest, chase card, grading, graded, psa, binder, collection, collect, collector, storage, counterfeit, spot fake,
  restock, in stock, out of stock, preorder, pre order, shipping, shipped, delivery, my order, refund my, customer support,
  support ticket, email, gift, merch, promo code, reprinted, print run,
  release, released, release date, come out, comes out, coming out, next set, new set, spoiler, spoilers, leak, leaks,
  roadmap, will there be, will riot, going to be banned, be banned next, get banned, nerfed, translated into,
  lore, story, backstory, related to, villain, pronounce, voice actor, artist, who drew, illustrator, who designed, arcane,
  netflix, league of legends, lol account, skin, skins, rp, top lane, mid lane, jungle, jungler, runes page, wild rift,
  teamfight tactics, tft, valorant, lorcana, one piece,
  best app, an app for, website, site, online, digital, client, simulator, tabletop simulator, download, log in, login, password, account,
  discord, reddit, youtube, youtuber, youtubers, twitch, podcast, streamer, webcam,
  near me, nearest store, find a store, find players, hotel, flight, travel, parking, ticket, tickets, entry fee,
  who won, world champion, prize pool, prize money, schedule, what time, become a judge, judge exam, judge test,
  card list, checklist, set list, cards in the set, set size, full set, rarity, rarities, misprint, error card, condition,
  card size, sleeve size, sleeve brand, which sleeves should, deck box size, playmat size, clean, cleaning, flatten, repair,
  water damage, sunlight, language version, available in, where can i get, where do i get, where to get, where can i find,
  starter is, good for beginners, beginner deck, easiest, hardest, favorite, favourite, popular, most played, opinion,
  better than, better deck, what deck, which deck should, which legend should, deck ideas, deck list for, decklist for,
  balance patch, patch notes, buffed next, developer, designer, ceo, company, shutting down, dying game, dead game,
  cosplay, tattoo, wallpaper, music, song, anime, movie, season 2, video game, mobile, steam, server, lag, crash, bug,
  is it better, smarter, should i cut, should i keep, should i mulligan, get better, keep losing, qualify for, custom cards,
  job, hiring, sponsor, retailer, distributor, wholesale, register my store, weather, recipe, food,
]

# Short names for cards that cannot be worked out from their full ones.
nicknames:
  Guardian Angel: [GA]
  Blade of the Ruined King: [bork, botrk]
  Ride the Wind: [RTW]
  Not So Fast: [NSF]
  Fight or Flight: [FoF]
  Super Mega Death Rocket!: [SMDR]
  Thousand-Tailed Watcher: [TTW, watcher, 1000 tailed watcher]
  Baited Hook: [hook]
  Ravenbloom Student: [student]
  Traveling Merchant: [merchant, Travelling Merchant]
  Cruel Patron: [patron]
  Trinity Force: [triforce]
  Miss Fortune, Bounty Hunter: [MF]
  Miss Fortune, Buccaneer: [MF]
  Miss Fortune, Captain: [MF]
  Twisted Fate, Gambler: [TF]

# What a spell's name means as a verb, as in "I Defy it". The first of its mechanisms that is here decides.
verbs:
  counters: counter
  takes-control: steal
  returns-to-hand: bounce
  moves-enemy: move
  moves-friendly: move
  replaces-death: save
  replays: banish
  kills: kill
  stuns: stun
  deals-damage: damage
  copies: copy
  lowers-might: shrink
  raises-might: pump

# For each mechanism of the card index, the words in which questions about it are asked. Without an entry, its name.
mechanisms:
  counters: counter countered spell
  new-choices: new choices redirect control spell
  forbids: can't forbids beats
  plays-a-card: effect plays card
  plays-from-trash: play from trash
  plays-elsewhere: play unit location battlefield open
  enters: enter ready exhausted
  modes: mode choose one
  activated-ability: activated ability use
  follow-up: linked instruction controller draws
  linked: linked banished
  targets: target illegal legal
  limited-target: target illegal Might raise
  any-number: up to zero targets number
  affects-all: all units target aoe
  others-choose: each player kills chooses edict
  untargetable: untargetable chosen
  here: here source moved
  play-trigger: play effect trigger etb
  watches-plays: played trigger spell card
  attack-trigger: attack trigger
  defend-trigger: defend trigger
  conquer-trigger: conquer trigger
  hold-trigger: hold trigger
  move-trigger: move trigger
  death-trigger: dies kill trigger
  choose-trigger: choose trigger target
  combat-trigger: win combat showdown start
  ready-trigger: ready readied trigger
  action-trigger: trigger
  start-of-turn: start Beginning Phase
  end-of-turn: end turn Ending trigger
  optional-trigger: may optional trigger
  conditional-trigger: trigger condition checked
  once-a-turn: first time once each turn
  reflexive-trigger: reflexive trigger
  delayed: delayed next time
  more-triggers: trigger additional activate
  extra-cost: additional cost pay
  optional-cost: optional additional cost
  discount: discount cost
  cost-increase: cost increase tax
  other-cost: ignoring cost free
  checks-cost: printed cost
  pay-to: pay cost resolution
  adds: Add ability Energy Power Pool
  channels: channel rune
  xp: XP
  deals-damage: damage deal lethal
  unit-deals-damage: units deal damage source fight
  splits-damage: split damage
  bonus-damage: Bonus Damage
  prevents-damage: prevent damage
  combat-damage: combat damage assign lethal
  excess-damage: excess damage assign
  raises-might: Might pump bonus turn
  lowers-might: Might minus lowered debuff
  might-floor: minimum Might reduction snapshot
  lasting-might: passive Might bonus
  sets-might: base Might set
  doubles-or-swaps: double swap Might
  reads-might: Might equal checked
  buffs: buff
  spends-buffs: spend buff
  mighty: Mighty
  kills: kill
  kills-as-cost: kill cost sacrifice
  replaces-death: death replaced saved replacement
  replaces: replacement instead
  banishes: banish
  replays: banish replay new object
  returns-to-hand: return hand bounce
  moves-friendly: move spell effect
  moves-enemy: move enemy spell pull
  limits-moves: can't move restriction
  stuns: stun
  takes-control: control steal
  tokens: token
  creates: create replace battlefield
  grants: granted keyword
  changes-type: type tag
  attaches: attach detach Equipment
  empowers: empower disempower
  alone: alone
  facedown: facedown hidden
  looks-at-deck: look reveal top deck
  reveals-hand: reveal hand
  burns: Burn
  from-trash: trash target return
  points: point gain score
  winning: win Victory Score
  turns: additional extra turn skip
  names: name card
  ignores: ignore keyword
  any-number-of-copies: copies limit deck
  extra-legends: legends
