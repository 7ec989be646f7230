id: chain-wait-for-it
title: Wait for a window
prompt: Night Clerk has just moved to their base. Try Snap Shot now, then press “Let your opponent act”. Kill the Clerk before this turn is over.
moral: The move gave you no priority. The Clerk's ability started a chain, and the chain did.
start: {turn: 4, player: opponent, moves: [Move Night Clerk, Move to base]}
you:
  pool: {energy: 1}
  hand:
    - {name: Snap Shot, type: spell, energy: 1, domain: fury, keywords: [reaction], targets: [unit], effects: [deal 2 to target]}
battlefields:
  - name: Bridge
    opponent:
      - {name: Night Clerk, energy: 3, might: 2, domain: mind, abilities: [{when: your turn ends, effects: [draw 1]}]}
goal: {killed: [Night Clerk]}
mistakes:
  - {move: Play Snap Shot, say: "Even a Reaction needs priority, and you have none until a chain or a showdown begins."}
  - {move: Pass priority, say: "That chain was your only window this turn."}
