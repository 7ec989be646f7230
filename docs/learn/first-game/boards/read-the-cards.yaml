id: first-game-read-the-cards
title: Read before you play
prompt: You can afford only one card. Find the one that leaves you with four in hand. After paying, press Pass priority to let it happen.
moral: The spell drew two cards and went to your trash. The unit or the gear would have stayed on the table.
you:
  pool: {energy: 2}
  hand:
    - Trail Scout
    - Notched Axe
    - {name: Fresh Ideas, type: spell, energy: 2, domain: mind, effects: [draw 2]}
  deck: [Quarry Brute, Storm Titan, Gate Warden]
goal: {hand: 4}
mistakes:
  - move: Pay
    say: That card draws nothing, and your Energy is spent. Read the text of all three.
