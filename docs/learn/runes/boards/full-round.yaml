id: full-round
title: Once around the table
prompt: Play Camp Cook, end your turn, and step through your opponent's turn until your next Main Phase.
moral: Your unit healed as your turn ended, but your cards readied only in your own Awaken Phase.
you:
  runes: [order, body exhausted]
  hand: [Camp Cook]
  base: [{name: Trail Scout, might: 2, energy: 2, domain: body, damage: 1}]
  deck: [Quarry Brute, Gate Warden]
opponent:
  runes: [mind exhausted, chaos exhausted, mind exhausted]
goal: {played: [Camp Cook], reach: {turn: 5, phase: main}}
